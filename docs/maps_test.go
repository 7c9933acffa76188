package docs_test

import (
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/internal/definition"
)

func textOf(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile(path.Join(root, file))
	if err != nil {
		t.Error(err)
	}
	return string(text)
}

// matches returns the groups of each match. It fails if there is none, since a test of nothing would pass.
func matches(t *testing.T, pattern, text string) [][]string {
	t.Helper()
	all := regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1)
	if len(all) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	return all
}

func TestTheCodeMapNamesWhatItsFilesDeclare(t *testing.T) {
	for _, row := range matches(t, "(?m)\\| `(\\S+)` \\| `(\\w+)` \\|$", prose(t, "docs/contribute/code-map.md")) {
		file, name := row[1], row[2]
		declaration := regexp.MustCompile(`(?m)^(func (\([^)]*\) )?|type |var |CREATE FUNCTION fn\.)` + name + `\b`)
		if !declaration.MatchString(textOf(t, file)) {
			t.Errorf("code-map.md says that %s declares %s, and it does not", file, name)
		}
	}
}

func TestTheMapOfTablesListsEveryTable(t *testing.T) {
	schema := textOf(t, "internal/db/migrate.go")
	for _, file := range files(t, ".sql") {
		if path.Dir(file) == "migrations" {
			schema += textOf(t, file)
		}
	}
	tables := map[string]bool{}
	for _, change := range matches(t, `CREATE (?:UNLOGGED )?TABLE (\w+)|DROP TABLE (\w+)|ALTER TABLE (\w+) RENAME TO (\w+)`, schema) {
		delete(tables, change[2]+change[3])
		if name := change[1] + change[4]; name != "" {
			tables[name] = true
		}
	}
	for _, row := range matches(t, "(?m)^\\| `(\\w+)` \\|", prose(t, "docs/contribute/tables.md")) {
		if !tables[row[1]] {
			t.Errorf("tables.md lists %s twice, or no migration creates it", row[1])
		}
		delete(tables, row[1])
	}
	for name := range tables {
		t.Errorf("tables.md has no row for %s", name)
	}
}

func TestThePathsInTheContributorsPagesExist(t *testing.T) {
	isPath := regexp.MustCompile(`^(internal|queries|migrations|client|worker|sdk|test|cmd|\.ci)/[\w./-]*$`)
	for _, page := range files(t, ".md") {
		if path.Dir(page) != "docs/contribute" && page != "CONTRIBUTING.md" && page != "queries/README.md" {
			continue
		}
		for _, span := range codeSpan.FindAllString(prose(t, page), -1) {
			name := strings.Trim(span, "`")
			if !isPath.MatchString(name) || path.Base(name) == "kind_assert.go" { // the imaginary kind of step-kinds.md
				continue
			}
			if _, err := os.Stat(path.Join(root, name)); err != nil {
				t.Errorf("%s names %s, which does not exist", page, name)
			}
		}
	}
}

func TestTheManualAndTheConsoleKnowEveryKindOfStep(t *testing.T) {
	for file, pattern := range map[string]string{"docs/build/steps.md": "\\| \\[`(\\w+)`\\]", "internal/console/web/flow/kinds.js": `"(\w+)"`} {
		named := matches(t, pattern, textOf(t, file))
		for _, kind := range definition.Kinds() {
			if !slices.ContainsFunc(named, func(match []string) bool { return match[1] == string(kind) }) {
				t.Errorf("%s does not list the kind %s", file, kind)
			}
		}
	}
}
