package main

import (
	"context"
	"flag"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/client"
)

var eventShare = flag.Float64("events", 1, "with events: the share of the full sizes to run, such as 0.01")

func init() {
	register("events", "triggers and waits against starts and signals; a million of either; one event for 100,000 flows", triggerRate)
	register("events", "", wakeLatency)
	register("events", "", eventsBesideAMillion)
	register("events", "", wideWake)
	register("events", "", largeEvents)
	register("events", "", rateWithoutEvents)
}

func scaled(n int) int { return max(int(float64(n)**eventShare), 10) }

func (s *sluice) publishMany(n int, event client.NewEvent) {
	for ; n > 0; n -= 1000 {
		result, err := s.client.PublishEvents(s.ctx, client.EventBatch{Events: slices.Repeat([]client.NewEvent{event}, min(n, 1000))})
		s.check(err)
		for _, item := range result.Items {
			if item.Problem != nil {
				s.check(item.Problem)
			}
		}
	}
}

func triggerRate(l *lab) {
	s := l.deploy(1)
	defer s.close()
	s.defineEchoes(3)
	_, _, err := s.client.PutTrigger(l.ctx, "echoes", client.TriggerSpec{Event: "go", Start: client.TriggerStart{Definition: "echoes"}}, nil)
	l.check(err)
	flows, total := scaled(5000), 0
	rate := func(begin func()) func() float64 {
		return func() float64 {
			began := time.Now()
			begin()
			l.await("every flow has ended", func() bool {
				return s.count("((SELECT FROM sluice_trigger_event LIMIT 1) UNION ALL (SELECT FROM task LIMIT 1)) work") == 0
			})
			took := time.Since(began)
			if total += flows; s.count("flow WHERE status = 'completed'") != total {
				l.check(fmt.Errorf("not all of %d flows have completed", total))
			}
			return float64(flows) / took.Seconds()
		}
	}
	rates := alternate(
		rate(func() { s.startMany(flows, client.Start{Definition: "echoes"}) }),
		rate(func() { s.publishMany(flows, client.NewEvent{Name: "go"}) }))
	fmt.Printf("three-step flows through a trigger: %.0f a second, %.2fx direct starts; peak memory: %s\n", rates[1], rates[1]/rates[0], s.memory("VmHWM"))
}

// medianMillis is the median time of timed, each time after prepare.
func medianMillis(times int, prepare, timed func(id string)) float64 {
	var samples []float64
	for range times {
		id := fmt.Sprint("f", time.Now().UnixNano())
		prepare(id)
		time.Sleep(5 * time.Millisecond)
		began := time.Now()
		timed(id)
		samples = append(samples, millis(time.Since(began)))
	}
	return quantile(samples, 0.5)
}

func (s *sluice) starter(definition string) func(id string) {
	return func(id string) {
		_, err := s.client.Start(s.ctx, client.Start{ID: &id, Definition: definition})
		s.check(err)
	}
}

func (s *sluice) publishTo(key string) {
	_, err := s.client.Publish(s.ctx, "go", key, nil)
	s.check(err)
}

// wakeLatency times from the request until a waiting worker has the flow's next task.
func wakeLatency(l *lab) {
	s := l.deploy(1)
	defer s.close()
	s.define("signal", `{"steps":[{"name":"a","wait":{"signal":"go"}},{"name":"b","activity":{"name":"next"}}]}`)
	s.define("event", `{"steps":[{"name":"a","wait":{"event":"go","key":"${flow.id}"}},{"name":"b","activity":{"name":"next"}}]}`)
	claimed := make(chan struct{}, 1)
	defer l.repeat(1, func(ctx context.Context) error {
		result, err := s.client.ClaimTasks(ctx, client.Claim{Worker: "bench", Activities: []string{"next"}, WaitMs: 10_000, LeaseMs: new(int64(600_000))})
		if err == nil && len(result.Tasks) > 0 {
			claimed <- struct{}{}
		}
		return err
	})()
	latency := func(definition string, send func(id string)) func() float64 {
		return func() float64 {
			return medianMillis(scaled(100), s.starter(definition), func(id string) { send(id); <-claimed })
		}
	}
	times := alternate(latency("signal", func(id string) { l.check(s.client.Signal(l.ctx, id, "go", nil)) }), latency("event", s.publishTo))
	fmt.Printf("from a publish to the woken flow's next step: %.1f ms, %.2fx a signal\n", times[1], times[1]/times[0])
}

// eventsBesideAMillion writes the other keys' rows by SQL, as the engine would, since a million flows take too long to start.
func eventsBesideAMillion(l *lab) {
	others := scaled(1_000_000)
	var costs []func() float64
	for _, rows := range []int{0, others} {
		s := l.deploy(1)
		defer s.close()
		s.define("wait", `{"steps":[{"name":"a","wait":{"event":"go","key":"${flow.id}","since":"2020-01-01T00:00:00Z"}}]}`)
		for _, sql := range []string{
			`INSERT INTO sluice_subscription (flow_uid, id, topic, after, woken, step)
			 SELECT lpad(to_hex(i), 32, '0')::uuid, 1, topic, 0, false, 'a' FROM (SELECT gen_random_uuid() AS topic, i FROM generate_series(1, $1) i) n`,
			`INSERT INTO sluice_event (uid, topic, position, namespace_id, id, name, key, chain, data)
			 SELECT gen_random_uuid(), gen_random_uuid(), (extract(epoch FROM now()) * 1e6)::bigint - $1 + i, 1, i, 'go', i, '', 'null' FROM generate_series(1, $1::integer) i`,
		} {
			_, err := s.pool.Exec(l.ctx, sql, rows)
			l.check(err)
		}
		s.vacuum()
		costs = append(costs, func() float64 { return medianMillis(scaled(100), s.starter("wait"), s.publishTo) }, func() float64 {
			return medianMillis(scaled(100), s.publishTo, func(id string) {
				f, err := s.client.Run(l.ctx, client.Start{ID: &id, Definition: "wait"})
				l.check(err)
				l.check(f.Err())
			})
		})
	}
	times := alternate(costs...)
	fmt.Printf("beside %d waits and as many events with other keys: a publish takes %.1f ms, %.2fx as long as with none; a wait %.1f ms, %.2fx\n",
		others, times[2], times[2]/times[0], times[3], times[3]/times[1])
}

func wideWake(l *lab) {
	flows := scaled(100_000)
	s := l.deploy(1)
	defer s.close()
	b := s.bystander()
	s.define("wait", `{"steps":[{"name":"a","wait":{"event":"go"}}]}`)
	s.define("sleep", `{"steps":[{"name":"a","sleep":"1ms"}]}`)
	s.startMany(flows, client.Start{Definition: "wait"})
	began, own := time.Now(), bystander{l, s.client}
	s.publishTo("")
	var other, same float64
	for waiting := true; waiting; waiting = s.count("(SELECT FROM sluice_subscription LIMIT 1) s") > 0 {
		other, same = max(other, b.run("echo"), b.run("parent")), max(same, own.run("sleep"))
	}
	if woke := s.count("flow WHERE definition = 'wait' AND status = 'completed'"); woke != flows {
		l.check(fmt.Errorf("the event woke %d of %d flows", woke, flows))
	}
	fmt.Printf("one event wakes %d flows in %.1f s; meanwhile a lone flow takes at most %.0f ms in another namespace, and %.0f ms in the same; peak memory: %s\n",
		flows, time.Since(began).Seconds(), other, same, s.memory("VmHWM"))
}

// largeEvents gives several triggers a backlog of events near the limit of a payload.
func largeEvents(l *lab) {
	const triggers, megabytes = 6, 3
	events := scaled(40)
	s := l.deploy(0)
	defer s.close()
	s.define("size", `{"steps":[{"name":"a","set":"${size(input)}"}]}`)
	for i := range triggers {
		_, _, err := s.client.PutTrigger(l.ctx, fmt.Sprint("t", i), client.TriggerSpec{Event: "go", Start: client.TriggerStart{Definition: "size"}}, nil)
		l.check(err)
	}
	for range events {
		_, err := s.client.Publish(l.ctx, "go", "", strings.Repeat("x", megabytes<<20))
		l.check(err)
	}
	s.run("worker", nil)
	l.await("every event has its flows", func() bool { return s.count("flow WHERE status = 'completed'") == triggers*events })
	fmt.Printf("%d triggers with a backlog of %d events of %d MiB; peak memory: %s\n", triggers, events, megabytes, s.memory("VmHWM"))
}

// rateWithoutEvents compares with the last release, which has no events.
func rateWithoutEvents(l *lab) {
	last, measure := l.releasePrograms(), func() float64 { return l.freshRate(3, 1) }
	rates := alternate(measure, func() float64 { return using(l, last, measure) })
	fmt.Printf("three-step flows where no events are used: %.0f a second, %.2fx the last release\n", rates[0], rates[0]/rates[1])
}
