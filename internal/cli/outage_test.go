package cli

import (
	"testing"

	"github.com/sluiceflow/sluice/client"
)

func TestAnOperatorPausesADefinitionAndReleasesABreaker(t *testing.T) {
	u := online(t)
	u.Define("call", `steps: [{name: a, activity: {name: job}, limits: [{name: vendor, key: acme}]}]`)
	u.refuses(exitMisuse, "give --breaker too", "limits", "set", "vendor", "--open-for", "1h")
	u.prints("limits set vendor --breaker 1/1m", "Breaker 1/1m, open for 30s")
	u.prints("limits set vendor --key acme --open-for 1h", "acme - - 1/1m, open for 1h")
	u.prints("limits set vendor --concurrency 5", "Breaker 1/1m")

	u.prints("definitions pause call", "sluice definitions resume call")
	u.ok("start", "call", "--id", "f")
	u.prints("get f", "its definition is paused", "sluice definitions resume call")
	u.ok("definitions", "resume", "call")

	u.Must(u.Client.FailTask(t.Context(), u.Claim("job").Lease, client.TaskFailure{Category: "down", Message: "no", Retryable: new(true)}))
	u.prints("limits get vendor --match acm", "Open breakers 1", "open, probe in")
	u.prints("limits blocked", "breaker vendor acme")
	u.prints("limits release vendor --key acme", "Released acme")
	u.prints("limits get vendor", "Open breakers 0")
	u.ok("limits", "set", "vendor", "--key", "acme", "--no-breaker")
}
