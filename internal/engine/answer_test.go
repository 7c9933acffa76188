package engine

import (
	"slices"
	"testing"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/queue"
)

func TestAReportThatMustWaitIsGivenNoOtherFlowsTask(t *testing.T) {
	recorded := new(queue.NextClaim)
	b := batch{
		commands: []*command{{next: new(queue.NextClaim)}, {next: new(queue.NextClaim)}, {next: recorded}, {}},
		results:  []db.Result[struct{}]{{Err: errBusy}, {Err: flow.ErrCostly}, {}, {}},
	}
	if got := b.nextClaims(); !slices.Equal(got, []*queue.NextClaim{recorded}) {
		t.Errorf("%d claims are offered, want only that of the recorded report", len(got))
	}
}
