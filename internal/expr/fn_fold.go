package expr

import (
	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/types"
)

// foldMacro expands items.fold(total, item, start, next).
var foldMacro = cel.ReceiverMacro("fold", 4, func(f cel.MacroExprFactory, items ast.Expr, args []ast.Expr) (ast.Expr, *cel.Error) {
	total, item := args[0].AsIdent(), args[1].AsIdent()
	if total == "" || item == "" || total == item {
		return nil, f.NewError(args[0].ID(), "fold starts with two different names, as in items.fold(total, x, 0, total + x)")
	}
	return f.NewComprehension(items, item, total, args[2], f.NewLiteral(types.True), args[3], f.NewIdent(total)), nil
})

// isFold reports whether e came from fold. No other macro runs over its items with
// an accumulator that the expression names.
func isFold(e ast.Expr) bool {
	if e.Kind() != ast.ComprehensionKind {
		return false
	}
	c := e.AsComprehension()
	return c.AccuVar() != accumulator && c.LoopCondition().AsLiteral() == types.True
}
