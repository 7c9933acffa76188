package inputschema

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestInputsAreJudgedExactlyAndInBoundedTime(t *testing.T) {
	doubling := `{"$ref":"#/$defs/d64","$defs":{"d0":{}`
	for i := 1; i <= 64; i++ {
		doubling += fmt.Sprintf(`,"d%d":{"allOf":[{"$ref":"#/$defs/d%d"},{"$ref":"#/$defs/d%[2]d"}]}`, i, i-1)
	}
	for _, c := range []struct{ schema, input, pointer, want string }{
		{`{"required":["id"]}`, `{}`, "", "missing property 'id'"},
		{`{"properties":{"a/b":{"items":{"type":"string"}}}}`, `{"a/b":["x",1]}`, "/a~1b/1", "want string"},
		{`{"maximum":9007199254740992}`, `9007199254740993`, "", "maximum"},
		{`{"multipleOf":0.01}`, `19.99`, "", ""},
		{`{"type":"integer"}`, strings.Repeat("9", MaxDigits), "", ""},
		{`{"type":"object"}`, `{"n":1e999999999}`, "", ""},
		{`{"properties":{"n":{"type":"integer"}}}`, `{"n":1e999999999}`, "/n", "exponent"},
		{`{"not":{"minimum":1}}`, `1e99999999999999999999`, "", "exponent"},
		{`{"uniqueItems":true}`, `[1e-999999999,2]`, "/0", "exponent"},
		{`{"uniqueItems":true}`, `[` + strings.Repeat("1e999999999,", 30) + `2]`, "/0", "exponent"},
		{`{"$schema":"http://json-schema.org/draft-07/schema#","format":"date"}`, `"soon"`, "", "date"},
		{`{"$ref":"#"}`, `1`, "", "cycle"},
		{doubling + "}}", `1`, "", "too many steps"},
		{`{"anyOf":[{"items":{"$ref":"#"},"type":"array"},{"items":{"$ref":"#"},"type":"array"}]}`,
			strings.Repeat("[", 200) + "1" + strings.Repeat("]", 200), "", "too many steps"},
	} {
		s := New([]byte(c.schema))
		if faults := s.Faults(); len(faults) > 0 {
			t.Fatalf("%s: %v", c.schema, faults)
		}
		got := s.Check([]byte(c.input))
		if (got == nil) != (c.want == "") || got != nil && (got.Pointer != c.pointer || !strings.Contains(got.Message, c.want)) {
			t.Errorf("%.60s on %.40s gives %v; want %q at %q", c.schema, c.input, got, c.want, c.pointer)
		}
	}
}

func TestAFaultySchemaIsRefusedAndNothingIsFetched(t *testing.T) {
	file := filepath.Join(t.TempDir(), "schema.json")
	if err := os.WriteFile(file, []byte("{}"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range [][3]string{
		{`{"$ref":"file://` + file + `"}`, "", "nothing is ever fetched"},
		{`{"$ref":"other.json"}`, "", "nothing is ever fetched"},
		{`{"$ref":"#/$defs/absent"}`, "", "absent"},
		{`{"properties":{"a":{"type":"text"}}}`, "/properties/a/type", "'string'"},
		{`{"pattern":"(?=a)"}`, "/pattern", "regex"},
		{`{"items":{"minimum":1e999999999}}`, "/items/minimum", "exponent"},
		{`{"allOf":[` + strings.Repeat("{},", MaxSubschemas) + `true]}`, "", "limit is 5000"},
		{`{"pattern":"(` + strings.Repeat("ab", 150) + `){1000}"}`, "/pattern", "parts"},
		{`"object"`, "", "want boolean or object"},
	} {
		faults := New([]byte(c[0])).Faults()
		if len(faults) != 1 || faults[0].Pointer != c[1] || !strings.Contains(faults[0].Message, c[2]) {
			t.Errorf("%s gives %v; want %q at %q", c[0], faults, c[2], c[1])
		}
	}
}
