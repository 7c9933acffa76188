package flow

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// A field that is listed after one with a higher number is written, and then never read.
func TestStoredFieldsAreListedInRisingOrder(t *testing.T) {
	field, checked := regexp.MustCompile(`\(c, (\d+)[,)]`), 0
	for _, file := range check(filepath.Glob("*.go")) {
		for function := range strings.SplitSeq(string(check(os.ReadFile(file))), "\nfunc ") {
			last := 0
			for _, found := range field.FindAllStringSubmatch(function, -1) {
				number := check(strconv.Atoi(found[1]))
				if checked++; number <= last {
					t.Errorf("%s lists field %d after field %d", file, number, last)
				}
				last = number
			}
		}
	}
	if checked == 0 {
		t.Error("no fields were found")
	}
}
