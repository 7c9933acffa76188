package definition

// KindLoop repeats its steps until a condition holds.
const KindLoop Kind = "loop"

// DefaultMaxIterations bounds a loop without max_iterations.
const DefaultMaxIterations = 10_000

// DefaultStateName is the variable of a loop without as.
const DefaultStateName = "state"

// iterationPathBytes is the most that an iteration's index adds to a path.
const iterationPathBytes = len("[2147483647]")

// Loop is a loop step. Without Next the state stays as it is.
type Loop struct {
	State         Value
	As            string
	Steps         []*Step
	Next          Value
	Until         Field[bool] // false when absent
	MaxIterations Field[int]
}

// List returns the steps of an iteration.
func (l *Loop) List(int) List { return List{Steps: l.Steps, Variable: l.As} }

func compileLoop(c *compiler, _ *Step, n node, s scope) Action {
	o := c.object(n, []string{"state", "as", "steps", "next", "until", "max_iterations"})
	l := &Loop{
		State:         c.value(o.get("state"), s),
		MaxIterations: nonTextField(c, o.get("max_iterations"), s, DefaultMaxIterations, optional(DefaultMaxIterations, parsePositive)),
	}
	l.As = c.variableName(o.get("as"), DefaultStateName)
	c.warnOfHiddenState(n, l.As, s)
	l.Steps, s = c.list(c.need(o, "steps"), s.with(l.As, "index").under(iterationPathBytes))
	l.Next = c.value(o.get("next"), s)
	l.Until = nonTextField(c, o.get("until"), s, false, parseBool)
	return l
}
