package main

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/examples/internal/example"
)

// stripe stands in for Stripe, and signs as it does.
type stripe struct{ url, secret string }

func payment(intent, order string, cents int) string {
	return fmt.Sprintf(`{"id": "evt_%s", "type": "payment_intent.succeeded",
		"data": {"object": {"id": %q, "amount_received": %d, "metadata": {"order": %q}}}}`, rand.Text(), intent, cents, order)
}

// send posts an event, and returns the status of the answer.
func (s stripe) send(ctx context.Context, what, body string) (int, error) {
	at, mac := time.Now().Unix(), hmac.New(sha256.New, []byte(s.secret))
	fmt.Fprintf(mac, "%d.%s", at, body)
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, s.url, strings.NewReader(body))
	if err != nil {
		return 0, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Stripe-Signature", fmt.Sprintf("t=%d,v1=%x", at, mac.Sum(nil)))
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, err
	}
	example.Say("stripe", "%s: %s", what, reply.Status)
	return reply.StatusCode, reply.Body.Close()
}
