package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
)

var (
	kindNames  = flag.String("kinds", "builtin,go,go-code,ts,python", "with throughput, latency and cost: the kinds of work")
	stepCounts = flag.String("steps", "1,3,10", "with throughput and cost: the numbers of steps in a flow")
	withPeers  = flag.Bool("dbos", true, "with throughput and latency: also measure DBOS and bare SQL")
)

// kind is one way to run the steps of a flow.
//
// A kind's worker is a process of its own on default options. It reads SLUICE_URL and SLUICE_API_KEY, and has
// the activity "copy", which returns its input, and the flow as code "copies", which passes its input through
// BENCH_STEPS steps. It stops at SIGTERM. If BENCH_PROFILE names a file, it may write a CPU profile there.
type kind struct {
	name   string
	asCode bool
	worker func(*lab) *exec.Cmd // nil for built-in steps
}

// kinds can be added to by an init function in a worker's own file.
var kinds = []kind{
	{name: "builtin"},
	{name: "go", worker: goWorker},
	{name: "go-code", worker: goWorker, asCode: true},
	{name: "ts", worker: typeScriptWorker},
	{name: "ts-code", worker: typeScriptWorker, asCode: true},
}

func (l *lab) chosenKinds() (chosen []kind) {
	for name := range strings.SplitSeq(*kindNames, ",") {
		i := slices.IndexFunc(kinds, func(k kind) bool { return k.name == name })
		if i < 0 {
			var known []string
			for _, k := range kinds {
				known = append(known, k.name)
			}
			l.check(fmt.Errorf("-kinds has %q; the kinds are %s", name, strings.Join(known, ", ")))
		}
		chosen = append(chosen, kinds[i])
	}
	return chosen
}

func (l *lab) chosenSteps() (chosen []int) {
	for text := range strings.SplitSeq(*stepCounts, ",") {
		steps, err := strconv.Atoi(text)
		if err != nil || steps < 1 {
			l.check(fmt.Errorf("-steps has %q, which is not a number of steps", text))
		}
		chosen = append(chosen, steps)
	}
	return chosen
}

// deployKind starts a deployment whose definition "echoes" is of this kind. The
// kind's worker, which gets the settings, is the last of its processes.
func (l *lab) deployKind(k kind, steps int, settings ...string) *sluice {
	s := l.deploy(1)
	switch {
	case k.worker == nil:
		s.defineEchoes(steps)
		return s
	case k.asCode:
		s.defineChain("copies", 1)
	default:
		s.defineChain("copy", steps)
	}
	p := process{Cmd: k.worker(l), name: "user"}
	p.Env = slices.Concat(p.Environ(), settings,
		[]string{"SLUICE_URL=http://" + s.address, "SLUICE_API_KEY=" + s.key, fmt.Sprint("BENCH_STEPS=", steps)})
	p.Stderr = os.Stderr
	s.check(p.Start())
	s.processes = append(s.processes, p)
	s.runFlow("echoes", `{"order":0,"customer":"","note":""}`) // so the worker is ready
	return s
}

// kindRate is one run of the usual load on a new deployment.
func (l *lab) kindRate(k kind, steps int) float64 {
	s := l.deployKind(k, steps)
	defer s.close()
	return s.rate()
}
