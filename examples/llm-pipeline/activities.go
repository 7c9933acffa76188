package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/worker"
)

type prompt struct {
	Customer string `json:"customer"`
	Prompt   string `json:"prompt"`
}

type answer struct {
	Text     string `json:"text"`
	Provider string `json:"provider"`
}

func newWorker(providersURL string) *worker.Worker {
	w := worker.New(worker.Options{})
	worker.Register(w, "example-search", func(context.Context, string) ([]string, error) {
		return []string{"A sluice is a gate in a channel."}, nil
	})
	worker.Register(w, "example-generate", func(ctx context.Context, p prompt) (answer, error) {
		return generate(ctx, providersURL, p)
	})
	return w
}

// generate asks the provider that Sluice has chosen, and passes each token on as it comes.
func generate(ctx context.Context, providersURL string, p prompt) (answer, error) {
	task := worker.TaskOf(ctx)
	url := providersURL + "/" + task.Tier.Provider + "/" + task.Tier.Model
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(client.MustJSON(p)))
	if err != nil {
		return answer{}, err
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return answer{}, err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return answer{}, fmt.Errorf("%s answered %s", task.Tier.Provider, resp.Status)
	}

	var text strings.Builder
	for chunks := json.NewDecoder(resp.Body); ; {
		var c chunk
		if err := chunks.Decode(&c); err != nil {
			return answer{}, fmt.Errorf("%s broke off: %w", task.Tier.Provider, err)
		}
		if c.Done {
			return answer{Text: text.String(), Provider: task.Tier.Provider}, nil
		}
		task.AddUsage("tokens", 1) // counts even if this attempt fails, as it does on the provider's bill
		text.WriteString(c.Token)
		if err := task.Stream(c.Token); err != nil {
			return answer{}, err
		}
	}
}
