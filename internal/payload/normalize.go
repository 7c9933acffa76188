package payload

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sluiceflow/sluice/internal/fault"
)

// Normalize checks that data is one strict JSON value and returns a copy in
// UTF-8 without white space. Numbers, escapes and key order stay as written.
// It allows the nesting of a whole request; CheckSize applies the limits of one payload.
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

// checkDocument refuses whatever is not exactly one strict JSON value.
func checkDocument(data []byte) error {
	if deeperThan(data, maxDocumentDepth) {
		return tooDeep("the JSON")
	}
	if jsontext.Value(data).IsValid() {
		return nil
	}
	dec := jsontext.NewDecoder(bytes.NewBuffer(data))
	_, err := dec.ReadValue()
	if err == nil {
		rest := bytes.TrimLeft(data[dec.InputOffset():], whiteSpace)
		return malformed("there is more text after the JSON value, at %s; send one value", position(data, len(data)-len(rest)))
	}
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	if !ok {
		return malformed("the text is empty; send a JSON value")
	}
	f := describeSyntax(data, syntax)
	f.Pointer = CleanText(string(syntax.JSONPointer), maxShownPointerBytes)
	return f
}

func malformed(format string, args ...any) *fault.Error {
	return fault.New(fault.Malformed, "invalid_json", format, args...)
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
	return malformed("not valid JSON at %s: %s", at, CleanText(e.Err.Error(), maxShownSyntaxBytes))
}

func position(data []byte, offset int) string {
	before := data[:offset]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return fmt.Sprintf("line %d, column %d", bytes.Count(before, []byte{'\n'})+1, utf8.RuneCount(line)+1)
}
