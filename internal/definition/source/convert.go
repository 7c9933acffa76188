package source

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v4"

	"github.com/sluiceflow/sluice/internal/payload"
)

// MaxAliasBytes is how much aliases and merge keys may add to a document.
const MaxAliasBytes = 1 << 20

// maxFaults is where looking for more stops.
const maxFaults = 100

// converter writes a YAML tree as JSON.
type converter struct {
	doc      Document
	faults   []Fault
	path     []string
	open     map[*yaml.Node]bool // the collections being written or merged
	repeated int                 // bytes charged to aliases
	stopped  bool
}

// entry is a member of a mapping.
type entry struct {
	name   string
	line   int
	value  *yaml.Node
	merged bool
}

func convert(root *yaml.Node) (*Document, []Fault) {
	c := &converter{open: map[*yaml.Node]bool{}}
	c.value(root, false)
	if c.stopped {
		return nil, c.faults
	}
	c.doc.JSON = c.doc.text
	return &c.doc, c.faults
}

func (c *converter) report(line int, format string, args ...any) {
	if c.stopped {
		return
	}
	var pointer strings.Builder
	for _, name := range c.path {
		pointer.WriteString(payload.Pointer("", name))
	}
	c.faults = append(c.faults, NewFault(pointer.String(), line, fmt.Sprintf(format, args...)))
	c.stopped = len(c.faults) == maxFaults
}

func (c *converter) stop(line int, format string, args ...any) {
	c.report(line, format, args...)
	c.stopped = true
}

// charge counts what an alias repeats: some text, and the punctuation around it.
func (c *converter) charge(line int, text string) {
	if c.repeated += len(text) + len(`"",`); c.repeated > MaxAliasBytes {
		c.stop(line, "aliases repeat more than the limit of 1 MiB (%d bytes); use for_each or a child flow for what repeats", MaxAliasBytes)
	}
}

func (c *converter) mark(line int) {
	if marks := c.doc.marks; len(marks) == 0 || marks[len(marks)-1].line != line {
		c.doc.marks = append(marks, mark{len(c.doc.text), line})
	}
}

func (c *converter) write(s string) { c.doc.text = append(c.doc.text, s...) }

func (c *converter) quote(s string) {
	c.doc.text, _ = jsontext.AppendQuote(c.doc.text, s) // the text was checked to be UTF-8
}

// enter reports whether a collection may be read. If so, delete it from open afterwards.
func (c *converter) enter(n *yaml.Node) bool {
	switch {
	case c.open[n]:
		c.stop(n.Line, "the anchor &%s holds an alias of itself, which would never end", n.Anchor)
	case len(c.open) == payload.MaxDepth:
		c.stop(n.Line, "values may be nested %d deep, and this is deeper", payload.MaxDepth)
	case n.Style&yaml.TaggedStyle != 0 && n.Tag != "!!map" && n.Tag != "!!seq":
		c.report(n.Line, "%v", unknownTag(n.Tag))
	}
	c.open[n] = true
	return !c.stopped
}

func target(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

func (c *converter) value(n *yaml.Node, repeated bool) {
	if repeated = repeated || n.Kind == yaml.AliasNode; repeated {
		c.charge(n.Line, target(n).Value)
	}
	c.mark(n.Line)
	if n = target(n); n.Kind == yaml.ScalarNode {
		c.scalar(n)
		return
	}
	if !c.enter(n) {
		return
	}
	defer delete(c.open, n)
	if n.Kind == yaml.SequenceNode {
		c.write("[")
		for i, item := range n.Content {
			c.write(","[:min(i, 1)])
			c.inside(strconv.Itoa(i), item, repeated)
		}
		c.write("]")
		return
	}
	c.write("{")
	for i, e := range c.entries(n, repeated) {
		c.write(","[:min(i, 1)])
		c.mark(e.line)
		c.quote(e.name)
		c.write(":")
		c.inside(e.name, e.value, repeated || e.merged)
	}
	c.write("}")
}

func (c *converter) inside(name string, n *yaml.Node, repeated bool) {
	if !c.stopped {
		c.path = append(c.path, name)
		c.value(n, repeated)
		c.path = c.path[:len(c.path)-1]
	}
}

// entries lists a mapping's own members, then those that its << adds.
func (c *converter) entries(n *yaml.Node, repeated bool) (entries []entry) {
	lines := map[string]int{}
	var merges []*yaml.Node
	for i := 0; i < len(n.Content) && !c.stopped; i += 2 {
		key, line, value := target(n.Content[i]), n.Content[i].Line, n.Content[i+1]
		if repeated || key != n.Content[i] {
			c.charge(line, key.Value)
		}
		switch first := lines[key.Value]; {
		case key.Kind != yaml.ScalarNode:
			c.report(line, "a key must be text; quote a value that starts with { or [")
		case key.Value == "<<" && key.Style == 0 && value.Kind == yaml.SequenceNode:
			merges = append(merges, value.Content...)
		case key.Value == "<<" && key.Style == 0:
			merges = append(merges, value)
		case first > 0:
			c.path = append(c.path, key.Value)
			c.report(line, "duplicate key %s, first on line %d; remove one, or start a new entry with -", payload.Quote(key.Value), first)
			c.path = c.path[:len(c.path)-1]
		default:
			lines[key.Value] = line
			entries = append(entries, entry{name: key.Value, line: line, value: value})
		}
	}
	for _, from := range merges {
		for _, e := range c.merged(from) {
			if lines[e.name] == 0 {
				lines[e.name], e.merged = e.line, true
				entries = append(entries, e)
			}
		}
	}
	return entries
}

func (c *converter) merged(from *yaml.Node) []entry {
	c.charge(from.Line, "")
	n := target(from)
	if n.Kind != yaml.MappingNode {
		c.report(from.Line, "<< takes a mapping or a list of them, such as <<: *defaults")
		return nil
	}
	if !c.enter(n) {
		return nil
	}
	defer delete(c.open, n)
	return c.entries(n, true)
}

func (c *converter) scalar(n *yaml.Node) {
	literal, err := resolve(n)
	if err != nil {
		c.report(n.Line, "%v", err)
	}
	if literal == "" {
		c.quote(n.Value)
	} else {
		c.write(literal)
	}
}
