package webhook

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/jobs"
	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
	"github.com/sluiceflow/sluice/internal/wire"
)

func TestMessageArrivesSignedAndByteExact(t *testing.T) {
	p, e := newProcess(t), listen(t, answer(204))
	m := messageTo(e.url)
	m.FlowID, m.Labels, m.Replays = `a"<é>%s`, map[string]string{"tenant": "<acme>"}, 2
	m.Output = `{"id":731902846571930467123,"text":"a\u0000b<&>\u00e9 %d","n":1.10e400}`
	m.At, m.Traceparent = time.Date(2027, 1, 2, 4, 4, 5, 0, time.FixedZone("", 3600)), "00-"+strings.Repeat("a", 32)+"-"+strings.Repeat("b", 16)+"-01"
	p.run()
	p.enqueue(m)

	d, got := p.await(m, wire.DeliveryDelivered, 1), e.received()[0]
	want := `{"type":"flow.completed","timestamp":"2027-01-02T03:04:05Z","data":{"id":"a\"<é>%s","definition":"order","version":3,` +
		`"status":"completed","output":` + m.Output + `,"error":null,"labels":{"tenant":"<acme>"},"replays":2}}`
	if got.body != want {
		t.Errorf("got  %s\nwant %s", got.body, want)
	}
	if !got.verifies(must(p.tenants.WebhookSecret(t.Context(), namespace))) || got.header.Get("webhook-id") != d.ID ||
		got.header.Get("Content-Type") != "application/json" || got.header.Get("traceparent") != m.Traceparent {
		t.Errorf("headers %v", got.header)
	}
	if d.Attempts[0].Status != 204 || d.Attempts[0].Error != "" || d.NextAttemptAt != nil || d.Type != "flow.completed" {
		t.Errorf("logged %+v", d)
	}
}

func TestStoredPayloadsOfEverySizeArriveWhole(t *testing.T) {
	p, e := newProcess(t), listen(t, answer(200))
	var messages []Message
	want := map[string]string{}
	for _, size := range []int{300, smallBytes / 2, smallBytes, 4 << 20} {
		m := messageTo(e.url)
		m.Status, m.Output, m.Error, m.Traceparent = "failed", "#output", "#error", "bad\r\nheader"
		output, failure := `"`+strings.Repeat("o", size-2)+`"`, `"`+strings.Repeat("e", size-2)+`"`
		p.exec("INSERT INTO payload VALUES ($1, '#output', $2), ($1, '#error', $3)", m.FlowUID, []byte(output), []byte(failure))
		messages, want[idOf(m)] = append(messages, m), `"output":`+output+`,"error":`+failure+`,`
	}
	lost := messageTo(e.url)
	lost.Output = "#absent"
	p.enqueue(append(messages, lost)...)
	p.run()
	for _, got := range e.await(t, len(messages)) {
		if want, ok := want[got.header.Get("webhook-id")]; !ok || !strings.Contains(got.body, want) {
			t.Errorf("got %.200s", got.body)
		}
	}
	if d := p.await(lost, wire.DeliveryPending, 1); !strings.Contains(d.Attempts[0].Error, "no longer stored") {
		t.Errorf("logged %+v", d)
	}
}

func TestRotatedSecretSignsTooForADay(t *testing.T) {
	p, e, ctx := newProcess(t), listen(t, answer(200)), t.Context()
	old, current := must(p.tenants.WebhookSecret(ctx, namespace)), must(p.tenants.RotateWebhookSecret(ctx, namespace))
	p.run()
	for i, oldSigns := range []bool{true, true, false} {
		p.enqueue(messageTo(e.url))
		if got := e.await(t, i+1)[i]; !got.verifies(current) || got.verifies(old) != oldSigns {
			t.Errorf("after %d hours: %v", 23*i, got.header)
		}
		p.exec("UPDATE namespace SET previous_seed_until = previous_seed_until - interval '23 hours'")
	}
}

func TestRetriesRunOutAndResendStartsThemAgain(t *testing.T) {
	p, elsewhere := newProcess(t), listen(t, answer(200))
	p.sender.retryDelays = []time.Duration{time.Millisecond, time.Millisecond}
	garbled := func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, "bad\x00\xff"+strings.Repeat("x", 100_000), http.StatusInternalServerError)
	}
	hangUp := func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }
	e := listen(t, garbled, answer(307, "Location", elsewhere.url), hangUp, answer(404), answer(200))
	m := messageTo(e.url + "?token=hidden")
	p.run()
	p.enqueue(m)

	a := p.await(m, wire.DeliveryFailed, 3).Attempts
	if len(a) != 3 || a[0].Status != 500 || !strings.HasPrefix(a[0].Body, "bad") || len(a[0].Body) > maxLoggedTextBytes ||
		!strings.Contains(a[1].Error, "redirect") || a[2].Status != 0 || a[2].Error == "" || strings.Contains(a[2].Error, "hidden") {
		t.Fatalf("attempts %+v", a)
	}
	if d := must(p.Resend(t.Context(), namespace, idOf(m))); d.Status != wire.DeliveryPending {
		t.Errorf("resent as %+v", d)
	}
	p.await(m, wire.DeliveryDelivered, 5)
	for _, got := range e.received() {
		if got.body != e.received()[0].body || got.header.Get("webhook-id") != idOf(m) {
			t.Errorf("an attempt differs: %+v", got)
		}
	}
	if len(e.received()) != 5 || len(elsewhere.received()) != 0 || p.metric("sluice_delivery_attempts_total") != 5 {
		t.Errorf("%d requests, %d redirected", len(e.received()), len(elsewhere.received()))
	}
	pgtest.Eventually(t, "both endings to be counted", func() bool { return p.metric("sluice_deliveries_total") == 2 })
}

func TestRetriesFollowTheScheduleWithJitter(t *testing.T) {
	s := &Sender{retryDelays: retryDelays}
	for failures, text := range strings.Fields("1s 5s 30s 5m 30m 2h 5h 10h 14h 20h 24h") {
		want, seen := must(time.ParseDuration(text)), map[time.Duration]bool{}
		for range 20 {
			o := s.outcomeOf(sendArgs{}, dueDelivery{Failures: int32(failures)}, result{retryAfter: time.Millisecond})
			if seen[o.delay] = true; o.status != wire.DeliveryPending || o.delay < want || o.delay > want+want/5 {
				t.Fatalf("after %d failures: %+v", failures, o)
			}
		}
		if len(seen) == 1 {
			t.Errorf("%s has no jitter", text)
		}
	}
	if o := s.outcomeOf(sendArgs{}, dueDelivery{Failures: 11}, result{}); o.status != wire.DeliveryFailed {
		t.Errorf("the twelfth failure: %+v", o)
	}
}

func TestRetryAfterPutsTheRetryOff(t *testing.T) {
	p := newProcess(t)
	p.sender.retryDelays = []time.Duration{10 * time.Minute}
	p.run()
	for header, want := range map[string]time.Duration{
		"3600": time.Hour, strings.Repeat("9", 20): 24 * time.Hour, "0": 10 * time.Minute, "soon": 10 * time.Minute,
	} {
		m := messageTo(listen(t, answer(429, "Retry-After", header)).url)
		p.enqueue(m)
		d := p.await(m, wire.DeliveryPending, 1)
		if wait := d.NextAttemptAt.Sub(d.Attempts[0].At); wait < want || wait > want+5*time.Minute {
			t.Errorf("Retry-After %s: next attempt in %s", header, wait)
		}
		if p.count("river_job WHERE scheduled_at = $1", *d.NextAttemptAt) != 1 {
			t.Errorf("Retry-After %s: no job at that time", header)
		}
	}
}

func TestGoneEndsTheDelivery(t *testing.T) {
	p := newProcess(t)
	m := messageTo(listen(t, answer(410)).url)
	p.run()
	p.enqueue(m)
	if d := p.await(m, wire.DeliveryFailed, 1); len(d.Attempts) != 1 || d.NextAttemptAt != nil {
		t.Errorf("logged %+v", d)
	}
}

func TestSilentReceiverTimesOut(t *testing.T) {
	p := newProcess(t)
	p.sender.timeout = 50 * time.Millisecond
	m := messageTo(listen(t, hangUntil(nil)).url)
	p.run()
	p.enqueue(m)
	if d := p.await(m, wire.DeliveryPending, 1); !strings.Contains(d.Attempts[0].Error, "timeout") {
		t.Errorf("logged %+v", d)
	}
}

func TestEndlessReplyCountsAndIsDropped(t *testing.T) {
	p := newProcess(t)
	p.run()
	for _, chunk := range []string{strings.Repeat("x", 4096), ""} { // a flood, and a silence
		dropped := make(chan struct{})
		m := messageTo(listen(t, func(w http.ResponseWriter, r *http.Request) {
			defer close(dropped)
			for r.Context().Err() == nil {
				_, _ = io.WriteString(w, chunk)
				_ = http.NewResponseController(w).Flush()
				time.Sleep(time.Millisecond)
			}
		}).url)
		p.enqueue(m)
		p.await(m, wire.DeliveryDelivered, 1)
		<-dropped
	}
}

func TestGuardedAddressIsNeverCalled(t *testing.T) {
	t.Parallel()
	p, e := processOn(t, pgtest.Open(t), ""), listen(t, answer(200))
	m := messageTo(e.url)
	p.run()
	p.enqueue(m)
	if d := p.await(m, wire.DeliveryPending, 1); !strings.Contains(d.Attempts[0].Error, "SLUICE_EGRESS_ALLOW") || len(e.received()) > 0 {
		t.Errorf("logged %+v", d)
	}
}

func TestFirstAttemptsShareJobsAndOnlyFailuresGetTheirOwn(t *testing.T) {
	p := newProcess(t)
	p.sender.retryDelays = []time.Duration{time.Hour}
	one, other := listen(t, answer(500), answer(500), answer(200)), listen(t, answer(200))
	messages := append(messagesTo(one.url, 10*maxPerJob-1), messageTo(other.url), messageTo(one.url+"/other-path"))
	p.enqueue(messages...)
	if n := p.count("river_job"); n != 11 {
		t.Errorf("%d jobs", n)
	}
	// A scrape that takes too long leaves the gauge out.
	pgtest.Eventually(t, "all to be counted as pending", func() bool { return p.metric("sluice_deliveries_pending") == float64(len(messages)) })
	p.run()
	p.awaitDelivered(len(messages) - 2)
	pgtest.Eventually(t, "two retries", func() bool { return p.count("river_job WHERE state = 'scheduled' AND args->>'turn' = '1'") == 2 })
	if n := len(one.received()) + len(other.received()); n != len(messages) {
		t.Errorf("%d requests for %d messages", n, len(messages))
	}
}

func TestLateOrRepeatedJobDoesNothing(t *testing.T) {
	p, e := newProcess(t), listen(t, answer(500), answer(200))
	m := messageTo(e.url)
	p.enqueue(m, m)
	args := newSendArgs(receiverID{namespace, originOf(m.URL)}, 0, key{m.FlowUID, 0})
	for range 2 {
		if err := p.sender.Work(t.Context(), &river.Job[sendArgs]{JobRow: &rivertype.JobRow{}, Args: args}); err != nil {
			t.Fatal(err)
		}
	}
	// As if the first commit's reply had been lost.
	must(p.sender.write(t.Context(), []outcome{p.sender.outcomeOf(args, dueDelivery{FlowUID: m.FlowUID}, result{})}))
	if d := p.await(m, wire.DeliveryPending, 1); len(d.Attempts) != 1 || len(e.received()) != 1 || p.count("river_job WHERE args->>'turn' = '1'") != 1 {
		t.Errorf("%d requests, logged %+v", len(e.received()), d)
	}
}

func TestDeadReceiverDelaysNobodyElse(t *testing.T) {
	const backlog = 2 * sharedSlots
	p, revive := newProcess(t), make(chan struct{})
	dead, prompt := listen(t, hangUntil(revive)), listen(t, answer(200))
	p.run()
	p.enqueue(messagesTo(dead.url, backlog)...)
	dead.await(t, firstWindow)

	p.enqueue(messagesTo(prompt.url, 200)...)
	p.awaitDelivered(200)
	if n := len(dead.received()); n != firstWindow {
		t.Errorf("the dead receiver holds %d slots", n)
	}
	close(revive)
	p.awaitDelivered(200 + backlog)
	if n := len(dead.received()); n != backlog {
		t.Errorf("waiting changed %d messages into %d requests", backlog, n)
	}
}

func TestJobThatMustGiveWayIsSnoozedAndSpendsNoAttempt(t *testing.T) {
	p, revive := newProcess(t), make(chan struct{})
	e := listen(t, hangUntil(revive))
	p.sender.slots.waitingJobs = maxWaitingJobs
	p.run()
	p.enqueue(messagesTo(e.url, maxPerJob)...)
	e.await(t, firstWindow)
	pgtest.Eventually(t, "the rest of the job to be turned away", func() bool {
		p.sender.slots.mu.Lock()
		defer p.sender.slots.mu.Unlock()
		return len(p.sender.slots.waiting) == 0
	})
	p.enqueue(messageTo(e.url))
	pgtest.Eventually(t, "a snooze", func() bool { return p.metric("sluice_delivery_snoozes_total") > 0 })
	close(revive)
	p.awaitDelivered(maxPerJob + 1)
	if n := len(e.received()); n != maxPerJob+1 {
		t.Errorf("snoozing changed %d messages into %d requests", maxPerJob+1, n)
	}
}

func TestLargeMessagesWaitForMemoryAndHoldNoneOnceSent(t *testing.T) {
	p, e := newProcess(t), listen(t, hangUntil(nil))
	p.sender.bodies = pace.NewPool(1 << 20)
	other := p.sender.bodies.Share(pace.Holder{})
	other.TryResize(1 << 20)
	large, small := messagesTo(e.url, 8), messageTo(e.url)
	for i := range large {
		large[i].Output = "#output"
		p.exec("INSERT INTO payload VALUES ($1, '#output', $2)", large[i].FlowUID, []byte(`"`+strings.Repeat("o", 200<<10)+`"`))
	}
	p.enqueue(append(large, small)...)
	p.run()
	if got := e.await(t, 1); len(got) != 1 || got[0].header.Get("webhook-id") != idOf(small) {
		t.Errorf("%d messages were sent with no memory for the large ones", len(got))
	}
	other.Release()
	e.await(t, len(large)+1) // only one fits at a time, and none is answered
	pgtest.Eventually(t, "the memory to be given back", func() bool { return p.sender.bodies.Used() == 0 })
}

func TestJobOfTheFirstReleaseIsSent(t *testing.T) {
	p, e := newProcess(t), listen(t, answer(200))
	m := messageTo(e.url)
	p.enqueue(m)
	p.exec("UPDATE river_job SET args = args - 'namespace'")
	p.run()
	p.await(m, wire.DeliveryDelivered, 1)
}

func TestStoppedWorkersDeliveryGoesToAnother(t *testing.T) {
	p, e := newProcess(t), listen(t, hangUntil(nil), answer(200))
	m, stop := messageTo(e.url), p.run()
	p.enqueue(m)
	e.await(t, 1)
	stop()
	processOn(t, p.db, "127.0.0.1").run()
	if d := p.await(m, wire.DeliveryDelivered, 1); len(d.Attempts) != 1 {
		t.Errorf("our own stop was held against the receiver: %+v", d)
	}
}

func TestDatabaseOutageLosesAndRepeatsNothing(t *testing.T) {
	t.Parallel()
	server := pgtest.Server(t)
	d := pgtest.Connect(t, server.URL())
	if err := d.Migrate(t.Context()); err != nil {
		t.Fatal(err)
	}
	p, crashed := processOn(t, d, "127.0.0.1"), make(chan struct{})
	e := listen(t, hangUntil(crashed))
	p.run()
	inFlight, later := messageTo(e.url), messageTo(e.url)
	p.enqueue(inFlight)
	e.await(t, 1)
	if err := server.Crash(); err != nil {
		t.Fatal(err)
	}
	close(crashed)
	pgtest.Eventually(t, "the answer", func() bool { return p.metric("sluice_delivery_attempts_total") == 1 })
	if err := server.Restart(t.Context()); err != nil {
		t.Fatal(err)
	}
	p.await(inFlight, wire.DeliveryDelivered, 1)
	err := db.Retry(t.Context(), func() error {
		return d.Tx(t.Context(), func(tx *db.Tx) error { return p.Enqueue(t.Context(), tx, []Message{later}) })
	})
	if p.await(later, wire.DeliveryDelivered, 1); err != nil || len(e.received()) != 2 {
		t.Errorf("%d requests, %v", len(e.received()), err)
	}
}

func TestJobOutlastsItsSlowestAttempt(t *testing.T) {
	if maxSlotWait <= 0 || maxSlotWait+attemptTimeout >= jobs.Timeout || snoozeAfter(1<<20) > 2*maxSnooze {
		t.Errorf("patience %s, longest snooze %s", maxSlotWait, snoozeAfter(1<<20))
	}
}

// Plans are cached while the tables are tiny, and must still be lookups when they are full.
func TestSendingLooksDeliveriesUpByKey(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	if !strings.Contains(url, "?") {
		url += "?"
	}
	p, e := processOn(t, pgtest.Connect(t, url+"&pool_max_conns=1"), "127.0.0.1"), listen(t, answer(200))
	p.enqueue(messageTo(e.url))
	p.exec("VACUUM ANALYZE delivery")
	stop := p.run()
	p.awaitDelivered(1)
	stop()
	for name, arguments := range map[string]string{"LoadDeliveries": "0, '{}', '{}', 0", "RecordAttempts": "1, '{}', '{}', '{}', '{}', '{}', '{}'"} {
		var statement, plan string
		p.inTx(func(ctx context.Context, tx *db.Tx) error {
			err := tx.QueryRow(ctx, "SELECT name FROM pg_prepared_statements WHERE statement LIKE '-- name: ' || $1 || '%'", name).Scan(&statement)
			if err != nil {
				return err
			}
			return tx.QueryRow(ctx, fmt.Sprintf("EXPLAIN (FORMAT YAML) EXECUTE %s(%s)", statement, arguments)).Scan(&plan)
		})
		if !strings.Contains(plan, "delivery_pkey") || !strings.Contains(plan, `Index Cond: "((flow_uid = `) {
			t.Errorf("%s:\n%s", name, plan)
		}
	}
}
