package definition

import (
	"strings"
	"testing"
)

func TestTheIfOfAnAwaitedWaitReadsOnlyTheEventAndVars(t *testing.T) {
	for members, want := range map[string]string{
		`"if":"${secrets.k == 'a'}"`:   "secrets is not in scope",
		`"if":"${input == 1}"`:         "in scope here are event, now, vars",
		`"if":"event.data == 1"`:       "true or false",
		`"vars":{"a":1}`:               "the wait has none",
		`"if":"${vars == 1}","vars":1`: "an object",
	} {
		_, err := ParseAwaited([]byte(`[{"name":"w","wait":{"event":"e",` + members + `}}]`))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", members, err, want)
		}
	}
	if _, err := Parse([]byte(`steps: [{name: w, wait: {event: e, if: true, vars: {}}}]`)); err == nil || !strings.Contains(err.Error(), "vars") {
		t.Errorf("vars in a definition gave %v", err)
	}
}
