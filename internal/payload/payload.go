// Package payload reads, writes, measures and compares the JSON that users
// send, without ever changing its value.
package payload

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sluiceflow/sluice/internal/fault"
)

const (
	// MaxBytes is the size limit of one payload.
	MaxBytes = 4 << 20
	// MaxDepth is how deeply one payload may nest arrays and objects.
	MaxDepth = 256
	// envelopeDepth is the room for the request or record around a payload.
	envelopeDepth = 16
)

// ToUTF8 skips a byte-order mark and converts UTF-16, with or without a mark.
// Anything else is returned as it is, for the parser to judge.
func ToUTF8(data []byte) ([]byte, error) {
	if len(data) < 2 {
		return data, nil
	}
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")), bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")):
		return nil, malformed("the text is UTF-32; save it as UTF-8")
	case data[0] == 0xff && data[1] == 0xfe:
		return fromUTF16(data[2:], binary.LittleEndian)
	case data[0] == 0xfe && data[1] == 0xff:
		return fromUTF16(data[2:], binary.BigEndian)
	case data[0] != 0 && data[1] == 0:
		return fromUTF16(data, binary.LittleEndian)
	case data[0] == 0 && data[1] != 0:
		return fromUTF16(data, binary.BigEndian)
	}
	return bytes.TrimPrefix(data, []byte("\xef\xbb\xbf")), nil
}

// fromUTF16 refuses what the stock decoders would replace with U+FFFD.
func fromUTF16(data []byte, order binary.ByteOrder) ([]byte, error) {
	if len(data)%2 != 0 {
		return nil, malformed("the text looks like UTF-16 but ends within a character; save it as UTF-8")
	}
	out := make([]byte, 0, len(data)/2)
	for i := 0; i < len(data); i += 2 {
		r := rune(order.Uint16(data[i:]))
		if utf16.IsSurrogate(r) {
			var low rune
			if i += 2; i < len(data) {
				low = rune(order.Uint16(data[i:]))
			}
			if r = utf16.DecodeRune(r, low); r == unicode.ReplacementChar {
				return nil, malformed("the UTF-16 text has a lone surrogate at %s; save it as UTF-8", position(out, len(out)))
			}
		}
		out = utf8.AppendRune(out, r)
	}
	return out, nil
}

// Normalize checks that data is one strict JSON value and returns a copy in
// UTF-8 without white space. Numbers, escapes and key order stay as written.
// It allows the nesting of a whole request; CheckSize judges one payload.
func Normalize(data []byte) (json.RawMessage, error) {
	data, err := ToUTF8(data)
	if err != nil {
		return nil, err
	}
	if err := checkDocument(data); err != nil {
		return nil, err
	}
	return compact(data), nil
}

// CheckSize refuses one payload that is over MaxBytes or MaxDepth. what names
// it in the message, as in "the input".
func CheckSize(what string, raw []byte) error {
	if len(raw) > MaxBytes {
		return fault.New(fault.TooLarge, "too_large",
			"%s is %d bytes, over the payload limit of 4 MiB (%d bytes); keep large data elsewhere and pass a reference",
			what, len(raw), MaxBytes)
	}
	if deeperThan(raw, MaxDepth) {
		return tooDeep(what)
	}
	return nil
}

func tooDeep(what string) error {
	return fault.New(fault.TooLarge, "too_large", "%s is nested deeper than the JSON nesting limit of %d levels; flatten it", what, MaxDepth)
}

func malformed(format string, args ...any) *fault.Error {
	return fault.New(fault.Malformed, "invalid_json", format, args...)
}

// checkDocument refuses whatever is not exactly one strict JSON value.
func checkDocument(data []byte) error {
	if deeperThan(data, MaxDepth+envelopeDepth) {
		return tooDeep("the JSON")
	}
	if jsontext.Value(data).IsValid() {
		return nil
	}
	dec := jsontext.NewDecoder(bytes.NewBuffer(data))
	_, err := dec.ReadValue()
	if err == nil {
		rest := bytes.TrimLeft(data[dec.InputOffset():], space)
		return malformed("there is more text after the JSON value, at %s; send one value", position(data, len(data)-len(rest)))
	}
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	if !ok {
		return malformed("the text is empty; send a JSON value")
	}
	f := describeSyntax(data, syntax)
	f.Pointer = CleanText(string(syntax.JSONPointer), maxPointerBytes)
	return f
}

// jsontext exports no error for a lone surrogate, so the input is looked at.
var surrogateEscape = regexp.MustCompile(`^\\u[dD][89a-fA-F][0-9a-fA-F]{2}`)

func describeSyntax(data []byte, e *jsontext.SyntacticError) *fault.Error {
	offset := min(int(e.ByteOffset), len(data))
	at, rest := position(data, offset), data[offset:]
	r, size := utf8.DecodeRune(rest)
	switch {
	case errors.Is(e.Err, jsontext.ErrDuplicateName):
		return malformed("duplicate key %s at %s; give each key once", Quote(e.JSONPointer.LastToken()), at)
	case r == utf8.RuneError && size == 1:
		return malformed("invalid UTF-8 (byte 0x%02X) at %s; send the text as UTF-8", rest[0], at)
	case surrogateEscape.Match(rest):
		return malformed("lone surrogate %s at %s; write both halves of the pair, or the character itself", rest[:6], at)
	case errors.Is(e.Err, io.ErrUnexpectedEOF):
		return malformed("the JSON ends too early, at %s; look for a missing quote or bracket", at)
	}
	return malformed("not valid JSON at %s: %s", at, CleanText(e.Err.Error(), 200))
}

func position(data []byte, offset int) string {
	before := data[:offset]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return fmt.Sprintf("line %d, column %d", bytes.Count(before, []byte{'\n'})+1, utf8.RuneCount(line)+1)
}

var pointerEscapes = strings.NewReplacer("~", "~0", "/", "~1")

// Pointer returns the JSON pointer of a member of the value at parent.
func Pointer(parent, member string) string {
	return parent + "/" + pointerEscapes.Replace(member)
}
