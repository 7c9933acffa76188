package definition

// KindReturn completes the flow from any depth.
const KindReturn Kind = "return"

// Return is a return step.
type Return struct {
	noLists
	Output Value
}

func compileReturn(c *compiler, _ *Step, n node, s scope) Action {
	c.checkExit(n, s)
	return &Return{Output: c.value(n, s)}
}

// checkExit refuses a step that ends the flow's work where it could not take effect.
func (c *compiler) checkExit(n node, s scope) {
	switch {
	case c.literal && n.name == string(KindContinue):
		c.report(n.pointer, "a task cannot await continue; to start the flow over, await a %s step by itself", memberContinueAsNew)
	case c.literal:
		c.report(n.pointer, "a task cannot await %s; complete the task, and put %[1]s in the definition after it", n.name)
	case s.compensating:
		c.report(n.pointer, "%s cannot be used inside compensate, which runs when the work around it has been given up", n.name)
	}
}

// exitRefuses lists the options that could never apply to a return or continue step.
var exitRefuses = []string{"output", "compensate"}
