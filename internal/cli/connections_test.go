package cli

import "testing"

func TestConnectionsAreAppliedAndEditedAndTheSecretKeyIsShown(t *testing.T) {
	u := online(t)
	file := u.file("crm.connection.yaml", "type: oauth2_client_credentials\ntoken_url: https://login.example/token\nclient_id: shop\nclient_secret: client\nscopes: [read]\n")
	u.ok("validate", file)
	u.refuses(exitRefused, "crm.connection.yaml:4: client_secret must name a stored secret", "apply", file)
	u.ok("secrets", "set", "client", "value")
	contains(t, u.ok("apply", "--dry-run", file), "crm: a valid connection")
	equal(t, u.ok("connections"), "")
	contains(t, u.ok("apply", file), "crm: connection created")
	u.prints("connections set crm --client-id other --param audience=a;b", "Updated connection crm.")
	u.prints("connections get crm", "Client id other", "Scopes read", "audience=a;b")
	u.prints("connections set new --token-url https://login.example --client-id a --client-secret client --scopes a,b", "Created connection new.")
	u.ok("connections", "delete", "new")
	u.prints("connections", "crm https://login.example/token other")

	u.prints("secret-key", "State single", "SLUICE_PREVIOUS_SECRET_KEY", " api ", " worker ")
	u.refuses(exitMisuse, "--wait", "secret-key", "--wait", "soon")
}
