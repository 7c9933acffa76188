package client_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/apicheck"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// must returns a result. An error there is not what the test is about.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// served starts the real api and worker, with the definitions echo, waits and works.
func served(t *testing.T) (*apptest.App, *client.Client) {
	t.Helper()
	t.Parallel()
	app := apptest.Start(t)
	c := connect(t, app.URL+"/", app.Key+"\n", client.WithHTTPClient(apicheck.Client(t)))
	for name, step := range map[string]string{
		"echo": `activity: {name: echo, input: "${input}"}`, "waits": "wait: {signal: go}", "works": "activity: {name: job}",
	} {
		if _, created, err := c.PutDefinition(t.Context(), name, []byte("steps:\n- name: a\n  "+step), nil); err != nil || !created {
			t.Fatal(name, created, err)
		}
	}
	return app, c
}

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

func TestAStartWhoseAnswerIsLostRunsOnce(t *testing.T) {
	app, c := served(t)
	var sent atomic.Int32
	checked := apicheck.Client(t).Transport
	lossy := connect(t, app.URL, app.Key, client.WithHTTPClient(&http.Client{Transport: roundTripper(func(r *http.Request) (*http.Response, error) {
		resp, err := checked.RoundTrip(r)
		if sent.Add(1) == 1 && err == nil {
			resp.Body.Close()
			return nil, io.ErrUnexpectedEOF
		}
		return resp, err
	})}))
	const input = `{"n":731902846571930467,"s":"<\u0000é>"}`
	flow := must(lossy.Run(t.Context(), client.Start{Definition: "echo", Input: []byte(input)}))
	if string(flow.Output) != input || flow.Err() != nil {
		t.Errorf("the flow gave %s, %v", flow.Output, flow.Err())
	}
	if all := must(c.ListFlows(t.Context(), nil)).Items; len(all) != 1 || sent.Load() < 2 {
		t.Errorf("%d requests made %d flows", sent.Load(), len(all))
	}
}

func TestRunOutlastsALongPollWithOnlyTheStartRole(t *testing.T) {
	app, c := served(t)
	key := must(c.CreateKey(t.Context(), client.NewKey{Name: "k", Roles: []client.Role{client.RoleStart}})).Key
	var sent atomic.Int32
	checked := apicheck.Client(t).Transport
	starter := connect(t, app.URL, key, client.WithHTTPClient(&http.Client{Transport: roundTripper(func(r *http.Request) (*http.Response, error) {
		if r.URL.RawQuery = "wait_ms=1"; sent.Add(1) == 4 {
			if err := c.Signal(t.Context(), must(c.ListFlows(t.Context(), nil)).Items[0].ID, "go", 5); err != nil {
				return nil, err
			}
		}
		return checked.RoundTrip(r)
	})}))
	if flow := must(starter.Run(t.Context(), client.Start{Definition: "waits"})); string(flow.Output) != "5" {
		t.Errorf("the flow is %s with %s", flow.Status, flow.Output)
	}
}

func TestRefusalsAndFailuresAreTypedErrors(t *testing.T) {
	app, c := served(t)
	_, err := connect(t, app.URL, "wrong").WhoAmI(t.Context())
	if client.Code(err) != "unauthenticated" || !strings.Contains(err.Error(), "key") || strings.Contains(err.Error(), "\n") {
		t.Errorf("a wrong key gave %q", err)
	}
	_, err = c.Start(t.Context(), client.Start{Definition: "echo", ID: new("")})
	if problem, ok := errors.AsType[*client.Problem](err); !ok || problem.Rule != "empty" || problem.Pointer != "/id" {
		t.Errorf("an empty id gave %#v", err)
	}

	const id = "100% {id}+é"
	must(c.Start(t.Context(), client.Start{Definition: "works", ID: new(id)}))
	lease := must(c.ClaimTasks(t.Context(), client.Claim{Worker: "w", Activities: []string{"job"}, WaitMs: 60_000})).Tasks[0].Lease
	if err := errors.Join(
		c.AppendFrames(t.Context(), lease, client.Frames{Seq: 1, Frames: []client.Payload{[]byte(`"hi"`)}}),
		c.FailTask(t.Context(), lease, client.TaskFailure{Message: "declined", Category: "card"}),
		c.Signal(t.Context(), must(c.Start(t.Context(), client.Start{Definition: "waits", ID: new(id + "2")})).ID, "go", nil),
	); err != nil {
		t.Fatal(err)
	}
	err = must(c.Wait(t.Context(), id)).Err()
	if failure, ok := errors.AsType[*client.Failure](err); !ok || failure.Category != "card" || !strings.Contains(err.Error(), "declined") {
		t.Errorf("the flow's error is %v", err)
	}
	var types []string
	for event, err := range c.Stream(t.Context(), id, "") {
		types = append(types, must(event, err).Type)
	}
	if !slices.Equal(types, []string{"frame", "end"}) {
		t.Errorf("the stream gave %q", types)
	}
}

func TestListsAreFollowedAcrossPages(t *testing.T) {
	_, c := served(t)
	batch := client.Batch{Flows: slices.Repeat([]client.Start{{Definition: "waits", Labels: client.Labels{"t": "a&b"}}}, 5)}
	started := must(c.StartFlows(t.Context(), batch, nil)).Items
	must(c.Start(t.Context(), client.Start{Definition: "waits"}))
	seen := map[string]bool{}
	for flow, err := range c.Flows(t.Context(), client.ListFlowsParams{Limit: 2, Label: []string{"t=a&b"}, Status: client.Running}) {
		seen[must(flow, err).ID] = true
	}
	if len(seen) != 5 || !seen[started[0].ID] {
		t.Errorf("saw %v", seen)
	}
	var history []string
	for _, id := range []string{started[0].ID, "absent"} {
		for entry, err := range c.History(t.Context(), id) {
			history = append(history, entry.Type+client.Code(err))
		}
	}
	if !slices.Equal(history, []string{"flow_started", "not_found"}) {
		t.Errorf("the histories are %q", history)
	}
}

func TestARealWebhookIsVerifiedAndAForgedOneIsNot(t *testing.T) {
	_, c := served(t)
	secret := must(c.GetWebhookSecret(t.Context())).Secret
	received := make(chan *http.Request, 16)
	var body atomic.Value
	receiver := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body.Store(string(must(io.ReadAll(r.Body))))
		received <- r.Clone(t.Context())
	}))
	defer receiver.Close()
	must(c.Start(t.Context(), client.Start{Definition: "echo", Input: []byte("41"), Webhook: &client.Webhook{URL: receiver.URL}}))
	r := <-received
	text := body.Load().(string)

	if err := apicheck.Conforms(apicheck.Document(t).Components.Schemas["WebhookEvent"].Value, []byte(text)); err != nil {
		t.Errorf("%s: %v", text, err)
	}
	r.Body = io.NopCloser(strings.NewReader(text))
	if event := must(client.ReadWebhook(secret, r)); fmt.Sprintf("%s %s", event.Type, event.Data.Output) != "flow.completed 41" {
		t.Errorf("got %+v", event)
	}
	for _, forged := range [][2]string{{secret, text + " "}, {"", text}, {must(c.RotateWebhookSecret(t.Context())).Secret, text}} {
		if _, err := client.VerifyWebhook(forged[0], r.Header, []byte(forged[1])); err == nil {
			t.Errorf("%q verified %s", forged[0], forged[1])
		}
	}
}
