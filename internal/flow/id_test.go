package flow

import (
	"net/url"
	"path"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/sluiceflow/sluice/internal/fault"
)

// rules gives the rule that each id breaks first.
var rules = map[string]string{
	"order:1042": "", "a b": "", "100%": "", "...": "", "\u00a0a\u3000": "", "\uFFFD": "",
	strings.Repeat("a", 400): "",
	strings.Repeat("😀", 200): "",
	strings.Repeat("語", 341): "",

	"":                             "empty",
	strings.Repeat("a", 401):       "too_long",
	strings.Repeat("😀", 200) + "a": "too_long",
	strings.Repeat("語", 401):       "too_long",
	strings.Repeat("語", 341) + " ": "too_many_bytes",

	" ": "surrounding_space", " a/": "surrounding_space", "a ": "surrounding_space",
	"a/b": "forbidden_character", `a\b`: "forbidden_character", "a?": "forbidden_character", "#": "forbidden_character",
	"\x00": "forbidden_character", "\ta": "forbidden_character", "\x1f": "forbidden_character", "\x7f": "forbidden_character",
	"\u009f": "forbidden_character", "a\xff": "forbidden_character",
	".": "dot_segment", "..": "dot_segment",
}

func TestTheFirstBrokenRuleIsNamed(t *testing.T) {
	for id, rule := range rules {
		err := CheckID(id)
		if rule == "" {
			if err != nil {
				t.Errorf("%q: %v", id, err)
			}
			continue
		}
		f := fault.As(err)
		if f == nil || f.Kind != fault.Invalid || f.Code != "invalid_flow_id" || f.Fields["rule"] != rule || !strings.Contains(f.Detail, "child and scheduled") {
			t.Errorf("%q: got %#v, want %s", id, err, rule)
		}
	}
}

func FuzzAnAcceptedIDSurvivesAURL(f *testing.F) {
	for id := range rules {
		f.Add(id)
	}
	f.Fuzz(func(t *testing.T, id string) {
		if err := CheckID(id); err != nil {
			if message := err.Error(); !utf8.ValidString(message) || strings.Contains(message, "\x00") || len(message) > 1000 {
				t.Fatalf("the refusal is not fit to store: %q", message)
			}
			return
		}
		address, err := url.Parse("/v1/flows/" + url.PathEscape(id))
		if err != nil || path.Base(path.Clean(address.Path)) != id || !utf8.ValidString(id) {
			t.Fatalf("got %v, %v", address, err)
		}
	})
}
