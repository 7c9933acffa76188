package expr_test

import (
	"testing"

	"github.com/sluiceflow/sluice/internal/expr"
)

func TestCallsToOneHostHaveTheSameHost(t *testing.T) {
	for fields, want := range map[string]string{
		`{"url":"https://Shop.example/a?b=http://c"}`:       "shop.example",
		`{"body":{"url":1},"url":"http://u:p@shop:81?a@b"}`: "shop:81",
		`{"url":"https://shop.example/${secrets.token}"}`:   "shop.example",
		`{"url":5}`: "",
		`{}`:        "",
	} {
		if got := (expr.Request{Fields: []byte(fields)}).Host(); got != want {
			t.Errorf("the host of %s is %q, want %q", fields, got, want)
		}
	}
}
