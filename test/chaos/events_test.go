//go:build linux

package chaos

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// Each offer publishes eventsPerKey events under a new key, one after another. A flow takes them, one in each
// generation, and passes each on by a publish step. One trigger starts a flow for each of those, and another collects the first ones in windows.
const eventsPerKey = 20

func (l *load) prepareEvents() {
	l.put("event-echo", `{steps: [{name: a, set: "${input}"}]}`)
	l.put("event-reader", fmt.Sprintf(`steps:
  - {name: e, wait: {event: sent, key: "${flow.id}"}}
  - {name: pass, publish: {name: passed, data: "${steps.e.id}"}}
  - {name: again, if: "${size(input) < %d}", continue: {input: "${input + [steps.e.id]}"}}
output: ${input + [steps.e.id]}`, eventsPerKey-1))
	for name, spec := range map[string]client.TriggerSpec{
		"each":   {Event: "passed"},
		"window": {Event: "sent", Window: &client.TriggerWindow{QuietMs: 150, MaxSize: 7}},
	} {
		spec.Start.Definition = "event-echo"
		must(l.t, l.persist(func(api *client.Client) error {
			_, _, err := api.PutTrigger(l.ctx, name, spec, nil)
			return err
		}))
	}
}

func eventIDs(key string) (ids []string) {
	for i := range eventsPerKey {
		ids = append(ids, fmt.Sprint(key, ":", i))
	}
	return ids
}

// offerEvents publishes a new key's events in the background, spread over a time.
func (l *load) offerEvents(over time.Duration) {
	key := fmt.Sprint("reader-", len(l.eventKeys))
	l.eventKeys = append(l.eventKeys, key)
	l.offered.Add(1)
	l.clients.Go(func() {
		defer l.offered.Add(-1)
		err := l.persist(func(api *client.Client) error {
			_, err := api.Start(l.ctx, client.Start{ID: &key, Definition: "event-reader", Input: json.RawMessage("[]")})
			return err
		})
		began := time.Now()
		for i, id := range eventIDs(key) {
			if time.Sleep(time.Until(began.Add(over * time.Duration(i) / eventsPerKey))); err == nil {
				err = l.persist(func(api *client.Client) error {
					_, _, err := api.PublishEvent(l.ctx, client.NewEvent{ID: &id, Name: "sent", Key: key, Data: client.MustJSON(id)})
					return err
				})
			}
		}
		if err != nil {
			l.broke(1, "the events of %s were refused: %v", key, err)
		}
	})
}

// judgeEventRows waits until events have left nothing to do, and counts their effects.
func (l *load) judgeEventRows() {
	pgtest.Eventually(l.t, "promise 1: every event has had its effects", func() bool {
		return l.count(`SELECT (SELECT count(*) FROM sluice_staged_event) + (SELECT count(*) FROM sluice_trigger_event) +
			(SELECT count(*) FROM sluice_window) + (SELECT count(*) FROM sluice_subscription)`) == 0
	})
	events := eventsPerKey * len(l.eventKeys)
	// Each was taken, collected and started with its window, and the event that passed it on was started.
	if effects := l.count(`SELECT count(*) FROM sluice_event_effect`); effects != 4*events {
		l.broke(2, "%d events show %d effects", events, effects)
	}
}

// judgeEvents checks that each acknowledged event had each effect exactly once, and is in exactly one window.
func (l *load) judgeEvents() {
	for _, trigger := range []string{"each", "window"} {
		pgtest.Eventually(l.t, "promise 1: trigger "+trigger+" has had every event", func() bool {
			return len(l.eventsOfFlows(trigger)) >= eventsPerKey*len(l.eventKeys)
		})
	}
	var acknowledged []string
	for _, key := range l.eventKeys {
		var taken []string
		if f := l.read(key); f.Result(&taken) != nil || !slices.Equal(taken, eventIDs(key)) {
			l.broke(1, "flow %s did not take each of its events once, in order: %s", key, text(f))
		}
		acknowledged = append(acknowledged, eventIDs(key)...)
	}
	slices.Sort(acknowledged)
	for _, trigger := range []string{"each", "window"} {
		if got := l.eventsOfFlows(trigger); !slices.Equal(got, acknowledged) {
			l.broke(2, "the flows of trigger %s have %d events, and %d were acknowledged: %v", trigger, len(got), len(acknowledged), got)
		}
	}
	l.t.Logf("%d events had each effect once", len(acknowledged))
}

// eventsOfFlows returns, sorted, the ids in the outputs of a trigger's flows.
func (l *load) eventsOfFlows(trigger string) (ids []string) {
	for params := (client.ListFlowsParams{Label: []string{"trigger=" + trigger}}); ; {
		var page *client.FlowList
		must(l.t, l.persist(func(api *client.Client) (err error) {
			page, err = api.ListFlows(l.ctx, &params)
			return err
		}))
		for _, summary := range page.Items {
			f, some := l.read(summary.ID), make([]string, 1)
			if trigger == "window" {
				must(l.t, f.Result(&some))
			} else {
				must(l.t, f.Result(&some[0]))
			}
			ids = append(ids, some...)
		}
		if page.NextCursor == nil {
			return slices.Sorted(slices.Values(ids))
		}
		params.Cursor = *page.NextCursor
	}
}
