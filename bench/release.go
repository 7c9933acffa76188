package main

import (
	"fmt"

	"github.com/sluiceflow/sluice/internal/testkit/release"
)

func init() {
	register("release", "throughput and latency against the last release", againstRelease)
}

// againstRelease keeps both deployments running, so that their turns are close together and neither pays for its start.
func againstRelease(l *lab) {
	const loneFlows = 30
	last := l.releasePrograms()
	fmt.Println("                             today   release   today/release")
	compare := func(what string, steps int, measure func(*sluice) float64) {
		today := l.deploy(1)
		defer today.close()
		release := using(l, last, func() *sluice { return l.deploy(1) })
		defer release.close()
		for _, s := range []*sluice{today, release} {
			s.defineEchoes(steps)
			measure(s)
		}
		got := alternate(func() float64 { return measure(today) }, func() float64 { return measure(release) })
		fmt.Printf("%-26s %7.1f %9.1f %14.2fx\n", what, got[0], got[1], got[0]/got[1])
	}
	compare("one-step flows a second", 1, (*sluice).rate)
	compare("three-step flows a second", 3, (*sluice).rate)
	compare("a lone flow, in ms", 3, func(s *sluice) float64 { return s.lone(loneFlows) })
}

// releasePrograms returns the folder with the last release's api and worker.
func (l *lab) releasePrograms() string {
	commit, err := release.Commit(repositoryRoot)
	l.check(err)
	folder, err := release.Programs(repositoryRoot, commit)
	l.check(err)
	return folder
}

// using calls f with the api and worker in another folder.
func using[T any](l *lab, programs string, f func() T) T {
	defer func(usual string) { l.programs = usual }(l.programs)
	l.programs = programs
	return f()
}
