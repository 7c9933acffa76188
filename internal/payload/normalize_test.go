package payload

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/sluiceflow/sluice/internal/fault"
)

func wantFault(t *testing.T, err error, code, pointer, words string) {
	t.Helper()
	if f := fault.As(err); f == nil || f.Code != code || f.Pointer != pointer || !strings.Contains(f.Detail, words) {
		t.Errorf("got %#v, want %s at %q that says %q", err, code, pointer, words)
	}
}

func inUTF16(text string, order binary.AppendByteOrder) (data []byte) {
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return data
}

func nested(depth int) []byte {
	return []byte(strings.Repeat("[", depth) + strings.Repeat("]", depth))
}

func TestNormalizeChangesOnlyEncodingAndSpace(t *testing.T) {
	const text = "{\r\n\t\"z é😀\": [123456789012345678901234567890, 1.10E+400, -0],\r\n \"a\": \"\\u0000\\/ \\\" <\\\\\" }\n"
	const want = `{"z é😀":[123456789012345678901234567890,1.10E+400,-0],"a":"\u0000\/ \" <\\"}`
	for name, data := range map[string][]byte{
		"UTF-8":                []byte(text),
		"UTF-8 with a mark":    []byte("\uFEFF" + text),
		"UTF-16LE":             inUTF16(text, binary.LittleEndian),
		"UTF-16BE":             inUTF16(text, binary.BigEndian),
		"UTF-16LE with a mark": inUTF16("\uFEFF"+text, binary.LittleEndian),
		"UTF-16BE with a mark": inUTF16("\uFEFF"+text, binary.BigEndian),
	} {
		if got, err := Normalize(data); err != nil || string(got) != want {
			t.Errorf("%s: got %s, %v", name, got, err)
		}
	}
}

var brokenJSON = []struct{ text, pointer, words string }{
	{"", "", "empty"},
	{" \n", "", "empty"},
	{"{\"a\":1,\n \"\\u0061\":2}", "/a", `duplicate key "a" at line 2, column 2`},
	{"{\"é\":[\"x\xe9y\"]}", "/é/0", "invalid UTF-8 (byte 0xE9) at line 1, column 9"},
	{`{"a":"\ud83d"}`, "/a", `lone surrogate \ud83d at line 1, column 7`},
	{`["\ud83d and more text"]`, "/0", "lone surrogate"},
	{`["\ude00\ud83d"]`, "/0", "lone surrogate"},
	{`{"a":[1`, "/a", "ends too early"},
	{`{"a":1,}`, "", "line 1, column 8"},
	{`{} {}`, "", "more text after the JSON value, at line 1, column 4"},
	{`{'a':1}`, "", "not valid JSON"},
	{"\xff\xfe\"\x00\x3d\xd8\"\x00", "", "lone surrogate"},
	{"\xff\xfe1", "", "ends within a character"},
	{"\xff\xfe\x00\x001\x00\x00\x00", "", "UTF-32"},
}

func TestBrokenJSONIsRefusedByNameAndPosition(t *testing.T) {
	for _, c := range brokenJSON {
		_, err := Normalize([]byte(c.text))
		wantFault(t, err, "invalid_json", c.pointer, c.words)
		wantFault(t, Decode([]byte(c.text), &struct{}{}), "invalid_json", c.pointer, c.words)
	}
}

func TestLimitsHoldToTheByteAndTheLevel(t *testing.T) {
	brackets := []byte(`"` + strings.Repeat("[", MaxBytes-2) + `"`)
	for _, raw := range [][]byte{brackets, nested(MaxDepth), nil} {
		if err := CheckSize("the input", raw); err != nil {
			t.Error(err)
		}
	}
	wantFault(t, CheckSize("the input", append(brackets, ' ')), "too_large", "", "the input is 4194305 bytes, over the payload limit of 4 MiB")
	wantFault(t, CheckSize("the input", nested(MaxDepth+1)), "too_large", "", "256 levels")

	if _, err := Normalize(nested(MaxDepth + 4)); err != nil {
		t.Errorf("no room for an envelope: %v", err)
	}
	_, err := Normalize(nested(1_000_000))
	wantFault(t, err, "too_large", "", "256 levels")
	wantFault(t, Decode(nested(1_000_000), new(json.RawMessage)), "too_large", "", "256 levels")
}

func FuzzNormalize(f *testing.F) {
	f.Add([]byte(` {"a": [1.0, "\\\" ", null], "b": {}}`))
	f.Add(inUTF16("\uFEFF[\"😀\"]", binary.BigEndian))
	for _, c := range brokenJSON {
		f.Add([]byte(c.text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for range Members(data) { // any bytes are survived
		}
		var decoded json.RawMessage
		decodeErr := Decode(data, &decoded)
		got, err := Normalize(data)
		if err != nil {
			if fault.As(err) == nil || fault.As(decodeErr) == nil {
				t.Fatalf("got %v and %v", err, decodeErr)
			}
			return
		}
		text, _ := ToUTF8(data)
		var want bytes.Buffer
		if err := json.Compact(&want, text); err != nil || !bytes.Equal(got, want.Bytes()) || !bytes.Equal(got, decoded) {
			t.Fatalf("got %s and %s; encoding/json gives %s, %v", got, decoded, &want, err)
		}
	})
}
