package event_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/client"
)

func TestAMaskFromAReplyIsFollowedThroughEvents(t *testing.T) {
	w := start(t)
	shop := httptest.NewServer(http.HandlerFunc(func(rw http.ResponseWriter, r *http.Request) { _, _ = rw.Write([]byte(r.Header.Get("Account"))) }))
	defer shop.Close()
	_, _, err := w.Client.PutSecret(t.Context(), "account", client.SecretValue{Value: "acct_12345678"})
	w.Must(err)
	w.Define("login", fmt.Sprintf(`steps:
  - {name: a, http: {url: %q, headers: {Account: "${secrets.account}"}}, output: "${result.body}"}
  - {name: tell, publish: {name: token, data: "${steps.a}"}}
output: ${steps.a}`, shop.URL))
	w.Define("use", fmt.Sprintf(`steps:
  - {name: got, if: "${input == null}", wait: {event: token}}
  - {name: send, http: {url: %q, body: "${[input, steps.got]}"}}`, shop.URL))
	w.trigger("each", `{"event": "token", "start": {"definition": "use", "id": "each"}}`)
	w.trigger("window", `{"event": "token", "window": {"quiet_ms": 1}, "start": {"definition": "use", "id": "window"}}`)
	w.trigger("ending", `{"event": "flow.completed", "if": "${event.key == 'login'}", "start": {"definition": "use", "id": "ending"}}`)
	w.run("use", "waiter")
	w.run("login", "login")
	for _, id := range []string{"waiter", "each", "window", "ending"} {
		w.awaitCount("flow WHERE id = '"+id+"'", 1)
		if err := w.Await(id, client.Failed).Err(); !strings.Contains(err.Error(), "held a secret") {
			t.Errorf("flow %s failed with %v", id, err)
		}
	}
}
