package source

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/internal/fault"
)

func TestYAMLGivesTheValuesOfVersion12(t *testing.T) {
	for text, want := range map[string]string{
		"- [no, On, y, true, FALSE, ~, Null, '1', <<]":               `[["no","On","y",true,false,null,null,"1","<<"]]`,
		"- [2030-01-31, 2030-01-31T09:00:00Z, 12:30, 1.2.3]":         `[["2030-01-31","2030-01-31T09:00:00Z","12:30","1.2.3"]]`,
		"- [0x1F, 0o17, 007, 010, -00, +1, 1_000, 0b1, -0x1]":        `[[31,15,7,10,-0,1,"1_000","0b1","-0x1"]]`,
		"- [1e3, .5, -.5E-2, 1., 1.10, 1e999999999, ., +]":           `[[1e3,0.5,-0.5E-2,1.0,1.10,1e999999999,".","+"]]`,
		"- [123456789012345678901234567890.5, 0xFFFFFFFFFFFFFFFFF]":  `[[123456789012345678901234567890.5,295147905179352825855]]`,
		"- [!!str 1, !!int '2', !!float 3, ! 4]":                     `[["1",2,3,"4"]]`,
		"200: a\ntrue:\n'<<': c":                                     `{"200":"a","true":null,"<<":"c"}`,
		"a:\tb\tc\t# note\nd: \"e\tf\\0<\"":                          `{"a":"b\tc","d":"e\tf\u0000<"}`,
		"a: |-\r\n  x\r\n  y  \r\nb: \"p\r\n  q\"\r\n":               `{"a":"x\ny  ","b":"p q"}`,
		"# note\n%YAML 1.2\n---\na: 1\n...\n":                        `{"a":1}`,
		"---\n---\na: 1\n---\n":                                      `{"a":1}`,
		"{a: 1, b: [http://x/?y=z]}":                                 `{"a":1,"b":["http://x/?y=z"]}`,
		"- &a {x: 1, y: 1}\n- &b {<<: *a, y: 2}\n- <<: [*b, {x: 3}]": `[{"x":1,"y":1},{"y":2,"x":1},{"y":2,"x":1}]`,
	} {
		if doc, faults, err := Read([]byte(text)); err != nil || len(faults) > 0 {
			t.Errorf("%q: %v %v", text, faults, err)
		} else if string(doc.JSON) != want {
			t.Errorf("%q gives %s, want %s", text, doc.JSON, want)
		}
	}
}

// bomb doubles a value 64 times.
func bomb(level string) string {
	text := "a0: &a0 {}\n"
	for i := 1; i <= 64; i++ {
		text += fmt.Sprintf("a%d: &a%[1]d "+level+"\n", i, i-1)
	}
	return text
}

func TestBrokenYAMLIsRefusedByCauseAndLine(t *testing.T) {
	for _, c := range []struct {
		text string
		line int // zero for any
		want string
	}{
		{"x: 1\na: {key: ${x}}", 2, "quote the whole value"},
		{"x: 1\na: ${a ? b : c}", 2, "quote the whole value"},
		{"a: [${x}]", 1, "quote the whole value"},
		{`a: {"k": ${x}, b: "c"}`, 1, "quote the whole value"},
		{`a: ${f("n", {"ok": true})}`, 1, "quote the whole value"},
		{`a: "${x == "y"}"`, 1, "quote the whole value"},
		{"a: ${x ?\n  b : c}", 2, "quote a value"},
		{"a:\n\tb: 1", 2, "tab"},
		{"a:\n  - x\n b: ${y}", 3, "indentation"},
		{`a: "C:\dir"`, 1, "single quotes"},
		{`a: "\ud800"`, 1, "escape"},
		{"a: 1\nb: 2\n\"a\": 3", 3, `duplicate key "a", first on line 1`},
		{"a: 1\n---\nb: 2", 3, "second YAML document"},
		{"# nothing\n", 1, "empty"},
		{"a: 1\nb: -.inf", 2, "no number"},
		{"a: 0x" + strings.Repeat("f", MaxRadixDigits+1), 1, "at most 1024"},
		{"a: !Ref x", 1, "!Ref"},
		{"a: !!int x", 1, "not a !!int"},
		{"a: {{x}}", 1, "key must be text"},
		{"a:\n  <<: 1", 2, "takes a mapping"},
		{"```yaml\na: 1\n```", 1, "Markdown fence"},
		{"a:\u00a01\nb: 2", 2, "no-break space"},
		{"a: &a {" + strings.Repeat("k", 1000) + ": {" + strings.Repeat("k", 1000) + ": [" + strings.Repeat("1,", 40_000) + "]}}", 1, "64 MiB"},
		{"a: *b", 1, "unknown anchor"},
		{"a: &a [*a]", 1, "itself"},
		{"a: &a {<<: *a}", 1, "itself"},
		{"a: 1\r\nb: caf\xe9", 2, "invalid UTF-8"},
		{"a: 1\nb: x\u2028y", 2, "U+2028"},
		{"a: \"b\x00\"", 1, "U+0000"},
		{"a: " + strings.Repeat("[", 256) + strings.Repeat("]", 256), 1, "nested 256"},
		{"a: " + strings.Repeat("[", 1<<20), 1, "depth"},
		{strings.Repeat("- ", 1<<19), 1, "depth"},
		{bomb("[*a%d, *a%[2]d]"), 0, "aliases repeat"},
		{bomb("{<<: [*a%d, *a%[2]d]}"), 0, "aliases repeat"},
		{"a: &a " + strings.Repeat("x", 1<<19) + "\nb: [*a, *a, *a]", 2, "aliases repeat"},
	} {
		_, faults, err := Read([]byte(c.text))
		if err != nil || len(faults) != 1 || c.line != 0 && faults[0].Line != c.line || !strings.Contains(faults[0].Message, c.want) {
			t.Errorf("%.60q gives %.300v, %v; want %q on line %d", c.text, faults, err, c.want, c.line)
		}
	}
}

func TestBrokenJSONIsNeverReadAsYAML(t *testing.T) {
	for text, line := range map[string]int{
		"{\n\"a\": 1,\n\"a\": 2}": 3, "{\n// note\n\"a\": 1}": 2, "{\"a\": [1\n2]}": 2, "{\"a\":\n\"\\ud800\"}": 2,
		"{}\n\n{}": 3, "{\"a\":\r\n\r\n007}": 3, "{not json": 1, "// note\n{}": 1,
	} {
		_, _, err := Read([]byte(text))
		if f := fault.As(err); f == nil || f.Code != "invalid_json" || f.Fields["line"] != line {
			t.Errorf("%q gives %#v; want line %d", text, err, line)
		}
	}
}

func TestAPointerIsLocatedAtItsKeyOrTheNearestValueAroundIt(t *testing.T) {
	for _, text := range []string{"z: [0]\na/b:\n  - 1\n  - c: 2\n    d:\n      3", "{\"z\": [0],\n\"a/b\": [\n1,\n{\"c\": 2,\n\"d\":\n3}]}"} {
		doc, _, err := Read([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		faults := []Fault{{Pointer: "/nowhere"}, {Pointer: "/a~1b"}, {Pointer: "/a~1b/0"}, {Pointer: "/a~1b/1/e"}, {Pointer: "/a~1b/1/d"}}
		doc.Locate(faults)
		for i, f := range faults {
			if f.Line != i+1 {
				t.Errorf("%s of %q is on line %d", f.Pointer, text, f.Line)
			}
		}
	}
}
