package expr

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/payload"
)

const bigInteger = "123456789012345678901234567890"

var results = map[string][][2]string{
	"text": {
		{`plain $ {x} }`, `"plain $ {x} }"`},
		{`$${a} and $${b}`, `"${a} and ${b}"`},
		{`$${a}${input.n}`, `"${a}41"`},
		{` ${input.n}`, `" 41"`},
		{`${input.s}/${input.none}/${true}/${input.list}`, `"héllo/null/true/[3,1.50,2]"`},
		{`${{"a": {"b": "}"}}.a.b}!`, `"}!"`},
		{`${'\'}' + "\"}" + r'\' + '''}'}'''}`, `"'}\"}\\}'}"`},
		{"${1 // it's }\n + 1}", `2`},
		{`${"${x}"}`, `"${x}"`},
		{`${input.code}`, `"${1+1}"`},
		{`<${input.code}>`, `"<${1+1}>"`},
	},
	"exactness": {
		{`${input.big}`, bigInteger},
		{`${input.nul + ""}`, `"a\u0000b"`},
		{`#${input.big} ${input.long}`, `"#` + bigInteger + ` 0.1000000000000000000000001"`},
		{`${true ? input.huge : 0}`, `1e999999999999`},
		{`${[input.big, {"z": input.long, "a": input.o}]}`, `[` + bigInteger + `,{"z":0.1000000000000000000000001,"a":{"z":1,"a":{"b":-0}}}]`},
		{`${input.list.filter(x, x < 3).map(x, x)}`, `[1.50,2]`},
		{`${(input.list + [input.five]).sort().reverse().slice(0, 4)}`, `[5.0,3,2,1.50]`},
		{`${[[input.big].first(), [input.o].last(), optional.unwrap([optional.of(input.long)])]}`, `[` + bigInteger + `,{"z":1,"a":{"b":-0}},[0.1000000000000000000000001]]`},
		{`${[input.?big.orValue(0), input.?big.value(), math.greatest(1, input.big), int(input.big)].distinct()}`, `[` + bigInteger + `]`},
		{`${string(input.big) + "%s".format([input.big])}`, `"` + bigInteger + bigInteger + `"`},
		{`${json.decode(json.encode([input.big, "<"]))}`, `[` + bigInteger + `,"<"]`},
		{`${input.o.map(k, k)}`, `["z","a"]`},
		{`${{"z": 1, "b": 2, "y": 3, "a": 4}.transformMap(k, v, v * 2)}`, `{"z":2,"b":4,"y":6,"a":8}`},
	},
	"numbers": {
		{`${input.price * 4}`, `10`},
		{`${input.n + 1}`, `42`},
		{`${[7 / 2, -7 / 2, 7 / 2.0, input.five / 2, double(7) / 2, 2.5 * 4 / 4]}`, `[3,-3,3.5,2,3.5,2.5]`},
		{`${[7 % 3, -7 % 3, 5.5 % 2, -input.price]}`, `[1,-1,1.5,-2.5]`},
		{`${[9223372036854775807 + 1, -9223372036854775808 / -1, input.big - input.big]}`, `[9223372036854775808,9223372036854775808,0]`},
		{`${[input.big + 1 > input.big, input.long == 0.1, input.five == 5, 1 < 1.5, input.huge > input.big, 1u == 1]}`, `[true,false,true,true,true,true]`},
		{`${[math.round(2.5), math.round(-2.5), math.floor(-0.5), math.ceil(1.01), math.trunc(7), int(-2.9), math.abs(-1.5)]}`, `[3,-3,-1,2,7,-2,1.5]`},
		{`${[math.sqrt(16), math.sign(-2.5), math.bitAnd(6, 3), math.least(input.list), math.isNaN(1)]}`, `[4,-1,2,1.50,false]`},
		{`${[input.s.substring(0.5 * 2), input.list[input.five - 5], int("12"), double("1.5"), 1e21, 1e-7]}`, `["éllo",3,12,1.5,1e+21,1e-07]`},
		{`${"%d %.2f %.1f %s".format([input.five, input.price, 2, input.list])}`, `"5 2.50 2.0 [3,1.50,2]"`},
	},
	"access": {
		{`${input.o.a["b"]}`, `-0`},
		{`${input.key}`, `"z"`},
		{`${input.list[2]}`, `2`},
		{`${input.o[input.key]}`, `1`},
		{`${steps.a.id + steps["a"].id + steps[input.?x.orValue("a")].id}`, `21`},
		{`${steps}`, `{"a":{"id":7,"other":8},"skipped":null}`},
		{`${[has(steps.a), has(steps.b), has(input.o.z), has(input.none), has(input.n.x), "z" in input.o]}`, `[true,false,true,true,false,true]`},
		{`${[steps.skipped.?x.orValue(1), input.?x.y.z.orValue(2), input.list[?9].orValue(3), input.?none.orValue(4)]}`, `[1,2,3,null]`},
		{`${[?input.?x, ?input.?n, input.?x.or(input.?n).optMap(n, n + 1)]}`, `[41,42]`},
		{`${[optional.ofNonZeroValue([]), optional.ofNonZeroValue(0.0), optional.ofNonZeroValue(""), optional.ofNonZeroValue(input.price)]}`, `[null,null,null,2.5]`},
		{`${{1: "a", true: "b"}}`, `{"1":"a","true":"b"}`},
		{`${[package.name, {"package": 1}.package, list, math + math.abs(-1), type(list) == list]}`, `["p",1,[1],3,true]`},
	},
	"logic": {
		{`${[input.x || true, false && input.x, input.x && false, !false]}`, `[true,false,false,true]`},
		{`${[[{}, {"a": 1}].exists(x, x.a == 1), [1, 2].all(x, x > 1), [1, 2].exists_one(x, x > 1), [].all(x, false)]}`, `[true,false,true,true]`},
		{`${[1, 2].map(x, [10, 20].map(y, [x].map(x, x + y)[0] + x))}`, `[[12,22],[14,24]]`},
		{`${cel.bind(l, [1], [l + [2], l + [3], l])}`, `[[1,2],[1,3],[1]]`},
		{`${cel.bind(x, input.absent, has(input.absent) ? x : 0)}`, `0`},
		{`${[{"a": 1, "b": [2]} == {"b": [2.0], "a": 1}, {"a": null} == {"b": null}, 1 == "1", null == input.none, 1.5 in input.list]}`, `[true,false,false,true,true]`},
		{`${[1, 1.0, "1", {"a": 1, "b": 2}, {"b": 2, "a": 1}, [1.5], [1.50]].distinct()}`, `[1,"1",{"a":1,"b":2},[1.5]]`},
		{`${[[1, [2]], 3].flatten() + [[1, [2]]].flatten(2)}`, `[1,[2],3,1,2]`},
		{`${[[1, 2].hasAll([2]), [1].hasAll([1, 2]), [1, 2].hasAny([3]), [1].hasOnly([1, 2]), [1, 3].hasOnly([1]), [2, 1, 1].hasExactly([1, 2])]}`, `[true,false,false,true,false,true]`},
		{`${["bb", "a", "aa"].sortBy(s, size(s))}`, `["a","bb","aa"]`},
	},
	"functions": {
		{`${[size(input.s), input.s.size(), size(b"ab"), input.s.matches("^h.l+o$"), input.s.indexOf("l")]}`, `[5,5,2,true,2]`},
		{`${"a,b".split(",").map(s, s.upperAscii()).join("-").replace("-", "+")}`, `"A+B"`},
		{`${[string(base64.decode("aGk=")), b"hi", base64.encodeUrl(b"\xfb\xff").startsWith("-_"), json.parse("{"), json.parse("1")]}`, `["hi","aGk=",true,null,1]`},
		{`${lists.range(3)}`, `[0,1,2]`},
		{`${now}`, `"2027-03-14T07:30:00Z"`},
		{`${[now - duration("1.5s"), now < timestamp("2030-01-01T00:00:00Z"), int(now), now.getFullYear(), string(duration("-90m"))]}`, `["2027-03-14T07:29:58.5Z",true,1805009400,2027,"-1h30m0s"]`},
		{`${signal_url("done-" + string(1))} ${signal_url("no", {"id": input.big})}`, `"https://sluice.test/done-1/ https://sluice.test/no/{\"id\":` + bigInteger + `}"`},
	},
}

func TestExpressionsGiveTheirValues(t *testing.T) {
	for group, cases := range results {
		t.Run(group, func(t *testing.T) {
			for _, c := range cases {
				if got, err := eval(t, c[0], sample()); err != nil || got != c[1] {
					t.Errorf("%s\n got %s, %v\nwant %s", c[0], got, err, c[1])
				}
			}
		})
	}
}

func TestFailuresNameTheirCause(t *testing.T) {
	for text, words := range map[string]string{
		`${input.note}`:                 `${input.note}: input has no field "note"; for a default, write input.?note.orValue(…)`,
		`${input.prise * 2}`:            `Did you mean "price"?`,
		`${input.o["x y"]}`:             `write input.o[?"x y"].orValue(…). It has "z", "a"`,
		`${input.o[input.s]}`:           `The key is "héllo"`,
		`${steps.skipped.id}`:           `steps.skipped is null and has no field "id"`,
		`${steps.b}`:                    `no step in scope has the name "b"`,
		`${input.list[3]}`:              `The index is 3 and the size 3`,
		`${input.list[-1]}`:             `input.list is a list and has no item [-1]`,
		`${[{}].map(row, row.id)}`:      `row has no field "id"`,
		`${input.x && true}`:            `no field "x"`,
		`${item}`:                       `item is not in scope`,
		`${secrets.a}`:                  `only in an http request`,
		`${"a" + 1}`:                    `+ does not take a string and an integer; convert with`,
		`${input.?n + 1}`:               `end it with .orValue`,
		`${input.n.orValue(1)}`:         `needs an optional`,
		`${1 < "a"}`:                    `cannot compare an integer with a string`,
		`${[1, "a"].sort()}`:            `cannot compare`,
		`${1 ? 2 : 3}`:                  `must be true or false, not an integer`,
		`${1 / 0}`:                      `division by zero`,
		`${1.5 % 0}`:                    `division by zero`,
		`${input.huge + 1}`:             `1000 digits`,
		`${math.sqrt(-1)}`:              `not finite`,
		`${int("x")}`:                   `int failed: type conversion`,
		`${{"a": 1, "a": 2}}`:           `key twice: "a"`,
		`${input.n.map(x, x)}`:          `only a list or a map`,
		`${input.list.join(",")}`:       `map it with string`,
		`${json.decode('{"a":1,"a"')}`:  `duplicate key "a"`,
		`${input.s.matches("(")}`:       `not a regular expression`,
		`${timestamp(input.nul)}`:       `timestamp failed`,
		`${signal_url(1)}`:              `signal_url does not take an integer`,
		`${input.s.substring(input.n)}`: `out of range`,
	} {
		t.Run(text, func(t *testing.T) {
			_, err := eval(t, text, sample())
			wantError(t, err, CategoryExpression, words)
		})
	}
}

func TestDurationsBecomeTextThatSleepReads(t *testing.T) {
	for _, written := range []string{"0s", "1500ns", "1.5ms", "90m", "400d1ns"} {
		value, err := mustCompile(t, quoted(`${duration("`+written+`")}`)).Eval(sample(), nil)
		text := payload.Unquote(value)
		want, _ := duration.Parse(written)
		if got, parseErr := duration.Parse(text); err != nil || parseErr != nil || got != want {
			t.Errorf("%s became %q: %v, %v", written, text, err, parseErr)
		}
	}
}

func TestTheManualIsRight(t *testing.T) {
	page, err := os.ReadFile("../../docs/build/expressions.md")
	if err != nil {
		t.Fatal(err)
	}
	input, err := payload.Normalize(regexp.MustCompile("(?s)```json\n(.*?)```").FindSubmatch(page)[1])
	if err != nil {
		t.Fatal(err)
	}
	examples := regexp.MustCompile("(?m)^\\| `(.*\\$\\{.*)` \\| `(.*)` \\|(?: [^|]+ \\|)?$").FindAllStringSubmatch(string(page), -1)
	if len(examples) < 20 {
		t.Fatalf("found only %d examples", len(examples))
	}
	for _, example := range examples {
		if got, err := eval(t, example[1], withInput(string(input))); err != nil || got != example[2] {
			t.Errorf("%s gives %s, %v; the manual says %s", example[1], got, err, example[2])
		}
	}

	_, listed, _ := strings.Cut(string(page), "| For | Functions |")
	listed, _, _ = strings.Cut(listed, "\n\n")
	known := map[string]bool{"in": true, "cel.bind": true, "math.least": true, "math.greatest": true}
	for _, name := range regexp.MustCompile("`(.*?)`").FindAllStringSubmatch(listed, -1) {
		if !known[name[1]] && !slices.Contains(loadLibrary().names, name[1]) {
			t.Errorf("the manual lists %s, which does not exist", name[1])
		}
	}
}
