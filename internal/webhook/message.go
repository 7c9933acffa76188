package webhook

import (
	"errors"
	"fmt"
	"strings"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/sluiceflow/sluice/internal/payload"
)

// sign returns the webhook-signature header, with a signature for each secret.
func sign(secrets []string, id string, now time.Time, body []byte) (string, error) {
	signatures := make([]string, len(secrets))
	for i, secret := range secrets {
		signer, err := standardwebhooks.NewWebhook(secret)
		if err != nil {
			return "", err
		}
		if signatures[i], err = signer.Sign(id, now, body); err != nil {
			return "", err
		}
	}
	return strings.Join(signatures, " "), nil
}

func eventType(flowStatus string) string { return "flow." + flowStatus }

// encodeBody writes a wire.WebhookEvent. It copies the stored JSON in as it is, so
// that a payload is not changed and every attempt sends the same bytes.
func encodeBody(d dueDelivery) ([]byte, error) {
	if d.Output == nil || d.Error == nil {
		return nil, errors.New("the flow's result is no longer stored")
	}
	id, idErr := payload.Marshal(d.FlowID)
	definition, definitionErr := payload.Marshal(d.Definition)
	if err := errors.Join(idErr, definitionErr); err != nil {
		return nil, err
	}
	const envelopeBytes = 256
	body := make([]byte, 0, envelopeBytes+len(id)+len(definition)+len(d.Output)+len(d.Error)+len(d.Labels))
	body = fmt.Appendf(body, `{"type":"%s","timestamp":"%s","data":{"id":%s,"definition":%s,"version":%d,"status":"%s","output":`,
		eventType(d.FlowStatus), d.CreatedAt.UTC().Format(time.RFC3339Nano), id, definition, d.Version, d.FlowStatus)
	body = append(append(body, d.Output...), `,"error":`...)
	body = append(body, d.Error...)
	if d.FailedCompensations > 0 {
		body = fmt.Appendf(body, `,"failed_compensations":%d`, d.FailedCompensations)
	}
	if d.UnreadSignals > 0 {
		body = fmt.Appendf(body, `,"unread_signals":%d`, d.UnreadSignals)
	}
	return fmt.Appendf(body, `,"labels":%s,"replays":%d}}`, d.Labels, d.Replays), nil
}
