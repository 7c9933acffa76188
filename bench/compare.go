package main

import (
	"fmt"
	"slices"
	"time"
)

func throughput(l *lab) {
	kinds := l.chosenKinds()
	fmt.Println("steps  work         flows/s   to DBOS   to bare SQL")
	for _, steps := range l.chosenSteps() {
		var runs []func() float64
		for _, k := range kinds {
			runs = append(runs, func() float64 { return l.kindRate(k, steps) })
		}
		if !*withPeers {
			for i, rate := range alternate(runs...) {
				fmt.Printf("%5d  %-11s %8.0f\n", steps, kinds[i].name, rate)
			}
			continue
		}
		runs = append(runs, func() float64 { return l.bareRate(steps) })
		for _, settings := range dbosCandidates {
			runs = append(runs, func() float64 { return l.dbosRate(steps, settings) })
		}
		rates := alternate(runs...)
		bare, peers := rates[len(kinds)], rates[len(kinds)+1:]
		peer := slices.Max(peers)
		for i, k := range kinds {
			fmt.Printf("%5d  %-11s %8.0f %8.2fx %12.2fx\n", steps, k.name, rates[i], rates[i]/peer, rates[i]/bare)
		}
		fmt.Printf("%5d  %-11s %8.0f\n", steps, "bare SQL", bare)
		fmt.Printf("%5d  %-11s %8.0f   at best, %v\n", steps, "DBOS", peer, dbosCandidates[slices.Index(peers, peer)])
	}
}

func latency(l *lab) {
	const steps = 3
	flows := max(int(runTime.Seconds()*25), 1)
	kinds := l.chosenKinds()
	var runs []func() float64
	for _, k := range kinds {
		runs = append(runs, func() float64 {
			s := l.deployKind(k, steps)
			defer s.close()
			return s.lone(flows)
		})
	}
	if !*withPeers {
		for i, took := range alternate(runs...) {
			fmt.Printf("%-11s %5.1f ms from request to webhook\n", kinds[i].name, took)
		}
		return
	}
	loneDBOS := func(fetchResult bool) func() float64 {
		return func() float64 {
			ld := l.newLoad(1)
			e := l.openDBOS(ld, steps, dbosSettings{poll: time.Millisecond, connections: 16})
			defer e.close()
			e.fetchResult = fetchResult
			return ld.lone(e, flows)
		}
	}
	took := alternate(append(runs, loneDBOS(true), loneDBOS(false))...)
	recorded, returned := took[len(kinds)], took[len(kinds)+1]
	fmt.Printf("DBOS at 1 ms polling: %.1f ms until the caller has the recorded result, %.1f ms until its function returns\n", recorded, returned)
	for i, k := range kinds {
		fmt.Printf("%-11s %5.1f ms from request to webhook: %.2fx the first, %.2fx the second\n", k.name, took[i], took[i]/recorded, took[i]/returned)
	}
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
