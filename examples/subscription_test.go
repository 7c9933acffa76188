package examples_test

import (
	"testing"

	"github.com/sluiceflow/sluice/internal/testkit/apptest"
)

func TestASubscriptionIsFixedInMidLifeAndContinuesEachYear(t *testing.T) {
	t.Parallel()
	tells(t, 5, command(t, apptest.Start(t), "subscription"))
}
