package payload

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestCleanTextMendsAndCuts(t *testing.T) {
	for text, want := range map[string]string{"a\x00b\xff": "a\uFFFDb\uFFFD", "12345678": "12345678", "ééééé": "éé…"} {
		if got := CleanText(text, 8); got != want {
			t.Errorf("%q became %q", text, got)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		limit := rapid.IntRange(0, 20).Draw(t, "limit")
		if err := CheckText("", CleanText(string(rapid.SliceOf(rapid.Byte()).Draw(t, "text")), limit), limit); err != nil {
			t.Fatal(err)
		}
	})
}

func TestCheckTextRefusesWhatCannotBeStored(t *testing.T) {
	for text, words := range map[string]string{"ééé": "key is 6 bytes long, over its limit of 5", "a\x00": "NUL", "\xff": "invalid UTF-8"} {
		wantFault(t, CheckText("/key", text, 5), "invalid_request", "/key", words)
	}
}

func TestNamesAreShortAndPlain(t *testing.T) {
	longest := strings.Repeat("a", MaxNameBytes)
	for _, name := range []string{"a", "_x", "9", "Ship-order.v2_", longest} {
		if err := CheckName("limit", name); err != nil {
			t.Error(err)
		}
	}
	for name, words := range map[string]string{
		"": `the limit name "" is empty`, longest + "a": "129 characters", "..": "starts with '.'", "-a": "starts with '-'",
		"a b": "holds ' '", "é": "holds 'é'", "a\x00": `holds '\x00'`,
	} {
		wantFault(t, CheckName("limit", name), "invalid_request", "", words)
	}
}

func TestNearestSuggestsOnlyWhatIsClose(t *testing.T) {
	known := []string{"id", "input", "input_type", "timeout_ms", "webhook"}
	for word, want := range map[string]string{
		"inptu": "input", "inputType": "input_type", "ID": "id", "timeout": "timeout_ms", "webhook_url": "webhook", "colour": "", "": "",
	} {
		if got := Nearest(word, known); got != want {
			t.Errorf("%q: got %q, want %q", word, got, want)
		}
	}
}
