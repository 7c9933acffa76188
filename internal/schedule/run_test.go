package schedule

import (
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/fault"
)

func TestRunIsAnExtraTickThatMovesNoOther(t *testing.T) {
	w := newWorker(t)
	for name, paused := range map[string]string{"live": "false", "paused": "true"} {
		before := w.put(name, `{"cron": "@yearly", "paused": `+paused+`, "start": {"definition": "quick"}}`)
		flow, created, err := w.Run(t.Context(), namespace, name)
		w.Must(err)
		after := w.get(name)
		if !created || flow.ID != flowID(name, *after.LastAt) || *after.LastFlowID != flow.ID {
			t.Errorf("created %v the flow %s, and the schedule reads %+v", created, flow.ID, after)
		}
		if want := `"` + after.LastAt.Format(time.RFC3339) + `"`; string(flow.Output) != want {
			t.Errorf("flow.scheduled_at read %s, want %s", flow.Output, want)
		}
		if after.Paused != before.Paused || !after.Paused && !after.NextAt.Equal(*before.NextAt) {
			t.Errorf("the next tick moved from %v to %v", before.NextAt, after.NextAt)
		}
	}
}

func TestRunAndTicksSkipEachOther(t *testing.T) {
	w := newWorker(t)
	w.everyMinute("s", "slow", `, "overlap": "skip"`)
	w.tickAt(minute(0))
	if _, _, err := w.Run(t.Context(), namespace, "s"); !fault.Is(err, fault.Conflict) {
		t.Fatalf("a run beside a tick's flow gave %v", err)
	}
	w.Complete(w.Claim("work"), "0")
	_, _, err := w.Run(t.Context(), namespace, "s")
	w.Must(err)
	w.tickAt(minute(1))
	if n := w.Count("flow"); n != 2 {
		t.Errorf("there are %d flows, want the first tick's and the run's", n)
	}
}

func TestRunTellsAMissingScheduleFromAMissingDefinition(t *testing.T) {
	w := newWorker(t)
	if _, _, err := w.Run(t.Context(), namespace, "s"); !fault.Is(err, fault.NotFound) {
		t.Errorf("running no schedule gave %v", err)
	}
	w.everyMinute("s", "quick", "")
	w.Exec(`UPDATE schedule SET start = '{"definition": "gone"}'`)
	if _, _, err := w.Run(t.Context(), namespace, "s"); !fault.Is(err, fault.Conflict) {
		t.Errorf("running a schedule with no definition gave %v", err)
	}
}
