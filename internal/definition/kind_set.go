package definition

// KindSet computes a value.
const KindSet Kind = "set"

// Set is a set step.
type Set struct {
	noLists
	Value Value
}

func compileSet(c *compiler, _ *Step, n node, s scope) Action { return &Set{Value: c.value(n, s)} }
