package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/client"
)

func init() {
	register("generations", "the cost and storage of a flow that continues 10,000 times", generations)
	register("graph", "the cost of a step as its graph grows", graph)
}

// generational stores a new payload in each generation. It runs up to the generation that a
// signal names, says so in its summary, and waits for the next. To get far quickly, only the
// last 200 on the way run a task.
const generational = `
steps:
  - {name: rest, if: "${input.n == input.until}", steps: [{name: say, annotate: {summary: "${input.n}"}}, {name: until, wait: {signal: until}}]}
  - {name: data, set: "${lists.range(100).map(i, i + input.n)}"}
  - {name: work, if: "${input.until - input.n <= 200}", activity: {name: echo, input: "${steps.data}"}}
  - {name: again, continue: {input: {n: "${input.n + 1}", until: "${default(steps.rest, input.until)}"}}}`

// generationalFlow is a flow of that definition, at rest.
type generationalFlow struct {
	*sluice
	id         string
	generation int
}

func (s *sluice) startGenerational(id string) *generationalFlow {
	_, err := s.client.Start(s.ctx, client.Start{ID: &id, Definition: "generational", Input: json.RawMessage(`{"n":1,"until":1}`)})
	s.check(err)
	return &generationalFlow{s, id, 1}
}

// advance runs so many generations, and returns the microseconds that each took.
func (f *generationalFlow) advance(count int) float64 {
	f.generation += count
	began := time.Now()
	f.check(f.client.Signal(f.ctx, f.id, "until", f.generation))
	for event, err := range f.client.Stream(f.ctx, f.id, "") {
		if f.check(err); event.Type == "end" {
			f.check(fmt.Errorf("flow %s has ended: %s", f.id, event.Data))
		}
		if string(event.Data) == fmt.Sprintf(`{"summary":%d}`, f.generation) {
			break
		}
	}
	return float64(time.Since(began).Microseconds()) / float64(count)
}

// storedRows counts the flow's rows once retention has caught up.
func (f *generationalFlow) storedRows() int {
	f.await("retention removes the earlier generations", func() bool { return f.count("sluice_generation") == 0 })
	return f.count("record") + f.count("payload") + f.count("history")
}

func generations(l *lab) {
	const sample, total = 200, 10_000
	s := l.deploy(1, "SLUICE_RETENTION=1s")
	defer s.close()
	s.define("generational", generational)
	old := s.startGenerational("old")
	old.advance(sample)
	early := old.storedRows()
	old.advance(total - sample)
	late := old.storedRows()
	fmt.Printf("rows kept: %d after %d generations, %d after %d\n", early, sample, late, total)

	started := 0
	took := alternate(func() float64 {
		started++
		return s.startGenerational(fmt.Sprint("new", started)).advance(sample)
	}, func() float64 { return old.advance(sample) })
	fmt.Printf("a generation of one task: %.0f µs among the first, %.0f µs after 10,000: %.2fx (at most 1.2x)\n", took[0], took[1], took[1]/took[0])
	if late > early || took[1] > 1.2*took[0] {
		l.check(errors.New("a flow's cost or storage grows with its generations"))
	}
}

// layeredGraph has ten tasks side by side, of which each needs two of the ten before.
func layeredGraph(steps int) string {
	const width = 10
	var source strings.Builder
	source.WriteString("output: ${size(steps.g)}\nsteps:\n- name: g\n  graph:\n")
	for i := range steps {
		needs, input := "", "input"
		if above := i - width; above >= 0 {
			needs, input = fmt.Sprintf("s%d, s%d", above, above/width*width+(i+1)%width), fmt.Sprint("steps.s", above)
		}
		fmt.Fprintf(&source, "  - {name: s%d, needs: [%s], activity: {name: echo, input: '${%s}'}}\n", i, needs, input)
	}
	return source.String()
}

func graph(l *lab) {
	const stepsPerRun = 3000
	s := l.deploy(1)
	defer s.close()
	each := func(steps int) func() float64 {
		name := fmt.Sprint("graph", steps)
		s.define(name, layeredGraph(steps))
		return func() float64 {
			var took time.Duration
			for range stepsPerRun / steps {
				f := s.runFlow(name, "1")
				if string(f.Output) != fmt.Sprint(steps) {
					l.check(fmt.Errorf("%s gave %s", name, f.Output))
				}
				took += f.FinishedAt.Sub(f.CreatedAt)
			}
			return float64(took.Microseconds()) / stepsPerRun
		}
	}
	took := alternate(each(100), each(1000))
	fmt.Printf("a step: %.0f µs of 100, %.0f µs of 1,000: %.2fx (at most 1.5x)\n", took[0], took[1], took[1]/took[0])
	if took[1] > 1.5*took[0] {
		l.check(errors.New("a step's cost grows with its graph"))
	}
}
