package engine

import (
	"context"

	"golang.org/x/sync/semaphore"

	"github.com/sluiceflow/sluice/internal/definition"
)

// checking lets a process check one stored definition at a time, since a large one takes much memory.
var checking = semaphore.NewWeighted(1)

// Warnings finds what is legal in the version but probably wrong. They are not stored, so that a newer release's checks apply.
func (d StoredDefinition) Warnings(ctx context.Context) (warnings []definition.Fault, err error) {
	if err := checking.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer checking.Release(1)
	// An earlier release may have accepted what this one refuses. That version still runs, and has no warnings.
	if parsed, refusal := definition.Parse([]byte(d.Source)); refusal == nil {
		warnings = parsed.Warnings
	}
	return warnings, nil
}
