package activity

import (
	"encoding/base64"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/sluiceflow/sluice/internal/expr"
	"github.com/sluiceflow/sluice/internal/payload"
)

const (
	// maxEscapeDepth is how many layers of escaping are seen through, as in a
	// URL within JSON within JSON.
	maxEscapeDepth = 3
	// minBase64Needle keeps a few common letters from being taken for a secret.
	minBase64Needle = 6
	// minReplySecretBytes is the shortest secret that is sought in a successful reply.
	// A shorter one would be found by chance, in ids and amounts.
	minReplySecretBytes = 8
)

// scrubber masks the secrets that a reply or an error may echo.
type scrubber struct {
	needles []string // the texts to look for, which it finds also behind JSON and percent escapes
	masked  bool     // it has replaced one
}

// newScrubber looks for the secrets that have at least minBytes.
func newScrubber(secrets []string, minBytes int) *scrubber {
	var needles []string
	for _, secret := range secrets {
		// A secret may come back changed: servers trim header values, forms turn
		// spaces into +, and host and header names are lowercased.
		secret, whole := strings.TrimSpace(secret), secret
		if len(secret) < minBytes {
			continue
		}
		needles = append(needles, whole, secret, strings.ReplaceAll(secret, " ", "+"), strings.ToLower(secret))
		for _, encoding := range []*base64.Encoding{base64.StdEncoding, base64.URLEncoding} {
			needles = append(needles, encoding.EncodeToString([]byte(whole)))
			needles = append(needles, base64Within(encoding, secret)...)
		}
	}
	slices.Sort(needles)
	return &scrubber{needles: slices.Compact(needles)}
}

// base64Within returns how a secret looks inside the base64 of a longer text,
// such as user:password, at each of the three alignments.
func base64Within(encoding *base64.Encoding, secret string) (needles []string) {
	for before := range 3 {
		encoded := encoding.EncodeToString(append(make([]byte, before), secret...))
		// Keep the characters whose six bits all come from the secret.
		if from, to := (8*before+5)/6, 8*(before+len(secret))/6; to-from >= minBase64Needle {
			needles = append(needles, encoded[from:to])
		}
	}
	return needles
}

// reach is the most bytes that one escaped secret is expected to take.
func (s *scrubber) reach() (n int) {
	for _, needle := range s.needles {
		n = max(n, len(`\\u0000`)*len(needle))
	}
	return n
}

// text replaces every secret in text.
func (s *scrubber) text(text string) string { return s.prefix(text, len(text)) }

// prefix scrubs the first n bytes of text. A secret that begins there is
// replaced whole.
func (s *scrubber) prefix(text string, n int) string {
	n = min(n, len(text))
	var out strings.Builder
	done := 0
	for _, found := range s.find(text, maxEscapeDepth) {
		if found.from >= n {
			break
		}
		out.WriteString(text[done:found.from])
		out.WriteString(expr.SecretMask)
		done, s.masked = found.to, true
	}
	if done == 0 {
		return text[:n]
	}
	out.WriteString(text[min(done, n):n])
	return out.String()
}

// json scrubs JSON text and keeps it JSON: a number or a literal that holds a
// secret is replaced whole, by a string.
func (s *scrubber) json(raw []byte) []byte {
	const scalar = "0123456789+-.Eaeflnrstu" // what numbers, true, false and null are made of
	if len(s.needles) == 0 {
		return raw
	}
	text := string(raw)
	spans := s.find(text, maxEscapeDepth)
	if len(spans) == 0 {
		return raw
	}
	s.masked = true
	var out strings.Builder
	done, inString := 0, payload.InString(raw)
	for _, found := range spans {
		if found.from < done {
			done = max(done, found.to)
			continue
		}
		if inString(found.from) {
			out.WriteString(text[done:found.from] + expr.SecretMask)
			done = found.to
		} else {
			out.WriteString(strings.TrimRight(text[done:found.from], scalar) + `"` + expr.SecretMask + `"`)
			done = len(text) - len(strings.TrimLeft(text[found.to:], scalar))
		}
	}
	return []byte(out.String() + text[done:])
}

// span is the bytes of a text from one offset up to, but not including, another.
type span struct{ from, to int }

// find returns where secrets are, in order and without overlaps. It looks
// through depth layers of escaping.
func (s *scrubber) find(text string, depth int) []span {
	if len(s.needles) == 0 {
		return nil
	}
	var spans []span
	for _, needle := range s.needles {
		for at := 0; ; {
			i := strings.Index(text[at:], needle)
			if i < 0 {
				break
			}
			at += i + len(needle)
			spans = append(spans, span{at - len(needle), at})
		}
	}
	for _, e := range escapings {
		if depth == 0 || strings.IndexByte(text, e.mark) < 0 {
			continue
		}
		if plain := e.unescape(text); len(plain) < len(text) {
			spans = append(spans, e.locate(text, s.find(plain, depth-1))...)
		}
	}
	return mergeSpans(spans)
}

func mergeSpans(spans []span) []span {
	slices.SortFunc(spans, func(a, b span) int { return a.from - b.from })
	merged := spans[:0]
	for _, next := range spans {
		if last := len(merged) - 1; last >= 0 && next.from < merged[last].to {
			merged[last].to = max(merged[last].to, next.to)
		} else {
			merged = append(merged, next)
		}
	}
	return merged
}

// escaping is a scheme of escapes, such as JSON's \n or a URL's %20.
type escaping struct {
	mark byte // that every escape starts with
	// read decodes the escape at the start of text, and says how long it is: zero
	// if it is not one.
	read func(text string) (plain string, n int)
}

var escapings = []escaping{{'\\', readJSONEscape}, {'%', readPercentEscape}}

// next decodes the escape or the plain byte that text starts with.
func (e escaping) next(text string) (plain string, n int) {
	if text[0] == e.mark {
		if plain, n = e.read(text); n > 0 {
			return plain, n
		}
	}
	return text[:1], 1
}

// unescape leaves broken escapes as they are. Library decoders refuse those, and
// do not tell where each byte came from, which locate needs.
func (e escaping) unescape(text string) string {
	var out strings.Builder
	out.Grow(len(text))
	for text != "" {
		plain, n := e.next(text)
		out.WriteString(plain)
		text = text[n:]
	}
	return out.String()
}

// locate turns ordered spans of unescape(text) into spans of text.
func (e escaping) locate(text string, spans []span) []span {
	at, plainAt := 0, 0
	advance := func(to int) int {
		for plainAt < to {
			plain, n := e.next(text[at:])
			at, plainAt = at+n, plainAt+len(plain)
		}
		return at
	}
	for i, s := range spans {
		spans[i] = span{advance(s.from), advance(s.to)}
	}
	return spans
}

func readPercentEscape(text string) (string, int) {
	if b, ok := hexAfter(text, "%", 2); ok {
		return string([]byte{byte(b)}), 3
	}
	return "", 0
}

func readJSONEscape(text string) (string, int) {
	if r, ok := hexAfter(text, `\u`, 4); ok {
		low, _ := hexAfter(text[6:], `\u`, 4)
		if pair := utf16.DecodeRune(r, low); pair != utf8.RuneError {
			return string(pair), 12
		}
		return string(r), 6
	}
	if len(text) > 1 {
		if i := strings.IndexByte(`"\/bfnrt`, text[1]); i >= 0 {
			return "\"\\/\b\f\n\r\t"[i : i+1], 2
		}
	}
	return "", 0
}

func hexAfter(text, prefix string, digits int) (rune, bool) {
	rest, ok := strings.CutPrefix(text, prefix)
	if !ok || len(rest) < digits {
		return 0, false
	}
	n, err := strconv.ParseUint(rest[:digits], 16, 16)
	return rune(n), err == nil
}
