package engine_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

const (
	echoFlow = `{"steps":[{"name":"a","activity":{"name":"echo","input":"${input}"}}]}`
	jobFlow  = `{"steps":[{"name":"a","activity":{"name":"job","input":"${input}"}}]}`
	waitFlow = `{"steps":[{"name":"a","wait":{"signal":"go"}}]}`
)

// deploy starts the real api and worker, with three small definitions.
func deploy(t *testing.T, options ...apptest.Options) *apptest.App {
	t.Helper()
	t.Parallel()
	a := apptest.Start(t, options...)
	a.Define("echo", echoFlow)
	a.Define("job", jobFlow)
	a.Define("wait", waitFlow)
	return a
}

func start(t *testing.T, c *client.Client, body string, params *client.StartFlowParams) (*client.Flow, bool, error) {
	t.Helper()
	var s client.Start
	if err := json.Unmarshal([]byte(body), &s); err != nil {
		t.Error(err)
	}
	return c.StartFlow(t.Context(), s, params)
}

func wantProblem(t *testing.T, err error, code, mentions string) client.Problem {
	t.Helper()
	problem, ok := errors.AsType[*client.Problem](err)
	if !ok || problem.Code != code || !strings.Contains(problem.Detail, mentions) {
		t.Fatalf("got %v, want a %s that mentions %q", err, code, mentions)
	}
	return *problem
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func count(entries []client.HistoryEntry, kind string) (n int) {
	for _, entry := range entries {
		if entry.Type == kind {
			n++
		}
	}
	return n
}

func countRows(t *testing.T, a *apptest.App, from string) (n int) {
	t.Helper()
	a.Must(pgtest.Connect(t, a.DatabaseURL).Pool.QueryRow(t.Context(), "SELECT count(*) FROM "+from).Scan(&n))
	return n
}
