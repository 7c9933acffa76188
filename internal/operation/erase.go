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
func (j *job) eraseFamily(ctx context.Context) error {
	if j.family == nil || j.family.tried {
		return nil
	}
	attempt := j.engine.Delete
	if j.dryRun {
		attempt = j.engine.CheckDelete
	}
	err := attempt(ctx, j.family.member.FlowUID)
	if db.Retryable(err) {
		j.family = nil
		return err
	}
	j.family.tried, j.family.err = true, err
	return nil
}
