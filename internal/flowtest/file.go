package flowtest

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/internal/definition/source"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/flowtest/world"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/policy"
)

// What a test has unless it says otherwise.
const defaultID = "test"

var defaultStart = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)

// File is a test file that has been checked.
type File struct {
	Path  string
	Tests []*Test

	suite    *Suite
	doc      *source.Document
	main     *subject
	named    map[string]*subject // the definitions of children
	standIns standIns
	secrets  map[string]string
}

// Test is one test of a File.
type Test struct {
	Name string
	Line int

	pointer   string
	start     world.Start
	startTime time.Time
	runFor    *time.Duration // nil to run to the end
	standIns  standIns
	sends     []send
	expect    expectation
}

// forTests rewords what source.Read says of definitions.
var forTests = strings.NewReplacer(
	"the definition is empty; it needs at least a list of steps", "the file is empty; it needs a list of tests",
	"put each definition in a file of its own", "put all of the tests in one list, or in files of their own",
	"the definition", "the file",
)

// Load reads a test file and its definitions. It returns either the file or all that is wrong.
func (s *Suite) Load(path string, text []byte) (*File, []Problem) { return s.load(path, text, nil) }

// load takes a main definition that is not in a file.
func (s *Suite) load(path string, text []byte, main *subject) (*File, []Problem) {
	doc, syntax, err := source.Read(text)
	if wrong := problemsIn(path, syntax); err != nil || doc == nil || len(wrong) > 0 {
		if err != nil {
			wrong = problemsOf(path, err)
		}
		for i := range wrong {
			wrong[i].Message = forTests.Replace(wrong[i].Message)
		}
		return nil, wrong
	}
	if payload.Member(doc.JSON, "steps") != nil && payload.Member(doc.JSON, "tests") == nil {
		return nil, []Problem{{File: path, Message: "this is a definition; its tests go in a file such as " + strings.TrimSuffix(Stem(path), testSuffix) + ".test.yaml"}}
	}

	f, r := &File{Path: path, suite: s, doc: doc, main: main, named: map[string]*subject{}}, new(reader)
	top := r.object(node{Raw: doc.JSON}, "definition", "definitions", "secrets", "stand_ins", "tests")
	f.secrets, f.standIns = r.texts(top["secrets"]), r.standIns(top["stand_ins"])
	f.readTests(r, top["tests"])
	elsewhere := f.openDefinitions(r, top)
	if f.main != nil && len(elsewhere) == 0 {
		f.checkPatterns(r)
	}
	if wrong := append(f.located(r.faults), elsewhere...); len(wrong) > 0 {
		return nil, wrong
	}
	return f, nil
}

// located gives faults their lines, and puts them in that order.
func (f *File) located(all faults) []Problem {
	f.doc.Locate(all)
	slices.SortStableFunc(all, func(a, b source.Fault) int { return cmp.Compare(a.Line, b.Line) })
	return problemsIn(f.Path, all)
}

func (f *File) readTests(r *reader, list node) {
	named := map[string]bool{}
	var places []source.Fault
	for _, n := range r.list(list) {
		t := r.test(n)
		if named[t.Name] && t.Name != "" {
			r.add(n.Pointer+"/name", "an earlier test is also named %s; give each its own name", payload.Quote(t.Name))
		}
		named[t.Name], f.Tests, places = true, append(f.Tests, t), append(places, source.Fault{Pointer: n.Pointer})
	}
	if len(f.Tests) == 0 && len(r.faults) == 0 {
		r.add(list.Pointer, "the file needs a list of tests, such as tests: [{name: it completes, input: {}}]")
	}
	f.doc.Locate(places)
	for i, t := range f.Tests {
		t.Line = places[i].Line
	}
}

func (r *reader) test(n node) *Test {
	before := len(r.faults)
	m := r.object(n, "name", "input", "stand_ins", "send", "expect", "run_for", "start_time", "id", "labels", "policy")
	t := &Test{
		Name: r.text(m["name"]), pointer: n.Pointer, startTime: defaultStart,
		start: world.Start{ID: cmp.Or(r.text(m["id"]), defaultID), Input: r.payload(m["input"]), Labels: r.texts(m["labels"]), Policy: m["policy"].Raw},
	}
	if t.Name == "" && len(r.faults) == before {
		r.add(n.Pointer, "a test needs a name, which says what it shows")
	}
	if err := flow.CheckID(t.start.ID); err != nil {
		r.add(m["id"].Pointer, "%v", err)
	}
	_, wrong := policy.Parse(t.start.Policy, policy.StartLevel)
	for _, refusal := range wrong {
		r.add(m["policy"].Pointer+refusal.Pointer, "%s", refusal.Detail)
	}
	if given := m["start_time"]; given.Raw != nil {
		if at, ok := timeOf(given); ok && at.Unix() > 0 {
			t.startTime = at
		} else {
			r.mustBe(given, "an RFC 3339 time after 1970, such as 2030-01-31T09:00:00Z")
		}
	}
	if m["run_for"].Raw != nil {
		t.runFor = new(r.duration(m["run_for"]))
	}
	t.standIns, t.sends, t.expect = r.standIns(m["stand_ins"]), r.sends(m["send"], t), r.expectation(m["expect"])
	return t
}

// openDefinitions returns the mistakes within the definitions' own files.
func (f *File) openDefinitions(r *reader, top members) (elsewhere []Problem) {
	folder := filepath.Dir(f.Path)
	open := func(pointer, path string) *subject {
		d, err := f.suite.open(path)
		if inside, ok := errors.AsType[problems](err); ok {
			elsewhere = append(elsewhere, inside...)
		} else if err != nil {
			r.add(pointer, "cannot read the definition %s: %v", path, causeOf(err))
		}
		return d
	}
	openWritten := func(n node) *subject {
		if !payload.IsString(n.Raw) {
			r.mustBe(n, "the path of a definition's file")
			return nil
		}
		path := filepath.FromSlash(payload.Unquote(n.Raw))
		if !filepath.IsAbs(path) {
			path = filepath.Join(folder, path)
		}
		return open(n.Pointer, cmp.Or(Find("", path), path))
	}
	switch name := Stem(f.Path); {
	case f.main != nil:
	case top["definition"].Raw != nil:
		f.main = openWritten(top["definition"])
	case !HasTestName(f.Path):
		r.add("", "say which file this one tests, as in definition: order.yaml")
	default:
		name = name[:len(name)-len(testSuffix)]
		if path := Find(folder, name); path != "" {
			f.main = open("", path)
		} else {
			r.add("", "there is no %s.yaml beside this file; say which file it tests, as in definition: order.yaml", name)
		}
	}
	names, listed := r.entries(top["definitions"], "an object of names and files")
	for _, name := range names {
		if d := openWritten(listed[name]); d != nil {
			f.named[name] = d
		}
	}
	return elsewhere
}

// definition finds a child's definition: as the file lists it, or else beside the main one, as apply would name it.
// It returns nil if there is none.
func (f *File) definition(name string) (*subject, error) {
	if d := f.named[name]; d != nil {
		return d, nil
	}
	path := Find(filepath.Dir(f.main.path), name)
	if path == "" {
		return nil, nil
	}
	d, err := f.suite.open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the definition %s: %w", path, causeOf(err))
	}
	f.named[name] = d
	return d, nil
}

// listed returns the definitions that the file names, in a fixed order.
func (f *File) listed() []*subject {
	all := []*subject{f.main}
	for _, name := range slices.Sorted(maps.Keys(f.named)) {
		all = append(all, f.named[name])
	}
	return all
}
