package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
)

// event is one line of `go test -json`.
type event struct{ Action, Package, Test, Output string }

// report prints a line for each package, the output of each test that did not
// pass, and the totals.
func report(events io.Reader, out io.Writer) (skipped int) {
	held := map[string]map[string][]string{} // output by package and test, until its verdict
	count := map[string]int{}
	for lines := bufio.NewReader(events); ; {
		line, err := lines.ReadBytes('\n')
		if err != nil {
			break
		}
		var e event
		if json.Unmarshal(line, &e) != nil {
			e = event{Action: "build-output", Output: string(line)}
		}
		if held[e.Package] == nil {
			held[e.Package] = map[string][]string{}
		}
		tests := held[e.Package]
		switch verdict := e.Action == "pass" || e.Action == "fail" || e.Action == "skip"; {
		case e.Action == "build-output":
			fmt.Fprint(out, e.Output)
		case e.Action == "output" && !strings.HasPrefix(e.Output, "=== "):
			tests[e.Test] = append(tests[e.Test], e.Output)
		case verdict && e.Test != "":
			count[e.Action]++
			if e.Action != "pass" {
				fmt.Fprint(out, strings.Join(tests[e.Test], ""))
			} else if i := slices.IndexFunc(tests[e.Test], isPassLine); i >= 0 {
				// go test credits a crash's output to the test that passed last.
				tests[""] = append(tests[""], tests[e.Test][i+1:]...)
			}
			delete(tests, e.Test)
		case e.Action == "pass" && len(tests[""]) > 0:
			fmt.Fprint(out, tests[""][len(tests[""])-1])
		case e.Action == "fail":
			// A test that panicked or timed out has output and no verdict.
			for name, output := range tests {
				if name != "" {
					fmt.Fprint(out, strings.Join(output, ""))
				}
			}
			fmt.Fprint(out, strings.Join(tests[""], ""))
		}
	}
	fmt.Fprintf(out, "%d passed, %d failed, %d skipped\n", count["pass"], count["fail"], count["skip"])
	return count["skip"]
}

func isPassLine(line string) bool { return strings.HasPrefix(line, "--- PASS: ") }
