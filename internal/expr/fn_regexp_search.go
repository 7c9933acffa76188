package expr

import (
	"io"
	"iter"
	"strings"
	"unicode/utf8"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
)

// searchFunctions do what cel-go's of the same names do. Those cannot be used,
// because finding all matches can take quadratic time and nothing could stop them.
var searchFunctions = functionTable{
	"regex.extract":    {eval: extract},
	"regex.extractAll": {eval: extractAll},
	"regex.replace":    {eval: replaceMatches},
}

// search is a pattern and the text to look for it in.
type search struct {
	ev   *evaluation
	text string
	// later is the pattern as a group after any one character. Run from the
	// character before a position, it sees what ^ and \b need to see there.
	first, later *pattern
}

// match holds the start and end of a whole match and then of each group, or -1.
type match []int

func (s search) group(m match, n int) string {
	if m[2*n] < 0 {
		return ""
	}
	return s.text[m[2*n]:m[2*n+1]]
}

func (ev *evaluation) newSearch(args []ref.Val) (s search, err error) {
	text, ok := args[0].(types.String)
	source, both := args[1].(types.String)
	if !ok || !both {
		return s, errUseCEL
	}
	s = search{ev: ev, text: string(text)}
	if s.first, err = ev.pattern(string(source)); err != nil {
		return s, err
	}
	s.later, err = ev.compilePattern("(?s:.)(" + string(source) + ")")
	return s, err
}

// meteredText charges for each character that a search reads.
type meteredText struct {
	ev   *evaluation
	rest string
	cost int // units, of one character
}

func (t *meteredText) ReadRune() (r rune, size int, err error) {
	if t.rest == "" {
		return 0, 0, io.EOF
	}
	t.ev.charge(t.cost)
	r, size = utf8.DecodeRuneInString(t.rest)
	t.rest = t.rest[size:]
	return r, size, nil
}

// next returns the first match that starts at or after from, or nil.
func (s search) next(from int) match {
	p, skipped := s.first, 0
	if from > 0 {
		_, size := utf8.DecodeLastRuneInString(s.text[:from])
		p, skipped, from = s.later, 2, from-size
	}
	cost := p.instructions * (6 + p.NumSubexp())
	s.ev.charge(callCost + cost)
	m := p.FindReaderSubmatchIndex(&meteredText{s.ev, s.text[from:], visitCost + cost})
	if m == nil {
		return nil
	}
	for i := range m {
		if m[i] >= 0 {
			m[i] += from
		}
	}
	return m[skipped:]
}

// all yields the matches that regexp's FindAll would: an empty one does not count
// right after another.
func (s search) all() iter.Seq[match] {
	return func(yield func(match) bool) {
		for from, lastEnd := 0, -1; from <= len(s.text); {
			m := s.next(from)
			if m == nil || m[1] != lastEnd && !yield(m) {
				return
			}
			if from, lastEnd = m[1], m[1]; m[0] == m[1] {
				_, size := utf8.DecodeRuneInString(s.text[from:])
				from += max(size, 1)
			}
		}
	}
}

// extracted yields the text of each match, or of the pattern's one group. It
// yields nil for a group that is empty.
func (ev *evaluation) extracted(args []ref.Val, yield func(ref.Val) bool) error {
	s, err := ev.newSearch(args)
	if err != nil {
		return err
	}
	group := s.first.NumSubexp()
	if group > 1 {
		return fail("the pattern has more than one group to extract; write the others as (?:…)")
	}
	for m := range s.all() {
		var found ref.Val
		if text := s.group(m, group); text != "" || group == 0 {
			found = types.String(text)
		}
		if !yield(found) {
			break
		}
	}
	return nil
}

func extract(ev *evaluation, args []ref.Val) (ref.Val, error) {
	first := types.OptionalNone
	err := ev.extracted(args, func(found ref.Val) bool {
		if found != nil {
			first = types.OptionalOf(found)
		}
		return false
	})
	return first, err
}

func extractAll(ev *evaluation, args []ref.Val) (ref.Val, error) {
	all := ev.newList(0)
	err := ev.extracted(args, func(found ref.Val) bool {
		if found != nil {
			ev.push(all, found)
		}
		return true
	})
	return all, err
}

func replaceMatches(ev *evaluation, args []ref.Val) (ref.Val, error) {
	replacement, ok := args[2].(types.String)
	left, whole := types.IntNegOne, true // a negative count has no limit
	if len(args) > 3 {
		left, whole = ev.asInt(args[3])
	}
	if !ok || !whole {
		return nil, errUseCEL
	}
	s, err := ev.newSearch(args)
	if err != nil {
		return nil, err
	}
	var out strings.Builder
	write := func(text string) {
		checkStringSize(out.Len() + len(text))
		ev.chargeMemory(len(text))
		out.WriteString(text)
	}
	copied := 0
	for m := range s.all() {
		if left == 0 {
			break
		}
		write(s.text[copied:m[0]])
		if err := s.expand(string(replacement), m, write); err != nil {
			return nil, err
		}
		copied, left = m[1], max(left-1, -1)
	}
	write(s.text[copied:])
	return types.String(out.String()), nil
}

// expand writes a replacement, in which \1 stands for a group and \\ for a backslash.
func (s search) expand(replacement string, m match, write func(string)) error {
	for {
		s.ev.charge(visitCost)
		plain, rest, escaped := strings.Cut(replacement, `\`)
		write(plain)
		switch {
		case !escaped:
			return nil
		case strings.HasPrefix(rest, `\`):
			write(`\`)
		case rest != "" && '0' <= rest[0] && rest[0] <= '9' && int(rest[0]-'0') <= s.first.NumSubexp():
			write(s.group(m, int(rest[0]-'0')))
		default:
			return fail(`a \ in the replacement must come before another \, or before the number of one of the pattern's groups`)
		}
		replacement = rest[1:]
	}
}
