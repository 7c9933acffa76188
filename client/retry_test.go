package client_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/client"
)

// scripted is a server that answers each request with the next handler, and remembers what it was sent.
type scripted struct {
	*httptest.Server
	mu      sync.Mutex
	headers []http.Header
	bodies  []string
	times   []time.Time
}

func script(t *testing.T, answers ...http.HandlerFunc) (*scripted, *client.Client) {
	t.Helper()
	s := &scripted{}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		s.mu.Lock()
		answer := answers[min(len(s.bodies), len(answers)-1)]
		s.headers, s.bodies, s.times = append(s.headers, r.Header), append(s.bodies, string(body)), append(s.times, time.Now())
		s.mu.Unlock()
		answer(w, r)
	}))
	t.Cleanup(s.Close)
	return s, connect(t, s.URL, "key", client.WithPatience(time.Minute))
}

func connect(t *testing.T, url, key string, options ...client.Option) *client.Client {
	t.Helper()
	c, err := client.New(url, key, options...)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func answer(status int, body string, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for pair := range slices.Chunk(header, 2) {
			w.Header().Set(pair[0], pair[1])
		}
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

func hangUp(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

const busy = `{"status":503,"code":"overloaded","detail":"busy"}`

func TestRepeatsOfAStartOrSignalAreTheSameRequest(t *testing.T) {
	t.Parallel()
	start := client.Start{Definition: "d"}
	for name, test := range map[string]struct {
		send   func(*client.Client) error
		hasKey bool
		inBody string
	}{
		"start": {hasKey: true, send: func(c *client.Client) error { _, err := c.Start(t.Context(), start); return err }},
		"start with an id": {inBody: `"id":"x"`, send: func(c *client.Client) error {
			_, err := c.Start(t.Context(), client.Start{Definition: "d", ID: new("x")})
			return err
		}},
		"signal": {hasKey: true, inBody: `"<b>"`, send: func(c *client.Client) error { return c.Signal(t.Context(), "x", "go", "<b>") }},
		"batch": {inBody: `"id":"`, send: func(c *client.Client) error {
			_, err := c.StartFlows(t.Context(), client.Batch{Flows: []client.Start{start}}, nil)
			return err
		}},
	} {
		t.Run(name, func(t *testing.T) {
			server, c := script(t, hangUp, answer(503, busy), answer(502, "<html>"), answer(200, "{}"))
			if err := test.send(c); err != nil || len(server.bodies) != 4 {
				t.Fatalf("after %d requests: %v", len(server.bodies), err)
			}
			key := server.headers[0].Get("Idempotency-Key")
			if (key != "") != test.hasKey || !strings.Contains(server.bodies[0], test.inBody) {
				t.Errorf("sent key %q and body %s", key, server.bodies[0])
			}
			for i, header := range server.headers {
				if header.Get("Idempotency-Key") != key || server.bodies[i] != server.bodies[0] {
					t.Errorf("request %d differs from the first", i)
				}
			}
		})
	}
}

func TestTwoStartsDoNotShareAKey(t *testing.T) {
	server, c := script(t, answer(201, "{}"))
	for range 2 {
		if _, err := c.Start(t.Context(), client.Start{Definition: "d"}); err != nil {
			t.Fatal(err)
		}
	}
	if key := server.headers[0].Get("Idempotency-Key"); key == server.headers[1].Get("Idempotency-Key") {
		t.Errorf("both had the key %q", key)
	}
}

func TestRetryAfterIsHonoured(t *testing.T) {
	t.Parallel()
	server, c := script(t, answer(503, busy, "Retry-After", "1"), answer(200, "{}"))
	if _, err := c.WhoAmI(t.Context()); err != nil {
		t.Fatal(err)
	}
	if gap := server.times[1].Sub(server.times[0]); gap < time.Second {
		t.Errorf("asked again after %v", gap)
	}

	server, c = script(t, answer(503, busy, "Retry-After", "3600"))
	if _, err := c.WhoAmI(t.Context()); client.Code(err) != "overloaded" || len(server.times) != 1 {
		t.Errorf("a wait beyond its patience gave %v after %d requests", err, len(server.times))
	}
}

func TestWhatIsUnsafeOrRefusedIsSentOnce(t *testing.T) {
	for _, failure := range []http.HandlerFunc{hangUp, answer(503, busy)} {
		server, c := script(t, failure)
		_, err := c.ReplayFlow(t.Context(), "x", client.Replay{})
		if server.Close(); err == nil || len(server.bodies) != 1 {
			t.Errorf("a replay gave %v after %d requests", err, len(server.bodies))
		}
	}
	server, c := script(t, answer(409, `{"status":409,"code":"flow_id_conflict","detail":"differs"}`))
	_, err := c.Start(t.Context(), client.Start{Definition: "d"})
	if problem, ok := errors.AsType[*client.Problem](err); !ok || problem.Status != 409 || len(server.bodies) != 1 {
		t.Errorf("a conflict gave %v after %d requests", err, len(server.bodies))
	}
}

func TestCancellingEndsTheRetries(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	_, c := script(t, answer(503, busy), func(http.ResponseWriter, *http.Request) { cancel() })
	if _, err := c.WhoAmI(ctx); ctx.Err() == nil || err == nil {
		t.Errorf("got %v", err)
	}
}

// closedPort returns a URL that refuses connections. Its port is the near end of an
// open connection, so no other test's server can be given it.
func closedPort(t *testing.T) string {
	server, _ := script(t, answer(200, ""))
	conn := must(net.Dial("tcp", server.Listener.Addr().String()))
	t.Cleanup(func() { conn.Close() })
	return "http://" + conn.LocalAddr().String()
}

func TestAWrongServerGivesOneClearLine(t *testing.T) {
	t.Parallel()
	gone := closedPort(t)
	other, _ := script(t, answer(404, "<html>\nnot here\n</html>"))
	page, _ := script(t, answer(200, "<html>\nwelcome\n</html>"))
	moved, _ := script(t, answer(301, "", "Location", page.URL))
	for url, want := range map[string]string{
		gone: "cannot reach Sluice", other.URL: "404", page.URL: "does not answer like", moved.URL: "301",
	} {
		_, err := connect(t, url, "key").Start(t.Context(), client.Start{Definition: "d"})
		if text := fmt.Sprint(err); !strings.Contains(text, want) || !strings.Contains(text, url) || strings.Contains(text, "\n") {
			t.Errorf("got %q, want one line with %q and the URL", text, want)
		}
	}
}

func TestNewRefusesWhatCannotWork(t *testing.T) {
	const good = "http://sluice.example"
	for _, given := range [][2]string{{"", "k"}, {"sluice.example:8080", "k"}, {"postgres://u:secret@db.example/x", "k"}, {good, " \n"}, {good, "a\nb"}} {
		if _, err := client.New(given[0], given[1]); err == nil || strings.Contains(err.Error(), "secret") {
			t.Errorf("New(%q, %q) gave %v", given[0], given[1], err)
		}
	}
}

func TestStreamResumesAfterTheLastWholeEvent(t *testing.T) {
	server, c := script(t,
		answer(200, ": open\n\nid: 1\nevent: frame\ndata: \"a\"\n\nevent: progress\ndata: 5\n\nid: 2\nevent: frame\ndata: \"cut"),
		answer(503, busy),
		answer(200, "id: 2\r\nevent: frame\r\ndata: \"b\"\r\n\r\nevent: end\ndata: {}\n\n"))
	var got []string
	for event, err := range c.Stream(t.Context(), "x", "") {
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, fmt.Sprintf("%s %s %s", event.ID, event.Type, event.Data))
	}
	if want := []string{`1 frame "a"`, "1 progress 5", `2 frame "b"`, "2 end {}"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if after := server.headers[2].Get("Last-Event-ID"); after != "1" {
		t.Errorf("resumed after %q", after)
	}
}

func TestClientDoesNotImportTheServer(t *testing.T) {
	out, err := exec.Command("go", "list", "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}", ".").Output()
	want := []string{
		"github.com/sluiceflow/sluice/client",
		"github.com/sluiceflow/sluice/internal/wire",
		"github.com/standard-webhooks/standard-webhooks/libraries/go",
	}
	if got := slices.Sorted(strings.FieldsSeq(string(out))); err != nil || !slices.Equal(got, want) {
		t.Errorf("imports %q (%v), want %q", got, err, want)
	}
}
