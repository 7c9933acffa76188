package main

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/sluiceflow/sluice/client"
)

func cost(l *lab) {
	fmt.Println("steps  work         flows/s   µs a flow in: api  worker  user's worker  PostgreSQL  the load   bytes stored   peak memory")
	for _, steps := range l.chosenSteps() {
		for _, k := range l.chosenKinds() {
			l.costOf(k, steps)
		}
	}
}

func (l *lab) costOf(k kind, steps int) {
	profileOf := func(process string) string {
		return filepath.Join(*profile, fmt.Sprintf("%s-%d-%s", k.name, steps, process))
	}
	var settings []string
	if *profile != "" {
		l.check(os.MkdirAll(*profile, 0o755))
		settings = []string{"BENCH_PROFILE=" + profileOf("user")}
	}
	s := l.deployKind(k, steps, settings...)
	defer s.close()
	ld := l.newLoad(sluiceWindow)
	c := s.caller(ld)
	defer c.close()
	ld.run(c, sluiceStarters, warmUp)

	var profiling sync.WaitGroup
	if *profile != "" {
		l.resetStatements()
		for _, p := range s.processes {
			if p.metrics != "" {
				profiling.Go(func() { l.saveProfile(p, "profile", profileOf(p.name)+".pprof") })
				profiling.Go(func() { l.saveProfile(p, "allocs", profileOf(p.name)+"-allocs.pprof") })
			}
		}
	}
	before := s.spent()
	flows, took := ld.run(c, sluiceStarters, *runTime)
	after := s.spent()
	each := func(i int) float64 { return float64((after[i] - before[i]).Microseconds()) / flows }
	var statements string
	if *profile != "" {
		statements = l.costliestStatements(flows)
	}
	profiling.Wait()
	user, postgres := 0.0, len(s.processes)
	if k.worker != nil {
		user = each(postgres - 1)
	}
	fmt.Printf("%5d  %-11s %8.0f %19.0f %7.0f %14.0f %11.0f %9.0f %14.0f   %s\n%s", steps, k.name, flows/took.Seconds(),
		each(0), each(1), user, each(postgres), each(postgres+1),
		s.keptBytes()/float64(ld.finished.Load()), s.memory("VmHWM"), statements)
}

func (l *lab) saveProfile(p process, kind, name string) {
	reply, err := http.Get(fmt.Sprintf("http://%s/debug/pprof/%s?seconds=%.0f", p.metrics, kind, runTime.Seconds()))
	if err == nil {
		data, readErr := io.ReadAll(reply.Body)
		err = errors.Join(readErr, reply.Body.Close(), os.WriteFile(name, data, 0o644))
	}
	if err != nil {
		l.fail(err)
	}
}

func (l *lab) resetStatements() {
	l.exec("CREATE EXTENSION IF NOT EXISTS pg_stat_statements; SELECT pg_stat_statements_reset()")
}

// costliestStatements gives wall-clock times, which include waiting for a core.
func (l *lab) costliestStatements(flows float64) string {
	return strings.Join(scalar[[]string](l, l.admin, `SELECT ARRAY(
		SELECT format(E'      %6s µs a flow %7s calls %6s rows each %6s buffers a flow  %s\n', round((total_exec_time * 1000 / $1)::numeric, 1), calls,
			round(rows::numeric / calls), round((shared_blks_hit / $1)::numeric, 1), left(regexp_replace(query, '\s+', ' ', 'g'), 70))
		FROM pg_stat_statements ORDER BY total_exec_time DESC LIMIT 20)`, flows), "")
}

func idle(l *lab) {
	const sleepers = 200_000
	s := l.deploy(1)
	defer s.close()
	s.defineEchoes(1)
	s.runFlow("echoes", "1")
	report := func(when string) {
		const span = 30 * time.Second
		before := s.spent()
		l.sleep(span)
		after := s.spent()
		percent := func(i int) float64 { return 100 * float64(after[i]-before[i]) / float64(span) }
		fmt.Printf("%s: api %.2f%%, worker %.2f%%, PostgreSQL %.2f%% of a core, %.2f%% in all; %s\n", when,
			percent(0), percent(1), percent(2), percent(0)+percent(1)+percent(2), s.memory("VmRSS"))
	}
	l.sleep(5 * time.Second)
	report("empty")

	s.define("sleeper", `{"steps":[{"name":"nap","sleep":"30d"}]}`)
	s.startMany(sleepers, client.Start{Definition: "sleeper"})
	// New processes show what the sleepers cost, and not the garbage of starting them.
	s.restart()
	s.vacuum()
	report(fmt.Sprint(sleepers, " asleep"))
}

// endurance compares a deployment that has run for long with fresh ones.
func endurance(l *lab) {
	const minutes, stored = 5, 1_000_000
	s := l.deploy(1)
	defer s.close()
	s.defineEchoes(1)
	ld := l.newLoad(sluiceWindow)
	c := s.caller(ld)
	defer c.close()
	stop := ld.drive(c, sluiceStarters)
	var rates []float64
	for len(rates) < minutes || ld.finished.Load() < stored {
		rates = append(rates, ld.rate(time.Minute))
	}
	stop()
	var sum float64
	for _, rate := range rates {
		sum += rate
	}
	fmt.Printf("one-step flows a second, by minute: %.0f\nthe mean is %.2fx the first minute; peak memory: %s\n",
		rates, sum/float64(len(rates))/rates[0], s.memory("VmHWM"))

	s.vacuum()
	after := alternate(func() float64 { l.exec("CHECKPOINT"); return s.rate() }, func() float64 { return l.freshRate(1, 1) })
	fmt.Printf("with %d ended flows stored in %.1f GB: %.0f a second, against %.0f when fresh: %.2fx\n",
		ld.finished.Load(), s.bytes()/1e9, after[0], after[1], after[0]/after[1])
}

func retention(l *lab) {
	const perSecond, samples, every = 500, 8, 30 * time.Second
	s := l.deploy(1, "SLUICE_RETENTION=5s")
	defer s.close()
	s.defineEchoes(3)
	ld := l.newLoad(sluiceWindow)
	c := s.caller(ld)
	defer c.close()
	c.policy = `{"dedup_window_ms":1000}`
	defer ld.driveAt(c, perSecond)()
	var sizes []float64
	for range samples {
		l.sleep(every)
		sizes = append(sizes, s.bytes()/1e6)
	}
	fmt.Printf("%d three-step flows, kept for 5 s; MB every %v: %.0f\n", ld.finished.Load(), every, sizes)
}
