package world

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/sluiceflow/sluice/internal/activity"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/runner"
)

// replyMemoryBytes has room for the largest reply.
const replyMemoryBytes = 256 << 20

// Reply is what a service answers.
type Reply struct {
	Status int // zero for 200
	Header http.Header
	Body   []byte
}

// SetBody makes a value the body. It is sent as JSON, unless it is a string and the Content-Type is not JSON.
func (r *Reply) SetBody(value json.RawMessage) {
	media := payload.ParseMedia(r.Header.Get("Content-Type"))
	switch {
	case payload.IsNull(value):
	case payload.IsString(value) && media.Type != "" && !media.IsJSON():
		r.Body = []byte(payload.Unquote(value))
	default:
		r.Body = value
	}
}

// Request runs the real http activity for the task, against a reply in place of the network,
// and returns its outcome. A token, and a secret that is not given, have made-up values.
func (t *Task) Request(ctx context.Context, reply Reply, secrets map[string]string) (flow.Event, error) {
	claimed, err := t.Claimed()
	if err != nil {
		return nil, err
	}
	client := &http.Client{
		Transport:     replier{reply, t.flow.world.now},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	lookUp := func(_ context.Context, _ int32, name string) (string, bool, error) {
		if value, given := secrets[name]; given {
			return value, true, nil
		}
		return "https://secret.test/" + name, true, nil // it serves as a token or as a whole URL
	}
	token := func(_ context.Context, _ int32, connection, _ string) (string, error) {
		return "token-of-" + connection, nil
	}
	run := activity.BuiltIn(client, lookUp, token, activity.NewReplyMemory(replyMemoryBytes))[t.Activity].Run
	output, err := run(ctx, &runner.Lease{Task: &runner.Task{Task: claimed}})
	f, failed := errors.AsType[*runner.Failure](err)
	if !failed {
		return flow.TaskSucceeded{TaskRef: t.Ref(), Output: output}, err
	}
	failure := flow.Failure{Category: f.Category, Message: f.Message, Details: f.Details, Status: f.Status}
	if f.Body != "" {
		failure.Body, _ = payload.Marshal(f.Body) // an excerpt is clean text, which always encodes
	}
	return flow.TaskFailed{TaskRef: t.Ref(), Failure: failure, Retryable: f.Retryable, RetryAfter: f.RetryAfter}, nil
}

// replier is a transport that sends nothing.
type replier struct {
	Reply
	now time.Time
}

func (r replier) RoundTrip(request *http.Request) (*http.Response, error) {
	response := &http.Response{
		StatusCode: cmp.Or(r.Status, http.StatusOK), Header: r.Header.Clone(), Request: request,
		Body: io.NopCloser(bytes.NewReader(r.Body)), ContentLength: int64(len(r.Body)),
	}
	// The activity would compare a date with the real clock.
	if at, err := http.ParseTime(response.Header.Get("Retry-After")); err == nil {
		response.Header.Set("Retry-After", strconv.Itoa(int(max(at.Sub(r.now), 0)/time.Second)))
	}
	return response, nil
}
