package expr

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
)

var regexpFunctions = functionTable{
	"matches": {eval: matches},
}

// maxPatternBytes bounds a regular expression, whose program can be a thousand
// times as long.
const maxPatternBytes = 1024

type pattern struct {
	*regexp.Regexp
	instructions int // matching may run each on every byte of the text
}

func matches(ev *evaluation, args []ref.Val) (ref.Val, error) {
	text, ok := args[0].(types.String)
	source, both := args[1].(types.String)
	if !ok || !both {
		return nil, errUseCEL
	}
	p, err := ev.pattern(string(source))
	if err != nil {
		return nil, err
	}
	ev.charge(callCost + 6*p.instructions*(len(text)+1))
	return types.Bool(p.MatchString(string(text))), nil
}

// pattern compiles a regular expression that an expression gave.
func (ev *evaluation) pattern(source string) (*pattern, error) {
	if len(source) > maxPatternBytes {
		return nil, fail("the pattern is over the limit of %d bytes", maxPatternBytes)
	}
	return ev.compilePattern(source)
}

// compilePattern compiles each source once in an evaluation.
func (ev *evaluation) compilePattern(source string) (*pattern, error) {
	if p, ok := ev.patterns[source]; ok {
		return p, nil
	}
	ev.charge(patternCost(source))
	instructions, err := types.RegexProgramSize(source)
	if err != nil {
		return nil, fail("the pattern is not a regular expression").because(err)
	}
	ev.chargeMemory(instructions * 8 * valueBytes)
	compiled, err := regexp.Compile(source)
	if err != nil {
		return nil, fail("the pattern is not a regular expression").because(err)
	}
	if ev.patterns == nil {
		ev.patterns = map[string]*pattern{}
	}
	ev.patterns[source] = &pattern{compiled, instructions}
	return ev.patterns[source], nil
}

// patternCost overestimates what it takes to compile a pattern. Counted repeats
// and Unicode classes are slow. A wide range under (?i) is far slower, because
// regexp folds the case of each character in it.
func patternCost(source string) int {
	cost := 1000*len(source) + 100_000*(strings.Count(source, "{")+strings.Count(source, `\p`)+strings.Count(source, `\P`))
	wide := strings.Contains(source, `\x{`) || utf8.RuneCountInString(source) < len(source)
	if wide && strings.Contains(source, "(?") {
		cost += 10_000_000 * strings.Count(source, "-")
	}
	return cost
}
