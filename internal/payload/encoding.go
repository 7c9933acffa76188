package payload

import (
	"bytes"
	"encoding/binary"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// ToUTF8 skips a byte-order mark and converts UTF-16, with or without a mark.
// Anything else is returned as it is, for the parser to check.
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

// fromUTF16 refuses what utf16.Decode would replace with U+FFFD.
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
