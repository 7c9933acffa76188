package definition

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sluiceflow/sluice/internal/payload"
)

// Kind is the member that says what a step does.
type Kind string

// Action is the compiled member that a step's Kind names, such as a *Loop.
type Action interface {
	// List returns one of the lists of steps that the action holds. The ordinal
	// says which branch, case, item or iteration.
	List(ordinal int) List
}

// List is a list of steps within an Action.
type List struct {
	Name     string // what it adds to its steps' paths, if anything: an identifier, like a step's name
	Steps    []*Step
	Variable string // the name by which its steps read their item or state, if any
}

// noLists is embedded in each Action that holds no steps.
type noLists struct{}

// List returns an empty list.
func (noLists) List(int) List { return List{} }

// kindSyntax says how one kind of step is written.
type kindSyntax struct {
	kind   Kind
	member string // as it is written; by default, the kind
	// compile checks and compiles the member n. The step has its name, if, policy and limits by then.
	compile   func(c *compiler, step *Step, n node, s scope) Action
	variables []string // in scope in the member, and in the step's limits and output
	nullable  bool     // null is a value of the member, and does not mean that it is absent
	refuses   []string // options that it cannot have
}

// vocabulary is what steps may be made of.
type vocabulary struct {
	kinds      []kindSyntax // in the order in which messages list them
	kindNames  []string
	stepFields []string // every member that a step may have
}

func newVocabulary(kinds []kindSyntax) vocabulary {
	v := vocabulary{kinds: kinds}
	for i, k := range kinds {
		kinds[i].member = cmp.Or(k.member, string(k.kind))
		v.kindNames = append(v.kindNames, kinds[i].member)
	}
	v.stepFields = slices.Concat([]string{"name"}, v.kindNames, stepOptions)
	return v
}

func (c *compiler) vocabulary() vocabulary {
	if c.literal {
		return ofAwaited
	}
	return ofDefinitions
}

var (
	ofDefinitions, ofAwaited vocabulary

	stepOptions = []string{"if", "output", "policy", "limits", "catch", "compensate", "retry_if", "needs"}
)

// The table is filled in here because its functions refer back to it, which Go forbids in an initializer.
func init() {
	kinds := []kindSyntax{
		{kind: KindHTTP, compile: compileHTTP, variables: taskVariables},
		{kind: KindActivity, compile: compileActivity, variables: taskVariables},
		{kind: KindSet, compile: compileSet, nullable: true},
		{kind: KindSleep, compile: compileSleep},
		{kind: KindWait, compile: compileWait},
		{kind: KindFlow, compile: compileChild},
		{kind: KindParallel, compile: compileParallel},
		{kind: KindForEach, compile: compileForEach},
		{kind: KindSwitch, compile: compileSwitch},
		{kind: KindLoop, compile: compileLoop},
		{kind: KindSteps, compile: compileGroup},
		{kind: KindFail, compile: compileFail},
		{kind: KindGraph, compile: compileGraph},
		{kind: KindAnnotate, compile: compileAnnotate},
		{kind: KindPublish, compile: compilePublish},
		{kind: KindReturn, compile: compileReturn, nullable: true, refuses: exitRefuses},
		{kind: KindContinue, compile: compileContinue, nullable: true, refuses: exitRefuses},
	}
	ofDefinitions = newVocabulary(kinds)
	ofAwaited = newVocabulary(slices.Concat(kinds, []kindSyntax{
		{kind: KindSet, member: memberSignalURL, compile: compileSignalURL},
		{kind: KindContinue, member: memberContinueAsNew, compile: compileContinueAsNew, nullable: true, refuses: exitRefuses},
	}))
}

// Kinds lists the kinds of step.
func Kinds() []Kind {
	all := make([]Kind, len(ofDefinitions.kinds))
	for i, k := range ofDefinitions.kinds {
		all[i] = k.kind
	}
	return all
}

// kindOf returns the kind of the step o, or the zero value if it has none.
func (c *compiler) kindOf(o object) kindSyntax {
	v := c.vocabulary()
	var given, null, nullables []string
	var found, nullable kindSyntax
	for _, name := range o.names {
		switch i := slices.Index(v.kindNames, name); {
		case i < 0:
		case o.get(name).given():
			if given = append(given, name); len(given) == 1 {
				found = v.kinds[i]
			}
		case v.kinds[i].nullable:
			nullable, nullables = v.kinds[i], append(nullables, name)
		default:
			null = append(null, name)
		}
	}
	// Beside another kind, a null return or continue is no mere absent member: the writer expects it to act.
	if len(given)+len(nullables) > 1 {
		given = append(given, slices.DeleteFunc(nullables, func(name string) bool { return name == string(KindSet) })...)
	}
	switch {
	case len(given) > 1:
		c.report(o.get(given[1]).pointer, "a step has one kind, and this has %s; make them separate steps", strings.Join(given, " and "))
	case found.kind != "":
	case nullable.kind != "":
		return nullable
	case len(null) > 0:
		c.report(o.get(null[0]).pointer, "%s is empty; what it takes must be indented under it", null[0])
	case !slices.ContainsFunc(o.names, v.misspeltKind):
		c.report(o.pointer, "a step needs a kind: one of %s", strings.Join(v.kindNames, ", "))
	}
	return found
}

// misspeltKind reports whether name was already reported with a kind as its fix.
func (v vocabulary) misspeltKind(name string) bool {
	return !slices.Contains(v.stepFields, name) && slices.Contains(v.kindNames, payload.Nearest(name, v.stepFields))
}
