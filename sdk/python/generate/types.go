package main

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// spec is the whole of openapi.yaml.
type spec struct{ gjson.Result }

// resolve follows a $ref, if the node is one.
func (s spec) resolve(node gjson.Result) gjson.Result {
	if ref := node.Get("$ref").Str; ref != "" {
		return s.Get(strings.ReplaceAll(strings.TrimPrefix(ref, "#/"), "/", "."))
	}
	return node
}

// property is a member of an object's schema.
type property struct {
	name     string
	schema   gjson.Result
	required bool
}

// properties lists an object's members, or nothing if it may have others too.
func (s spec) properties(schema gjson.Result) (all []property) {
	schema = s.resolve(schema)
	if schema.Get("additionalProperties").Bool() {
		return nil
	}
	for _, part := range schema.Get("allOf").Array() {
		all = append(all, s.properties(part)...)
	}
	for name, member := range schema.Get("properties").ForEach {
		required := slices.ContainsFunc(schema.Get("required").Array(), func(r gjson.Result) bool { return r.Str == name.Str })
		all = append(all, property{name.Str, member, required})
	}
	return all
}

var scalars = map[string]string{"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}

// annotation spells a schema as a Python type. The names of other schemas get the prefix.
func (s spec) annotation(schema gjson.Result, prefix string) string {
	if ref := schema.Get("$ref").Str; ref != "" {
		if len(s.properties(schema)) > 0 && strings.Contains(s.resolve(schema).Get("type").Raw, `"null"`) {
			return prefix + path.Base(ref) + " | None"
		}
		return prefix + path.Base(ref)
	}
	var choices []string
	for _, choice := range slices.Concat(schema.Get("anyOf").Array(), schema.Get("oneOf").Array()) {
		choices = append(choices, s.annotation(choice, prefix))
	}
	for _, kind := range schema.Get("type").Array() {
		switch values := schema.Get("additionalProperties"); {
		case kind.Str == "string" && schema.Get("enum").Exists():
			choices = append(choices, "Literal"+strings.NewReplacer(",null", "", ",", ", ").Replace(schema.Get("enum").Raw))
		case kind.Str == "array":
			choices = append(choices, "list["+strings.TrimSuffix(s.annotation(schema.Get("items"), prefix), " | None")+"]")
		case kind.Str == "object" && values.IsObject():
			choices = append(choices, "dict[str, "+s.annotation(values, prefix)+"]")
		case kind.Str == "object":
			choices = append(choices, "dict[str, Any]")
		default:
			choices = append(choices, scalars[kind.Str])
		}
	}
	if len(choices) == 0 {
		return "Any"
	}
	return strings.Join(choices, " | ")
}

var (
	keywords   = strings.Fields("and as assert async await break class continue def del elif else except finally for from global if import in is lambda nonlocal not or pass raise return self try while with yield")
	identifier = regexp.MustCompile(`^[A-Za-z_]\w*$`)
)

func isName(name string) bool {
	return identifier.MatchString(name) && !slices.Contains(keywords, name)
}

// docstring writes paragraphs as one indented docstring, or nothing if they are empty.
func docstring(indent string, paragraphs ...string) string {
	text := strings.TrimSpace(strings.Join(paragraphs, "\n\n"))
	if text == "" {
		return ""
	}
	text = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n\n", "\n\n"+indent, "\n", "\n"+indent).Replace(text)
	return indent + `"""` + text + `"""` + "\n"
}

// types writes a TypedDict or an alias for each schema.
func (s spec) types() string {
	var out strings.Builder
	out.WriteString(`"""The JSON shapes of Sluice's API. Each is a plain dict, list or value when the program runs."""

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict
`)
	for name, schema := range s.Get("components.schemas").ForEach {
		members := s.properties(schema)
		description := schema.Get("description").Str
		switch out.WriteString("\n\n"); {
		case len(members) == 0:
			fmt.Fprintf(&out, "%s: TypeAlias = %q\n%s", name.Str, s.annotation(schema, ""), docstring("", description))
		case slices.ContainsFunc(members, func(p property) bool { return !isName(p.name) }):
			fmt.Fprintf(&out, "%s = TypedDict(%[1]q, {\n", name.Str)
			for _, p := range members {
				fmt.Fprintf(&out, "    %q: %s,\n", p.name, s.memberType(p))
			}
			out.WriteString("})\n" + docstring("", description))
		default:
			fmt.Fprintf(&out, "class %s(TypedDict):\n%s", name.Str, docstring("    ", description))
			for _, p := range members {
				fmt.Fprintf(&out, "    %s: %s\n%s", p.name, s.memberType(p), docstring("    ", p.schema.Get("description").Str))
			}
		}
	}
	return out.String()
}

// memberType quotes a type that names a schema, which may come later in the file.
func (s spec) memberType(p property) string {
	text := s.annotation(p.schema, "")
	if strings.Contains(p.schema.Raw, `"$ref"`) {
		text = fmt.Sprintf("%q", text)
	}
	if p.required {
		return text
	}
	return "NotRequired[" + text + "]"
}
