package queue

import (
	"slices"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/internal/policy"
)

func host(name string) option { return func(t *NewTask) { t.Host = name } }

func TestAClaimLeavesOutTheGroupsThatItSkips(t *testing.T) {
	f := start(t)
	for ns := range int32(2) {
		_, _, err := f.PutBudget(f.ctx, ns+1, "wide", []byte(`{"dimensions": {"tokens": {"hard": 1}}}`))
		f.check(err)
	}
	for _, gate := range []option{budget(), budget("wide")} {
		for level, want := range []string{"class", "class namespace", "class key namespace", "class host key namespace"} {
			r := request(1)
			r.Namespace = AllNamespaces
			f.add("first same same", gate, host("a"))
			first := f.expectFor(r, "first")[0]
			f.add("host", gate, host("b"))
			f.add("key", gate, host("a"), fairKey("b"))
			f.add("namespace", gate, host("a"), namespace(2))
			f.add("class", gate, host("a"), class(policy.Background))

			r.Skip = []string{first.Groups[level]}
			equal(t, "what was claimed", sortedSteps(f.drain(r)), want)
			r.Skip = nil
			equal(t, "the tasks left for others", len(f.drain(r)), 5-level)
		}
	}
}

func sortedSteps(tasks []Task) string {
	steps := strings.Fields(stepsOf(tasks))
	slices.Sort(steps)
	return strings.Join(steps, " ")
}

func TestAWaiterFindsTheTasksThatAnEarlierClaimSkipped(t *testing.T) {
	f := start(t)
	f.add("a b")
	r := request(1)
	r.Skip = f.expectFor(r, "a")[0].Groups[:1]
	f.expectFor(r, "")
	f.expectSoon("b")
}

func TestHostsTakeTurnsWithinTheTurnOfTheirFairnessKey(t *testing.T) {
	f := start(t)
	for _, most := range []int{1, 4, 100} {
		for _, name := range []string{"a", "b", "c"} {
			f.add(strings.Repeat(name+" ", 4), fairKey("many"), host(name))
		}
		f.add(strings.Repeat("one ", 12), fairKey("one"), host("a"))
		steps := stepsOf(f.drain(request(most)))
		takeTurns(t, strings.NewReplacer("a", "many", "b", "many", "c", "many").Replace(steps), 10, "many", "one")
		takeTurns(t, strings.ReplaceAll(steps, "one", ""), 3, "a", "b", "c")
	}
}

func TestTasksThatWaitForALimitKeepTheirOrderWhateverTheyCall(t *testing.T) {
	f := start(t)
	f.limit("wide", `{"concurrency": 100}`)
	f.add("a1 a2", limited("wide"), host("a"))
	f.add("b1 b2", limited("wide"), host("b"))
	equal(t, "the order", stepsOf(f.drain(request(1))), "a1 a2 b1 b2")
}

func TestAClaimStopsAtItsOwnBoundOnBytes(t *testing.T) {
	f := start(t)
	f.add("a b c d", func(t *NewTask) { t.Input = []byte(strings.Repeat("1", 100)) })
	r := request(10)
	r.MaxBytes = 1
	f.expectFor(r, "a")
	r.MaxBytes = 101
	f.expectFor(r, "b c")
}
