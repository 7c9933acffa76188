// Llm-pipeline answers questions with a fallback between providers, a token budget
// for each customer, and tokens streamed as they come.
package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"flag"
	"net/http/httptest"
	"strings"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/examples/internal/example"
)

//go:embed answer.yaml
var definition []byte

const (
	budget = "example-tokens"
	// allowance is less than two answers cost, so the second overshoots and the third is refused.
	allowance = 40.0
)

var serve = flag.Bool("serve", false, "serve the page for a browser until Ctrl-C, instead of telling the story")

func main() {
	flag.Parse()
	example.Main(func(ctx context.Context, c *client.Client) error {
		llms := &providers{tokens: map[string]int{}}
		server := httptest.NewServer(llms.routes())
		defer server.Close()
		if err := setUp(ctx, c); err != nil {
			return err
		}
		// So that the next run starts with nothing spent.
		defer func() { _ = c.DeleteBudget(context.WithoutCancel(ctx), budget) }()

		return example.WithWorker(ctx, newWorker(server.URL), func(ctx context.Context) error {
			if !*serve {
				return story(ctx, c, llms)
			}
			web := httptest.NewServer(site(c))
			defer web.Close()
			example.Scene("Open %s in a browser. Ctrl-C stops.", web.URL)
			<-ctx.Done()
			return nil
		})
	})
}

func setUp(ctx context.Context, c *client.Client) error {
	tokens := client.BudgetSpec{Dimensions: map[string]client.BudgetLevels{"tokens": {Hard: new(allowance)}}}
	if _, _, err := c.PutBudget(ctx, budget, tokens); err != nil {
		return err
	}
	if _, _, err := c.PutLimit(ctx, "example-answers", client.LimitSpec{Concurrency: new(int64(1))}); err != nil {
		return err
	}
	_, _, err := c.PutDefinition(ctx, "example-answer", definition, nil)
	return err
}

func story(ctx context.Context, c *client.Client, llms *providers) error {
	example.Scene("Each customer has %v tokens, and the main provider keeps breaking off.", allowance)
	var outcomes []string
	for _, customer := range []string{"acme", "acme", "acme", "globex"} {
		outcome, err := converse(ctx, c, customer)
		if err != nil {
			return err
		}
		outcomes = append(outcomes, outcome)
	}
	spent, err := c.GetBudget(ctx, budget, &client.GetBudgetParams{Key: "acme"})
	if err != nil {
		return err
	}

	example.Scene("By what was streamed, and the providers' bill:")
	whole := scripts["spare"] + " "
	err = errors.Join(
		example.Check("a reader is left with the spare provider's answer alone", outcomes[:2], []string{whole, whole}),
		example.Check("acme's third question was refused", outcomes[2], "budget_exceeded"),
		example.Check("globex has a budget of its own", outcomes[3], whole),
		example.Check("acme's budget matches its bill, broken answers included", spent.Usage["tokens"], llms.billed("acme")),
	)
	example.Scene("To see it in a browser, run this again with -serve.")
	return err
}

// converse asks and reads the stream, as the page does. It returns the streamed
// text, or else the category of the failure.
func converse(ctx context.Context, c *client.Client, customer string) (string, error) {
	example.Say(customer, "What is a sluice?")
	flow, err := ask(ctx, c, customer, "What is a sluice?")
	if err != nil {
		return "", err
	}
	var frames []string
	for event, err := range c.Stream(ctx, flow.ID, "") {
		if err != nil {
			return "", err
		}
		var e struct {
			Data  string
			Keep  int
			Error *client.Failure
		}
		if err := json.Unmarshal(event.Data, &e); err != nil {
			return "", err
		}
		switch {
		case event.Type == "frame":
			frames = append(frames, e.Data)
		case event.Type == "reset":
			example.Say("stream", "%s… (reset: Sluice falls back)", strings.Join(frames, ""))
			frames = frames[:min(e.Keep, len(frames))]
		case e.Error != nil:
			example.Say("sluice", "%v", e.Error)
			return e.Error.Category, nil
		}
	}
	text := strings.Join(frames, "")
	example.Say("stream", "%s", text)
	return text, nil
}
