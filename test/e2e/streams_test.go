package e2e

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// reader reads server-sent events.
type reader struct {
	user   *user
	body   io.Closer
	lines  *bufio.Scanner
	lastID string
}

func (u *user) follow(target, lastID string) *reader {
	u.Helper()
	response := u.open("GET "+target, "", "Last-Event-ID", lastID)
	patience := time.AfterFunc(pgtest.Patience, func() { _ = response.Body.Close() })
	u.Cleanup(func() {
		patience.Stop()
		_ = response.Body.Close()
	})
	if response.StatusCode != 200 {
		u.Fatalf("the stream answered %d", response.StatusCode)
	}
	return &reader{user: u, body: response.Body, lines: bufio.NewScanner(response.Body), lastID: lastID}
}

// next returns an event, or no type once the stream has closed.
func (r *reader) next() (eventType string, data gjson.Result) {
	for r.lines.Scan() {
		switch field, value, _ := strings.Cut(r.lines.Text(), ": "); {
		case field == "id":
			r.lastID = value
		case field == "event":
			eventType = value
		case field == "data":
			data = gjson.Parse(value)
		case r.lines.Text() == "" && eventType != "":
			return eventType, data
		}
	}
	return "", data
}

func (r *reader) expect(eventType, pattern string) {
	r.user.Helper()
	got, data := r.next()
	if got != eventType {
		r.user.Fatalf("got the event %q with %s, not %q with %s", got, data.Raw, eventType, pattern)
	}
	r.user.like(data, pattern)
}

func TestAReaderMovesBetweenAPIsWithNoGapAndNoRepeat(t *testing.T) {
	u := alone(t, apptest.Options{NoWorker: true})
	other := u.deployment.AddAPI()
	id := u.run(oneTask)
	path := strings.TrimPrefix(u.get(flowPath(id)).Get("stream_url").Str, u.api)
	task := u.claim("work")

	// Each connection leaves frames unread, which the next must begin with.
	lastID, written, read := "", 0, 0
	for seq := 1; seq <= 10; seq++ {
		r := u.follow([]string{u.api, other.URL}[seq%2]+path, lastID)
		for range 2 {
			u.report(task, "frames", fmt.Sprintf(`{"seq": %d, "frames": [%d, %d, %d]}`, seq, written, written+1, written+2))
		}
		for written += 3; read < 2*seq; read++ {
			r.expect("frame", fmt.Sprintf(`{"step": "work", "attempt": 1, "data": %d}`, read))
		}
		lastID = r.lastID
		u.must(r.body.Close())
	}

	r := u.follow(other.URL+path, lastID)
	other.Stop()
	for eventType, data := r.next(); eventType != ""; eventType, data = r.next() {
		u.like(data, fmt.Sprintf(`{"data": %d}`, read))
		read++
	}
	r = u.follow(flowPath(id)+"/stream", r.lastID)
	u.report(task, "complete", `{"output": "done"}`)
	for ; read < written; read++ {
		r.expect("frame", fmt.Sprintf(`{"data": %d}`, read))
	}
	r.expect("end", `{"status": "completed", "output": "done"}`)
	if eventType, _ := r.next(); eventType != "" {
		t.Errorf("%s came after the end", eventType)
	}
}

func TestAResetPartsTheAnswersOfARetryAFallbackAndAReplay(t *testing.T) {
	u := join(t)
	id := u.run(oneTask, policy(quickRetry, `"fallback_policy": {"tiers": [{"model": "large"}, {"model": "small"}]}`))
	r := u.follow(u.get(flowPath(id)).Get("stream_url").Str, "")
	for attempt := 1; attempt <= 3; attempt++ {
		task := u.claim("work")
		u.report(task, "frames", `{"seq": 1, "frames": ["a\u0000\nb"]}`)
		if attempt > 1 {
			r.expect("reset", `{"step": "work"}`)
		}
		r.expect("frame", fmt.Sprintf(`{"attempt": %d, "data": "a\u0000\nb"}`, attempt))
		u.report(task, "fail", breaks)
	}
	u.order(id, "cancel")
	r.expect("end", `{"status": "cancelled"}`)

	u.order(id, "replay")
	u.report(u.claim("work"), "frames", `{"seq": 0, "frames": ["anew"]}`)
	r = u.follow(flowPath(id)+"/stream", r.lastID)
	r.expect("reset", `{"step": "work"}`)
	r.expect("frame", `{"data": "anew"}`)
}

func TestAStreamKeepsItsNewestFramesAndSaysSo(t *testing.T) {
	u := join(t)
	id := u.run(oneTask, policy(`"stream_policy": {"durability_mode": "durable", "retention_maxlen": 2}`))
	u.report(u.claim("work"), "frames", `{"seq": 1, "frames": [1, 2, 3, 4, 5]}`)
	r := u.follow(flowPath(id)+"/stream", "")
	r.expect("trimmed", `{}`)
	r.expect("frame", `{"data": 4}`)
	r.expect("frame", `{"data": 5}`)
}
