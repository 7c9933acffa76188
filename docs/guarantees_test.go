package docs_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestEveryTestThatAGuaranteeNamesExists(t *testing.T) {
	declared, declaration := map[string]bool{}, regexp.MustCompile(`func (Test\w+)\(`)
	for _, file := range files(t, ".go") {
		if !strings.HasSuffix(file, "_test.go") {
			continue
		}
		source, err := os.ReadFile(filepath.Join(root, file))
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range declaration.FindAllSubmatch(source, -1) {
			declared[string(match[1])] = true
		}
	}
	named := regexp.MustCompile(`\bTest[A-Z]\w+`).FindAllString(prose(t, "docs/reference/guarantees.md"), -1)
	if len(named) == 0 {
		t.Error("docs/reference/guarantees.md names no test")
	}
	for _, name := range named {
		if !declared[name] {
			t.Errorf("docs/reference/guarantees.md names %s, which does not exist", name)
		}
	}
}
