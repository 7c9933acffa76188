package expr

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/types"
)

// firstFunctions lists the functions of the first release, so that any other counts as later.
var firstFunctions = strings.Fields(`
	base64.decode base64.decodeUrl base64.encode base64.encodeUrl bool bytes charAt contains distinct double duration dyn
	endsWith first flatten format getDate getDayOfMonth getDayOfWeek getDayOfYear getFullYear getHours getMilliseconds
	getMinutes getMonth getSeconds hasAll hasAny hasExactly hasOnly hasValue in indexOf int join json.decode json.encode
	json.parse last lastIndexOf lists.range lowerAscii matches math.abs math.bitAnd math.bitNot math.bitOr math.bitShiftLeft
	math.bitShiftRight math.bitXor math.ceil math.floor math.isFinite math.isInf math.isNaN math.round math.sign math.sqrt
	math.trunc optional.none optional.of optional.ofNonZeroValue optional.unwrap or orValue replace reverse signal_url size
	slice sort split startsWith string strings.quote substring timestamp trim type uint unwrapOpt upperAscii value`)

// laterLiterals says, for functions that have since learnt to read more, which first arguments the first release cannot.
var laterLiterals = map[string]func(string) bool{
	"format":   regexp.MustCompile(`%[-0-9]`).MatchString,
	"duration": regexp.MustCompile(`^[-+]?[Pp]|^[-+].*[dw]`).MatchString,
	"timestamp": func(text string) bool {
		_, err := time.Parse(time.RFC3339, text)
		return err != nil
	},
}

// isLaterCall reports whether the first release cannot make a call, as far as its text shows.
func isLaterCall(name string, args []ast.Expr) bool {
	switch {
	case isInternal(name) || strings.HasPrefix(name, "_"): // an operator
		return false
	case name == signalURLFunction:
		return len(args) > 2
	case laterLiterals[name] != nil && len(args) > 0:
		text, isText := args[0].AsLiteral().(types.String)
		return isText && laterLiterals[name](string(text))
	}
	return !slices.Contains(firstFunctions, name)
}

// NeedsLaterRelease reports whether an expression uses something that the first release lacks.
func (t *Template) NeedsLaterRelease() bool {
	return slices.ContainsFunc(t.dynamics, func(d *dynamicString) bool {
		return slices.ContainsFunc(d.parts, func(p part) bool { return p.expression != nil && p.expression.later })
	})
}
