package expr

import (
	"fmt"
	"slices"
	"strings"

	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"

	"github.com/sluiceflow/sluice/internal/payload"
)

// maxExpressionBytes bounds the source of one expression.
const maxExpressionBytes = 16 << 10

// expression is what one ${…} holds, compiled.
type expression struct {
	source       string
	eval         evalFunc
	reads        []path // its uses of variables that it does not bind itself
	isPath       bool   // it is reads[0] and nothing more, so it needs no decoding
	locals       int    // slots that its comprehensions need
	readsSecrets bool
	callsUUID    bool
	later        bool // the first release cannot evaluate it
}

// evalFunc evaluates a part of an expression.
type evalFunc func(*evaluation) (ref.Val, error)

func constant(v ref.Val) evalFunc {
	return func(*evaluation) (ref.Val, error) { return v, nil }
}

// compiler turns one syntax tree into evalFuncs.
type compiler struct {
	*expression
	lib            *library
	bound          []boundVariable // the comprehension variables in scope, innermost last
	secretUses     int             // grows at each use of a secret, or of a variable made from one
	callsSignalURL bool
	faults         []string
}

// boundVariable is a variable of a comprehension. Its index in compiler.bound is
// its slot in evaluation.locals.
type boundVariable struct {
	name       string
	fromSecret bool
}

// compileExpression returns an expression that may be evaluated only if there
// are no faults.
func compileExpression(source string) (e *expression, faults []string) {
	e = &expression{source: source}
	if strings.TrimSpace(source) == "" {
		return e, []string{"the expression is empty; write $${ for a literal ${"}
	}
	if len(source) > maxExpressionBytes {
		return e, []string{fmt.Sprintf("the expression is over the limit of %d bytes; split it among set steps", maxExpressionBytes)}
	}
	c := &compiler{expression: e, lib: loadLibrary()}
	parsed, issues := c.lib.env.Parse(hideReserved(source))
	if issues.Err() != nil {
		first := issues.Errors()[0]
		message := strings.TrimPrefix(first.Message, "Syntax error: ")
		message, _, _ = strings.Cut(message, " expecting {")
		return e, []string{fmt.Sprintf("syntax error at character %d of line %d: %s",
			max(first.Location.Column()+1, 1), max(first.Location.Line(), 1), payload.CleanText(revealReserved(message), 200))}
	}
	tree := parsed.NativeRep().Expr()
	e.eval = c.compile(tree)
	if p, ok := c.pathOf(tree); ok {
		e.isPath = p.isInScopeJSON()
	}
	if e.readsSecrets && c.callsSignalURL {
		c.fault("signal_url cannot share an expression with secrets; give each its own ${…}")
	}
	return e, c.faults
}

func (c *compiler) fault(format string, args ...any) evalFunc {
	if message := fmt.Sprintf(format, args...); !slices.Contains(c.faults, message) {
		c.faults = append(c.faults, message)
	}
	return nil
}

// compile compiles one node of the syntax tree. Every node charges for its visit,
// and records a value that it derives from a secret.
func (c *compiler) compile(e ast.Expr) evalFunc {
	c.later = c.later || isFold(e)
	secretUses := c.secretUses
	inner := c.compileKind(e)
	derives := e.Kind() == ast.SelectKind || isFold(e) || e.Kind() == ast.CallKind && e.AsCall().FunctionName() != operators.Conditional
	derives = derives && c.secretUses > secretUses
	return func(ev *evaluation) (ref.Val, error) {
		ev.charge(visitCost)
		value, err := inner(ev)
		if err != nil {
			ev.charge(callCost)
			return nil, err
		}
		if derives && ev.secrets.wereRead() {
			ev.recordDerived(value)
		}
		return value, nil
	}
}

func (c *compiler) compileAll(exprs []ast.Expr) []evalFunc {
	evals := make([]evalFunc, len(exprs))
	for i, e := range exprs {
		evals[i] = c.compile(e)
	}
	return evals
}

func (c *compiler) compileKind(e ast.Expr) evalFunc {
	if _, _, ok := accessOf(e); ok || e.Kind() == ast.IdentKind {
		return c.access(e, false)
	}
	switch e.Kind() {
	case ast.LiteralKind:
		return constant(fromCEL(e.AsLiteral()))
	case ast.ListKind:
		return c.list(e.AsList())
	case ast.MapKind:
		return c.object(e.AsMap())
	case ast.ComprehensionKind:
		return c.comprehension(e.AsComprehension())
	case ast.CallKind:
		return c.call(e.AsCall())
	default:
		return c.fault(`there are no message types; write a map, as in {"key": value}`)
	}
}

// evalEntry unwraps the value of an optional entry, [?x] or {?k: x}. It returns
// nil for an entry that is to be left out.
func evalEntry(ev *evaluation, eval evalFunc, optional bool) (ref.Val, error) {
	value, err := eval(ev)
	if err != nil || !optional {
		return value, err
	}
	wrapped, ok := value.(*types.Optional)
	if !ok {
		return nil, fail("an entry marked with ? must be an optional, not %s", typeName(value))
	}
	return orNil(wrapped), nil
}

func (c *compiler) list(e ast.ListExpr) evalFunc {
	items, optional := c.compileAll(e.Elements()), make([]bool, e.Size())
	for _, i := range e.OptionalIndices() {
		optional[i] = true
	}
	return func(ev *evaluation) (ref.Val, error) {
		l := ev.newList(len(items))
		for i, item := range items {
			value, err := evalEntry(ev, item, optional[i])
			if err != nil {
				return nil, err
			}
			if value != nil {
				ev.push(l, value)
			}
		}
		return l, nil
	}
}

func (c *compiler) object(e ast.MapExpr) evalFunc {
	type entry struct {
		key, value evalFunc
		optional   bool
	}
	entries := make([]entry, e.Size())
	for i, each := range e.Entries() {
		m := each.AsMapEntry()
		entries[i] = entry{c.compile(m.Key()), c.compile(m.Value()), m.IsOptional()}
	}
	return func(ev *evaluation) (ref.Val, error) {
		o := ev.newObject(len(entries))
		for _, entry := range entries {
			key, err := entry.key(ev)
			if err != nil {
				return nil, err
			}
			value, err := evalEntry(ev, entry.value, entry.optional)
			if err == nil && value != nil {
				err = ev.put(o, key, value)
			}
			if err != nil {
				return nil, err
			}
		}
		return o, nil
	}
}
