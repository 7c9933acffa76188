package compat

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// The scenarios in this file cover what is stored around flows.

func aStreamResumes(s *scene) {
	s.begin("policy: {retry_policy: {backoff: {delay_ms: 1}}}\n" + oneActivity)
	write := func(task client.Task, seq int64, frame string) {
		s.must(s.api().AppendFrames(s.ctx, task.Lease, client.Frames{Seq: seq, Frames: []client.Payload{client.MustJSON(frame)}}))
	}
	task, link := s.claim("work"), s.flow(s.name).StreamURL
	write(task, 1, "one")
	var lastEventID string
	for event, err := range s.api().Stream(s.ctx, s.name, "") {
		s.must(err)
		lastEventID = event.ID
		break
	}
	s.handOver()
	write(task, 1, "one") // as after a lost reply
	write(task, 2, "two")
	s.fail(task, "again")
	s.handOver()
	task = s.claim("work")
	write(task, 1, "three")
	s.complete(task, "null")
	s.handOver()

	var events []string
	for event, err := range s.api().Stream(s.ctx, s.name, lastEventID) {
		s.must(err)
		events = append(events, event.Type+string(decode[struct{ Data json.RawMessage }](s, string(event.Data)).Data))
	}
	s.want("the events after the first", events, `[frame"two" reset frame"three" end]`)
	s.want("the frames behind the signed link", strings.Count(s.open(http.MethodGet, link), "event: frame"), 3)
}

func webhooksAreSignedRetriedAndResent(s *scene) {
	secret, err := s.api().RotateWebhookSecret(s.ctx)
	s.must(err)
	var messages atomic.Int64
	receiver := serve(s.t, func(w http.ResponseWriter, r *http.Request) {
		if event, err := client.ReadWebhook(secret.Secret, r); err != nil || string(event.Data.Output) != input {
			s.t.Errorf("the webhook is %+v: %v", event, err)
		}
		if messages.Add(1) == 1 {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
	})
	awaitAttempts := func(count int) (delivery client.Delivery) {
		pgtest.Eventually(s.t, fmt.Sprint("the delivery has had attempt ", count), func() bool {
			list, err := s.api().ListDeliveries(s.ctx, &client.ListDeliveriesParams{FlowID: s.name})
			s.must(err)
			s.want("the deliveries", len(list.Items), 1)
			delivery = list.Items[0]
			return len(delivery.Attempts) >= count
		})
		return delivery
	}
	s.define(s.name, `steps: [{name: answer, wait: {signal: go}}]`)
	_, err = s.api().Start(s.ctx, client.Start{ID: &s.name, Definition: s.name, Webhook: &client.Webhook{URL: receiver}})
	s.must(err)
	s.handOver(func() { s.signal(s.name, "go", input) })
	awaitAttempts(1)
	s.handOver()
	delivery := awaitAttempts(2)
	s.handOver(func() {
		_, err := s.api().ResendDelivery(s.ctx, delivery.ID)
		s.must(err)
	})
	s.want("the delivery", awaitAttempts(3).Status, client.DeliveryDelivered)
	s.want("the messages", messages.Load(), 3)
}

func aScheduleStartsOneFlowATick(s *scene) {
	s.define(s.name, `steps: [{name: tick, http: {url: "SERVICE/${flow.id}", body: "${input}"}, output: "${result.body}"}]`)
	// The schedule is daily, and its next tick is half a day away.
	missed := time.Now().UTC().Add(-12 * time.Hour).Truncate(time.Minute)
	_, _, err := s.api().PutSchedule(s.ctx, s.name, client.ScheduleSpec{
		Cron: fmt.Sprintf("%d %d * * *", missed.Minute(), missed.Hour()), CatchUp: "all",
		Start: client.ScheduledStart{Definition: s.name, Input: json.RawMessage(input)},
	})
	s.must(err)
	// Waiting for a tick would take up to a minute, so the test pretends that two were missed.
	ticks := []time.Time{missed.AddDate(0, 0, -1), missed}
	s.handOver(func() {
		s.want("the schedules set back", s.rowsOf("UPDATE schedule SET next_at = $1", ticks[0]), 1)
	})
	pgtest.Eventually(s.t, "the schedule catches up", func() bool {
		schedule, err := s.api().GetSchedule(s.ctx, s.name)
		s.must(err)
		return schedule.NextAt.Equal(missed.AddDate(0, 0, 1))
	})
	s.handOver()
	byHand, _, err := s.api().RunSchedule(s.ctx, s.name)
	s.must(err)
	s.effects = []string{byHand.ID}
	for _, tick := range ticks {
		s.effects = append(s.effects, "sched:schedules:"+tick.Format("20060102T150405Z"))
	}
	for _, id := range s.effects {
		s.awaitOutput(id, input)
	}
}

func secretsAndKeysAreRead(s *scene) {
	_, _, err := s.api().PutSecret(s.ctx, "token", client.SecretValue{Value: "open-sesame"})
	s.must(err)
	key, err := s.api().CreateKey(s.ctx, client.NewKey{Name: "reader", Roles: []client.Role{client.RoleRead}})
	s.must(err)
	s.define(s.name, `
steps:
  - {name: call, http: {url: "SERVICE/${secrets.token}", body: "${[secrets.token, input]}"}, output: "${result.body}"}`)
	s.handOver(func() { s.start(s.name) })
	s.awaitOutput(s.name, `["[secret]",`+input+`]`)
	s.effects = []string{"open-sesame"}

	reader, err := client.New(s.deployment.nextAPI().url, key.Key)
	s.must(err)
	identity, err := reader.WhoAmI(s.ctx)
	s.must(err)
	s.want("the key", []any{identity.KeyName, identity.Roles}, "[reader [read]]")
}

func aRepeatedStartFindsItsFlow(s *scene) {
	s.define(s.name, `steps: [{name: answer, wait: {signal: go}}]`)
	startAll := func(wantCreated bool) (ids []string) {
		for _, c := range []struct {
			start  client.Start
			params client.StartFlowParams
		}{
			{start: client.Start{ID: &s.name}},
			{params: client.StartFlowParams{IdempotencyKey: "once"}},
			{start: client.Start{Coalesce: &client.Coalesce{Key: "acme", DelayMs: time.Hour.Milliseconds()}}},
		} {
			c.start.Definition, c.start.Input = s.name, json.RawMessage(input)
			f, created, err := s.api().StartFlow(s.ctx, c.start, &c.params)
			s.must(err)
			s.want(fmt.Sprintf("whether start %d made a flow", len(ids)), created, wantCreated)
			ids = append(ids, f.ID)
		}
		return ids
	}
	ids := startAll(true)
	page, err := s.api().ListFlows(s.ctx, &client.ListFlowsParams{Definition: s.name, Limit: 2})
	s.must(err)
	s.handOver()
	s.want("the flows", startAll(false), ids)
	page, err = s.api().ListFlows(s.ctx, &client.ListFlowsParams{Definition: s.name, Cursor: *page.NextCursor})
	s.must(err)
	s.want("the flows after the cursor", len(page.Items), 1)
	s.want("the oldest flow", page.Items[0].ID, ids[0])
}
