package queue

import (
	"math"
	"testing"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
)

func allTasks(flows ...uuid.UUID) []TaskRange {
	return column(flows, func(flow uuid.UUID) TaskRange { return TaskRange{Flow: flow, Through: math.MaxInt64} })
}

func TestARangeIsShortenedOnlyIfItHasMoreTasks(t *testing.T) {
	f := start(t)
	flow, seq := newTask("").Flow, int64(0)
	f.add("a b c d", func(t *NewTask) { seq += 10; t.TaskID = TaskID{flow, seq} })
	for _, c := range []struct{ after, through, want int64 }{{0, 99, 20}, {10, 99, 30}, {20, 99, 99}, {0, 25, 25}, {40, 99, 99}} {
		f.tx(func(tx *db.Tx) error {
			got, err := f.Shorten(f.ctx, tx, TaskRange{flow, c.after, c.through}, 2)
			equal(t, "the end of the first two tasks", got.Through, c.want)
			return err
		})
	}
}
