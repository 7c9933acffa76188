package tenant

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/egress"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/runner"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func connectionsOf(s *Store, allow string) *Connections {
	return NewConnections(s, must(egress.New(allow)), prometheus.NewRegistry(), slog.New(slog.DiscardHandler))
}

func connectionTo(url, more string) []byte {
	return fmt.Appendf(nil, `{"type":"oauth2_client_credentials","token_url":%q,"client_id":"id","client_secret":"client"%s}`, url, more)
}

func TestProcessesShareOneTokenAndRenewItOnce(t *testing.T) {
	s, ctx := open(t, pgtest.Open(t)), t.Context()
	var (
		issued atomic.Int32
		down   atomic.Bool
	)
	provider := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if n := issued.Add(1); down.Load() {
			w.Header().Set("Retry-After", "600")
			w.WriteHeader(http.StatusServiceUnavailable)
		} else {
			_, _ = fmt.Fprintf(w, `{"access_token": "number-%d", "expires_in": 3600}`, n)
		}
	}))
	defer provider.Close()
	processes := []*Connections{connectionsOf(s, "127.0.0.1"), connectionsOf(s, "127.0.0.1"), connectionsOf(s, "127.0.0.1")}
	c := processes[0]
	putSecret := func(value string) {
		secret, _, err := s.PutSecret(ctx, DefaultNamespace, "client", value)
		must(secret, err)
	}
	put := func(more string) {
		connection, _, err := c.Put(ctx, DefaultNamespace, "crm", connectionTo(provider.URL, more))
		must(connection, err)
	}
	allGet := func(steps int, rejected string, want int32) {
		t.Helper()
		var all sync.WaitGroup
		for i := range steps {
			all.Go(func() {
				// On a slow machine the database may not answer in time, for which a step is deferred.
				var token string
				err := db.Retry(ctx, func() (err error) {
					token, err = processes[i%len(processes)].Token(ctx, DefaultNamespace, "crm", rejected)
					return err
				})
				if token != fmt.Sprint("number-", want) {
					t.Errorf("got %q, %v; want token %d", token, err, want)
				}
			})
		}
		if all.Wait(); issued.Load() != want {
			t.Fatalf("%d tokens were asked for, want %d", issued.Load(), want)
		}
	}
	leave := func(left string) {
		must(s.db.Pool.Exec(ctx, `UPDATE sluice_connection
			SET requested_at = now() - interval '1 hour', expires_at = now() + $1::text::interval, next_request_at = now()`, left))
	}

	putSecret("first")
	put("")
	allGet(1000, "", 1)
	wantNotStored(t, s, "sluice_connection", "number-1")
	allGet(100, "number-1", 2)
	put(`,"scopes":[]`)
	putSecret("first")
	allGet(3, "number-1", 2)
	put(`,"scopes":["read"]`)
	allGet(3, "", 3)
	putSecret("second")
	allGet(3, "", 4)
	leave("20 seconds")
	allGet(3, "", 5)

	// Near its end a token is still used, while the next is got.
	leave("4 minutes")
	if token := must(c.Token(ctx, DefaultNamespace, "crm", "")); token != "number-5" {
		t.Errorf("got %s", token)
	}
	pgtest.Eventually(t, "the token is renewed", func() bool { return must(c.Token(ctx, DefaultNamespace, "crm", "")) == "number-6" })

	// The token outlasts a failed renewal. After it, steps wait as the provider says.
	down.Store(true)
	leave("4 minutes")
	must(c.Token(ctx, DefaultNamespace, "crm", ""))
	pgtest.Eventually(t, "the failure shows", func() bool { return must(c.Get(ctx, DefaultNamespace, "crm")).LastError != nil })
	token := must(c.Token(ctx, DefaultNamespace, "crm", ""))
	_, err := processes[1].Token(ctx, DefaultNamespace, "crm", token)
	if f, _ := errors.AsType[*runner.Failure](err); token != "number-6" || f == nil || !f.Retryable || f.RetryAfter == 0 || issued.Load() != 7 {
		t.Errorf("got %s, then %#v, after %d requests", token, err, issued.Load())
	}

	// The guard also decides at each request, since a worker's may differ from the api's.
	put("")
	guarded := connectionsOf(s, "")
	_, err = guarded.Token(ctx, DefaultNamespace, "crm", "")
	if !strings.Contains(fmt.Sprint(err), "SLUICE_EGRESS_ALLOW") || issued.Load() != 7 {
		t.Errorf("past the guard: %v", err)
	}
	_, _, err = guarded.Put(ctx, DefaultNamespace, "crm", connectionTo(provider.URL, ""))
	wantFault(t, err, fault.Invalid, "/token_url")
	_, err = c.Token(ctx, newNamespace(t, s, "other").Namespace, "crm", "")
	wantFault(t, err, fault.NotFound, "")
}

func TestAStepStopsWaitingForATokenAndAnotherProcessTakesOverItsRequest(t *testing.T) {
	s, ctx := open(t, pgtest.Open(t)), t.Context()
	attempt, endAttempt := context.WithCancel(ctx)
	var asked atomic.Int32
	provider := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if asked.Add(1) == 1 {
			endAttempt()
			<-ctx.Done()
		}
		_, _ = fmt.Fprint(w, `{"access_token": "at-last"}`)
	}))
	t.Cleanup(provider.Close)
	stuck, other := connectionsOf(s, "127.0.0.1"), connectionsOf(s, "127.0.0.1")
	secret, _, err := s.PutSecret(ctx, DefaultNamespace, "client", "value")
	must(secret, err)
	connection, _, err := stuck.Put(ctx, DefaultNamespace, "crm", connectionTo(provider.URL, ""))
	must(connection, err)

	_, err = stuck.Token(attempt, DefaultNamespace, "crm", "")
	if f, _ := errors.AsType[*runner.Failure](err); f == nil || f.Category != runner.CategoryTimeout || !f.Retryable {
		t.Errorf("got %#v", err)
	}
	must(s.db.Pool.Exec(ctx, `UPDATE sluice_connection SET next_request_at = now() + interval '200 ms'`))
	if token, err := other.Token(ctx, DefaultNamespace, "crm", ""); token != "at-last" {
		t.Errorf("got %q, %v", token, err)
	}
}

func TestAMistakeInAConnectionIsPointedAt(t *testing.T) {
	const url = "https://login.example"
	for body, pointer := range map[string]string{
		`{"token_url":"` + url + `"}`:                                         "/type",
		string(connectionTo("login.example", "")):                             "/token_url",
		string(connectionTo("https://id:secret@login.example", "")):           "/token_url",
		strings.Replace(string(connectionTo(url, "")), `"id"`, `""`, 1):       "/client_id",
		strings.Replace(string(connectionTo(url, "")), `"client"`, `"a+"`, 1): "/client_secret",
		string(connectionTo(url, `,"client_auth":"jwt"`)):                     "/client_auth",
		string(connectionTo(url, `,"scopes":["a","b c"]`)):                    "/scopes/1",
		string(connectionTo(url, `,"params":{"client_secret":"x"}`)):          "/params/client_secret",
	} {
		wantFault(t, CheckConnection([]byte(body)), fault.Invalid, pointer)
	}
	wantFault(t, CheckConnection(connectionTo(url+strings.Repeat("/", maxConnectionBytes), "")), fault.TooLarge, "")
}
