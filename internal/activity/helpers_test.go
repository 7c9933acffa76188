package activity_test

import (
	"context"
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/activity"
	"github.com/sluiceflow/sluice/internal/egress"
	"github.com/sluiceflow/sluice/internal/expr"
	"github.com/sluiceflow/sluice/internal/runner"
	"github.com/sluiceflow/sluice/internal/wire"
)

const traceparent = "00-0123456789abcdef0123456789abcdef-0123456789abcdef-01"

// rig runs http steps through the real runner and guard, against one server.
type rig struct {
	t       *testing.T
	url     string
	client  *http.Client
	secrets activity.SecretLookup
	timeout time.Duration
	log     strings.Builder
}

func newRig(t *testing.T, handler http.HandlerFunc) *rig {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return &rig{t: t, url: server.URL, client: guarded(t, "127.0.0.1"), timeout: time.Minute}
}

func guarded(t *testing.T, allow string) *http.Client {
	t.Helper()
	guard, err := egress.New(allow)
	if err != nil {
		t.Fatal(err)
	}
	return guard.Client()
}

// step runs an http step's object, in which URL stands for the server's address.
func (r *rig) step(fields string) runner.Report {
	r.t.Helper()
	template, faults := expr.CompileRequest(json.RawMessage(strings.ReplaceAll(fields, "URL", r.url)))
	if faults != nil {
		r.t.Fatal(faults)
	}
	request, err := template.EvalRequest(emptyScope{}, nil)
	if err != nil {
		r.t.Fatal(err)
	}
	input, err := json.Marshal(request)
	if err != nil {
		r.t.Fatal(err)
	}
	return r.run("http", input)
}

func (r *rig) run(name string, input json.RawMessage) runner.Report {
	r.t.Helper()
	ctx, cancel := context.WithCancel(r.t.Context())
	source := &oneTask{done: cancel, task: &runner.Task{
		Task: wire.Task{
			LeaseMs: time.Hour.Milliseconds(), Step: "charge", Activity: name, Input: input, IdempotencyKey: "key-1", Traceparent: traceparent,
		},
		Deadline: time.Now().Add(r.timeout), Namespace: 7,
	}}
	replies := activity.NewReplyMemory(12 << 20)
	run, err := runner.New(source, activity.BuiltIn(r.client, r.secrets, nil, replies),
		runner.Options{Slots: 1, Logger: slog.New(slog.NewTextHandler(&r.log, nil))})
	if err == nil {
		err = run.Run(ctx)
	}
	if err != nil {
		r.t.Fatal(err)
	}
	if replies.Used() != 0 {
		r.t.Errorf("the step kept %d bytes of memory", replies.Used())
	}
	return source.report
}

type oneTask struct {
	runner.Source
	task   *runner.Task
	report runner.Report
	done   func()
}

func (s *oneTask) Claim(context.Context, runner.Claim) ([]*runner.Task, error) {
	return []*runner.Task{s.task}, nil
}

func (s *oneTask) Report(_ context.Context, _ *runner.Task, report runner.Report) error {
	s.report = report
	s.done()
	return nil
}

type emptyScope struct{ expr.Scope }

func (emptyScope) Now() time.Time { return time.Time{} }

type reply struct {
	Status  int
	Headers map[string]string
	Body    json.RawMessage
	Base64  []byte `json:"body_base64"`
	Cookies []string
	Masked  bool
}

func replyOf(t *testing.T, report runner.Report) (r reply) {
	t.Helper()
	if err := json.Unmarshal(report.Output, &r); err != nil {
		t.Fatalf("%s with %+v: %v", report.Outcome, report.Failure, err)
	}
	return r
}

func failureOf(t *testing.T, report runner.Report, category string, retryable bool, text string) runner.Failure {
	t.Helper()
	f := report.Failure
	if f == nil || f.Category != category || f.Retryable != retryable || !strings.Contains(f.Message, text) {
		t.Fatalf("%s with %#v, want %s, retryable %v, saying %q", report.Outcome, f, category, retryable, text)
	}
	return *f
}
