package flow

import (
	"encoding/hex"
	"os"
	"regexp"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/sluiceflow/sluice/internal/definition"
)

// The first release's code wrote format1.golden: scenarios with the bytes that
// each Machine stored. Each Machine here reads what the one before stored, so equal
// bytes throughout show that either release can go on from the other's state.
// Only that release's code may write the file: see docs/contribute/core.md.
func TestStateIsStoredAsTheFirstReleaseStoredIt(t *testing.T) {
	content := check(os.ReadFile("testdata/format1.golden"))
	scenarios := strings.Split("\n"+string(content), "\n== ")[1:]
	if len(scenarios) == 0 {
		t.Fatal("no scenarios")
	}
	for _, want := range scenarios {
		title, _, _ := strings.Cut(want, "\n")
		t.Run(title, func(t *testing.T) {
			if got := withoutLaterFields(play(t, want)); got != want {
				t.Errorf("got:\n%s\nwant:\n%s", got, want)
			}
		})
	}
}

var storedNode = regexp.MustCompile(`(?m)^( +(?:@\S+ )?(?:state|record "[sl].*" =) )([0-9a-f]+)`)

// withoutLaterFields drops the fields of the header and of nodes that the first release passes over.
func withoutLaterFields(transcript string) string {
	const firstLaterField = 64
	return storedNode.ReplaceAllStringFunc(transcript, func(line string) string {
		match := storedNode.FindStringSubmatch(line)
		record, known := check(hex.DecodeString(match[2])), 0
		for known < len(record) {
			field, _, size := protowire.ConsumeField(record[known:])
			if field >= firstLaterField || size < 0 {
				break
			}
			known += size
		}
		return match[1] + hex.EncodeToString(record[:known])
	})
}

func TestEveryKindOfTheLanguageRuns(t *testing.T) {
	for _, kind := range definition.Kinds() {
		n := &node{stepFields: stepFields{step: &definition.Step{Kind: kind}}}
		if new(Machine).kindOf(n) == (defaults{}) {
			t.Errorf("kindOf has no case for %s", kind)
		}
	}
}

// A late event may look for a task or a child at a path that a step of another kind has taken.
func TestLookingAtAStepAsAnotherKindLosesNothing(t *testing.T) {
	written := &node{phase: working, stepFields: stepFields{state: &loopStep{iteration: 3, maxIterations: 9, redoFrom: 2}}}
	record := protowire.AppendVarint(protowire.AppendTag(encode(written), 1000, protowire.VarintType), 1)
	read := &node{stepFields: stepFields{encoded: record}}
	decode(record, read)

	stateOf[loopStep](read).iteration++
	if task, call := stateOf[taskStep](read).task, stateOf[childStep](read).call; task != 0 || call != 0 {
		t.Errorf("a loop has task %d and call %d", task, call)
	}
	stateOf[loopStep](read).iteration--
	if got := encode(read); string(got) != string(record) {
		t.Errorf("the record %s became %s", hex.EncodeToString(record), hex.EncodeToString(got))
	}
}
