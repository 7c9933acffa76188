// Approval asks for decisions by mail. One comes at once, and one takes a reminder and an escalation.
package main

import (
	"context"
	_ "embed"
	"errors"
	"net/http"
	"net/http/httptest"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/examples/internal/example"
)

//go:embed approval.yaml
var definition []byte

const (
	manager  = "manager@example.com"
	director = "director@example.com"
)

type request struct {
	Mailer        string `json:"mailer"`
	What          string `json:"what"`
	Manager       string `json:"manager"`
	Director      string `json:"director"`
	RemindAfter   string `json:"remind_after,omitempty"`
	EscalateAfter string `json:"escalate_after,omitempty"`
}

type decision struct {
	Approved bool
	By       string
}

func main() { example.Main(story) }

func story(ctx context.Context, c *client.Client) error {
	post := newMailer()
	server := httptest.NewServer(post)
	defer server.Close()
	if _, _, err := c.PutDefinition(ctx, "example-approval", definition, nil); err != nil {
		return err
	}

	example.Scene("The manager answers the first mail.")
	r := request{Mailer: server.URL, What: "a gold stapler", Manager: manager, Director: director}
	post.onMail(manager, func(m mail) { press(ctx, "manager", "reject", m.Reject) })
	stapler, err := ask(ctx, c, r)
	if err != nil {
		return err
	}

	example.Scene("The manager is away, and a day lasts a second.")
	r.What, r.RemindAfter, r.EscalateAfter = "a new laptop", "2s", "1s"
	post.onMail(manager, func(mail) {})
	post.onMail(director, func(m mail) { press(ctx, "director", "approve", m.Approve) })
	laptop, err := ask(ctx, c, r)
	if err != nil {
		return err
	}

	example.Scene("The manager comes back, too late.")
	late := press(ctx, "manager", "reject", post.newest(manager).Reject)

	example.Scene("By what was mailed and pressed:")
	return errors.Join(
		example.Check("the manager rejected the stapler", stapler, decision{Approved: false, By: manager}),
		example.Check("the director approved the laptop, and the scanner decided nothing", laptop, decision{Approved: true, By: director}),
		example.Check("only the laptop needed a reminder", post.subjects(manager),
			[]string{"Please approve: a gold stapler", "Please approve: a new laptop", "Reminder: a new laptop"}),
		example.Check("only the laptop was escalated", post.subjects(director), []string{"Escalated: a new laptop"}),
		example.Check("the late answer was refused", late, http.StatusConflict),
	)
}

// ask waits for the decision. A real one takes days: give the start a webhook instead.
func ask(ctx context.Context, c *client.Client, r request) (d decision, err error) {
	flow, err := c.Run(ctx, client.Start{Definition: "example-approval", Input: client.MustJSON(r)})
	if err != nil {
		return d, err
	}
	example.Say("sluice", "the flow %s: %s", flow.Status, flow.Output)
	err = flow.Result(&d)
	return d, err
}
