package main

import (
	"fmt"
	"math"
	"time"

	"github.com/sluiceflow/sluice/internal/testkit/release"
)

func init() {
	register("release", "throughput and latency against the last release", againstRelease)
}

// againstRelease looks for differences of a few percent on a machine that drifts by far more. So both
// deployments stay running and take short turns, and each turn is compared only with the one beside it.
func againstRelease(l *lab) {
	const turn, loneFlows = time.Second, 10
	last := l.releasePrograms()
	pairs := max(int(time.Duration(*rounds)**runTime/turn), 2)
	fmt.Printf("%d pairs of turns             today   release   today/release, with its standard error\n", pairs)
	compare := func(what string, steps, window int, measure func(*load, engine) float64) {
		var turns [2]func() float64
		for i, programs := range []string{l.programs, last} {
			s := using(l, programs, func() *sluice { return l.deploy(1) })
			defer s.close()
			s.defineEchoes(steps)
			ld := l.newLoad(window)
			c := s.caller(ld)
			defer c.close()
			turns[i] = func() float64 { return measure(ld, c) }
			turns[i]()
		}
		var today, release []float64
		for pair := range pairs {
			var got [2]float64
			for _, i := range []int{pair % 2, 1 - pair%2} { // neither always goes first
				got[i] = turns[i]()
			}
			today, release = append(today, got[0]), append(release, got[1])
		}
		ratio, standardError := meanRatio(today, release)
		fmt.Printf("%-26s %8.1f %9.1f %14.2fx ± %.2f\n", what, quantile(today, 0.5), quantile(release, 0.5), ratio, standardError)
	}
	rate := func(ld *load, e engine) float64 {
		flows, took := ld.run(e, sluiceStarters, turn)
		return flows / took.Seconds()
	}
	compare("one-step flows a second", 1, sluiceWindow, rate)
	compare("three-step flows a second", 3, sluiceWindow, rate)
	compare("a lone flow, in ms", 3, 1, func(ld *load, e engine) float64 { return ld.lone(e, loneFlows) })
}

// meanRatio is the geometric mean of x[i]/y[i], and its standard error.
func meanRatio(x, y []float64) (mean, standardError float64) {
	var sum, squares float64
	for i := range x {
		logRatio := math.Log(x[i] / y[i])
		sum, squares = sum+logRatio, squares+logRatio*logRatio
	}
	n := float64(len(x))
	mean = math.Exp(sum / n)
	return mean, mean * math.Sqrt((squares-sum*sum/n)/(n-1)/n)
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
