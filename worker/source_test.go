package worker

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/runner"
	"github.com/sluiceflow/sluice/internal/wire"
)

func sourceOf(t *testing.T, handler http.HandlerFunc) *apiSource {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	api, err := connect(server.URL, "key\n", server.Client())
	if err != nil {
		t.Fatal(err)
	}
	return &apiSource{connection: api, identity: wire.Claim{Worker: "w"}}
}

func kind(err error) string {
	if lost, ok := errors.AsType[*runner.LostError](err); ok {
		return lost.Reason
	}
	if refused, ok := errors.AsType[*runner.RefusedError](err); ok {
		return map[bool]string{false: "refused", true: "too large"}[refused.TooLarge]
	}
	if _, ok := errors.AsType[*runner.PermanentError](err); ok {
		return "permanent"
	}
	return map[bool]string{false: "retry", true: "done"}[err == nil]
}

func TestAnswersAreSortedByWhatToDoNext(t *testing.T) {
	const problem, page = `{"code":"some_code","detail":"why"}`, "<html>a proxy</html>"
	for _, c := range []struct {
		status              int
		body, report, claim string
	}{
		{409, `{"code":"lease_lost","detail":"why","reason":"taken_over"}`, "taken_over", "taken_over"},
		{200, page, "done", "retry"},
		{308, page, "permanent", "permanent"},
		{401, problem, "permanent", "permanent"},
		{403, page, "permanent", "permanent"},
		{404, problem, "permanent", "permanent"},
		{404, page, "retry", "retry"},
		{413, problem, "too large", "too large"},
		{413, page, "too large", "too large"},
		{422, problem, "refused", "refused"},
		{429, problem, "retry", "retry"},
		{500, problem, "permanent", "retry"},
		{500, page, "retry", "retry"},
		{503, problem, "retry", "retry"},
	} {
		source := sourceOf(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Location", "/elsewhere")
			w.WriteHeader(c.status)
			_, _ = io.WriteString(w, c.body)
		})
		report := kind(source.Report(t.Context(), &runner.Task{Task: wire.Task{Lease: "L"}}, runner.Report{Outcome: runner.Released}))
		if _, err := source.Claim(t.Context(), runner.Claim{}); report != c.report || kind(err) != c.claim {
			t.Errorf("%d %s: report %s and claim %s, want %s and %s", c.status, c.body, report, kind(err), c.report, c.claim)
		}
	}
}

func TestTimeoutDoesNotDependOnOurWallClock(t *testing.T) {
	for _, skew := range []time.Duration{-24 * time.Hour, 0, 24 * time.Hour} {
		source := sourceOf(t, func(w http.ResponseWriter, _ *http.Request) {
			now := time.Now().Add(skew).UTC()
			w.Header().Set("Date", now.Format(http.TimeFormat))
			fmt.Fprintf(w, `{"tasks":[{"timeout_at":%q},{"timeout_at":null}]}`, now.Add(time.Hour).Format(time.RFC3339Nano))
		})
		before := time.Now()
		tasks, err := source.Claim(t.Context(), runner.Claim{})
		if err != nil {
			t.Fatal(err)
		}
		if at := tasks[0].Deadline; at.Sub(before) < time.Hour-time.Millisecond || time.Until(at) > time.Hour+time.Second || !tasks[1].Deadline.IsZero() {
			t.Errorf("with a skew of %s the timeout is %s away", skew, time.Until(at))
		}
	}
}

func TestWithoutExchangesEveryReportIsOneCallThatCarriesTheUsage(t *testing.T) {
	for verb, report := range map[string]runner.Report{
		"complete":  {Outcome: runner.Completed},
		"fail":      {Outcome: runner.Failed, Failure: &runner.Failure{Message: "no"}},
		"defer":     {Outcome: runner.Deferred, Deferral: &runner.Deferral{Delay: time.Second}},
		"await":     {Outcome: runner.Awaited, Await: &runner.Await{}},
		"release":   {Outcome: runner.Released},
		"heartbeat": {Outcome: runner.Abandoned},
	} {
		calls := make(chan string, 2)
		source := sourceOf(t, func(w http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			if r.URL.Path == "/v1/tasks/exchange" {
				http.NotFound(w, r)
				return
			}
			calls <- r.URL.Path + " " + string(body)
			_, _ = io.WriteString(w, "{}")
		})
		report.Usage = wire.Usage{"tokens": 1}
		if err := source.Report(t.Context(), &runner.Task{Task: wire.Task{Lease: "L"}}, report); err != nil || len(calls) != 1 {
			t.Fatalf("%s: %d calls, error %v", report.Outcome, len(calls), err)
		}
		if call := <-calls; !strings.HasPrefix(call, "/v1/leases/L/"+verb+" ") || !strings.Contains(call, `"usage":{"tokens":1}`) {
			t.Errorf("%s: the call was %s", report.Outcome, call)
		}
	}
}
