package docs_test

import (
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/sluiceflow/sluice/"

// layers maps each folder in the table of packages to its row, counted from the top.
type layers map[string]int

func readLayers(t *testing.T) layers {
	t.Helper()
	_, section, _ := strings.Cut(prose(t, "docs/contribute/architecture.md"), "\n## Packages\n")
	section, _, _ = strings.Cut(section, "\n## ")
	rows := layers{}
	for row, line := range strings.Split(section, "\n| ")[1:] {
		cell, _, _ := strings.Cut(line, "|")
		for _, span := range codeSpan.FindAllString(cell, -1) {
			parent, names, _ := strings.Cut(strings.Trim(span, "`}"), "{")
			for name := range strings.SplitSeq(names, ",") {
				rows[parent+name] = row
			}
		}
	}
	return rows
}

// of returns the row of a folder, or of the nearest one above it.
func (l layers) of(folder string) (row int, listed bool) {
	for ; !listed && folder != "."; folder = path.Dir(folder) {
		row, listed = l[folder]
	}
	return row, listed
}

func TestImportsFollowTheTableOfPackages(t *testing.T) {
	rows := readLayers(t)
	for folder := range rows {
		if _, err := os.Stat(path.Join(root, folder)); err != nil {
			t.Errorf("the table lists %s, which does not exist", folder)
		}
	}
	for _, file := range files(t, ".go") {
		if strings.HasSuffix(file, "_test.go") {
			continue
		}
		own, listed := rows.of(file)
		if !listed {
			t.Errorf("the table has no row for %s", file)
			continue
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), path.Join(root, file), nil, parser.ImportsOnly)
		if err != nil {
			t.Fatal(err)
		}
		for _, spec := range parsed.Imports {
			imported, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), module)
			if row, _ := rows.of(imported); ours && (row < own || path.Dir(file) == "client" && imported != "internal/wire") {
				t.Errorf("%s must not import %s", file, imported)
			}
		}
	}
}

func TestTheServerDoesNotImportTheClient(t *testing.T) {
	out, err := exec.Command("go", "list", "-deps", module+"cmd/api", module+"cmd/worker").Output()
	if err != nil {
		t.Fatal(err)
	}
	if slices.Contains(strings.Fields(string(out)), module+"client") {
		t.Error("cmd/api or cmd/worker depends on client; use the types of internal/wire")
	}
}
