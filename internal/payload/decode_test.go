package payload

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"testing"
	"time"
)

type level int

func (l *level) UnmarshalJSON(raw []byte) error {
	if *l = level(len(raw)); raw[0] == '{' {
		return errors.New("a level is never an object")
	}
	return nil
}

func (l level) MarshalJSON() ([]byte, error) { return json.Marshal([]int{int(l)}) }

type start struct {
	Definition string             `json:"definition"`
	Version    *int32             `json:"version,omitempty"`
	Input      json.RawMessage    `json:"input,omitempty"`
	Labels     *map[string]string `json:"labels,omitempty"`
	Tags       []string           `json:"tags,omitempty"`
	At         *time.Time         `json:"at,omitempty"`
	Level      level              `json:"level,omitempty"`
	Amount     json.Number        `json:"amount,omitempty"`
	Paused     bool               `json:"paused,omitempty"`
	WaitMs     int64              `json:"wait_ms,omitempty"`
	Children   []struct {
		DelayMs uint8 `json:"delay_ms"`
	} `json:"children,omitempty"`
}

func TestDecodeThenMarshalKeepsValues(t *testing.T) {
	for text, want := range map[string]string{
		`{"definition":"<a&b>","input": {"z": 1.10e400, "a":"\u0000\u00e9"}}`: `{"definition":"<a&b>","input":{"z":1.10e400,"a":"\u0000\u00e9"}}`,
		`{"definition":null,"version":null,"input":null,"at":null}`:           `{"definition":"default","input":null}`,
		`{"version":1e3,"children":[{"delay_ms":5.0}],"paused":false}`:        `{"definition":"default","version":1000,"children":[{"delay_ms":5}]}`,
		`{"version":0,"labels":{"b":"1","gone":null,"a":""}}`:                 `{"definition":"default","version":0,"labels":{"a":"","b":"1"}}`,
		`{"at":"2027-03-14T07:30:00Z","level":1.25,"amount":1.50}`:            `{"definition":"default","at":"2027-03-14T07:30:00Z","level":[4],"amount":1.50}`,
		`{"wait_ms":18446744073709551615}`:                                    `{"definition":"default","wait_ms":9223372036854775807}`,
		`{"wait_ms":-1.7e308}`:                                                `{"definition":"default","wait_ms":-9223372036854775808}`,
		"\uFEFFnull":                                                          `{"definition":"default"}`,
	} {
		value := start{Definition: "default"}
		err := Decode([]byte(text), &value)
		if got, marshalErr := Marshal(value); err != nil || marshalErr != nil || string(got) != want {
			t.Errorf("%s: got %s, %v, %v", text, got, err, marshalErr)
		}
	}
}

func TestDecodeSaysWhatItExpected(t *testing.T) {
	for _, c := range []struct{ text, code, pointer, words string }{
		{`{"defenishon":"a"}`, "unknown_field", "/defenishon", `unknown field "defenishon"; did you mean "definition"?`},
		{`{"Input":1}`, "unknown_field", "/Input", `did you mean "input"?`},
		{`{"children":[{},{"delayMs":1}]}`, "unknown_field", "/children/1/delayMs", `did you mean "delay_ms"?`},
		{`{"children":[{"x":1}]}`, "unknown_field", "/children/0/x", "the fields are delay_ms"},
		{`[]`, "invalid_request", "", "the value must be an object, not an array"},
		{`{"definition": 12345}`, "invalid_request", "/definition", "definition must be a string, not a number"},
		{`{"version": "1"}`, "invalid_request", "/version", "must be a whole number, not a string"},
		{`{"version": 1.5}`, "invalid_request", "/version", "a whole number from -2147483648 to 2147483647, not 1.5"},
		{`{"version":1e999999999999}`, "invalid_request", "/version", "not 1e999999999999"},
		{`{"children":[{"delay_ms":-1}]}`, "invalid_request", "/children/0/delay_ms", "from 0 to 255, not -1"},
		{`{"paused":"yes"}`, "invalid_request", "/paused", "true or false, not a string"},
		{`{"tags":{}}`, "invalid_request", "/tags", "an array, not an object"},
		{`{"tags":["a", null]}`, "invalid_request", "/tags/1", "a string, not null"},
		{`{"labels":{"a/b":true}}`, "invalid_request", "/labels/a~1b", "a string, not a boolean"},
		{`{"at":"tomorrow"}`, "invalid_request", "/at", "an RFC 3339 time"},
		{`{"level":{}}`, "invalid_request", "/level", "a level is never an object"},
		{`{"input":{"a":1,"a":2}}`, "invalid_json", "/input/a", "duplicate key"},
	} {
		wantFault(t, Decode([]byte(c.text), new(start)), c.code, c.pointer, c.words)
	}
}

func TestMarshalAlwaysGivesJSON(t *testing.T) {
	got, err := Marshal([]any{json.RawMessage{}, json.RawMessage(nil), []int(nil), "a\xffb", time.Second, json.RawMessage("[\n1]")})
	if want := "[null,null,[],\"a\uFFFDb\",1000000000,[1]]"; err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
	if got, err := Marshal(json.RawMessage("{")); err == nil {
		t.Errorf("broken JSON was written as %s", got)
	}
}

func BenchmarkStart(b *testing.B) {
	text := []byte(`{"definition":"order","version":3,"input":{"total":1999,"lines":[{"sku":"a","qty":2}]},"labels":{"tenant":"acme"}}`)
	var value start
	b.Run("Decode", func(b *testing.B) {
		for b.Loop() {
			value = start{}
			if err := Decode(text, &value); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("Marshal", func(b *testing.B) {
		for b.Loop() {
			if _, err := Marshal(&value); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func TestOnlyAPayloadMayHaveAVastNumberOfValues(t *testing.T) {
	var object strings.Builder
	for i := range maxDecodedValues {
		object.WriteString(`"` + strconv.Itoa(i) + `":"",`)
	}
	vastObject, vastList := "{"+object.String()+`"last":""}`, "["+strings.Repeat(`"",`, maxDecodedValues)+`""]`
	for text, refused := range map[string]bool{
		`{"labels":` + vastObject + `}`: true, `{"names":` + vastList + `}`: true, `{"input":` + vastObject + `}`: false,
	} {
		var v struct {
			Labels map[string]string `json:"labels"`
			Names  []string          `json:"names"`
			Input  json.RawMessage   `json:"input"`
		}
		if err := Decode([]byte(text), &v); (err != nil) != refused || refused && !errors.Is(err, errTooManyValues) {
			t.Errorf("%.20s gave %v", text, err)
		}
	}
}
