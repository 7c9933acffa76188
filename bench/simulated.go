package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

func init() { register("simulated", "a year in sluice test", simulated) }

// pollDefinition calls a service and sleeps, for ever. It continues every 100 rounds.
const pollDefinition = `
policy: {retry_policy: {max_retries: 3}}
steps:
  - name: rounds
    loop:
      steps:
        - {name: poll, http: {url: "https://service.test/status"}, output: "${result.body.open}"}
        - {name: store, if: "${steps.poll > 0}", activity: {name: store, input: "${steps.poll}"}}
        - {name: nap, sleep: "${input}"}
      until: ${index == 99}
  - {name: again, continue: {}}`

const pollTest = `
definition: poll.yaml
tests:
  - name: a year
    input: %s
    run_for: 365d
    stand_ins: {poll: {body: {open: 3}}, store: {}}
    expect: {status: running, call_counts: {poll: %d, store: %[2]d}}`

// simulated times the whole command, as a user waits for it.
func simulated(l *lab) {
	const year = 365 * 24 * time.Hour
	program := filepath.Join(l.programs, "sluice")
	if _, err := os.Stat(program); err != nil {
		program = filepath.Join(l.dir, "sluice")
		build := exec.CommandContext(l.ctx, "go", "build", "-C", repositoryRoot, "-o", program, "./cmd/sluice")
		build.Stderr = os.Stderr
		l.check(build.Run())
	}
	l.check(os.WriteFile(filepath.Join(l.dir, "poll.yaml"), []byte(pollDefinition), 0o600))
	every := func(gap time.Duration) func() float64 {
		path := filepath.Join(l.dir, gap.String()+".test.yaml")
		l.check(os.WriteFile(path, fmt.Appendf(nil, pollTest, gap, int(year/gap)+1), 0o600))
		return func() float64 {
			began := time.Now()
			if said, err := exec.CommandContext(l.ctx, program, "test", path).CombinedOutput(); err != nil {
				l.check(fmt.Errorf("%w: %s", err, said))
			}
			return millis(time.Since(began))
		}
	}
	took := alternate(every(24*time.Hour), every(time.Hour))
	fmt.Printf("a year of three steps a day: %.0f ms; of three an hour: %.0f ms, which is %.1fx for 24 times the steps\n", took[0], took[1], took[1]/took[0])
}
