package definition

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/sluiceflow/sluice/internal/expr"
	"github.com/sluiceflow/sluice/internal/payload"
)

// KindForEach runs its steps for each item of a list.
const KindForEach Kind = "for_each"

// Defaults of a for_each.
const (
	DefaultItemName    = "item"
	DefaultConcurrency = 32
)

// itemPathBytes is the most that an item's index adds to a path.
const itemPathBytes = len("[99999]")

// AllFailures is the MaxFailures of max_failures: all.
const AllFailures = MaxItems

// NoTolerance is the MaxFailures of a for_each without max_failures, whose
// value is a plain list.
const NoTolerance = -1

// ForEach is a for_each step.
type ForEach struct {
	Items       Field[[]json.RawMessage]
	As          string
	Concurrency Field[int]
	Steps       []*Step
	MaxFailures Field[int]
	Collect     Field[bool]
}

// List returns the steps of an item.
func (f *ForEach) List(int) List { return List{Steps: f.Steps, Variable: f.As} }

func compileForEach(c *compiler, _ *Step, n node, s scope) Action {
	o := c.object(n, []string{"items", "as", "concurrency", "steps", "max_failures", "collect"})
	f := &ForEach{
		As:          c.variableName(o.get("as"), DefaultItemName),
		Items:       nonTextField(c, c.need(o, "items"), s, nil, parseItems),
		Concurrency: nonTextField(c, o.get("concurrency"), s, DefaultConcurrency, optional(DefaultConcurrency, parsePositive)),
		MaxFailures: field(c, o.get("max_failures"), s, NoTolerance, optional(NoTolerance, parseMaxFailures)),
		Collect:     nonTextField(c, o.get("collect"), s, true, optional(true, parseBool)),
	}
	f.Steps = c.body(c.need(o, "steps"), s.with(f.As, "index").under(itemPathBytes))
	return f
}

// variableName reads the as of a for_each or a loop.
func (c *compiler) variableName(as node, usual string) string {
	name, ok := c.text(as)
	if !ok {
		return usual
	}
	c.refuse(as, checkVariableName(name, usual))
	return name
}

func checkVariableName(name, usual string) error {
	switch {
	case !identifier.MatchString(name) || len(name) > MaxNameBytes:
		return notIdentifier(name)
	case name == usual || name == DefaultItemName:
		return nil
	case slices.Contains(globalVariables, name) || variablePlaces[name] != "" || expr.IsKeyword(name):
		return fmt.Errorf("cannot be %s, which already has a meaning in expressions; choose another, such as the_%s", name, name)
	}
	return nil
}

func parseMaxFailures(raw json.RawMessage) (int, error) {
	if payload.IsString(raw) && payload.StringEquals(raw, "all") {
		return AllFailures, nil
	}
	n, err := payload.IntInRange(raw, 0, math.MaxInt64)
	if err != nil {
		return 0, wrongType("all, or a whole number from 0 up", raw)
	}
	return int(min(n, AllFailures)), nil
}

var errTooManyItems = tooLarge{errors.New("has more than the 100,000 items that one for_each may have; split the list, and nest a second for_each")}

func parseItems(raw json.RawMessage) (items []json.RawMessage, err error) {
	if !payload.IsArray(raw) {
		return nil, wrongType("a list", raw)
	}
	for item := range payload.Items(raw) {
		if len(items) == MaxItems {
			return nil, errTooManyItems
		}
		items = append(items, item)
	}
	return items, nil
}
