package event_test

import (
	"sync"
	"testing"

	"github.com/sluiceflow/sluice/worker"
)

func TestAFlowAsCodeWaitsForAndPublishesEvents(t *testing.T) {
	w := start(t)
	w.Define("code", `{steps: [{name: a, activity: {name: relay}}]}`)
	w.Define("listener", `{steps: [{name: a, wait: {event: shipped, key: k}, output: "${result.data}"}]}`)
	w.run("listener", "listener")
	w.run("code", "f")
	w.signal("f", "b", nil)
	w.signal("f", "a", nil)
	w.publish("paid", "k", "3")
	w.publish("paid", "k", "20")

	own := worker.New(worker.Options{URL: w.URL, APIKey: w.Key})
	worker.RegisterFlow(own, "relay", func(f *worker.Flow, _ any) (string, error) {
		first, err := worker.WaitAny(f, "first", 0, worker.WaitFor{Event: "paid", Key: "k"}, worker.WaitFor{Signal: "a"}, worker.WaitFor{Signal: "b"}).Get()
		if err != nil {
			return "", err
		}
		paid, err := worker.WaitEventIf[int](f, "paid", "paid", "k", "${event.data > vars.least}", map[string]any{"least": 10}, 0).Get()
		if err != nil {
			return "", err
		}
		passedOver, err := worker.WaitEvent[int](f, "rest", "paid", "k", 0).Get()
		if err == nil {
			_, err = worker.Publish(f, "tell", "shipped", paid.Key, paid.Data-passedOver.Data)
		}
		return first.Name, err
	})
	var running sync.WaitGroup
	running.Go(func() { _ = own.Run(t.Context()) })
	t.Cleanup(running.Wait)
	w.gives("f", `"b"`)
	w.gives("listener", "17")
}
