package http

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"html/template"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"

	"github.com/sluiceflow/sluice"
)

// reference is openapi.yaml as a web page, rendered when it is first asked for.
var reference = sync.OnceValues(func() ([]byte, error) {
	var file yaml.Node
	if err := yaml.Unmarshal(sluice.OpenAPI, &file); err != nil {
		return nil, err
	}
	return render("reference.html", node{yaml: file.Content[0], root: file.Content[0]})
})

func showReference(c *call) error {
	page, err := reference()
	if err != nil {
		return err
	}
	return c.html(http.StatusOK, page)
}

// node is a part of openapi.yaml, for the template to walk in the file's order.
type node struct {
	Name       string // a member's key, or an item's text
	yaml, root *yaml.Node
}

// children returns an object's members, a list's items, or a scalar by itself.
func (n node) children() (children []node) {
	switch content := n.yaml.Content; n.yaml.Kind {
	case yaml.MappingNode:
		for member := range slices.Chunk(content, 2) {
			children = append(children, node{member[0].Value, member[1], n.root})
		}
	case yaml.SequenceNode:
		for _, item := range content {
			children = append(children, node{item.Value, item, n.root})
		}
	case yaml.ScalarNode:
		children = []node{{n.yaml.Value, n.yaml, n.root}}
	}
	return children
}

// Get returns a member, looking behind a $ref. An absent one is empty.
func (n node) Get(name string) node {
	for _, member := range n.children() {
		if member.Name == name && n.yaml.Kind == yaml.MappingNode {
			return member
		}
	}
	if name == "$ref" || n.Text("$ref") == "" {
		return node{name, &yaml.Node{}, n.root}
	}
	target := node{yaml: n.root, root: n.root}
	for _, step := range strings.Split(n.Text("$ref"), "/")[1:] {
		target = target.Get(step)
	}
	return target.Get(name)
}

// Each returns the children of a member.
func (n node) Each(name string) []node { return n.Get(name).children() }

// Text returns a scalar member.
func (n node) Text(name string) string { return n.Get(name).yaml.Value }

// Lists reports whether a list member holds a word.
func (n node) Lists(name, word string) bool {
	return slices.ContainsFunc(n.Each(name), func(item node) bool { return item.Name == word })
}

var codeSpan = regexp.MustCompile("`([^`]+)`")

// Prose returns the description. Code spans and paragraphs are all the Markdown that the file uses.
func (n node) Prose() template.HTML {
	text := template.HTMLEscapeString(strings.TrimSpace(n.Text("description")))
	text = codeSpan.ReplaceAllString(text, "<code>$1</code>")
	return template.HTML(strings.ReplaceAll(text, "\n\n", "<br><br>")) // escaped above
}

// Shape names a schema's type, with links to named schemas.
func (n node) Shape() template.HTML {
	var choices []string
	if ref := n.Text("$ref"); ref != "" {
		choices = append(choices, fmt.Sprintf(`<a href="#%s">%[1]s</a>`, template.HTMLEscapeString(path.Base(ref))))
	} else if values := n.Each("enum"); values != nil {
		for _, value := range values {
			choices = append(choices, "<code>"+template.HTMLEscapeString(value.Name)+"</code>")
		}
	} else {
		for _, choice := range append(n.Each("anyOf"), n.Each("type")...) {
			choices = append(choices, n.choiceShape(choice))
		}
	}
	return template.HTML(cmp.Or(strings.Join(choices, " | "), "any JSON")) // each part is escaped
}

func (n node) choiceShape(choice node) string {
	switch {
	case choice.yaml.Kind == yaml.MappingNode:
		return string(choice.Shape())
	case choice.Name == "array":
		return "list of " + string(n.Get("items").Shape())
	case choice.Name == "object" && n.Each("additionalProperties") != nil:
		return "map of " + string(n.Get("additionalProperties").Shape())
	case choice.Name == "string" && n.Text("format") == "date-time":
		return "time"
	}
	return template.HTMLEscapeString(choice.Name)
}

// Example returns a schema's first example as indented JSON, or "".
func (n node) Example() (string, error) {
	examples := n.Each("examples")
	if len(examples) == 0 {
		return "", nil
	}
	var indented bytes.Buffer
	err := json.Indent(&indented, []byte(examples[0].json()), "", "  ")
	return indented.String(), err
}

// json keeps the order of members, which decoding into a map would lose.
func (n node) json() string {
	switch {
	case n.yaml.Kind == yaml.MappingNode:
		member := func(m node) string { return strconv.Quote(m.Name) + ":" + m.json() }
		return "{" + strings.Join(convert(n.children(), member), ",") + "}"
	case n.yaml.Kind == yaml.SequenceNode:
		return "[" + strings.Join(convert(n.children(), node.json), ",") + "]"
	case n.yaml.ShortTag() == "!!str":
		return strconv.Quote(n.yaml.Value)
	}
	return n.yaml.Value
}

// operation is one route or webhook.
type operation struct {
	Method, Path string
	Parameters   []node
	Spec         node
}

// Operations returns the routes and webhooks that have a tag.
func (n node) Operations(tag string) (operations []operation) {
	for _, item := range append(n.Each("paths"), n.Each("webhooks")...) {
		for _, method := range methods {
			if spec := item.Get(strings.ToLower(method)); spec.Lists("tags", tag) {
				operations = append(operations, operation{method, item.Name, append(item.Each("parameters"), spec.Each("parameters")...), spec})
			}
		}
	}
	return operations
}
