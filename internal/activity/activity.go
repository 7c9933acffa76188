// Package activity holds the activities that cmd/worker runs: echo and http.
package activity

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/sluiceflow/sluice/internal/runner"
)

// SecretLookup reads one of a namespace's secrets. A *fault.Error fails the
// step. Any other error is assumed to be temporary, and defers the task.
type SecretLookup func(ctx context.Context, namespace int32, name string) (value string, found bool, err error)

// BuiltIn returns the built-in activities by name. The client should be an egress.Guard's.
func BuiltIn(client *http.Client, secrets SecretLookup, tokens TokenLookup, replies *ReplyMemory) map[string]runner.Activity {
	return map[string]runner.Activity{
		"echo": {Run: echo},
		"http": {Run: httpActivity{client, secrets, tokens, replies}.run},
	}
}

func echo(_ context.Context, lease *runner.Lease) (json.RawMessage, error) {
	return lease.Input, nil
}
