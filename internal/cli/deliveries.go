package cli

import (
	"strings"

	"github.com/sluiceflow/sluice/client"
)

type deliveriesCmd struct {
	List   deliveriesList   `cmd:"" default:"withargs" help:"List deliveries, newest first."`
	Get    deliveriesGet    `cmd:"" help:"Show a delivery and its attempts."`
	Resend deliveriesResend `cmd:"" help:"Send a webhook again."`
}

type deliveriesList struct {
	Flow   string `placeholder:"ID" help:"Only this flow's."`
	Status string `short:"s" placeholder:"STATUS" help:"pending, delivered or failed."`
	paging
}

func (c *deliveriesList) Run(v *server) error {
	return printList(v, listing[client.Delivery]{
		columns: "ID,FLOW,TYPE,STATUS,ATTEMPTS,CREATED,LAST ANSWER", empty: "No deliveries.", paging: c.paging,
		row: func(d client.Delivery) []string {
			last := none
			if n := len(d.Attempts); n > 0 {
				last = answerOf(d.Attempts[n-1])
			}
			return []string{d.ID, d.FlowID, d.Type, string(d.Status), number(len(d.Attempts)), relativeTime(d.CreatedAt), last}
		},
	}, func(cursor string, size int) (*client.DeliveryList, error) {
		return v.api.ListDeliveries(v.ctx, &client.ListDeliveriesParams{FlowID: c.Flow, Status: client.DeliveryStatus(c.Status), Cursor: cursor, Limit: size})
	})
}

func answerOf(a client.DeliveryAttempt) string {
	if a.Status == 0 {
		return cell(a.Error)
	}
	return cell(strings.TrimSpace(number(a.Status) + " " + a.Body))
}

type deliveryArg struct {
	ID string `arg:"" help:"The delivery's id."`
}

type deliveriesGet struct{ deliveryArg }

func (c *deliveriesGet) Run(v *server) error {
	d, err := v.api.GetDelivery(v.ctx, c.ID)
	return v.show(err, func() {
		v.out.facts([][]string{
			{"Delivery", d.ID}, {"Flow", d.FlowID}, {"Type", d.Type}, {"URL", d.URL}, {"Status", string(d.Status)},
			{"Created", timestamp(d.CreatedAt)}, {"Next attempt", optional(d.NextAttemptAt, timestamp)},
		})
		rows := [][]string{{"ATTEMPTED", "TOOK", "ANSWER"}}
		for _, a := range d.Attempts {
			rows = append(rows, []string{timestamp(a.At), exactDuration(a.DurationMs), answerOf(a)})
		}
		v.out.section(rows)
	})
}

type deliveriesResend struct{ deliveryArg }

func (c *deliveriesResend) Run(v *server) error {
	_, err := v.api.ResendDelivery(v.ctx, c.ID)
	return v.confirm(err, "Queued it again. See how it went with: %s", suggest("deliveries get", c.ID))
}

type webhookSecretCmd struct {
	Get    webhookSecretGet    `cmd:"" default:"1" help:"Print the secret."`
	Rotate webhookSecretRotate `cmd:"" help:"Make a new secret. The old one signs too, for a day."`
}

type webhookSecretGet struct{}

func (webhookSecretGet) Run(v *server) error { return v.showSecret(v.api.GetWebhookSecret(v.ctx)) }

type webhookSecretRotate struct{}

func (webhookSecretRotate) Run(v *server) error {
	return v.showSecret(v.api.RotateWebhookSecret(v.ctx))
}

func (v *server) showSecret(secret *client.WebhookSecret, err error) error {
	return v.show(err, func() { v.out.line("%s", secret.Secret) })
}
