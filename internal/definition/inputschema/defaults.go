package inputschema

import (
	"bytes"
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/sluiceflow/sluice/internal/payload"
)

// maxFillWork bounds one Fill, in bytes looked at. Each value counts for valueWork more.
const (
	maxFillWork = 16 * payload.MaxBytes
	valueWork   = 16
)

var errFillWork = errors.New("filling in its defaults takes too much work; give the schema fewer levels, or the input fewer values")

// Defaults fills inputs from a schema's default keywords. It is safe for concurrent use.
type Defaults struct {
	root     *subschema
	declared []*subschema // those with a default, in the order written
}

// subschema is what one schema object says about defaults.
type subschema struct {
	pointer    string
	value      []byte // its default, or nil
	properties []property
	items      *subschema
	also       []*subschema // from allOf and $ref
	ref        string
	named      bool // it is the root or a property, or applies to one, so its default can be used
	reached    bool
}

type property struct {
	name   string
	schema *subschema
}

// Default is one default keyword of a schema.
type Default struct {
	Pointer string
	Applied bool // Fill uses it
}

// The keywords that hold subschemas: by name, and otherwise.
var (
	keywordsOfMaps  = []string{"properties", "patternProperties", "dependentSchemas", "$defs", "definitions"}
	keywordsOfOther = []string{
		"items", "prefixItems", "additionalItems", "unevaluatedItems", "contains", "additionalProperties", "unevaluatedProperties",
		"allOf", "anyOf", "oneOf", "not", "if", "then", "else",
	}
)

// NewDefaults reads a schema of checked JSON.
func NewDefaults(schema []byte) *Defaults {
	d, byPointer := new(Defaults), map[string]*subschema{}
	d.root = d.read(schema, "", byPointer)
	for _, s := range byPointer {
		fragment, local := strings.CutPrefix(s.ref, "#")
		if pointer, err := url.PathUnescape(fragment); local && err == nil && byPointer[pointer] != nil {
			s.also = append(s.also, byPointer[pointer])
		}
	}
	d.root.reach(true)
	return d
}

// maxPointerBytes keeps a long key from being copied for each subschema below it.
const maxPointerBytes = 2048

func (d *Defaults) read(raw []byte, pointer string, byPointer map[string]*subschema) *subschema {
	s := &subschema{pointer: pointer}
	if !payload.IsObject(raw) || len(pointer) > maxPointerBytes {
		return s
	}
	byPointer[pointer] = s
	for key, value := range payload.Members(raw) {
		keyword := payload.Unquote(key)
		at := payload.Pointer(pointer, keyword)
		switch {
		case keyword == "default":
			s.value, d.declared = value, append(d.declared, s)
		case keyword == "$ref" && payload.IsString(value):
			s.ref = payload.Unquote(value)
		case slices.Contains(keywordsOfMaps, keyword) && payload.IsObject(value):
			for key, value := range payload.Members(value) {
				name := payload.Unquote(key)
				if inner := d.read(value, payload.Pointer(at, name), byPointer); keyword == "properties" {
					s.properties = append(s.properties, property{name, inner})
				}
			}
		case !slices.Contains(keywordsOfOther, keyword):
		case payload.IsArray(value):
			for i, item := range slices.Collect(payload.Items(value)) {
				if inner := d.read(item, payload.Pointer(at, strconv.Itoa(i)), byPointer); keyword == "allOf" {
					s.also = append(s.also, inner)
				}
			}
		default:
			if inner := d.read(value, at, byPointer); keyword == "items" {
				s.items = inner
			}
		}
	}
	return s
}

func (s *subschema) reach(named bool) {
	if s == nil || s.reached && (s.named || !named) {
		return
	}
	s.reached, s.named = true, named
	for _, p := range s.properties {
		p.schema.reach(true)
	}
	for _, other := range s.also {
		other.reach(named)
	}
	s.items.reach(false)
}

// Declared lists the schema's defaults.
func (d *Defaults) Declared() (all []Default) {
	for _, s := range d.declared {
		all = append(all, Default{s.pointer + "/default", s.named})
	}
	return all
}

// Fill adds the members that an input, of checked JSON, lacks. A member that is null is
// present. An input that is null gets the schema's own default, or else those of its properties.
func (d *Defaults) Fill(input []byte) ([]byte, error) {
	if len(d.declared) == 0 {
		return input, nil
	}
	var f filling
	filled := f.input(d.root, input)
	return filled, f.err
}

// filling is one call of Fill.
type filling struct {
	using []*subschema // whose defaults are being filled in, so that a recursive schema ends
	work  int
	err   error
}

func (f *filling) input(root *subschema, input []byte) []byte {
	if !payload.IsNull(input) {
		return f.fill(root, input)
	}
	if filled := f.absent(root); filled != nil {
		return filled
	}
	if filled := f.fill(root, []byte("{}")); len(filled) > len("{}") {
		return filled
	}
	return input
}

// applying lists s and the subschemas that apply wherever it does.
func (f *filling) applying(s *subschema) []*subschema {
	all := []*subschema{s}
	for i := 0; i < len(all) && f.spend(0); i++ {
		for _, other := range all[i].also {
			if f.spend(len(all)) && !slices.Contains(all, other) {
				all = append(all, other)
			}
		}
	}
	return all
}

func (f *filling) spend(bytes int) bool {
	if f.work += valueWork + bytes; f.work > maxFillWork {
		f.err = errFillWork
	}
	return f.err == nil
}

// absent returns what takes the place of a value that is not there, or nil.
func (f *filling) absent(s *subschema) []byte {
	for _, each := range f.applying(s) {
		if each.value != nil && !slices.Contains(f.using, each) && len(f.using) < payload.MaxDepth && f.spend(len(each.value)) {
			f.using = append(f.using, each)
			filled := f.fill(s, each.value)
			f.using = f.using[:len(f.using)-1]
			return filled
		}
	}
	return nil
}

func (f *filling) fill(s *subschema, value []byte) []byte {
	for _, each := range f.applying(s) {
		switch {
		case each.properties != nil && payload.IsObject(value) && f.spend(len(value)):
			value = f.fillObject(each.properties, value)
		case each.items != nil && payload.IsArray(value) && f.spend(len(value)):
			var items [][]byte
			for item := range payload.Items(value) {
				items = append(items, f.fill(each.items, item))
			}
			value = join("[", items, "]")
		}
	}
	return value
}

func (f *filling) fillObject(properties []property, object []byte) []byte {
	missing := make(map[string]*subschema, len(properties))
	for _, p := range properties {
		missing[p.name] = p.schema
	}
	var members [][]byte
	for key, value := range payload.Members(object) {
		if name := payload.Unquote(key); missing[name] != nil {
			value = f.fill(missing[name], value)
			delete(missing, name)
		}
		members = append(members, slices.Concat(key, []byte(":"), value))
	}
	for _, p := range properties {
		if missing[p.name] == nil {
			continue
		}
		if value := f.absent(p.schema); value != nil {
			key, _ := payload.Marshal(p.name) // it came from JSON
			members = append(members, slices.Concat(key, []byte(":"), value))
		}
	}
	return join("{", members, "}")
}

func join(open string, parts [][]byte, shut string) []byte {
	return slices.Concat([]byte(open), bytes.Join(parts, []byte(",")), []byte(shut))
}
