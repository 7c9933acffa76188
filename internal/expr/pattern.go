package expr

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
)

// maxPatternBytes bounds a regular expression, whose program can be a thousand
// times as long.
const maxPatternBytes = 1024

type pattern struct {
	*regexp.Regexp
	size int // instructions, each of which may see each byte
}

func matches(r *run, args []ref.Val) (ref.Val, error) {
	text, ok := args[0].(types.String)
	source, both := args[1].(types.String)
	if !ok || !both {
		return nil, errNotMine
	}
	p, err := r.pattern(string(source))
	if err != nil {
		return nil, err
	}
	r.spend(callWork + 6*p.size*(len(text)+1))
	return types.Bool(p.MatchString(string(text))), nil
}

func (r *run) pattern(source string) (*pattern, error) {
	if len(source) > maxPatternBytes {
		return nil, fail("the pattern is over the limit of %d bytes", maxPatternBytes)
	}
	if p, ok := r.patterns[source]; ok {
		return p, nil
	}
	r.spend(compileWork(source))
	instructions, err := types.RegexProgramSize(source)
	if err != nil {
		return nil, fail("the pattern is not a regular expression").because(err)
	}
	r.reserve(instructions * 8 * valueSize)
	compiled, err := regexp.Compile(source)
	if err != nil {
		return nil, fail("the pattern is not a regular expression").because(err)
	}
	if r.patterns == nil {
		r.patterns = map[string]*pattern{}
	}
	r.patterns[source] = &pattern{compiled, instructions}
	return r.patterns[source], nil
}

// compileWork overestimates what it takes to compile a pattern. Counted repeats
// and Unicode classes are slow. A range that may be wide and may ignore case is
// far slower, as each character in it is folded.
func compileWork(source string) int {
	work := 1000*len(source) + 100_000*(strings.Count(source, "{")+strings.Count(source, `\p`)+strings.Count(source, `\P`))
	wide := strings.Contains(source, `\x{`) || utf8.RuneCountInString(source) < len(source)
	if wide && strings.Contains(source, "(?") {
		work += 10_000_000 * strings.Count(source, "-")
	}
	return work
}
