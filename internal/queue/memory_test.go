package queue

import (
	"bytes"
	"context"
	"errors"
	"testing"

	"github.com/sluiceflow/sluice/internal/pace"
)

func TestAClaimIsChargedOnceAndHandsItsTasksBackAtOnceIfThereIsNoRoom(t *testing.T) {
	const size = 100 << 10
	for name, enlarge := range map[string]func(*fixture, *NewTask){
		"metadata": func(_ *fixture, t *NewTask) { t.Metadata = bytes.Repeat([]byte("1"), size) },
		"input": func(f *fixture, t *NewTask) {
			t.Input = []byte("#hash")
			f.exec(`INSERT INTO payload VALUES ($1, $2, convert_to(repeat('1', $3), 'UTF8'))`, t.Flow, t.Input, size)
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := start(t)
			f.add("large", func(t *NewTask) { enlarge(f, t) })
			pool := pace.NewPool(16 * size)
			charged := func() context.Context {
				account := pace.NewAccount(pool.Share(pace.Holder{}))
				account.Limit = size * 3 / 2 // so that a second charge is another error
				return pace.WithAccount(f.ctx, account)
			}

			other := pool.Share(pace.Holder{Namespace: 2})
			equal(t, "taking half of the pool", other.TryResize(pool.Size()/2), true)
			third := pool.Share(pace.Holder{Namespace: 3})
			equal(t, "taking an eighth more", third.TryResize(pool.Size()/8), true)
			if _, err := f.Claim(charged(), request(1)); !errors.Is(err, pace.ErrNoRoom) {
				t.Fatalf("with no room, got %v", err)
			}

			other.Release()
			third.Release()
			tasks, err := f.Claim(charged(), request(1))
			f.check(err)
			equal(t, "the steps claimed", stepsOf(tasks), "large")
			equal(t, "whether its bytes are counted", pool.Used() >= size, true)
		})
	}
}
