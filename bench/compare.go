package main

import (
	"fmt"
	"slices"
	"time"
)

var stepCounts = []int{1, 3, 10}

func throughput(l *lab) {
	fmt.Println("steps   Sluice     DBOS   bare SQL   Sluice/DBOS   Sluice/bare   DBOS did best")
	for _, steps := range stepCounts {
		runs := []func() float64{
			func() float64 { return l.freshRate(steps, 1) },
			func() float64 { return l.bareRate(steps) },
		}
		for _, settings := range dbosCandidates {
			runs = append(runs, func() float64 { return l.dbosRate(steps, settings) })
		}
		rates := alternate(runs...)
		sluice, bare, peers := rates[0], rates[1], rates[2:]
		peer := slices.Max(peers)
		fmt.Printf("%5d %8.0f %8.0f %10.0f %12.2fx %12.2fx   %v\n",
			steps, sluice, peer, bare, sluice/peer, sluice/bare, dbosCandidates[slices.Index(peers, peer)])
	}
}

func latency(l *lab) {
	const steps, flows = 3, 150
	loneDBOS := func(fetchResult bool) func() float64 {
		return func() float64 {
			ld := l.newLoad(1)
			e := l.openDBOS(ld, steps, dbosSettings{poll: time.Millisecond, connections: 16})
			defer e.close()
			e.fetchResult = fetchResult
			return ld.lone(e, flows)
		}
	}
	took := alternate(
		func() float64 {
			s := l.deploy(1)
			defer s.close()
			s.defineEchoes(steps)
			return s.lone(flows)
		},
		loneDBOS(true), loneDBOS(false),
	)
	fmt.Printf("Sluice, from request to webhook: %.1f ms\n", took[0])
	fmt.Printf("DBOS at 1 ms polling, until the caller has the recorded result: %.1f ms; Sluice takes %.2fx\n", took[1], took[0]/took[1])
	fmt.Printf("DBOS, only until its function returns: %.1f ms; Sluice takes %.2fx\n", took[2], took[0]/took[2])
}

func workers(l *lab) {
	rates := alternate(
		func() float64 { return l.freshRate(3, 1) },
		func() float64 { return l.freshRate(3, 2) },
		func() float64 { return l.freshRate(3, 3) },
	)
	fmt.Printf("three-step flows a second: %.0f with one worker; %.2fx with two; %.2fx with three\n", rates[0], rates[1]/rates[0], rates[2]/rates[0])
}

func payloads(l *lab) {
	const steps, size, window, starters = 3, 100_000, 64, 16
	var memory string
	var stored float64
	rates := alternate(
		func() float64 {
			s := l.deploy(1)
			defer s.close()
			s.defineEchoes(steps)
			ld := l.newLoad(window)
			ld.pad(size)
			c := s.caller(ld)
			defer c.close()
			rate := ld.measure(c, starters, *runTime)
			memory, stored = s.memory("VmHWM"), s.keptBytes()/float64(ld.finished.Load())
			return rate
		},
		func() float64 {
			ld := l.newLoad(window)
			ld.pad(size)
			e := l.openDBOS(ld, steps, dbosSettings{poll: 10 * time.Millisecond, connections: 16})
			defer e.close()
			return ld.measure(e, starters, *runTime)
		},
	)
	fmt.Printf("three-step flows a second: Sluice %.0f, DBOS %.0f: %.2fx\n", rates[0], rates[1], rates[0]/rates[1])
	fmt.Printf("Sluice stores %.0f KB a flow; peak memory: %s\n", stored/1000, memory)
}
