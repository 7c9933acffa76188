package main

import (
	"fmt"

	"github.com/sluiceflow/sluice/internal/testkit/release"
)

func init() {
	register("release", "throughput and latency against the last release", againstRelease)
}

func againstRelease(l *lab) {
	const steps, loneFlows = 3, 100
	last := l.releasePrograms()
	fmt.Println("                             today   release   today/release")
	compare := func(what string, measure func() float64) {
		got := alternate(measure, func() float64 { return l.using(last, measure) })
		fmt.Printf("%-26s %7.1f %9.1f %14.2fx\n", what, got[0], got[1], got[0]/got[1])
	}
	compare("one-step flows a second", func() float64 { return l.freshRate(1, 1) })
	compare("three-step flows a second", func() float64 { return l.freshRate(steps, 1) })
	compare("a lone flow, in ms", func() float64 {
		s := l.deploy(1)
		defer s.close()
		s.defineEchoes(steps)
		return s.lone(loneFlows)
	})
}

// releasePrograms returns the folder with the last release's api and worker.
func (l *lab) releasePrograms() string {
	commit, err := release.Commit(repositoryRoot)
	l.check(err)
	folder, err := release.Programs(repositoryRoot, commit)
	l.check(err)
	return folder
}

// using makes a measurement with the api and worker in another folder.
func (l *lab) using(programs string, measure func() float64) float64 {
	defer func(usual string) { l.programs = usual }(l.programs)
	l.programs = programs
	return measure()
}
