package payload

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
)

func TestItemsAndMembersSliceOneLevel(t *testing.T) {
	var got []string
	for key, value := range Members([]byte(` { "a\"}" : [1, "]\\", {"b":[]} , -2e3] , "c":null}`)) {
		got = append(got, string(key), TypeName(value))
		if value[0] == '[' {
			for item := range Items(value) {
				got = append(got, string(item))
			}
		}
	}
	if want := `"a\"}"|an array|1|"]\\"|{"b":[]}|-2e3|"c"|null`; strings.Join(got, "|") != want {
		t.Errorf("got %s", strings.Join(got, "|"))
	}
}

func TestMemberFindsAKeyHoweverItIsSpelled(t *testing.T) {
	for _, c := range []struct{ object, name, want string }{
		{` {"a": 1, "\u0062": [2]}`, "b", "[2]"},
		{`{"a":null}`, "a", "null"},
		{`{"":1}`, "", "1"},
		{`{"a":{"b":1}}`, "b", ""},
		{`{"\\n":1}`, "\n", ""},
		{`[{"a":1}]`, "a", ""},
		{``, "a", ""},
	} {
		if got := Member([]byte(c.object), c.name); string(got) != c.want {
			t.Errorf("%q of %s: got %s, want %s", c.name, c.object, got, c.want)
		}
	}
}

func TestWalkGivesEachValueItsPointerAndOffset(t *testing.T) {
	document := []byte(`{"a/b": [1, {"\u007e": "{x}"}], "skip": [2], "e": {}}`)
	var got []string
	Node{Raw: document}.Walk(func(n Node) bool {
		if !bytes.HasPrefix(document[n.Offset:], n.Raw) {
			t.Errorf("%s is not at offset %d", n.Raw, n.Offset)
		}
		got = append(got, n.Pointer+" "+Describe(n.Raw))
		return n.Pointer != "/skip"
	})
	want := []string{
		" an object", "/a~1b an array", "/a~1b/0 1", "/a~1b/1 an object", `/a~1b/1/~0 the string "{x}"`, "/skip an array", "/e an object",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestInStringSeesThroughEscapedQuotes(t *testing.T) {
	const (
		text = `{"a\"":12,"\\":["",true]}`
		want = `..^^^^.....^^^...^.......`
	)
	for stride := 1; stride < len(text); stride++ {
		inString := InString([]byte(text))
		for i := 0; i < len(text); i += stride {
			if got := inString(i); got != (want[i] == '^') {
				t.Errorf("offset %d, in strides of %d: got %v", i, stride, got)
			}
		}
	}
}

// BenchmarkMembers compares Members with a library's way to the same slices.
func BenchmarkMembers(b *testing.B) {
	row := `{"id":12345,"sku":"ab-123","price":19.99,"note":"leave it at the door"}`
	object := fmt.Appendf(nil, `{"order":%s,"lines":[%s%[1]s],"total":1999}`, row, strings.Repeat(row+",", 20))
	b.Run("payload", func(b *testing.B) {
		for b.Loop() {
			for range Members(object) {
			}
		}
	})
	b.Run("jsontext", func(b *testing.B) {
		dec := new(jsontext.Decoder)
		for b.Loop() {
			dec.Reset(bytes.NewBuffer(object), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
			_, err := dec.ReadToken()
			for err == nil && dec.PeekKind() != '}' {
				_, err = dec.ReadValue()
			}
			if err != nil {
				b.Fatal(err)
			}
		}
	})
}
