package examples_test

import (
	"testing"

	"github.com/sluiceflow/sluice/internal/testkit/apptest"
)

func TestAnOrderTakesASignedPaymentThatCameFirst(t *testing.T) {
	t.Parallel()
	tells(t, 4, command(t, apptest.Start(t), "stripe-payment"))
}

func TestAPushCancelsTheDeployInProgress(t *testing.T) {
	t.Parallel()
	tells(t, 3, command(t, apptest.Start(t), "github-deploy"))
}
