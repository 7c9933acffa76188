//go:build linux

package chaos

import (
	"context"
	"encoding/json"
	"log"
	"net/http"
	"os"
	"strings"

	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/worker"
)

// relayVariable makes the test binary a Go worker that calls the service at this URL.
const relayVariable = "CHAOS_RELAY_TO"

func (c *cluster) addRelayWorker(api *process) *process {
	self, err := os.Executable()
	must(c.t, err)
	p := newProcess(c.t, "relay", self)
	p.env = []string{relayVariable + "=" + c.service.url, "SLUICE_URL=" + api.url, "SLUICE_API_KEY=" + apptest.Key}
	return p.start()
}

func runRelayWorker(service string) {
	w := worker.New(worker.Options{Lease: shortLease})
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
