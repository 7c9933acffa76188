package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/wire"
)

type listenCmd struct {
	Listen string `default:"127.0.0.1:8090" placeholder:"127.0.0.1:8090" help:"Where to listen. Port 0 takes any free one."`
	Secret string `env:"SLUICE_WEBHOOK_SECRET" placeholder:"whsec_…" help:"The webhook secret. By default, it is asked of the server."`
	Count  uint   `placeholder:"N" help:"Exit after so many verified webhooks."`
}

func (c *listenCmd) Run(s *shell) error {
	r := &receiver{shell: s, secret: c.Secret, left: c.Count, done: make(chan struct{})}
	if r.secret == "" {
		v, err := s.connect()
		if err != nil {
			return err
		}
		secret, err := v.api.GetWebhookSecret(s.ctx)
		if err != nil {
			return v.explain(err)
		}
		r.secret = secret.Secret
	}
	listener, err := net.Listen("tcp", c.Listen)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --listen", err)
	}
	s.err.line("Listening. Start flows with --webhook http://%s", listener.Addr())
	service := &http.Server{Handler: r, ReadTimeout: answerTimeout}
	failed := make(chan error, 1)
	go func() { failed <- service.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-s.ctx.Done():
	case <-r.done:
	}
	// The last webhook must get its answer, or it would be sent again.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(s.ctx), time.Second)
	defer cancel()
	_ = service.Shutdown(ctx)
	if c.Count > 0 {
		return s.ctx.Err()
	}
	return nil
}

// receiver prints the webhooks that verify, and refuses the rest.
type receiver struct {
	*shell
	secret string
	done   chan struct{} // closed when left reaches zero

	mu   sync.Mutex
	left uint // webhooks still to receive; without --count, always zero
}

func (r *receiver) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	if request.Method != http.MethodPost {
		w.Header().Set("Allow", http.MethodPost)
		http.Error(w, "sluice listen takes webhooks by POST", http.StatusMethodNotAllowed)
		return
	}
	body, unread := io.ReadAll(http.MaxBytesReader(w, request.Body, wire.MaxWebhookBytes))
	event, err := client.VerifyWebhook(r.secret, request.Header, body)
	if err = errors.Join(unread, err); err != nil {
		r.err.line("%s  refused a request to %s: %v", timeOfDay(time.Now()), request.URL.Path, err)
		http.Error(w, err.Error(), http.StatusUnauthorized)
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	select {
	case <-r.done: // Sluice retries it, so the next listener gets it
		http.Error(w, "sluice listen is stopping", http.StatusServiceUnavailable)
		return
	default:
	}
	if r.JSON {
		r.out.json(body)
	} else {
		r.out.line("%s  %s  %s  signature verified, webhook-id %s", timeOfDay(time.Now()), event.Type, event.Data.ID, request.Header.Get("webhook-id"))
		r.out.indented("  ", body)
	}
	if r.left > 0 {
		if r.left--; r.left == 0 {
			close(r.done)
		}
	}
	w.WriteHeader(http.StatusNoContent)
}
