package definition

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sluiceflow/sluice/internal/definition/source"
	"github.com/sluiceflow/sluice/internal/payload"
)

// warn notes something that is legal but probably wrong.
func (c *compiler) warn(pointer, format string, args ...any) {
	if !c.stored && len(c.warnings) < MaxFaults {
		c.warnings = append(c.warnings, source.NewFault(pointer, 0, fmt.Sprintf(format, args...)))
	}
}

func (c *compiler) warnOfDefaults(d *Definition, schema node) {
	if c.stored {
		return
	}
	for _, found := range d.defaults.Declared() {
		switch {
		case !d.appliesDefaults:
			c.warn(schema.pointer+found.Pointer, "this default is not applied to the input; add apply_defaults: true to the definition")
		case !found.Applied:
			c.warn(schema.pointer+found.Pointer, "this default is not applied: apply_defaults follows only properties, items, allOf and a $ref within the schema")
		}
	}
}

func (c *compiler) warnOfHiddenState(loop node, name string, s scope) {
	if name == DefaultStateName && slices.Contains(s.variables, name) {
		c.warn(loop.pointer, "this loop's state hides that of the loop around it; name one of them with as")
	}
}

func (c *compiler) warnOfComputedAuth(request node) {
	if text := payload.Unquote(request.raw); strings.Contains(text, `"auth"`) || strings.Contains(text, `'auth'`) {
		c.warn(request.pointer, "auth is ignored in a request that one expression gives; write the http object out, with expressions in its members")
	}
}

// signalWait is a wait step that the compiler has passed.
type signalWait struct {
	pointer string
	signal  string // empty unless it is a constant
}

// warnOfRace takes the waits in each branch of a parallel.
func (c *compiler) warnOfRace(branches [][]signalWait, hasLosers bool) {
	earlier, anyEarlier := map[string]bool{}, false
	for _, waits := range branches {
		for _, w := range waits {
			switch {
			case w.signal != "" && earlier[w.signal]:
				c.warn(w.pointer, "another branch also waits for the signal %s, and each signal goes to only one of them", payload.Quote(w.signal))
				return
			case hasLosers && anyEarlier:
				c.warn(w.pointer, "these branches race for signals: each can take one before it loses, and the loser's signal is then gone; "+
					"wait in one step with wait: {any: […]}, which takes exactly one, and switch on its name")
				return
			}
		}
		for _, w := range waits {
			earlier[w.signal], anyEarlier = true, true
		}
	}
}
