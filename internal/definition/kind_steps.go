package definition

// KindSteps runs a list of steps as one.
const KindSteps Kind = "steps"

// Group is a list of steps that runs as one: a steps step, or a whole definition.
type Group struct{ Steps []*Step }

// List returns the group's steps.
func (g *Group) List(int) List { return List{Steps: g.Steps} }

func compileGroup(c *compiler, _ *Step, n node, s scope) Action { return &Group{c.body(n, s)} }
