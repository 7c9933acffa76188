package stream

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestRepeatedSeqAddsNothing(t *testing.T) {
	a := newAPI(t)
	uid, h := a.talk("f", "")
	a.say(h, 0, "1")
	a.say(h, 0, "1")
	a.say(h, 2, "2")
	a.say(h, 1, "3") // overtaken, but no repeat
	a.say(h, 2, "2")
	a.say(h, 3)
	a.Complete(h, "0")
	a.say(h, 2, "2") // still answered once the lease has ended
	wantFault(t, a.try(h, 4, "4"), "lease_lost", "")
	a.listen(uid, "").expect("1 2 3 end")
	if n := a.Metric("sluice_stream_frames_total"); n != 3 {
		t.Errorf("counted %v frames, want 3", n)
	}
}

func TestRefusedCallStoresNothing(t *testing.T) {
	a := newAPI(t)
	uid, h := a.talk("f", "")
	largest := `"` + strings.Repeat("x", MaxFrameBytes-2) + `"`
	a.say(h, 1, largest)
	wantFault(t, a.try(h, 2, "1", largest[:1]+"x"+largest[1:]), "too_large", "/frames/1")
	wantFault(t, a.try(h, 2, strings.Fields(strings.Repeat("1 ", MaxFramesPerCall+1))...), "too_large", "/frames")
	wantFault(t, a.try(h, -1, "1"), "invalid_request", "/seq")
	stranger := engine.Holder{Namespace: h.Namespace + 1, Lease: h.Lease}
	for seq := range int64(3) {
		if a.try(stranger, seq, "1") == nil {
			t.Fatalf("another namespace's call %d was accepted", seq)
		}
	}
	a.Exec("UPDATE task SET lease_until = now() - interval '1 second'")
	wantFault(t, a.try(h, 2, "1"), "lease_lost", "")
	a.Complete(a.Claim("say"), "0")
	a.listen(uid, "").expect(largest + " end")
}

func TestResetComesBeforeAnAnswerThatStartsOver(t *testing.T) {
	t.Parallel()
	fail := func(a api, h engine.Holder) error {
		return a.Engine.Fail(a.T.Context(), h, engine.Failure{Failure: flow.Failure{Category: "application"}, Retryable: true}, nil)
	}
	await := func(a api, h engine.Holder) error {
		return a.Engine.Report(a.T.Context(), h.Await(json.RawMessage(`[{"name":"nap","sleep":"1ms"}]`), false, nil)).Err
	}
	for name, c := range map[string]struct {
		policy    string
		interrupt func(api, engine.Holder) error
		want      string
	}{
		"retry":    {`{"retry_policy":{"backoff":{"type":"fixed","delay_ms":1}}}`, fail, "1 reset 2 reset 3"},
		"fallback": {`{"fallback_policy":{"tiers":[{"provider":"a","model":"a"},{"provider":"b","model":"b"},{"provider":"c","model":"c"}]}}`, fail, "1 reset 2 reset 3"},
		"reclaim": {"", func(a api, _ engine.Holder) error {
			a.Exec("UPDATE task SET lease_until = now() - interval '1 second'")
			return nil
		}, "1 reset 2 reset 3"},
		"replay": {"", func(a api, h engine.Holder) error {
			a.Must(fail(a, h))
			_, err := a.Engine.Replay(a.T.Context(), h.Lease.Flow, flow.ReplayRequested{FromStart: true})
			return err
		}, "1 reset 2 reset 3"},
		// The second await finds its step done, and so keeps its task.
		"but not await": {"", await, "1 2 3"},
	} {
		t.Run(name, func(t *testing.T) {
			a := newAPI(t)
			uid, h := a.talk("f", c.policy)
			a.say(h, 1, "1")
			for _, frame := range []string{"2", "3"} {
				a.Must(c.interrupt(a, h))
				old := h
				h = a.Claim("say")
				wantFault(t, a.try(old, 2, "0"), "lease_lost", "")
				a.say(h, 1, frame)
			}
			a.Complete(h, "0")
			a.listen(uid, "").expect(c.want + " end")
		})
	}
}

func TestFramesLeaveTheFlowRowAlone(t *testing.T) {
	a := newAPI(t)
	uid, h := a.talk("f", "")
	tx, err := a.DB.Pool.Begin(t.Context())
	a.Must(err)
	defer func() { a.Must(tx.Rollback(t.Context())) }()
	_, err = tx.Exec(t.Context(), "SELECT FROM flow FOR UPDATE")
	a.Must(err)
	a.say(h, 1, "1")
	a.listen(uid, "").expect("1")
}

func TestLockedTaskHoldsUpOnlyItsOwnFrames(t *testing.T) {
	a := newAPI(t)
	uid, locked := a.talk("locked", "")
	_, free := a.talk("free", "")
	tx, err := a.DB.Pool.Begin(t.Context())
	a.Must(err)
	_, err = tx.Exec(t.Context(), "SELECT FROM task WHERE flow_uid = $1 FOR UPDATE", uid)
	a.Must(err)
	waited := make(chan error)
	go func() { waited <- db.Retry(t.Context(), func() error { return a.try(locked, 1, "1") }) }()
	a.say(free, 1, "2")
	a.Must(tx.Rollback(t.Context()))
	a.Must(<-waited)
	a.listen(uid, "").expect("1")
}

func TestCrashLosesOnlyBufferedFramesAndSaysSo(t *testing.T) {
	t.Parallel()
	server := pgtest.Server(t)
	if err := pgtest.Connect(t, server.URL()).Migrate(t.Context()); err != nil {
		t.Fatal(err)
	}
	a := join(t, server.URL())
	retry := func(h engine.Holder, seq int64, frame string) {
		a.Must(db.Retry(t.Context(), func() error { return a.try(h, seq, frame) }))
	}
	durable, hDurable := a.talk("durable", `{"stream_policy":{"durability_mode":"durable"}}`)
	settled, hSettled := a.talk("settled", "")
	silent, hSilent := a.talk("silent", "")
	buffered, h := a.talk("buffered", "")
	a.say(hSettled, 1, "1")
	a.Must(Sweep(t.Context(), a.DB))
	a.say(hDurable, 1, "1")
	a.say(hSilent, 1, "1")
	a.say(h, 1, "1")

	a.Must(server.Restart(t.Context())) // a clean restart loses nothing, and says nothing
	retry(h, 2, "2")
	retry(hDurable, 2, "2")
	retry(h, 3, "3")
	connected := a.listen(buffered, "").expect("1 2 3")
	seen := connected.lastID
	// Whether the last commit reaches the disk is chance, so undo it as a crash may.
	a.Must(db.Retry(t.Context(), func() error {
		_, err := a.DB.Pool.Exec(t.Context(), `WITH gone AS (DELETE FROM stream_event WHERE flow_uid = $1 AND id = 3)
			UPDATE stream SET last_id = 2, frames = 2 WHERE flow_uid = $1`, buffered)
		return err
	}))
	a.Must(server.Crash())
	a.Must(server.Restart(t.Context()))

	retry(h, 4, "4")
	connected.expect("lost 4")
	b := join(t, server.URL())
	b.listen(buffered, seen).expect("lost 4")
	b.listen(buffered, "").expect("1 2 lost 4")
	for _, h := range []engine.Holder{hDurable, hSettled, hSilent} {
		b.Complete(h, "0")
	}
	b.listen(silent, "").expect("1 lost end")
	b.listen(durable, "").expect("1 2 end")
	b.listen(settled, "").expect("1 end")
}

func TestCallSetIsExactUntilItsBound(t *testing.T) {
	for seed := range uint64(50) {
		var set callSet
		seen := map[int64]bool{}
		for _, n := range rand.New(rand.NewPCG(seed, 0)).Perm(maxRuns) {
			set, seen[int64(n)] = set.with(int64(n)), true
			for seq := range int64(maxRuns + 1) {
				if set.has(seq) != seen[seq] {
					t.Fatalf("seed %d: %v is wrong about %d", seed, set, seq)
				}
			}
		}
		if len(set) != 2 {
			t.Fatalf("seed %d: one run is held as %v", seed, set)
		}
	}
	set := callSet{}.with(math.MaxInt64)
	for seq := range int64(1000) {
		set = set.with(10 * seq)
	}
	if len(set) != 2*maxRuns || !set.has(0) || !set.has(math.MaxInt64) || set.has(9985) {
		t.Errorf("scattered numbers are held as %v", set)
	}
}
