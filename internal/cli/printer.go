package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"
	"text/tabwriter"
	"unicode"
	"unicode/utf8"

	"github.com/sluiceflow/sluice/internal/payload"
)

// printer writes to a terminal or a pipe. Every method but Write escapes control
// characters, so that users' text cannot drive the terminal.
type printer struct {
	mu     sync.Mutex
	to     io.Writer
	failed error
}

// Write passes bytes on as they are, and remembers a failure such as a full disk.
func (p *printer) Write(data []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	n, err := p.to.Write(data)
	if p.failed == nil {
		p.failed = err
	}
	return n, err
}

func (p *printer) failure() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.failed
}

// line prints exactly one line, whatever the arguments hold.
func (p *printer) line(format string, args ...any) {
	fmt.Fprintln(p, escape(fmt.Sprintf(format, args...), ""))
}

// text prints text with its line breaks and tabs.
func (p *printer) text(text string) {
	fmt.Fprint(p, escape(strings.ReplaceAll(text, "\r\n", "\n"), "\n\t"))
}

// table prints rows in aligned columns.
func (p *printer) table(rows [][]string) {
	var aligned strings.Builder
	w := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = escape(cell, "")
		}
		fmt.Fprintln(w, strings.Join(cells, "\t"))
	}
	_ = w.Flush() // a Builder cannot fail
	for line := range strings.Lines(aligned.String()) {
		fmt.Fprintln(p, strings.TrimRight(line, " \n"))
	}
}

// facts prints names and values, leaving out those that have none.
func (p *printer) facts(rows [][]string) {
	p.table(slices.DeleteFunc(rows, func(row []string) bool { return row[1] == none || row[1] == "" }))
}

// section prints a table with a heading row after a blank line, if it has other rows.
func (p *printer) section(rows [][]string) {
	if len(rows) > 1 {
		p.line("")
		p.table(rows)
	}
}

// json prints a JSON text on one line, with its numbers untouched.
func (p *printer) json(raw []byte) { fmt.Fprintln(p, compact(raw)) }

func (p *printer) encode(v any) error {
	raw, err := payload.Marshal(v)
	if err == nil {
		p.json(raw)
	}
	return err
}

// indented prints a JSON text for people, each line after prefix.
func (p *printer) indented(prefix string, raw []byte) {
	var out bytes.Buffer
	if json.Indent(&out, []byte(compact(raw)), prefix, "  ") != nil {
		p.line("%s%s", prefix, raw)
		return
	}
	fmt.Fprintf(p, "%s%s\n", prefix, &out)
}

// compact puts a JSON text on one line, and escapes the control characters that JSON allows.
func compact(raw []byte) string {
	if len(raw) == 0 {
		return "null"
	}
	var tight bytes.Buffer
	if json.Compact(&tight, raw) != nil {
		return escape(string(raw), "")
	}
	var out strings.Builder
	for _, r := range tight.String() {
		if controlsTerminal(r) {
			fmt.Fprintf(&out, `\u%04x`, r)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// controlsTerminal reports whether a terminal acts on r, or reorders the text around it, instead of showing it.
func controlsTerminal(r rune) bool {
	return unicode.IsControl(r) || '\u2028' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069'
}

// escape writes such characters as Go does, except those in keep.
func escape(text, keep string) string {
	var out strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if r == utf8.RuneError && size == 1 || controlsTerminal(r) && !strings.ContainsRune(keep, r) {
			out.WriteString(strings.Trim(strconv.Quote(text[:size]), `"`))
		} else {
			out.WriteString(text[:size])
		}
		text = text[size:]
	}
	return out.String()
}
