package stream

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestReaderGetsFramesProgressAndTheEnd(t *testing.T) {
	a := newAPI(t)
	uid, h := a.talk("f", "")
	l := a.listen(uid, "")
	const exact = `{"n":731902846571930467,"s":"a\u0000\n<é>"}`
	a.say(h, 1, exact, "null")
	l.expect(exact).withData(`{"step":"say","attempt":1,"data":` + exact + `}`)
	l.expect("null")
	for _, progress := range []string{`{"done":1}`, `{"done":2}`} {
		_, err := a.Engine.Heartbeat(t.Context(), h, json.RawMessage(progress), nil)
		a.Must(err)
		l.expect(Progress).withData(`{"step":"say","progress":` + progress + `}`)
	}
	long := `"` + strings.Repeat("x", 5000) + `"`
	a.Complete(h, long)
	l.expect(End).withData(`{"status":"completed","output":` + long + `,"error":null}`)
	a.Must(<-l.done)
}

func TestReaderGetsTheCountsOfAFanOut(t *testing.T) {
	a := newAPI(t)
	a.Define("fan", `{steps: [{name: rows, for_each: {items: [1, 2], steps: [{name: say, activity: {name: say}}]}}]}`)
	l := a.listen(a.Start("f", "fan", ""), "").expect(Progress)
	before := string(l.last.Data)
	a.Complete(a.Claim("say"), "0")
	if after := string(l.expect(Progress).last.Data); after == before || !strings.HasPrefix(after, `{"step":"rows","progress":{`) {
		t.Fatalf("progress went from %s to %s", before, after)
	}
}

func TestReaderThatKeepsChangingProcessMissesNothing(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	apis := []api{join(t, url), join(t, url)}
	const steps, calls = 4, 40
	apis[0].Define("fan", `{steps: [{name: rows, for_each: {items: [1, 2, 3, 4], steps: [{name: say, activity: {name: say}}]}}]}`)
	uid := apis[0].Start("f", "fan", "")
	var writers errgroup.Group
	for step := range steps {
		h := apis[0].Claim("say")
		writers.Go(func() (err error) {
			for seq := 0; seq < calls && err == nil; seq++ {
				err = apis[(step+seq)%2].try(h, int64(seq), strconv.Itoa(step*calls+seq))
			}
			return err
		})
	}
	var got [steps]int
	for turn, lastID := 0, ""; turn < steps*calls/8; turn++ {
		l := apis[turn%2].listen(uid, lastID)
		for taken := 0; taken < 8; {
			if n, err := strconv.Atoi(l.next()); err == nil {
				if n%calls != got[n/calls] {
					t.Fatalf("step %d: got frame %d, want %d", n/calls, n%calls, got[n/calls])
				}
				got[n/calls]++
				taken++
			}
		}
		lastID = l.lastID
	}
	apis[0].Must(writers.Wait())
}

func TestPollFindsFramesWhoseHintWasLost(t *testing.T) {
	a := newAPI(t)
	uid, h := a.talk("f", "")
	l := a.listen(uid, "")
	a.mu.Lock()
	f := a.feeds[uid]
	f.stopWatching()
	f.stopWatching = a.watcher.Watch(f, nil)
	a.mu.Unlock()
	a.say(h, 1, "1")
	l.expect("1")
	a.say(h, 2, "2")
	l.expect("2")
	_, err := a.Engine.Cancel(t.Context(), uid, false)
	a.Must(err)
	l.expect(End)
}

func TestTrimmingIsToldOnlyToReadersThatMissedSomething(t *testing.T) {
	a := newAPI(t)
	uid, h := a.talk("f", `{"stream_policy":{"retention_maxlen":3}}`)
	a.say(h, 1, "1")
	behind := a.listen(uid, "").expect("1").lastID
	a.say(h, 2, "2", "3")
	justInTime := a.listen(uid, "").expect("1 2").lastID
	a.say(h, 3, "4", "5")
	a.listen(uid, justInTime).expect("3 4 5")
	a.listen(uid, behind).expect("trimmed 3 4 5")
	told := a.listen(uid, "").expect(Trimmed).lastID
	a.listen(uid, told).expect("3 4 5")
	if n := a.Count("stream_event"); n != 3 {
		t.Errorf("%d events are stored, want 3", n)
	}
}

func TestFramesExpireFromTheFlowsEnd(t *testing.T) {
	a := newAPI(t)
	lasting, h := a.talk("lasting", `{"stream_policy":{"retention_ttl_ms":9000000000000000000}}`)
	a.say(h, 1, "1")
	a.Complete(h, "0")
	uid, h := a.talk("brief", `{"stream_policy":{"retention_ttl_ms":1}}`)
	a.say(h, 1, "1", "2")
	a.Must(Sweep(t.Context(), a.DB))
	all := a.listen(uid, "").expect("1 2").lastID
	a.Complete(h, "0")
	pgtest.Eventually(t, "the frames to be deleted", func() bool {
		a.Must(Sweep(t.Context(), a.DB))
		return a.Count("stream_event WHERE flow_uid = $1", uid) == 0
	})
	a.listen(uid, "").expect("trimmed end")
	a.listen(uid, all).expect("end")
	a.listen(lasting, "").expect("1 end")
}

func TestStalledReadersHoldNoConnectionAndDelayNobody(t *testing.T) {
	a := newAPI(t)
	uid, h := a.talk("f", "")
	const stalled = 300 // far more than the pool has connections
	for range stalled {
		a.listen(uid, "")
	}
	l := a.listen(uid, "")
	frames := make([]string, 3*pageEvents)
	for i := range frames {
		frames[i] = fmt.Sprintf(`"%01000d"`, i)
	}
	a.say(h, 1, frames...)
	l.expect(strings.Join(frames, " "))

	p, err := a.reads.Do(t.Context(), position{flow: uid})
	a.Must(err)
	if n := len(p.Data); (n-1)*len(p.Data[0]) >= pageBytes {
		t.Errorf("a page holds %d events of %d bytes", n, len(p.Data[0]))
	}
	pgtest.Eventually(t, "every connection to be free", func() bool { return a.DB.Pool.Stat().AcquiredConns() == 0 })
	if n := a.Metric("sluice_stream_readers"); n != stalled+1 {
		t.Errorf("counted %v readers, want %d", n, stalled+1)
	}
}

func TestBadRequestsAreRefusedBeforeOpen(t *testing.T) {
	a := newAPI(t)
	uid, h := a.talk("f", "")
	a.say(h, 1, "1")
	unexpected := func(e Event) error { return fmt.Errorf("got %s", e.Type) }
	for _, id := range []string{"2", "-1", "x", "1\x00", "99999999999999999999"} {
		wantFault(t, a.Follow(t.Context(), uid, id, unexpected), "invalid_last_event_id", "")
	}
	wantFault(t, a.Follow(t.Context(), uuid.New(), "", unexpected), "not_found", "")
}

func TestAReaderIsReleasedWhenItsContextEnds(t *testing.T) {
	a := newAPI(t)
	uid, _ := a.talk("f", "")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if err := a.Follow(ctx, uid, "", func(Event) error { cancel(); return nil }); !errors.Is(err, context.Canceled) {
		t.Errorf("Follow returned %v", err)
	}
	if n := a.Metric("sluice_stream_readers"); n != 0 {
		t.Errorf("%v readers are left", n)
	}
}
