package main

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/sluiceflow/sluice/client"
)

func width(l *lab) {
	s := l.deploy(1)
	defer s.close()
	s.define("for_each", `
steps:
  - name: rows
    for_each:
      items: ${lists.range(input)}
      concurrency: 256
      steps: [{name: copy, activity: {name: echo, input: "${item}"}}]
output: ${steps.rows[input - 1] + 1}`)
	s.define("loop", `
steps:
  - name: count
    loop:
      state: 0
      max_iterations: 100000
      steps: [{name: add, set: "${state + 1}"}]
      next: ${steps.add}
      until: ${state == input}`)
	for _, definition := range []string{"for_each", "loop"} {
		each := func(n int) func() float64 {
			return func() float64 {
				f := s.runFlow(definition, fmt.Sprint(n))
				if string(f.Output) != fmt.Sprint(n) {
					l.check(fmt.Errorf("%s of %d gave %s", definition, n, f.Output))
				}
				return float64(f.FinishedAt.Sub(f.CreatedAt).Microseconds()) / float64(n)
			}
		}
		took := alternate(each(10_000), each(100_000))
		fmt.Printf("%s: %.0f µs each of 10,000; %.0f µs each of 100,000: %.2fx\n", definition, took[0], took[1], took[1]/took[0])
	}
}

func timers(l *lab) {
	s := l.deploy(1)
	defer s.close()
	s.define("nap", `{"steps":[{"name":"nap","sleep":"${input}"}]}`)
	var late []float64
	// Some are near enough for a hint, and some are left to the poll.
	for _, ms := range []int{1, 5, 20, 50, 110, 230, 370, 490, 750, 1010, 1430, 1990, 2050, 2730, 3310} {
		f := s.runFlow("nap", fmt.Sprintf(`"%dms"`, ms))
		late = append(late, millis(f.FinishedAt.Sub(f.CreatedAt))-float64(ms))
	}
	fmt.Printf("%d timers fired %.1f ms late at the median, %.1f ms at most\n", len(late), quantile(late, 0.5), quantile(late, 1))
}

func neighbours(l *lab) {
	const flows, noisy = 100, 2
	s := l.deploy(1)
	defer s.close()
	s.defineEchoes(3)
	alone := s.lone(flows)
	fmt.Printf("alone: %.1f ms\n", alone)
	for name, source := range map[string]string{
		"loops":  `{"steps":[{"name":"a","loop":{"state":0,"max_iterations":50000,"steps":[{"name":"b","set":"${state + 1}"}],"next":"${steps.b}","until":"${state == 50000}"}}]}`,
		"costly": `{"steps":[{"name":"a","activity":{"name":"echo"}},{"name":"b","set":"${lists.range(100000).map(n, n * n).size()}"}]}`,
	} {
		s.define(name, source)
		stop := l.repeat(noisy, func(context.Context) error {
			f, err := s.client.Run(l.ctx, client.Start{Definition: name, Input: json.RawMessage("null")})
			if err == nil && f.Error != nil {
				err = fmt.Errorf("%s: %s", name, f.Error.Message)
			}
			return err
		})
		beside := s.lone(flows)
		stop()
		fmt.Printf("beside %d %s flows: %.1f ms, %.1fx\n", noisy, name, beside, beside/alone)
	}
}
