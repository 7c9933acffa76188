package console_test

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/sluiceflow/sluice/client"
)

func TestAConnectionShowsWhyItHasNoTokenAndIsMended(t *testing.T) {
	a, b := deploy(t)
	provider := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.FormValue("scope") == "read write" && r.FormValue("audience") == "crm" {
			_, _ = w.Write([]byte(`{"access_token": "a-long-token"}`))
		} else {
			_, _ = w.Write([]byte(`{"error": "<b>invalid_scope</b>"}`))
		}
	}))
	defer provider.Close()
	_, _, err := a.Client.PutSecret(t.Context(), "client", client.SecretValue{Value: "hunter2"})
	a.Must(err)
	a.Define("call", `steps: [{name: a, http: {url: "`+provider.URL+`", auth: crm}}]`)

	b.visit("#/connections")
	b.press("button", "New connection")
	b.fill("Name", "crm")
	b.fill("Token URL", provider.URL)
	b.fill("Client id", "shop")
	b.fill("Client secret", "hunter2")
	b.fill("Parameters", `{"audience": "crm"}`)
	b.press("dialog button", "Create")
	b.seeError("Client secret", "must name a stored secret")
	b.fill("Client secret", "client")
	b.picture("connection-editor")
	b.submit("Create")
	a.Await(a.Begin(`{"definition": "call"}`), client.Failed)
	b.see(".notice", "<b>invalid_scope</b>")
	b.look("connection")

	b.press(".heading button", "Edit")
	b.fill("Scopes", "read  write")
	b.submit("Save")
	a.Await(a.Begin(`{"definition": "call"}`), client.Completed)
	b.press(".sidebar a", "Connections")
	b.see("tbody tr", "Has a token")
	b.picture("connections")

	b.visit("#/keys")
	b.press(".tabs a", "Secret key")
	b.see(".badge", "One key")
	b.see("tbody tr", "worker")
	b.look("secret-key")
}
