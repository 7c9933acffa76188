package apptest

import (
	"net/http"
	"net/http/httptest"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// Receiver takes webhooks, and fails the test on one that does not verify.
type Receiver struct {
	URL string

	app      *App
	received chan Received
}

// Received is one webhook.
type Received struct {
	*client.WebhookEvent
	Header http.Header
}

// Receiver starts a receiver for the default namespace.
func (a *App) Receiver() *Receiver {
	a.t.Helper()
	secret, err := a.Client.GetWebhookSecret(a.t.Context())
	a.Must(err)
	r := &Receiver{app: a, received: make(chan Received, 4096)}
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, request *http.Request) {
		event, err := client.ReadWebhook(secret.Secret, request)
		if err != nil {
			a.t.Errorf("receiving a webhook: %v", err)
			return
		}
		r.received <- Received{event, request.Header}
	}))
	a.t.Cleanup(server.Close)
	r.URL = server.URL
	return r
}

// Next waits for a webhook.
func (r *Receiver) Next() Received {
	r.app.t.Helper()
	select {
	case received := <-r.received:
		return received
	case <-time.After(pgtest.Patience):
		r.app.t.Fatal("no webhook came")
		return Received{}
	}
}
