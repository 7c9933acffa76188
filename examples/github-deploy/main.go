// Github-deploy deploys each push to main, and a later push cancels the deploy in progress.
package main

import (
	"context"
	"crypto/rand"
	_ "embed"
	"errors"
	"sync"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/examples/internal/example"
	"github.com/sluiceflow/sluice/worker"
)

//go:embed deploy.yaml
var definition []byte

const (
	name          = "example-github"
	first, second = "a1b2c3d", "e4f5a6b"
)

var trigger = client.TriggerSpec{
	Event:   name + ".push",
	If:      client.MustJSON("${event.data.ref == 'refs/heads/main'}"),
	Key:     new("${event.data.repository.full_name}"),
	Start:   client.TriggerStart{Definition: name, Input: client.MustJSON(map[string]string{"sha": "${event.data.after}"})},
	Overlap: "cancel",
}

func main() { example.Main(story) }

func story(ctx context.Context, c *client.Client) error {
	hub, err := setUp(ctx, c)
	if err != nil {
		return err
	}
	var (
		mu      sync.Mutex
		done    = map[string][]string{} // commits, by what was done to them
		testing = make(chan struct{}, 1)
	)
	w := worker.New(worker.Options{})
	for _, verb := range []string{"stage", "unstage", "test", "release"} {
		worker.Register(w, "example-"+verb, func(ctx context.Context, sha string) (bool, error) {
			example.Say("servers", "%s %s", verb, sha)
			if verb == "test" && sha == first { // these tests never end
				testing <- struct{}{}
				<-ctx.Done()
				return false, ctx.Err()
			}
			mu.Lock()
			defer mu.Unlock()
			done[verb] = append(done[verb], sha)
			return true, nil
		})
	}
	return example.WithWorker(ctx, w, func(ctx context.Context) error {
		example.Scene("A push to main is still being tested when two more come.")
		slow, err := hub.push(ctx, "main", first)
		if err != nil {
			return err
		}
		select {
		case <-testing:
		case <-ctx.Done():
			return ctx.Err()
		}
		side, errSide := hub.push(ctx, "draft", "0c0ffee")
		last, errLast := hub.push(ctx, "main", second)
		if err := errors.Join(errSide, errLast); err != nil {
			return err
		}
		var outcomes [3]string
		for i, event := range []string{slow, side, last} {
			if outcomes[i], err = outcomeOf(ctx, c, event); err != nil {
				return err
			}
		}

		example.Scene("By what the servers saw:")
		mu.Lock()
		defer mu.Unlock()
		return errors.Join(
			example.Check("the first deploy was cancelled, the draft skipped, and the last completed", outcomes, [3]string{"cancelled", "skipped", "completed"}),
			example.Check("the first commit was unstaged", done["unstage"], []string{first}),
			example.Check("only the last commit went live", done["release"], []string{second}),
		)
	})
}

// outcomeOf waits for an event's effect, and returns how its flow ended, or why there is none.
func outcomeOf(ctx context.Context, c *client.Client, id string) (string, error) {
	for ; ; time.Sleep(20 * time.Millisecond) {
		switch event, err := c.GetEvent(ctx, id); {
		case err != nil:
			return "", err
		case len(event.Effects) == 0:
		case event.Effects[0].Kind != "started":
			return event.Effects[0].Kind, nil
		default:
			flow, err := c.Wait(ctx, event.Effects[0].FlowID)
			if err != nil {
				return "", err
			}
			return string(flow.Status), nil
		}
	}
}

// setUp registers the definition, the trigger and the source. With the real GitHub, give a repository's webhook the source's URL and the secret.
func setUp(ctx context.Context, c *client.Client) (github, error) {
	secret := rand.Text()
	if _, _, err := c.PutDefinition(ctx, name, definition, nil); err != nil {
		return github{}, err
	}
	if _, _, err := c.PutTrigger(ctx, name, trigger, nil); err != nil {
		return github{}, err
	}
	if _, _, err := c.PutSecret(ctx, "example_github", client.SecretValue{Value: secret}); err != nil {
		return github{}, err
	}
	source, _, err := c.PutSource(ctx, name, client.SourceSpec{Verify: "github", Secret: "example_github"}, nil)
	if err != nil {
		return github{}, err
	}
	return github{source.URL, secret}, nil
}
