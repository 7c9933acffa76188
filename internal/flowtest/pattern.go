package flowtest

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/payload"
)

// segment is one name in a path, with its item or iteration.
type segment struct {
	name  string
	index int
}

const noIndex = -1

func segmentsOf(path string) (segments []segment) {
	for part := range strings.SplitSeq(path, ".") {
		name, index, indexed := strings.Cut(strings.TrimSuffix(part, "]"), "[")
		s := segment{name, noIndex}
		if indexed {
			s.index, _ = strconv.Atoi(index) // the core wrote it, or pathSyntax has checked it
		}
		segments = append(segments, s)
	}
	return segments
}

// pattern names steps by the end of their paths. An index that it leaves out matches any.
type pattern struct {
	text     string
	segments []segment
	pointer  string
	isCall   bool // it must name an http, activity or flow step
}

var pathSyntax = regexp.MustCompile(`^\w+(\[\d{1,9}\])?(\.\w+(\[\d{1,9}\])?)*$`)

// pattern reads text that stands at a pointer.
func (r *reader) pattern(text, pointer string, isCall bool) *pattern {
	p := &pattern{text: text, pointer: pointer, isCall: isCall}
	if !pathSyntax.MatchString(text) {
		r.add(pointer, "%s is not a step's name or path, such as charge or rows[3].store", payload.Quote(text))
		return p
	}
	p.segments, r.patterns = segmentsOf(text), append(r.patterns, p)
	return p
}

func (r *reader) patternList(n node) (patterns []*pattern) {
	for _, item := range r.list(n) {
		patterns = append(patterns, r.pattern(r.text(item), item.Pointer, false))
	}
	return patterns
}

func (p *pattern) matches(path []segment) bool {
	return len(path) >= len(p.segments) && slices.EqualFunc(p.segments, path[len(path)-len(p.segments):], func(want, got segment) bool {
		return want.name == got.name && (want.index == noIndex || want.index == got.index)
	})
}

// comparePatterns puts the more exact first: that with more indexes, and then the longer.
func comparePatterns(a, b *pattern) int {
	return cmp.Or(cmp.Compare(strings.Count(b.text, "["), strings.Count(a.text, "[")), cmp.Compare(len(b.segments), len(a.segments)))
}

// place is a step in a definition. Its path has the index 0 where a flow's would have one.
type place struct {
	*definition.Step
	path []segment
}

func (p place) String() string {
	names := make([]string, len(p.path))
	for i, s := range p.path {
		names[i] = s.name
	}
	return strings.Join(names, ".")
}

func (p place) isCall() bool {
	return p.Kind == definition.KindHTTP || p.Kind == definition.KindActivity || p.Kind == definition.KindFlow
}

// fits reports whether a path could be the place's, as far as the shorter of the two goes.
func (p place) fits(path []segment) bool {
	n := min(len(path), len(p.path))
	return slices.EqualFunc(path[len(path)-n:], p.path[len(p.path)-n:], func(given, own segment) bool {
		return given.name == own.name && (given.index == noIndex || own.index != noIndex)
	})
}

func placesOf(steps []*definition.Step, around []segment) []place {
	places := make([]place, len(steps))
	for i, step := range steps {
		places[i] = place{step, append(slices.Clip(around), segment{step.Name, noIndex})}
	}
	return places
}

// within returns the steps of one of the place's lists.
func (p place) within(list definition.List) []place {
	path := slices.Clone(p.path)
	switch {
	case list.Name != "":
		path = append(path, segment{list.Name, noIndex})
	case p.Kind == definition.KindForEach || p.Kind == definition.KindLoop:
		path[len(path)-1].index = 0
	}
	return placesOf(list.Steps, path)
}

func (p place) catchList() []place {
	return p.within(definition.List{Name: "catch", Steps: p.Catch})
}

func (p place) compensateList() []place {
	return p.within(definition.List{Name: "compensate", Steps: p.Compensate})
}

// places lists all of the definition's steps, at any depth.
func (d *subject) places() (all []place) {
	var add func([]place)
	add = func(places []place) {
		for _, p := range places {
			all = append(all, p)
			for _, list := range p.Lists() {
				add(p.within(list))
			}
			add(p.catchList())
			add(p.compensateList())
		}
	}
	add(placesOf(d.Steps, nil))
	return all
}

// childOf returns the name of a flow step's definition, or "" if an expression gives it.
func (d *subject) childOf(step *definition.Step) (name string) {
	pointer := step.Pointer + "/flow/definition"
	node{Raw: d.JSON}.Walk(func(n node) bool {
		if n.Pointer == pointer && payload.IsString(n.Raw) && !strings.Contains(string(n.Raw), "${") {
			name = payload.Unquote(n.Raw)
		}
		return strings.HasPrefix(pointer, n.Pointer+"/")
	})
	return name
}

// reachable lists the steps of the file's definitions and of their children.
// It is not complete if some child's definition can be known only by running.
func (f *File) reachable() (places []place, hasChildren, complete bool) {
	complete = true
	seen := map[*subject]bool{nil: true}
	for queue := f.listed(); len(queue) > 0; queue = queue[1:] {
		d := queue[0]
		if seen[d] {
			continue
		}
		seen[d] = true
		for _, p := range d.places() {
			if places = append(places, p); p.Kind != definition.KindFlow {
				continue
			}
			hasChildren = true
			name := d.childOf(p.Step)
			child, err := f.definition(name)
			queue, complete = append(queue, child), complete && name != "" && err == nil
		}
	}
	return places, hasChildren, complete
}

// checkPatterns refuses a name that no step has. It could otherwise let a test pass by mistake.
func (f *File) checkPatterns(r *reader) {
	places, hasChildren, complete := f.reachable()
	if !complete {
		return
	}
	byName := map[string][]place{}
	var names []string
	for _, p := range places {
		byName[p.Name], names = append(byName[p.Name], p), append(names, p.Name)
	}
	for _, pat := range r.patterns {
		name := pat.segments[len(pat.segments)-1].name
		fitting := slices.DeleteFunc(slices.Clone(byName[name]), func(p place) bool {
			return !p.fits(pat.segments) || len(pat.segments) > len(p.path) && !hasChildren
		})
		switch {
		case len(byName[name]) == 0:
			hint := "use the step's name, not its activity's"
			if nearest := payload.Nearest(name, names); nearest != "" {
				hint = "did you mean " + payload.Quote(nearest) + "?"
			}
			r.add(pat.pointer, "%s has no step %s; %s", f.main.path, payload.Quote(name), hint)
		case len(fitting) == 0:
			r.add(pat.pointer, "no step has the path %s; that of %s is %s", pat.text, name, examplePath(byName[name][0]))
		case pat.isCall && !slices.ContainsFunc(fitting, place.isCall):
			r.add(pat.pointer, "%s is a %s step; only http, activity and flow steps make calls and take stand-ins", pat.text, fitting[0].Kind)
		}
	}
}

func examplePath(p place) string {
	parts := make([]string, len(p.path))
	for i, s := range p.path {
		if parts[i] = s.name; s.index != noIndex {
			parts[i] += "[0]"
		}
	}
	return strings.Join(parts, ".")
}
