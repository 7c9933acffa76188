package e2e

import (
	"net/http"
	"testing"
)

func TestAMaskedPartOfAReplyIsNotSentOn(t *testing.T) {
	u := join(t)
	u.call(201, "PUT /v1/secrets/account", `{"value": "acct_12345678"}`)
	shop := u.serve(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write([]byte(`{"id": 7, "account": "acct_12345678"}`))
	})
	u.call(201, "PUT /v1/definitions/refund", `steps: [{name: send, http: {url: "`+shop.URL+`/refunds/${input}"}}]`)
	u.call(201, "PUT /v1/definitions/order", `
steps:
  - {name: order, http: {url: "`+shop.URL+`", headers: {Account: "${secrets.account}"}}, output: "${result.body}"}
  - {name: note, http: {url: "`+shop.URL+`", body: "${steps.order.id} [secret]"}}
  - {name: refund, flow: {definition: refund, input: "${steps.order.account}"}}`)
	u.call(201, "POST /v1/flows", `{"id": "masked", "definition": "order"}`)
	u.mentions(u.failed("masked", "expression").Get("error.message"), "its url would use a part of an earlier reply that held a secret")
	u.like(u.history("masked", "step_completed"), `[{"step": "order", "masked": true, "output": {"account": "[secret]"}}, {"step": "note"}]`)
}
