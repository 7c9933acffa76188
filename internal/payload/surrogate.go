package payload

import (
	"bytes"
	"regexp"
)

var (
	highHalf = regexp.MustCompile(`^\\u[dD][89abAB][0-9a-fA-F]{2}`)
	lowHalf  = regexp.MustCompile(`^\\u[dD][c-fC-F][0-9a-fA-F]{2}`)
)

// ReplaceLoneSurrogates turns each escaped half of a surrogate pair that stands alone
// in JSON text into U+FFFD. It is for the output of programs that cut text without
// care, where a refusal would help nobody. It returns data itself if there is none.
func ReplaceLoneSurrogates(data []byte) []byte {
	const replacement = `\ufffd`
	out, copied := data, false
	for i := 0; i < len(data); {
		n := bytes.IndexByte(data[i:], '\\')
		if n < 0 {
			break
		}
		i += n
		escape := data[i:min(i+2*len(replacement), len(data))]
		switch {
		case len(escape) < len(replacement) || escape[2]|0x20 != 'd' || !surrogateEscape.Match(escape):
			i += 2 // the second may be a backslash, which then starts no escape
		case highHalf.Match(escape) && lowHalf.Match(escape[len(replacement):]):
			i += len(escape)
		default:
			if !copied {
				out, copied = bytes.Clone(data), true
			}
			i += copy(out[i:], replacement)
		}
	}
	return out
}
