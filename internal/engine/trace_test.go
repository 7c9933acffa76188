package engine

import (
	"strings"
	"testing"
)

func TestOnlyAValidTraceContextIsPassedOn(t *testing.T) {
	const traceID, spanID = "4bf92f3577b34da6a3ce929d0e0e4736", "00f067aa0ba902b7"
	const parent = "00-" + traceID + "-" + spanID + "-01"
	long := "=" + strings.Repeat("x", 200)
	for given, want := range map[[2]string][2]string{
		{parent, "a=1, b=2"}:                                             {parent, "a=1,b=2"},
		{parent, "not a list"}:                                           {parent, ""},
		{parent, "a" + long + ",b" + long + ",c" + long}:                 {parent, "a" + long + ",b" + long},
		{"01-" + traceID + "-" + spanID + "-01-later", ""}:               {parent, ""},
		{"00-" + strings.Repeat("0", 32) + "-" + spanID + "-01", "a=1"}:  {},
		{"00-" + traceID + "-" + strings.Repeat("0", 16) + "-01", "a=1"}: {},
		{"ff-" + traceID + "-" + spanID + "-01", ""}:                     {},
		{"", "a=1"}: {},
	} {
		if parent, state := validTraceContext(given[0], given[1]); [2]string{parent, state} != want {
			t.Errorf("%q gives %q and %q", given, parent, state)
		}
	}
}
