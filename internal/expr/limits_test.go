package expr

import (
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/internal/payload"
)

func rows(count int) string {
	items := make([]string, count)
	for i := range items {
		items[i] = fmt.Sprintf(`{"id":%d,"sku":"s%d","p":1.25}`, i, count-i)
	}
	return "[" + strings.Join(items, ",") + "]"
}

// repeated binds x to start, then to step, times over, and gives end.
func repeated(start, step string, times int, end string) string {
	return "cel.bind(x, " + start + ", " + strings.Repeat("cel.bind(x, "+step+", ", times) + end + strings.Repeat(")", times+1)
}

func TestBombsStopAtALimit(t *testing.T) {
	const cost, memory, result = "cost limit", "memory limit", "4 MiB"
	scope := &testScope{values: map[string]string{
		"s":     string(quoted(strings.Repeat("a", 1<<20))),
		"l":     "[" + strings.Repeat("0,", 100_000) + "0]",
		"empty": string(quoted("[" + strings.Repeat("{},", 1_300_000) + "{}]")),
	}}
	shared := func(end string) string { return repeated("[1]", "[x, x]", 50, end) }
	for source, words := range map[string]string{
		`l.all(a, l.all(b, true))`:                                         cost,
		`l.all(a, l.all(b, true)) || true`:                                 cost,
		`l.exists(a, l.exists(b, b.missing))`:                              cost,
		`l.all(a, !s.contains("b"))`:                                       cost,
		`s.indexOf(s.substring(500000) + "b")`:                             cost,
		`s.matches("(a{1,30}){1,30}b")`:                                    cost,
		`l.all(a, now.getHours("Europe/Paris") > 0)`:                       cost,
		`l.all(a, 1e300 * 1e300 * 1e300 > 0)`:                              cost,
		`"a".matches(r"(?i)` + strings.Repeat(`[b-\x{1e942}]`, 70) + `")`:  cost,
		`regex.extractAll(s, "a*b|a")`:                                     cost,
		`l.all(a, time.format(now, "%c", "+0" + string(a) + ":00") != "")`: cost,
		`l.all(a, crypto.sha256(s) != b"")`:                                cost,

		shared("x == x"):                                 cost,
		shared("[x].distinct()"):                         cost,
		`s.replace("a", s)`:                              memory,
		`s.replace("", s)`:                               memory,
		`regex.replace(s, "a", s)`:                       memory,
		`l.fold(all, a, [], all + [a])`:                  memory,
		`s.replace("a", "%1000d", 30000).format(l)`:      memory,
		repeated("s", "hex.encode(x)", 50, "x"):          memory,
		`l.fold(x, a, [], [x]) == []`:                    "256 levels",
		`l.fold(x, a, [], [] + [{"a": x}]) == []`:        "256 levels",
		`string(l.fold(x, a, 0, optional.of(x)))`:        "256 levels",
		`l.map(a, s).join()`:                             memory,
		`l.map(a, "").join(s)`:                           memory,
		`s.replace("a", "%s").format(l.map(a, s))`:       memory,
		`(s + s + s + s + s).split("")`:                  memory,
		`l.map(a, s + "b")`:                              memory,
		`l.map(a, l).flatten()`:                          memory,
		`lists.range(9000000000000000000)`:               memory,
		`[1, 2].map(a, size(json.decode(empty)))`:        memory,
		repeated("s", "x + x", 50, "x"):                  memory,
		repeated("l", "x + x", 50, "x"):                  memory,
		repeated("bytes(s)", "x + x", 50, "x"):           memory,
		repeated("s", "base64.encode(x)", 50, "x"):       memory,
		repeated("1e10", "x * x", 50, "x"):               "1000 digits",
		shared("x"):                                      result,
		shared("json.encode(x)"):                         result,
		shared(`"%s".format([x])`):                       result,
		shared(`signal_url("a", x)`):                     result,
		`l.map(a, s)`:                                    result,
		`s + s + s + s`:                                  result,
		repeated(`'"'`, "json.encode(x)", 50, "x"):       result,
		repeated("[]", "[[[[[[[[[[x]]]]]]]]]]", 26, "x"): "256 levels",
	} {
		t.Run(payload.CleanText(source, 50), func(t *testing.T) {
			template := mustCompile(t, quoted("${"+source+"}"))
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			// Starting with most of the cost spent keeps the test short.
			err := evaluate(scope, nil, func(ev *evaluation) error {
				if words == cost {
					ev.cost = maxCost - maxCost/20
				}
				_, err := ev.render(template, ev.appendDynamic)
				return err
			})
			runtime.ReadMemStats(&after)
			category := CategoryExpression
			if words == result || words == "256 levels" {
				category = CategoryTooLarge
			}
			wantError(t, err, category, words)
			if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 3*maxMemoryBytes {
				t.Errorf("allocated %d MiB", allocated>>20)
			}
		})
	}
}

func TestChainedMacrosCompileInLinearSpace(t *testing.T) {
	if got, err := eval(t, "${input.?n"+strings.Repeat(".optMap(x, x + 1)", 40)+"}", sample()); got != "81" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestThereIsRoomToMapALongList(t *testing.T) {
	short, long := withInput(rows(10_000)), withInput(rows(100_000))
	for _, text := range []string{
		`${input.filter(r, r.id >= 0).map(r, {"n": r.id + 1, "total": r.p * 3})}`,
		`${lists.range(size(input)).map(i, input[i].sku + "!").distinct().sort().join(",")}`,
		`${input.transformMapEntry(i, r, {r.sku: r.id})}`,
		`${[sum(input.map(r, r.p)), input.fold(most, r, 0, math.greatest(most, r.id))]}`,
		`${input.map(r, regex.replace(r.sku, "^s", "") + time.format(now, "%F", "Asia/Tokyo"))}`,
	} {
		template, few, many := mustCompile(t, quoted(text)), NewMeter(false), NewMeter(false)
		_, errFew := template.Eval(short, few)
		_, errMany := template.Eval(long, many)
		if err := errors.Join(errFew, errMany); err != nil || many.Cost() > 13*few.Cost() {
			t.Errorf("%s: %d units, then %d for ten times the items: %v", text, few.Cost(), many.Cost(), err)
		}
	}
}

// A flow that passed the cost limit under one release must pass under the next.
func TestCostsAreThoseOfTheFirstRelease(t *testing.T) {
	for text, want := range map[string]int64{
		`${input.o.a}`:                    856,
		`${input.n + 1}`:                  2793,
		`${input.price * input.big}`:      7392,
		`${input.list.map(x, x).first()}`: 3931,
		`${input.s.upperAscii()}`:         3149,
		`${input.s.contains("l")}`:        3075,
		`${input.s.startsWith("h")}`:      3069,
		`${input.s.indexOf("héllo")}`:     3219,
		`${input.s.replace("l", "xx")}`:   3271,
		`${input.s.split("l")}`:           3653,
		`${"%s".format([input.list])}`:    4449,
		`${input.s.matches("l+")}`:        6235,
		`${lists.range(3)}`:               971,
		`${now.getHours("UTC")}`:          50530,
		`${json.decode("[1]")}`:           1306,
	} {
		meter := NewMeter(false)
		if _, err := mustCompile(t, quoted(text)).Eval(sample(), meter); err != nil || meter.Cost() != want {
			t.Errorf("%s cost %d units, want %d: %v", text, meter.Cost(), want, err)
		}
	}
}

func TestACappedMeterAddsUpItsEvaluations(t *testing.T) {
	template, meter, count := mustCompile(t, quoted(`${input.n + 1}`)), NewMeter(true), 0
	for ; count < 10_000; count++ {
		if _, err := template.Eval(sample(), meter); errors.Is(err, ErrCostly) {
			break
		}
	}
	if count < 200 || count == 10_000 {
		t.Errorf("the allowance covered %d small expressions", count)
	}
}

func TestLargeDataIsCheapUntilItIsDecoded(t *testing.T) {
	scope := withInput(`{"n":1,"rows":` + rows(20_000) + `}`)
	for text, want := range map[string]error{
		`${input}`: nil, `${input.n + 1}`: nil, `${input.rows[3].id}`: nil,
		`${size(input.rows) > 0 || true}`: ErrCostly,
	} {
		if _, err := mustCompile(t, quoted(text)).Eval(scope, NewMeter(true)); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", text, err, want)
		}
	}
}

// A new version of cel-go may bring a function whose work or result is not in
// proportion to its arguments. Decide its cost when you give it a row.
func TestEveryFunctionHasOneRowInTheTables(t *testing.T) {
	lib, rows := loadLibrary(), map[string]int{}
	for _, table := range functionTables {
		for name := range table {
			if rows[name]++; rows[name] > 1 {
				t.Errorf("%s is in two tables", name)
			}
			if lib.functions[name] == nil {
				t.Errorf("%s is not in cel-go, so its row needs signatures", name)
			}
		}
	}
	unwritable := []string{"cel.@block", "in"}
	for _, name := range slices.Sorted(maps.Keys(lib.functions)) {
		if rows[name] == 0 && !strings.ContainsAny(name[:1], "_@") && !slices.Contains(unwritable, name) {
			t.Errorf("%s has no row, so nobody has decided its cost", name)
		}
	}
}

func BenchmarkEval(b *testing.B) {
	small, long := sample(), withInput(rows(100_000))
	for _, c := range []struct {
		text  string
		scope Scope
	}{
		{`${input}`, small},
		{`${steps.a.id}`, small},
		{`${input.price * input.n > 100}`, small},
		{`${input.map(r, {"n": r.id + 1, "total": r.p * 3})}`, long},
		{`${input.map(r, r.sku.upperAscii()).distinct().sort()}`, long},
	} {
		template, meter := mustCompile(b, quoted(c.text)), NewMeter(false)
		b.Run(c.text, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				small.asked, meter.cost = small.asked[:0], 0
				if _, err := template.Eval(c.scope, meter); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(meter.Cost()), "units/op")
		})
	}
}
