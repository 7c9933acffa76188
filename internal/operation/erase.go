package operation

import (
	"context"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/engine"
)

// largeFamily is a flow with more descendants than a pass can erase. They are erased between two
// passes. The first marks the member as changed, so the second counts it as done even after a crash.
type largeFamily struct {
	member *member
	tried  bool
	err    error
}

func erase(p *pass, members []*member) ([]engine.Outcome, error) {
	m := members[0]
	switch {
	case !m.Alone:
		return p.engine.EraseAll(p.ctx, p.tx, uidsOf(members), p.dryRun)
	case p.family != nil && p.family.tried && p.family.member.Turn == m.Turn:
		return []engine.Outcome{{Err: p.family.err, Changed: true}}, nil
	}
	p.tx.AfterCommit(func() { p.family = &largeFamily{member: m} })
	return []engine.Outcome{{Err: engine.ErrTooMuchWork, Changed: true}}, nil
}

// eraseFamily does what the last pass has left, if anything.
func (r *runner) eraseFamily(ctx context.Context) error {
	if r.family == nil || r.family.tried {
		return nil
	}
	attempt := r.engine.Delete
	if r.dryRun {
		attempt = r.engine.CheckDelete
	}
	err := attempt(ctx, r.family.member.FlowUID)
	if db.Retryable(err) {
		r.family = nil
		return err
	}
	r.family.tried, r.family.err = true, err
	return nil
}
