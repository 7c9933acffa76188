// Command bench measures Sluice's real programs on a private PostgreSQL with
// fsync on, beside DBOS Transact and bare SQL. It reads /proc, so it needs Linux.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"
)

var (
	rounds   = flag.Int("rounds", 3, "alternating runs of each thing; the median is reported")
	runTime  = flag.Duration("time", 6*time.Second, "length of one run, after its warm-up")
	programs = flag.String("programs", "", "a folder with the api and worker to measure, in place of building them")
	profile  = flag.String("profile", "", "with cost and limits: a folder for CPU profiles, and print PostgreSQL's costliest statements")
)

type benchmark struct {
	name, about string
	run         func(*lab)
}

// register adds a benchmark. Call it from an init function in the benchmark's own file.
// Benchmarks that share a name run one after the other.
func register(name, about string, run func(*lab)) {
	benchmarks = append(benchmarks, benchmark{name, about, run})
}

var benchmarks = []benchmark{
	{"throughput", "flows a second against DBOS and bare SQL", throughput},
	{"latency", "a lone three-step flow against DBOS", latency},
	{"cost", "CPU, memory and storage for each flow", cost},
	{"idle", "CPU with nothing to do, and with 200,000 sleeping flows", idle},
	{"workers", "one, two and three workers", workers},
	{"payloads", "100 KB payloads", payloads},
	{"width", "the cost of an item or an iteration as their number grows", width},
	{"timers", "how late a timer fires", timers},
	{"neighbours", "a lone flow beside endless loops and costly expressions", neighbours},
	{"claims", "workers over HTTP", claims},
	{"backlog", "throughput beside 200,000 tasks that may not run", backlog},
	{"fairness", "a small tenant behind another's 200,000 tasks", fairness},
	{"limits", "admissions a second under one limited key", limits},
	{"streams", "frame latency, and 1,000 open streams", streams},
	{"retention", "database size under steady load", retention},
	{"endurance", "load until a million flows are stored", endurance},
}

func main() {
	if len(os.Args) == 2 && os.Args[1] == goWorkerArgument {
		exitOn(runGoWorker())
		return
	}
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: bench [flags] [all | benchmark...]    (by default: throughput latency)")
		for _, b := range benchmarks {
			fmt.Fprintf(os.Stderr, "  %-11s %s\n", b.name, b.about)
		}
		flag.PrintDefaults()
	}
	flag.Parse()
	names := flag.Args()
	if len(names) == 0 {
		names = []string{"throughput", "latency"}
	}
	var chosen []benchmark
	for _, name := range names {
		before := len(chosen)
		for _, b := range benchmarks {
			if name == "all" || name == b.name {
				chosen = append(chosen, b)
			}
		}
		if len(chosen) == before {
			flag.Usage()
			os.Exit(2)
		}
	}
	exitOn(run(chosen))
}

func exitOn(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(chosen []benchmark) (err error) {
	// The load and DBOS run in this process, and get as calm a collector as Sluice's programs have.
	debug.SetGCPercent(400)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	ctx, fail := context.WithCancelCause(ctx)
	l := &lab{ctx: ctx, fail: fail}
	defer func() {
		cause := recover()
		l.close()
		if _, ok := cause.(stopped); ok {
			err = context.Cause(ctx)
		} else if cause != nil {
			panic(cause)
		}
	}()
	l.open()
	for _, b := range chosen {
		fmt.Printf("\n## %s: %s\n", b.name, b.about)
		b.run(l)
	}
	return nil
}
