//go:build linux

package chaos

import (
	"context"
	"encoding/json"
	"log"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/worker"
)

const (
	// relayVariable makes the test binary a Go worker that calls the service at this URL.
	relayVariable      = "CHAOS_RELAY_TO"
	relayLeaseVariable = "CHAOS_RELAY_LEASE"
)

func (c *cluster) addRelayWorker(api *process, lease time.Duration) *process {
	self, err := os.Executable()
	must(c.t, err)
	p := newProcess(c.t, "relay", self)
	p.env = []string{
		relayVariable + "=" + c.service.url, relayLeaseVariable + "=" + lease.String(), "SLUICE_URL=" + api.url, "SLUICE_API_KEY=" + apptest.Key,
	}
	return p.start()
}

func runRelayWorker(service string) {
	lease, err := time.ParseDuration(os.Getenv(relayLeaseVariable))
	if err != nil {
		log.Fatal(err)
	}
	w := worker.New(worker.Options{Lease: lease})
	worker.Register(w, "relay", func(ctx context.Context, c call) (token string, err error) {
		task := worker.TaskOf(ctx)
		c.Flow, c.Step, c.Attempt = task.FlowID, task.Step, task.Attempt
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, service+"/call", strings.NewReader(text(c)))
		if err != nil {
			return "", err
		}
		request.Header.Set("Idempotency-Key", task.IdempotencyKey)
		response, err := web.Do(request)
		if err != nil {
			return "", err
		}
		defer response.Body.Close()
		err = json.NewDecoder(response.Body).Decode(&token)
		return token, err
	})
	log.Fatal(w.Run(context.Background()))
}
