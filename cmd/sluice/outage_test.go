package main

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// answers runs a command with a line on its standard input, and checks it as run does.
func (m terminal) answers(answer string, code int, want string, args ...string) {
	m.t.Helper()
	cmd := m.command(args...)
	cmd.Stdin = strings.NewReader(answer + "\n")
	said, _ := cmd.CombinedOutput()
	if m.t.Logf("$ sluice %s\n%s", strings.Join(args, " "), said); cmd.ProcessState.ExitCode() != code || !strings.Contains(string(said), want) {
		m.t.Fatalf("it should exit %d and say %q; it gave %v", code, want, cmd.ProcessState)
	}
}

// This is the runbook of docs/run/operations.md.
func TestAnOperatorMendsFlowsAfterAnOutage(t *testing.T) {
	m := newTerminal(t)
	a := apptest.Start(t)
	m.env = append(m.env, "SLUICE_URL="+a.URL, "SLUICE_API_KEY="+a.Key)
	var up atomic.Bool
	var charges atomic.Int64
	service := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if up.Load() {
			charges.Add(1)
		} else {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
	}))
	defer service.Close()
	for name, retries := range map[string]int{"order": 0, "invoice": 5} {
		a.Define(name, fmt.Sprintf(`steps: [{name: charge, http: {url: "%s"}}]
policy: {retry_policy: {max_retries: %d, backoff: {type: fixed, delay_ms: 3600000}}}`, service.URL, retries))
	}
	a.Define("other", `steps: [{name: stop, fail: {category: declined, message: no}}]`)
	for definition, n := range map[string]int{"order": 40, "invoice": 10, "other": 2} {
		for range n {
			a.Begin(`{"definition": "` + definition + `"}`)
		}
	}
	await := func(params client.CountFlowsParams, want int64) {
		pgtest.Eventually(t, fmt.Sprintf("%d flows match %+v", want, params), func() bool {
			counts, err := a.Client.CountFlows(t.Context(), &params)
			return err == nil && counts.Total == want
		})
	}
	await(client.CountFlowsParams{Status: client.Failed}, 42)
	await(client.CountFlowsParams{Waiting: "retry"}, 10)
	do := func(answer string, code int, want, line string) {
		t.Helper()
		m.answers(answer, code, want, strings.Fields(line)...)
	}

	do("", 0, "server_error", "count --status failed --finished-since 2h --by definition,error_category,step")
	do("", 0, "retry", "count --live --by definition,waiting,step")
	up.Store(true)
	const replay = "replay --status failed --error-category server_error --step charge"
	do("", 0, "40 would be done", replay+" --dry-run")
	do("n", 1, "This will replay 40 flows. Go on?", replay)
	m.run(2, "add --yes", strings.Fields(replay)...)

	// Too slow, so the operator interrupts the command, and then stops the operation as it says.
	slow := m.command(strings.Fields(replay + " --per-second 0.001 --yes")...)
	remarks, err := slow.StderrPipe()
	must(t, err)
	must(t, slow.Start())
	lines := bufio.NewReader(remarks)
	for line := ""; !strings.Contains(line, " 1/40"); {
		line, err = lines.ReadString('\n')
		must(t, err)
	}
	must(t, slow.Process.Signal(os.Interrupt))
	advice, _ := io.ReadAll(lines)
	_ = slow.Wait()
	id := regexp.MustCompile(`operations watch (\S+)\n.*operations cancel \S+`).FindSubmatch(advice)
	if id == nil || slow.ProcessState.ExitCode() != 130 {
		t.Fatalf("after an interrupt it gave %v, and said:\n%s", slow.ProcessState, advice)
	}
	do("", 0, string(id[1]), "operations --status running")
	do("", 0, "1 done, 0 skipped, 0 failed, 39 not reached", "operations cancel "+string(id[1]))

	do("y", 0, "100%  39/39", replay+" --per-second 200")
	do("y", 0, "10 done", "retry --waiting retry --step charge")
	await(client.CountFlowsParams{Status: client.Completed}, 50)
	do("", 0, "No flows match", replay)
	if charges.Load() != 50 {
		t.Errorf("50 flows made %d charges", charges.Load())
	}
}
