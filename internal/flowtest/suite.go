// Package flowtest reads *.test.yaml files and runs them on the pure core, with a virtual clock
// and stand-ins for whatever a flow calls. docs/build/testing.md describes the files.
package flowtest

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/definition/source"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
)

// extensions are those of definitions and of test files.
var extensions = []string{".yaml", ".yml", ".json"}

// testSuffix comes before a test file's extension.
const testSuffix = ".test"

// Problem is a mistake in a file, or a way in which a test has failed.
type Problem struct {
	File    string `json:"file"`
	Line    int    `json:"line,omitzero"`
	Message string `json:"message"`
}

// String writes the problem as compilers do, so that editors can jump to it.
func (p Problem) String() string {
	if p.Line == 0 {
		return p.File + ": " + p.Message
	}
	return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message)
}

// problems is an error that has its own files and lines.
type problems []Problem

func (p problems) Error() string { return p[0].String() }

func problemsIn(file string, faults []source.Fault) (all []Problem) {
	for _, f := range faults {
		all = append(all, Problem{file, f.Line, f.Message})
	}
	return all
}

// problemsOf reads the error of source.Read or definition.Parse.
func problemsOf(file string, err error) []Problem {
	only := Problem{File: file, Message: err.Error()}
	if refusal := fault.As(err); refusal != nil {
		if faults, ok := refusal.Fields["faults"].([]source.Fault); ok {
			return problemsIn(file, faults)
		}
		only.Line, _ = refusal.Fields["line"].(int)
	}
	return []Problem{only}
}

// WithoutExtension removes .yaml, .yml or .json from the end of a name.
func WithoutExtension(name string) string {
	if extension := filepath.Ext(name); slices.Contains(extensions, strings.ToLower(extension)) {
		return strings.TrimSuffix(name, extension)
	}
	return name
}

// Stem is a file's name without its folder and that extension.
func Stem(path string) string { return WithoutExtension(filepath.Base(path)) }

// HasTestName reports whether a path ends like order.test.yaml.
func HasTestName(path string) bool {
	return Stem(path) != filepath.Base(path) && strings.EqualFold(filepath.Ext(Stem(path)), testSuffix)
}

// IsTestFile tells a test file from what can be registered. The content decides
// where it can, because a definition's name may end in .test.
func IsTestFile(path string, text []byte) bool {
	doc, _, _ := source.Read(text)
	has := func(name string) bool { return doc != nil && payload.Member(doc.JSON, name) != nil }
	if has("tests") {
		return !has("steps") || HasTestName(path)
	}
	return HasTestName(path) && !has("steps") && !has("event") && !has("verify")
}

// Find returns the file of a name in a folder, whichever extension it has, or "".
func Find(folder, name string) string {
	for _, extension := range extensions {
		path := filepath.Join(folder, name+extension)
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			return path
		}
	}
	return ""
}

// Suite is a set of test files. They share their definitions, and the coverage of those.
// Its zero value is ready. It is not safe for concurrent use.
type Suite struct {
	subjects []*subject
	taken    map[stepBranch]bool
}

// stepBranch is a branch of one step.
type stepBranch struct {
	step   *definition.Step
	branch flow.Branch
}

// subject is a definition under test.
type subject struct {
	*definition.Definition
	path     string
	absolute string
	doc      *source.Document
	ran      bool
}

// open compiles the definition in a file, once. Its error is an *fs.PathError or problems.
func (s *Suite) open(path string) (*subject, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(s.subjects, func(d *subject) bool { return d.absolute == absolute }); i >= 0 {
		return s.subjects[i], nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(io.LimitReader(file, definition.MaxBytes+1))
	if err := errors.Join(err, file.Close()); err != nil {
		return nil, err
	}
	if len(text) > definition.MaxBytes {
		return nil, problems{{File: path, Message: fmt.Sprintf("the definition is over the limit of %d MiB", definition.MaxBytes>>20)}}
	}
	d, err := newSubject(path, text)
	if err != nil {
		return nil, err
	}
	d.absolute, s.subjects = absolute, append(s.subjects, d)
	return d, nil
}

func newSubject(path string, text []byte) (*subject, error) {
	parsed, err := definition.Parse(text)
	if err != nil {
		return nil, problems(problemsOf(path, err))
	}
	doc, _, err := source.Read(text)
	return &subject{Definition: parsed, path: path, doc: doc}, err
}

// causeOf leaves out the operation and the path.
func causeOf(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}
