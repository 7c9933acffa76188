package main

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/sluiceflow/sluice/client"
)

func init() {
	register("inbox", "another namespace's sleep and child beside due timers, long loops and costly expressions", inboxNeighbours)
	register("starts", "another namespace's starts beside a flood, and a batch of costly starts", startNeighbours)
}

// bystander is a namespace with little to do.
type bystander struct {
	*lab
	client *client.Client
}

func (s *sluice) bystander() bystander {
	// It sends each request once, so that a refusal shows.
	c, err := client.New("http://"+s.address, s.inNewNamespace("bystander").key, client.WithPatience(0))
	s.check(err)
	for name, source := range map[string]string{
		"echo":   `{"steps":[{"name":"a","activity":{"name":"echo"}}]}`,
		"sleep":  `{"steps":[{"name":"a","sleep":"100ms"}]}`,
		"parent": `{"steps":[{"name":"a","flow":{"definition":"echo"}}]}`,
	} {
		_, _, err := c.PutDefinition(s.ctx, name, json.RawMessage(source), nil)
		s.check(err)
	}
	return bystander{s.lab, c}
}

// run is the milliseconds that one of its flows takes.
func (b bystander) run(definition string) float64 {
	began := time.Now()
	f, err := b.client.Run(b.ctx, client.Start{Definition: definition})
	if b.check(err); f.Status != client.Completed {
		b.check(fmt.Errorf("the bystander's %s is %s", definition, f.Status))
	}
	return millis(time.Since(began))
}

// slowest runs each of its flows up to five times while the noise lasts, and returns their longest times.
func (b bystander) slowest(noisy func() bool, definitions ...string) []float64 {
	longest := make([]float64, len(definitions))
	for n := 0; n < 5 && noisy(); n++ {
		for i, definition := range definitions {
			longest[i] = max(longest[i], b.run(definition))
		}
	}
	if longest[0] == 0 {
		b.check(fmt.Errorf("the noise was over before %s began", definitions[0]))
	}
	return longest
}

// heavy is an expression of about half a second.
const heavy = `${lists.range(1500).map(a, lists.range(1000).filter(b, a * b == 7).size()).size()}`

func inboxNeighbours(l *lab) {
	for _, noise := range []struct {
		name, source string
		flows        int
	}{
		{"timers due at once", `{"steps":[{"name":"a","sleep":"1h"}]}`, 100_000},
		{"long loops", `{"steps":[{"name":"a","loop":{"state":0,"max_iterations":100000,"steps":[{"name":"b","set":"${state + 1}"}],"next":"${steps.b}","until":"${state < 0}"}}]}`, 1000},
		{"costly expressions", `{"steps":[{"name":"a","sleep":"1h"},{"name":"b","set":"` + heavy + `"}]}`, 600},
	} {
		func() {
			s := l.deploy(1)
			defer s.close()
			b := s.bystander()
			alone := b.slowest(func() bool { return true }, "sleep", "parent")
			s.define("noise", noise.source)
			s.startMany(noise.flows, client.Start{Definition: "noise"})
			_, err := s.pool.Exec(l.ctx, "UPDATE inbox SET due_at = now() WHERE kind = 'timer_fired'")
			l.check(err)
			beside := b.slowest(func() bool { return s.count("(SELECT FROM inbox LIMIT 500) i") == 500 }, "sleep", "parent")
			fmt.Printf("beside %d %s: a 100 ms sleep takes at most %.0f ms (%.1fx alone), a child %.0f ms (%.1fx)\n",
				noise.flows, noise.name, beside[0], beside[0]/alone[0], beside[1], beside[1]/alone[1])
		}()
	}
}

func startNeighbours(l *lab) {
	s := l.deploy(1)
	defer s.close()
	b := s.bystander()
	s.define("heavy", `{"steps":[{"name":"a","set":"`+heavy+`"}]}`)
	began := time.Now()
	result, err := s.client.StartFlows(l.ctx, client.Batch{Flows: slices.Repeat([]client.Start{{Definition: "heavy"}}, 120)}, nil)
	l.check(err)
	outcomes := map[string]int{}
	for _, item := range result.Items {
		if item.Problem == nil {
			outcomes["stored"]++
		} else {
			outcomes[item.Problem.Code]++
		}
	}
	if stored := s.count("flow"); stored == 0 || stored != outcomes["stored"] {
		l.check(fmt.Errorf("%d flows are stored, and the answer was %v", stored, outcomes))
	}
	fmt.Printf("a batch of 120 costly starts is answered in %.1f s: %v\n", time.Since(began).Seconds(), outcomes)

	alone := b.slowest(func() bool { return true }, "echo")[0]
	s.define("wait", `{"steps":[{"name":"a","wait":{"signal":"go"}}]}`)
	batch := client.Batch{Flows: slices.Repeat([]client.Start{{Definition: "wait"}}, 1000)}
	var refused atomic.Int64
	stop := l.repeat(40, func(ctx context.Context) error {
		result, err := s.client.StartFlows(ctx, batch, nil)
		if client.Code(err) == "overloaded" || err == nil && result.Items[len(result.Items)-1].Problem != nil {
			refused.Add(1)
			time.Sleep(200 * time.Millisecond)
			return nil
		}
		return err
	})
	defer stop()
	l.sleep(2 * time.Second) // for the flood to fill the queues
	beside := slices.Max(b.slowest(func() bool { return true }, "echo", "echo", "echo"))
	fmt.Printf("beside a flood of batches, %d of them refused: 15 starts, none refused, take at most %.0f ms (%.1fx alone)\n", refused.Load(), beside, beside/alone)
}
