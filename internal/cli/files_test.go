package cli

import (
	"encoding/binary"
	"os"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"
)

const (
	identity = `steps: [{name: same, set: "${input}"}]`
	faulty   = "steps:\n  - name: a\n    slep: 1s\n  - name: b\n    set: ${steps.c}\n"
)

// asSaved returns a text in the forms that editors give it.
func asSaved(text string) map[string]string {
	windows := "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")
	wide := func(order binary.AppendByteOrder) string {
		var data []byte
		for _, unit := range utf16.Encode([]rune(windows)) {
			data = order.AppendUint16(data, unit)
		}
		return string(data)
	}
	return map[string]string{"plain": text, "windows": windows, "utf16le": wide(binary.LittleEndian), "utf16be": wide(binary.BigEndian)}
}

func TestValidateListsEveryFaultWithItsFileAndLine(t *testing.T) {
	u := offline(t)
	for form, text := range asSaved(faulty) {
		good, bad, broken := u.file("good.yaml", identity), u.file(form+".yaml", text), u.file("broken.json", "{\"steps\":\n[,]}")
		c := u.begin("validate", bad, broken, good+".missing", good).exits(exitRefused)
		equal(t, c.out.String(), good+": ok\n")
		lines := strings.Split(strings.TrimSpace(c.err.String()), "\n")
		wants := []string{bad + `:3: unknown field "slep"`, bad + `:5: there is no step "c"`, broken + ":2: not valid JSON", good + ".missing: no such file"}
		if len(lines) != len(wants) {
			t.Fatalf("faults:\n%s", &c.err)
		}
		for i, want := range wants {
			contains(t, lines[i], want)
		}
	}
	contains(t, u.piping(faulty).begin("validate", "--json", "-").exits(exitRefused).out.String(), `"valid":false`, `"pointer":"/steps/0/slep","line":3`)
}

func TestApplyNamesDefinitionsAfterTheirFiles(t *testing.T) {
	u := online(t)
	path := u.file("my.order.YAML", identity)
	contains(t, u.ok("apply", path, "--dry-run"), "nothing was stored")
	equal(t, u.ok("definitions", "--json"), `{"items":[],"next_cursor":null}`+"\n")
	equal(t, u.ok("apply", path), "my.order: version 1 created\n")
	equal(t, u.ok("apply", path), "my.order: version 1 unchanged\n")
	printed := u.piping("description: Two\n"+identity).ok("apply", "-", "--name", "my.order", "--json")
	second, err := u.Client.GetDefinition(t.Context(), "my.order", nil)
	u.Must(err)
	equal(t, printed, `{"etag":`+strconv.Quote(second.ETag)+`,"name":"my.order","version":2,"warnings":[]}`+"\n")
	u.prints("definitions versions my.order", "my.order 1", "my.order 2", "Two")
	equal(t, u.ok("definitions", "get", "my.order", "--version", "1"), identity+"\n")
	u.ok("definitions", "delete", "my.order")
	u.refuses(exitRefused, "sluice apply", "start", "my.order")

	u.refuses(exitMisuse, "--name", "apply", "-")
	u.refuses(exitMisuse, "--name", "apply", u.file("my order.yaml", identity))
	u.refuses(exitMisuse, "--name names one", "apply", path, path, "--name", "x")
	u.refuses(exitMisuse, "would both be", "apply", path, u.file("my.order.json", identity))
}

func TestOneBrokenFileKeepsTheOthersOut(t *testing.T) {
	u := online(t)
	bad := u.file("bad.yaml", faulty)
	contains(t, u.begin("apply", u.file("good.yaml", identity), bad).exits(exitRefused).err.String(), bad+":3:", bad+":5:")
	equal(t, u.ok("definitions"), "")
}

func TestInputStaysExactHoweverItWasSaved(t *testing.T) {
	u := online(t)
	const input, exact = "{\n \"n\": 731902846571930467,\n \"d\": 0.10,\n \"s\": \"Zoë 😀 <a>\\u0000\"\n}\n", `"output":{"n":731902846571930467,"d":0.10,"s":"Zoë 😀 <a>\u0000"}`
	for form, text := range asSaved(input) {
		u.ok("apply", u.file("same.yaml", asSaved(identity + "\n")[form]))
		contains(t, u.ok("start", "same", "--input", "@"+u.file("in.json", text), "--wait", "--json"), exact, `"version":1`)
		contains(t, u.piping(text).ok("start", "same", "--input", "@-", "--wait"), `"n": 731902846571930467,`)
	}
	path := u.file("in.json", "{\n\"a\": 1,\n}")
	u.refuses(exitRefused, path+": not valid JSON at line 3", "start", "same", "-i", "@"+path)
	u.refuses(exitRefused, "write @"+path, "start", "same", "-i", path)
	u.refuses(exitRefused, "--input:", "start", "same", "--input=")
	u.refuses(exitRefused, "4 MiB", "start", "same", "-i", `"`+strings.Repeat("x", 4<<20)+`"`)
	u.piping("1").refuses(exitMisuse, "only once", "start", "same", "-i", "@-", "--policy", "@-")
	u.refuses(exitMisuse, "not UTF-8", "start", "same", "--id", "caf\xe9")
}

func TestInitWritesAValidSampleAndOverwritesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	u := offline(t)
	u.prints("init", "sluice apply hello.yaml")
	u.refuses(exitRefused, "exists already", "init", "hello.yaml")
	// The steps that it suggests in comments are valid too.
	text, err := os.ReadFile("hello.yaml")
	if err != nil {
		t.Fatal(err)
	}
	whole := strings.NewReplacer("  # - ", "  - ", "  #   ", "    ").Replace(string(text))
	contains(t, whole, "text: ${steps.greeting} policy:")
	u.piping(whole).prints("validate hello.yaml -", "hello.yaml: ok", "stdin: ok")
}

func TestValidateWarnsAndStillPasses(t *testing.T) {
	u := offline(t)
	file := u.file("defaults.yaml", "steps: []\ninput_schema: {properties: {plan: {default: basic}}}")
	c := u.begin("validate", file).exits(0)
	equal(t, c.out.String(), file+": ok\n")
	contains(t, c.err.String(), file+":2: warning: this default is not applied")
	contains(t, u.ok("validate", "--json", file), `"valid":true`, `"warnings":[{"pointer":"/input_schema/properties/plan/default"`)
}
