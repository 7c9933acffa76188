package queue

import (
	"context"
	"slices"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/queuesql"
)

// handover is a claim batch that looks at no queue: its tasks are stored with their leases.
// That is fair only if a claim would have leased the same ones. So the group's last claim
// must have left nothing behind, and no hint, deferred task or poll have come since.
type handover struct {
	group  *claimGroup
	batch  *claimBatch
	tasks  []NewTask // first those that are handed over
	handed int
	more   bool // some that the group could take are left over
}

// beginHandover finds a group to which some of the new tasks can be handed over, if there is one.
// hints are those of the transaction's other writes.
func (q *Queue) beginHandover(hints []string, tasks []NewTask) *handover {
	if len(tasks) == 0 {
		return nil
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	now := time.Now()
	for _, g := range q.idleGroups(hints) {
		if g.claimDue(now) || len(g.waking(hints)) > 0 {
			continue
		}
		if h := g.planHandover(tasks); h != nil {
			g.begin(h.batch)
			return h
		}
	}
	return nil
}

// planHandover gives nil if the group can take none of the tasks, or if it takes a claim to say which.
func (g *claimGroup) planHandover(tasks []NewTask) *handover {
	var matched, others []int
	for i := range tasks {
		switch t := &tasks[i]; {
		case t.Paused || !g.filter.matches(t):
			others = append(others, i)
		case t.Activity == "" || len(t.Limits)+len(t.Budgets) > 0 || t.InputJSON == nil:
			return nil
		default:
			matched = append(matched, i)
		}
	}
	if len(matched) == 0 {
		return nil
	}
	h := &handover{group: g, batch: g.nextBatch()}
	for room := h.batch.maxBytes; h.handed < min(len(matched), h.batch.wanted) && room > 0; h.handed++ {
		t := &tasks[matched[h.handed]]
		room -= len(t.InputJSON) + len(t.Metadata)
	}
	// Turns decide who is left waiting, unless all stand in one lane.
	h.more = h.handed < len(matched)
	elsewhere := func(i int) bool { return !inOneLane(&tasks[matched[0]], &tasks[i]) }
	if h.more && slices.ContainsFunc(matched, elsewhere) || len(h.batch.skip) > 0 {
		return nil
	}
	h.tasks = column(append(matched, others...), func(i int) NewTask { return tasks[i] })
	return h
}

func inOneLane(a, b *NewTask) bool {
	return a.Class == b.Class && a.Namespace == b.Namespace && a.Priority == b.Priority && a.FairnessKey == b.FairnessKey && a.Host == b.Host
}

// send stores the tasks, and fills in the batch's rows as a claim would have returned them.
func (h *handover) send(ctx context.Context, tx *db.Tx) error {
	b, sql := h.batch, queuesql.New(tx)
	b.params.Token, b.params.Try = newToken(), 1
	p, err := h.group.q.enqueueParams(ctx, tx, h.tasks, h.handed)
	if err != nil {
		return err
	}
	p.Token = b.params.Token
	for ordinal := range h.handed {
		after, _ := slices.BinarySearch(b.firstOrdinals, int32(ordinal+1))
		w := b.included[after-1]
		p.Workers, p.LeasesMs = append(p.Workers, w.Worker), append(p.LeasesMs, w.LeaseLength.Milliseconds())
	}
	if err := sql.Enqueue(ctx, p); err != nil {
		return err
	}
	at, err := sql.HandedOverAt(ctx, p.Token)
	b.rows = make([]queuesql.ClaimRow, h.handed)
	for i := range b.rows {
		t := &h.tasks[i]
		b.rows[i] = queuesql.ClaimRow{
			Ordinal: int32(i), FlowUID: t.Flow, Seq: t.Seq, Epoch: 1, NamespaceID: t.Namespace, Step: t.Step, Activity: t.Activity,
			Route: p.Routes[i], Place: p.Lanes[i], Input: t.InputJSON, Metadata: t.Metadata, HasCheckpoints: t.HasCheckpoints,
			VisibleAt: at, ClaimedAt: at, TimeoutMs: p.TimeoutsMs[i],
		}
	}
	return err
}

// answer ends the batch. It has learnt nothing of the queue, so the group's next claim stays due when it was.
func (h *handover) answer() {
	g, b := h.group, h.batch
	g.q.metrics.granted(b.rows)
	g.q.metrics.handed.Add(float64(h.handed))
	g.answerAll(b, claimResult{tasks: b.divide(b.rows), granted: h.handed}, h.more)
}
