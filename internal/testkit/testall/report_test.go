package main

import (
	"strings"
	"testing"
)

func TestReportShowsAllButWhatPassed(t *testing.T) {
	var out strings.Builder
	skipped := report(strings.NewReader(`{"Action":"output","Package":"a","Test":"Good","Output":"chatter\n"}
{"Action":"pass","Package":"a","Test":"Good"}
{"Action":"output","Package":"a","Test":"Browser","Output":"=== RUN Browser\n"}
{"Action":"output","Package":"a","Test":"Browser","Output":"--- SKIP: Browser\n"}
{"Action":"skip","Package":"a","Test":"Browser"}
{"Action":"output","Package":"a","Output":"PASS\n"}
{"Action":"output","Package":"a","Output":"ok a\n"}
{"Action":"pass","Package":"a"}
{"Action":"build-output","Output":"undefined: x\n"}
{"Action":"output","Package":"b","Test":"Bad","Output":"got 1\n"}
{"Action":"fail","Package":"b","Test":"Bad"}
{"Action":"output","Package":"b","Test":"Hung","Output":"panic: timed out\n"}
{"Action":"output","Package":"b","Output":"FAIL b\n"}
{"Action":"fail","Package":"b"}
`), &out)
	const want = "--- SKIP: Browser\nok a\nundefined: x\ngot 1\npanic: timed out\nFAIL b\n1 passed, 1 failed, 1 skipped\n"
	if out.String() != want || skipped != 1 {
		t.Errorf("got:\n%swant:\n%s", out.String(), want)
	}
}

func TestReportShowsACrashThatFollowsAPass(t *testing.T) {
	var out strings.Builder
	report(strings.NewReader(`{"Action":"output","Package":"a","Test":"Good","Output":"chatter\n"}
{"Action":"output","Package":"a","Test":"Good","Output":"--- PASS: Good (0.10s)\n"}
{"Action":"output","Package":"a","Test":"Good","Output":"SIGQUIT: quit\n"}
{"Action":"pass","Package":"a","Test":"Good"}
{"Action":"output","Package":"a","Output":"FAIL a\n"}
{"Action":"fail","Package":"a"}
`), &out)
	const want = "SIGQUIT: quit\nFAIL a\n1 passed, 0 failed, 0 skipped\n"
	if out.String() != want {
		t.Errorf("got:\n%swant:\n%s", out.String(), want)
	}
}
