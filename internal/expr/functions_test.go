package expr

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"pgregory.net/rapid"
)

// wantValues evaluates each source on the sample, at 07:30 UTC on Sunday 14 March 2027.
func wantValues(t *testing.T, values map[string]string) {
	t.Helper()
	for source, want := range values {
		if got, err := eval(t, "${"+source+"}", sample()); err != nil || got != want {
			t.Errorf("%s\n got %s, %v\nwant %s", source, got, err, want)
		}
	}
}

func wantFailures(t *testing.T, causes map[string]string) {
	t.Helper()
	for source, words := range causes {
		t.Run(source, func(t *testing.T) {
			_, err := eval(t, "${"+source+"}", sample())
			wantError(t, err, CategoryExpression, words)
		})
	}
}

func TestFormatRoundsMoneyAsMathRoundDoes(t *testing.T) {
	wantValues(t, map[string]string{
		`"%.2f %.2f %.2f %.0f".format([8.165, -8.165, 1.005, 2.5])`:  `"8.17 -8.17 1.01 3"`,
		`"%.2f %.2f %f".format([-0.001, 731902846571930467, 0.5])`:   `"0.00 731902846571930467.00 0.500000"`,
		`"%d %.1f".format([input.big, input.big])`:                   `"` + bigInteger + ` ` + bigInteger + `.0"`,
		`"%s %d %s".format([input.long, input.long, input.list[1]])`: `"0.1000000000000000000000001 0.1000000000000000000000001 1.5"`,
		`"%.2e %.1e %e %.0e".format([8.165, -9.96, 0, 0.00025])`:     `"8.17e+00 -1.0e+01 0.000000e+00 3e-04"`,
		`double("12345678901234567.89") + 0.01`:                      `12345678901234567.9`,
		`double("1.5000000000000000")`:                               `1.5`,
	})
	rapid.Check(t, func(t *rapid.T) {
		scope := withInput(rapid.StringMatching(`-?[1-9][0-9]{0,20}\.[0-9]{1,4}`).Draw(t, "amount"))
		template, _ := Compile(quoted(`${json.decode("%.2f".format([input])) == math.round(input * 100) / 100}`))
		if same, err := template.Eval(scope, nil); string(same) != "true" {
			t.Fatalf("got %s, %v", same, err)
		}
	})
}

func TestFormatPads(t *testing.T) {
	wantValues(t, map[string]string{
		`"%05d %05d %02d %08.2f %04x".format([42, -42, 123, 3.14159, 255])`: `"00042 -0042 123 00003.14 00ff"`,
		`"[%6s][%-6s][%03s] 100%%".format(["héllo", "é", "7", "spare"])`:    `"[ héllo][é     ][007] 100%"`,
	})
	wantFailures(t, map[string]string{
		`"%s %s".format([1])`:                  "more clauses",
		`"50%".format([])`:                     "write %% for a percent sign",
		`"%99999999999999999999d".format([1])`: "width of 1000",
		`"%.101f".format([1])`:                 "precision of 100",
		`"%d".format(["a"])`:                   "format failed",
	})
}

func TestDurationsAreSignedAndNeverClamped(t *testing.T) {
	wantValues(t, map[string]string{
		`[duration("-3d"), -duration("1h"), duration("P1DT2H"), duration(duration("1s"))]`: `["-72h0m0s","-1h0m0s","26h0m0s","1s"]`,
		`now + duration("-P1W")`: `"2027-03-07T07:30:00Z"`,
	})
	wantFailures(t, map[string]string{
		`duration("320000000000s")`:                     "292 years",
		`duration("P1M")`:                               "no fixed length",
		`duration("200000h") + duration("2500000h")`:    "overflow",
		`timestamp("9000-01-01") - now`:                 "overflow",
		`timestamp("9999-12-31") + duration("100000d")`: "overflow",
	})
}

func TestTimestampsAreReadAsServicesWriteThem(t *testing.T) {
	wantValues(t, map[string]string{
		`timestamp("2027-03-14")`:                                                         `"2027-03-14T00:00:00Z"`,
		`timestamp("2027-03-14T10:00:00.250+0100")`:                                       `"2027-03-14T09:00:00.25Z"`,
		`timestamp("2027-03-14 10:00:00-03")`:                                             `"2027-03-14T13:00:00Z"`,
		`timestamp("2027-03-14t10:00z")`:                                                  `"2027-03-14T10:00:00Z"`,
		`[timestamp(1805009400), timestamp(1805009400.000123)]`:                           `["2027-03-14T07:30:00Z","2027-03-14T07:30:00.000123Z"]`,
		`[time.fromMillis(1805009400250), time.fromMillis(-1)]`:                           `["2027-03-14T07:30:00.25Z","1969-12-31T23:59:59.999Z"]`,
		`[time.toMillis(now), time.toMillis("1970-01-02")]`:                               `[1805009400000,86400000]`,
		`time.parse("14/03/2027 9:05", "%d/%m/%Y %H:%M")`:                                 `"2027-03-14T09:05:00Z"`,
		`time.parse("1.7.2027", "%-d.%-m.%Y", "Europe/Berlin")`:                           `"2027-06-30T22:00:00Z"`,
		`time.parse("2027-07-01 +0900", "%F %z", "Europe/Rome")`:                          `"2027-06-30T15:00:00Z"`,
		`time.parse("2027-07-01Z", "%F%:z", "Europe/Rome")`:                               `"2027-07-01T00:00:00Z"`,
		`time.parse("2027-07-01 PDT", "%F %Z", "America/Los_Angeles")`:                    `"2027-07-01T07:00:00Z"`,
		`time.parse("Sun, 14 Mar 2027 07:30:00 GMT", "%a, %d %b %Y %T %Z", "Asia/Tokyo")`: `"2027-03-14T07:30:00Z"`,
		`time.format(now, "%A %-d %B %Y, %I:%M %p %Z", "America/New_York")`:               `"Sunday 14 March 2027, 03:30 AM EDT"`,
		`time.format("2027-03-14T23:00:00.5Z", "%FT%T.%L%:z", "+05:30")`:                  `"2027-03-15T04:30:00.500+05:30"`,
	})
	wantFailures(t, map[string]string{
		`timestamp("2027-03-14T10:00:00")`:        "time.parse reads other layouts",
		`timestamp("2027-02-30")`:                 `"2027-02-30"`,
		`timestamp(1805009400250)`:                "time.fromMillis",
		`time.fromMillis(input.big)`:              "years 1 to 9999",
		`time.parse("31/02/2027", "%d/%m/%Y")`:    "no real date",
		`time.parse("2027-07-01 PDT", "%F %Z")`:   "abbreviation",
		`time.parse("1", "%Q")`:                   "cannot use the layout",
		`time.format(now, "YYYY-MM-DD")`:          "%Y-%m-%d",
		`time.format(now, "%F", "Local")`:         "IANA name",
		`time.format(now, "%F", "Mars/Olympus")`:  `not "Mars/Olympus"`,
		`time.format(1, "%F")`:                    "time.format does not take an integer and a string",
		`time.addYears(now, 8000)`:                "years 1 to 9999",
		`time.addYears(now, 9223372036854775807)`: "years 1 to 9999",
		`time.addMonths(now, 0.5)`:                "does not take",
	})
}

func TestCalendarArithmeticFollowsTheZonesClocks(t *testing.T) {
	wantValues(t, map[string]string{
		`[1, 13, -2].map(n, time.addMonths("2027-01-31T09:00:00Z", n))`: `["2027-02-28T09:00:00Z","2028-02-29T09:00:00Z","2026-11-30T09:00:00Z"]`,
		`time.addYears("2028-02-29", 1)`:                                `"2029-02-28T00:00:00Z"`,
		`time.addMonths("2027-02-28T23:30:00Z", 1, "Europe/Paris")`:     `"2027-03-31T22:30:00Z"`,
		// New York skips 02:00 to 03:00 on 14 March, and has 01:00 to 02:00 twice on 7 November.
		`time.addDays("2027-03-13T09:00:00-05:00", 1, "America/New_York")`:  `"2027-03-14T13:00:00Z"`,
		`time.addDays("2027-03-13T02:30:00-05:00", 1, "America/New_York")`:  `"2027-03-14T07:30:00Z"`,
		`time.addDays("2027-11-08T01:30:00-05:00", -1, "America/New_York")`: `"2027-11-07T05:30:00Z"`,
		`time.addDays("2027-11-07T01:30:00-05:00", 0, "America/New_York")`:  `"2027-11-07T06:30:00Z"`,
		// That day began at 01:00 in São Paulo.
		`time.startOfDay("2018-11-04T15:00:00Z", "America/Sao_Paulo")`:                    `"2018-11-04T03:00:00Z"`,
		`[time.startOfDay(now), time.startOfDay(now, "Pacific/Honolulu")]`:                `["2027-03-14T00:00:00Z","2027-03-13T10:00:00Z"]`,
		`[time.startOfWeek(now), time.startOfMonth(now, "-0300"), time.startOfYear(now)]`: `["2027-03-08T00:00:00Z","2027-03-01T03:00:00Z","2027-01-01T00:00:00Z"]`,
	})
}

func TestListsAndMapsCombine(t *testing.T) {
	wantValues(t, map[string]string{
		`[sum([]), sum([0.1, 0.2]), input.list.sum(), sum([9223372036854775807, 1])]`: `[0,0.3,6.5,9223372036854775808]`,
		`input.list.fold(product, x, 1, product * x)`:                                 `9`,
		`[[].fold(a, x, "start", 1), input.o.fold(a, key, "", a + key)]`:              `["start","za"]`,
		`cel.bind(l, [0], [[1, 2].fold(a, x, l, a + [x]), l])`:                        `[[0,1,2],[0]]`,
		`["a", "b", "a"].fold(n, k, {}, merge(n, {k: default(n[k], 0) + 1}))`:         `{"a":2,"b":1}`,
		`[merge(input.o, {"y": 2, "z": null}), input.o.z]`:                            `[{"z":null,"a":{"b":-0},"y":2},1]`,
	})
	wantFailures(t, map[string]string{
		`sum([1, "2"])`:               "holds a string",
		`merge({}, null)`:             "merge does not take a map and null",
		`[1, 0].fold(a, x, 1, a / x)`: "division by zero",
	})
}

func TestDefaultStandsInOnlyForWhatIsMissingOrNull(t *testing.T) {
	wantValues(t, map[string]string{
		`[default(input.x.y[3], 1), default(input.none, 2), default(steps.skipped.id, 3), default(steps.b, 4), default(input.?x, 5), default(null, 6)]`: `[1,2,3,4,5,6]`,
		`[default(0, 1), default("", 1), default(false, 1), default(input.n, 1 / 0), default(input.?o.z, 9), default(has(input.x), 1)]`:                 `[0,"",false,41,1,false]`,
		`default(regex.extract("a", "b"), "none")`: `"none"`,
	})
	wantFailures(t, map[string]string{
		`default(input.x + 1, 0)`:      `no field "x"`,
		`default(input.o[input.x], 0)`: `no field "x"`,
		`default(1 / 0, 0)`:            "division by zero",
	})
}

func TestEncodingsAndHashesGiveThePublishedValues(t *testing.T) {
	wantValues(t, map[string]string{
		`hex.encode(crypto.sha256("abc"))`: `"ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"`,
		// RFC 4231, test case 2.
		`hex.encode(crypto.hmacSha256("Jefe", b"what do ya want for nothing?"))`: `"5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843"`,
		`json.decode(r'"cut \ud83c"') + ""`:                                      `"cut �"`,
		`string(hex.decode("6869"))`:                                             `"hi"`,
		`[url.encode("a b&c/é+"), url.encode(7), url.decode("a+b%2B%C3%A9")]`:    `["a%20b%26c%2F%C3%A9%2B","7","a b+é"]`,
	})
	wantFailures(t, map[string]string{
		`hex.decode("abc")`:  "pairs of hexadecimal digits",
		`url.decode("100%")`: "percent-encoded",
		`url.decode("%ff")`:  "UTF-8",
		`crypto.sha256(1)`:   "does not take an integer",
	})
}

func TestRegularExpressionsGiveWhatCELsOwnDo(t *testing.T) {
	atoms := []string{"a", "b*", "(a|é)", "(b?)", `\b`, "^", "$", "(?m:^)", ".", "", `\s+`, "(?i)A", "a*?", "|"}
	rapid.Check(t, func(t *rapid.T) {
		args := []string{
			rapid.StringOfN(rapid.SampledFrom([]rune("abé \n")), 0, 8, -1).Draw(t, "text"),
			strings.Join(rapid.SliceOfN(rapid.SampledFrom(atoms), 0, 3).Draw(t, "pattern"), ""),
			rapid.SampledFrom([]string{"", "-", `<\0>`, `\1\\`, `$1`, `\x`, `\`}).Draw(t, "replacement"),
		}
		count := types.Int(rapid.IntRange(-1, 2).Draw(t, "count"))
		text, pattern, replacement := types.String(args[0]), types.String(args[1]), types.String(args[2])
		for name, args := range map[string][]ref.Val{
			"regex.extract": {text, pattern}, "regex.extractAll": {text, pattern}, "regex.replace": {text, pattern, replacement, count},
		} {
			f := loadLibrary().functions[name]
			_ = evaluate(nil, nil, func(ev *evaluation) error {
				got, err := f.eval(ev, args)
				want := invoke(f.celEval, args)
				if failed := types.IsError(want); failed != (err != nil) || !failed && !ev.equal(got, ev.fromCELResult(want)) {
					t.Fatalf("%s gives %v, %v; cel-go gives %v", name, got, err, want)
				}
				return nil
			})
		}
	})
}

func TestAVariableWinsOverANamespaceOfItsName(t *testing.T) {
	scope := &testScope{values: map[string]string{"regex": `"a-a"`, "time": `"%d h"`, "url": `"a b"`, "sum": "1", "default": "2"}}
	for source, want := range map[string]string{
		`[regex.replace("a", "b"), regex.replace("a", "b", 1), time.format([3]), url.size(), sum + default]`: `["b-b","b-a","3 h",3,3]`,
		`[url.encode(url), time.format(now, "%Y")]`:                                                          `["a%20b","2027"]`,
	} {
		if got, err := eval(t, "${"+source+"}", scope); err != nil || got != want {
			t.Errorf("%s gives %s, %v; want %s", source, got, err, want)
		}
	}
	wantValues(t, map[string]string{
		`[regex.replace("a1", r"\d", "#"), ["aa"].map(regex, regex.replace("a", "b", 1))]`: `["a#",["ba"]]`,
	})
	if refs := mustCompile(t, quoted(`${regex.replace("a", "b", "c")}`)).Refs(); len(refs) > 0 {
		t.Errorf("the namespace counts as a variable that must be in scope: %v", refs)
	}

	template, _ := CompileRequest(json.RawMessage(`{"url": "${regex.replace('a', secrets.b, 1)}"}`))
	request, err := template.EvalRequest(scope, nil)
	if err != nil {
		t.Fatal(err)
	}
	fields, _, err := request.Finish(func(string) (string, bool, error) { return "b", true, nil })
	if string(fields) != `{"url":"b-a"}` {
		t.Errorf("beside a secret it gives %s, %v", fields, err)
	}
}

func TestSignalURLChecksItsOptions(t *testing.T) {
	wantValues(t, map[string]string{
		`[signal_url("a", null, {"title": "T"}), signal_url("a", optional.none(), {"question": "Q"})]`: `["https://sluice.test/a/nullT","https://sluice.test/a/Q"]`,
	})
	wantFailures(t, map[string]string{
		`signal_url("a", 1, "T")`:                "must be a map",
		`signal_url("a", 1, {"titel": "T"})`:     `not "titel"`,
		`signal_url("a", 1, {"question": null})`: "question must be text",
		`signal_url("a", 1, {"question": ""})`:   "question must be text",
	})
}

func TestEachCallOfUUIDGivesAnotherAndALabelTheSame(t *testing.T) {
	template, _ := CompileRequest(json.RawMessage(
		`{"a": "${uuid()} ${[1, 2].map(x, uuid()).join(' ')} ${secrets.s + uuid()}", "b": "${uuid()} ${uuid(2)}", "c": "${uuid('n')} ${secrets.s + uuid('n')}"}`))
	evaluate := func() []string {
		request, err := template.EvalRequest(sample(), nil)
		if err != nil {
			t.Fatal(err)
		}
		fields, _, _ := request.Finish(func(string) (string, bool, error) { return "", true, nil })
		return regexp.MustCompile(`[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}`).FindAllString(string(fields), -1)
	}
	ids := evaluate()
	if len(ids) != 8 || ids[6] != ids[7] || len(slices.Compact(slices.Sorted(slices.Values(ids)))) != 7 || !slices.Equal(ids, evaluate()) {
		t.Errorf("got %q", ids)
	}
}
