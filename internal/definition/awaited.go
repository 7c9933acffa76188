package definition

import (
	"encoding/json"
	"fmt"

	"github.com/sluiceflow/sluice/internal/expr"
	"github.com/sluiceflow/sluice/internal/payload"
)

// Awaited steps hold no expressions, so that a user's text stays text. These members are
// only for them, and give a flow as code what a definition would otherwise have alone.
const (
	memberSignalURL     = "signal_url"
	memberContinueAsNew = "continue_as_new"
)

// maxLinkBytes bounds an awaited signal_url, all of which its URL carries.
const maxLinkBytes = 4 << 10

// compileSignalURL makes a set step whose value is a signal URL.
func compileSignalURL(c *compiler, _ *Step, n node, _ scope) Action {
	before := len(c.faults)
	o := c.object(n, []string{"signal", "payload", "title", "question"})
	name := c.need(o, "signal")
	signal, ok := c.text(name)
	if ok {
		c.refuse(name, CheckSignalName(signal))
	}
	options := map[string]string{}
	for _, option := range []string{"title", "question"} {
		if text, ok := c.text(o.get(option)); ok {
			options[option] = text
		}
	}
	if len(n.raw) > maxLinkBytes {
		c.report(n.pointer, "signal_url has %d bytes and the limit is %d KiB, since the URL carries them; send a smaller payload", len(n.raw), maxLinkBytes>>10)
	}
	if len(c.faults) > before {
		return &Set{}
	}
	fixed := "optional.none()"
	if raw, given := o.members["payload"]; given {
		fixed = decoding(raw)
	}
	call := fmt.Sprintf("${signal_url(%s, %s, %s)}", decoding(jsonOf(signal)), fixed, decoding(jsonOf(options)))
	template, faults := expr.Compile(jsonOf(call))
	for _, f := range faults {
		c.report(n.pointer, "%s", f.Message)
	}
	return &Set{Value: Value{Pointer: "/" + memberSignalURL, template: template, parse: anything}}
}

// decoding returns an expression that gives some JSON exactly. Hex needs no escapes.
func decoding(raw []byte) string { return fmt.Sprintf(`json.decode(string(hex.decode("%x")))`, raw) }

// jsonOf encodes text, or a map of it, that came from checked JSON.
func jsonOf[T string | map[string]string](v T) json.RawMessage {
	raw, _ := payload.Marshal(v)
	return raw
}

// compileContinueAsNew makes a continue step. The core checks that its task may end the flow's work.
func compileContinueAsNew(c *compiler, _ *Step, n node, s scope) Action {
	if s.depth > 1 {
		c.report(n.pointer, "continue_as_new cannot be inside another step; await it by itself")
	}
	return c.next(n, s)
}
