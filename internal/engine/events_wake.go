package engine

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/queue"
)

// A publisher itself advances up to maxWokenAtOnce flows, for up to wakeTimeout.
const (
	maxWokenAtOnce = 4
	wakeTimeout    = 100 * time.Millisecond
)

// Wake has flows apply the messages that they have been sent. A few are advanced here, which
// saves the way through another process's poll.
func (e *Engine) Wake(ctx context.Context, uids []uuid.UUID) {
	if len(uids) > maxWokenAtOnce {
		e.db.Hints.Notify(queue.TopicInbox)
		return
	}
	ctx, cancel := context.WithTimeout(ctx, wakeTimeout)
	defer cancel()
	var waking sync.WaitGroup
	for i, uid := range uids {
		if slices.Index(uids, uid) == i {
			waking.Go(func() {
				if _, err := e.commands.Do(ctx, &command{uid: uid, inbox: &inboxRequest{messages: true}}); err != nil {
					e.db.Hints.Notify(queue.TopicInbox)
				}
			})
		}
	}
	waking.Wait()
}
