package source

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// The library supplies only the syntax tree: its own values follow YAML 1.1 in
// places, and pass numbers through float64. It refuses a %YAML 1.2 directive.
var versionDirective = regexp.MustCompile(`\A((?:[ \t]*(?:#.*)?\r?\n)*%YAML[ \t]+1\.)2`)

func readYAML(text []byte) (*Document, []Fault) {
	if f := checkCharacters(text); f != nil {
		return nil, []Fault{*f}
	}
	root, f := onlyDocument(versionDirective.ReplaceAll(text, []byte("${1}1")))
	if f != nil {
		return nil, []Fault{*f}
	}
	return convert(root)
}

// onlyDocument ignores empty documents, such as the one after a closing ---.
func onlyDocument(text []byte) (root *yaml.Node, _ *Fault) {
	loader, err := yaml.NewLoader(bytes.NewReader(text))
	for err == nil {
		var doc yaml.Node
		if err = loader.Load(&doc); err != nil || len(doc.Content) == 0 {
			continue
		}
		switch value := doc.Content[0]; {
		case value.Kind == yaml.ScalarNode && value.Value == "":
		case root != nil:
			return nil, &Fault{Line: value.Line, Message: "a second YAML document starts here; put each definition in a file of its own"}
		default:
			root = value
		}
	}
	switch {
	case !errors.Is(err, io.EOF):
		f := explain(err, text)
		return nil, new(NewFault("", f.Line, f.Message))
	case root == nil:
		return nil, &Fault{Line: 1, Message: "the definition is empty; it needs at least a list of steps"}
	}
	return root, nil
}

// checkCharacters finds what the library would refuse without a line, or would
// take for a line break as YAML 1.1 did.
func checkCharacters(text []byte) *Fault {
	for offset := 0; offset < len(text); {
		r, size := utf8.DecodeRune(text[offset:])
		var message string
		switch {
		case r == utf8.RuneError && size == 1:
			message = fmt.Sprintf("invalid UTF-8 (the byte 0x%02X); save the file as UTF-8", text[offset])
		case r == '\t' || r == '\n' || r == '\r':
		case r < ' ' || 0x7f <= r && r <= 0x9f || r == 0x2028 || r == 0x2029 || r == 0xfffe || r == 0xffff:
			message = fmt.Sprintf(`the control character U+%04X cannot stand in YAML; remove it, or write \u%04X in double quotes`, r, r)
		}
		if message != "" {
			return &Fault{Line: len(lineStarts(text[:offset])), Message: message}
		}
		offset += size
	}
	return nil
}

// quoted matches the quoted scalars of a line, and what comes just before each.
var quoted = regexp.MustCompile(`(^|[\s\[{,])("(?:[^"\\]|\\.)*"|'[^']*')`)

// explain adds the likely cause to a syntax error.
func explain(err error, text []byte) *Fault {
	failed, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		return &Fault{Line: 1, Message: "this is not YAML: " + err.Error()}
	}
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), "\n")
	f := &Fault{Line: min(max(failed.Mark.Line, 1), len(lines)), Message: "this is not YAML: " + failed.Message}
	line := lines[f.Line-1]
	switch indent := line[:len(line)-len(strings.TrimLeft(line, " \t"))]; {
	case strings.Contains(indent, "\t"):
		f.Message += "; this line is indented with a tab, and YAML needs spaces"
	case strings.HasPrefix(line, "```"):
		f.Message += "; remove the Markdown fence around the definition"
	case strings.Contains(line, "\u00a0") || f.Line > 1 && strings.Contains(lines[f.Line-2], ":\u00a0"):
		f.Message += "; there is a no-break space (U+00A0) on or just before this line, where YAML needs a plain one"
	case strings.Contains(failed.Message, "escape"):
		f.Message += `; a backslash starts an escape in double quotes, so use single quotes, or write the character itself`
	case strings.Contains(quoted.ReplaceAllString(line, "$1"), "${") && !strings.Contains(failed.Message, "key"),
		strings.Contains(line, "${") && strings.Count(line, `"`) > 2:
		f.Message += `; quote the whole value that holds the expression, as in '${a ? "b" : "c"}'`
	case strings.Contains(failed.Message, "mapping values"):
		f.Message += `; check the indentation, and quote a value that holds ": "`
	case failed.ContextMark.Line > 0 && failed.ContextMark.Line != f.Line:
		f.Message += fmt.Sprintf(" (%s from line %d); check the indentation, quotes and brackets", failed.ContextMsg, failed.ContextMark.Line)
	}
	return f
}
