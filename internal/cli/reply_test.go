package cli

import "testing"

func TestHistoryShowsTheBodyOfAReplyAndOtherValuesWhole(t *testing.T) {
	for value, want := range map[string]string{
		`{"status":200,"headers":{"a":"b"},"body":{"id": 731902846571930467}}`: `HTTP 200 {"id":731902846571930467}`,
		`{"status":204,"headers":{},"cookies":["a=b"],"body":null}`:            `HTTP 204`,
		`{"status":200,"headers":{},"body_base64":"AA=="}`:                     `HTTP 200 in base64: AA==`,
		`{"status":200,"headers":{},"mine":1}`:                                 `{"status":200,"headers":{},"mine":1}`,
		`{"status":200,"body":1}`:                                              `{"status":200,"body":1}`,
		`[1]`:                                                                  `[1]`,
	} {
		if got := outputDetail([]byte(value)); got != want {
			t.Errorf("%s shows as %s, not %s", value, got, want)
		}
	}
}
