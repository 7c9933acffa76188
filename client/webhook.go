package client

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/sluiceflow/sluice/internal/wire"
)

// VerifyWebhook checks that Sluice signed body within the last five minutes, and
// decodes it. The secret comes from [Client.GetWebhookSecret]. A webhook can arrive
// more than once, always with the same webhook-id header.
func VerifyWebhook(secret string, header http.Header, body []byte) (*WebhookEvent, error) {
	// Anyone could sign with the empty key of an unset variable.
	secret = strings.TrimSpace(secret)
	if strings.TrimPrefix(secret, "whsec_") == "" {
		return nil, errors.New("the webhook secret is empty")
	}
	verifier, err := standardwebhooks.NewWebhook(secret)
	if err != nil {
		return nil, fmt.Errorf("the webhook secret should be whsec_ and base64: %w", err)
	}
	if err := verifier.Verify(body, header); err != nil {
		return nil, fmt.Errorf("the webhook is not verified: %w", err)
	}
	event := &WebhookEvent{}
	if err := json.Unmarshal(body, event); err != nil {
		return nil, fmt.Errorf("the webhook is not a Sluice event: %w", err)
	}
	return event, nil
}

// ReadWebhook is [VerifyWebhook] for a request whose body has not been read.
func ReadWebhook(secret string, r *http.Request) (*WebhookEvent, error) {
	body, err := io.ReadAll(http.MaxBytesReader(nil, r.Body, wire.MaxWebhookBytes))
	if err != nil {
		return nil, fmt.Errorf("reading the webhook: %w", err)
	}
	return VerifyWebhook(secret, r.Header, body)
}
