package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// argument is a parameter of a route, or a member of its body.
type argument struct {
	name, wireName string
	in             string // the argument of Request that takes it
	annotation     string
	required       bool
}

// route is one operation under /v1 that answers with JSON or with nothing.
type route struct {
	name, method, path string
	arguments          []argument
	answer             string
	item               string // of a list that has pages
	repeatable         bool
	doc                string
}

var wordStart = regexp.MustCompile(`([a-z0-9])([A-Z])|([A-Z])([A-Z][a-z])`)

func snakeCase(name string) string {
	return strings.ToLower(strings.ReplaceAll(wordStart.ReplaceAllString(strings.ReplaceAll(name, "AmI", "Am-I"), "${1}${3}_${2}${4}"), "-", "_"))
}

func (r *route) add(wireName, in, annotation string, required bool) {
	name := snakeCase(wireName)
	for !isName(name) || slices.ContainsFunc(r.arguments, func(a argument) bool { return a.name == name }) {
		name += "_"
	}
	r.arguments = append(r.arguments, argument{name, wireName, in, annotation, required})
}

// inputType is annotation for what the caller gives, where a datetime will do for a time.
func (s spec) inputType(schema gjson.Result) string {
	if schema.Get("format").Str == "date-time" {
		return "str | datetime"
	}
	return s.annotation(schema, "api.")
}

var requestArguments = map[string]string{"path": "path", "query": "query", "header": "headers"}

func (s spec) route(path, method string, shared, operation gjson.Result) (r route, ok bool) {
	r = route{
		name: snakeCase(operation.Get("operationId").Str), method: strings.ToUpper(method), path: path, answer: "None",
		repeatable: method != "post" || operation.Get("x-repeatable").Bool(),
		doc:        docstring("        ", operation.Get("summary").Str+".", operation.Get("description").Str),
	}
	for _, p := range slices.Concat(shared.Array(), operation.Get("parameters").Array()) {
		p = s.resolve(p)
		r.add(p.Get("name").Str, requestArguments[p.Get("in").Str], s.inputType(p.Get("schema")), p.Get("required").Bool())
	}
	// openapi.yaml describes these two in words, because a parameter would change the Go client's signatures.
	for _, condition := range []string{"If-Match", "If-None-Match"} {
		if operation.Get("responses.412").Exists() && !slices.ContainsFunc(r.arguments, func(a argument) bool { return a.wireName == condition }) {
			r.add(condition, "headers", "str", false)
		}
	}
	body := s.resolve(operation.Get("requestBody"))
	if schema := body.Get("content.application/json.schema"); schema.Exists() {
		members := s.properties(schema)
		if len(members) == 0 {
			r.add("body", "body", s.inputType(schema), body.Get("required").Bool())
		}
		for _, p := range members {
			r.add(p.name, "fields", s.inputType(p.schema), p.required)
		}
	}
	for status, response := range operation.Get("responses").ForEach {
		content := s.resolve(response).Get("content")
		if status.Str[0] != '2' || !content.Exists() {
			continue
		}
		schema := content.Get("application/json.schema")
		if !schema.Exists() {
			return r, false
		}
		r.answer = s.annotation(schema, "api.")
		if items := s.resolve(schema).Get("properties.items.items"); items.Exists() && slices.ContainsFunc(r.arguments, isCursor) {
			r.item = s.annotation(items, "api.")
		}
	}
	return r, true
}

func isCursor(a argument) bool { return a.name == "cursor" }

// signature lists the arguments. Those of the path, and a whole body, may be given by position.
func (r route) signature() string {
	positional, named := []string{"self"}, []string{"*"}
	for _, a := range r.arguments {
		text := a.name + ": " + a.annotation
		if !a.required {
			text = strings.TrimSuffix(text, " | None") + " | None = None"
		}
		if a.in == "path" || a.in == "body" {
			positional = append(positional, text)
		} else {
			named = append(named, text)
		}
	}
	if len(named) > 1 {
		positional = append(positional, named...)
	}
	return "(\n        " + strings.Join(positional, ",\n        ") + ",\n    )"
}

func (r route) request() string {
	parts := []string{fmt.Sprintf("%q, %q, repeatable=%s", r.method, r.path, map[bool]string{true: "True", false: "False"}[r.repeatable])}
	for _, in := range []string{"path", "query", "headers", "fields", "body"} {
		var members []string
		for _, a := range r.arguments {
			if a.in == in {
				members = append(members, fmt.Sprintf("%q: %s", a.wireName, a.name))
			}
		}
		switch {
		case len(members) == 0:
		case in == "body":
			parts = append(parts, "body=body")
		default:
			parts = append(parts, in+"={"+strings.Join(members, ", ")+"}")
		}
	}
	return "Request(\n            " + strings.Join(parts, ",\n            ") + ",\n        )"
}

// flavor is what differs between the plain client and the async one.
type flavor struct{ class, async, await, iterator string }

func (f flavor) write(out *strings.Builder, routes []route) {
	fmt.Fprintf(out, `

class %sRoutes(ABC):
    """A method for each route, and an iterator for each list."""

    @abstractmethod
    %sdef _send(self, request: Request) -> Any: ...

    @abstractmethod
    def _pages(self, request: Request) -> %s[Any]: ...
`, f.class, f.async, f.iterator)
	for _, r := range routes {
		result := "return "
		if r.answer == "None" {
			result = ""
		}
		fmt.Fprintf(out, "\n    %sdef %s%s -> %s:\n%s        %s%sself._send(%s)\n", f.async, r.name, r.signature(), r.answer, r.doc, result, f.await, r.request())
		if name, isList := strings.CutPrefix(r.name, "list_"); isList && r.item != "" {
			doc := docstring("        ", "Yield the items of every page of `"+r.name+"`.")
			fmt.Fprintf(out, "\n    def %s%s -> %s[%s]:\n%s        return self._pages(%s)\n", name, r.signature(), f.iterator, r.item, doc, r.request())
		}
	}
}

// routes writes the two base classes of the clients.
func (s spec) routes() string {
	var routes []route
	for path, item := range s.Get("paths").ForEach {
		for method, operation := range item.ForEach {
			if !strings.HasPrefix(path.Str, "/v1/") || !operation.Get("operationId").Exists() {
				continue
			}
			if r, ok := s.route(path.Str, method.Str, item.Get("parameters"), operation); ok {
				routes = append(routes, r)
			}
		}
	}
	var out strings.Builder
	out.WriteString(`# mypy: no-warn-return-any

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterator
from datetime import datetime
from typing import Any, Literal

from . import api
from ._request import Request
`)
	flavor{iterator: "Iterator"}.write(&out, routes)
	flavor{class: "Async", async: "async ", await: "await ", iterator: "AsyncIterator"}.write(&out, routes)
	return out.String()
}
