package compat

import (
	"context"
	"fmt"
	"net/http"
	"os/exec"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestTheReleaseSendsNothingWithoutItsTokenAndHoldsBackARotation(t *testing.T) {
	t.Parallel()
	release, today := builds(t)
	d := deploy(t, release)
	const newKey = "the-next-secret-key-of-a-test-0123456789"
	swapped := []string{"SLUICE_SECRET_KEY=" + newKey, "SLUICE_PREVIOUS_SECRET_KEY=" + apptest.SecretKey}

	wantRefused(t, today.worker, d.databaseURL, swapped[0])
	conn, err := pgx.Connect(t.Context(), d.databaseURL)
	must(t, err)
	defer conn.Close(t.Context())
	var untouched bool
	must(t, conn.QueryRow(t.Context(), `SELECT to_regclass('function_set') IS NULL`).Scan(&untouched))
	if !untouched {
		t.Error("a process with a wrong key has migrated the database")
	}

	old, api := d.apis[0], today.startAPI(t, d.databaseURL, swapped...)
	d.serving = []*process{api}
	s := newScene(t, "paid", d, baton{})
	shop := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if _, secret, ok := r.BasicAuth(); ok {
			_, _ = fmt.Fprintf(w, `{"access_token": "token-for-%s"}`, secret)
		} else if got := r.Header.Get("Authorization"); got != "Bearer token-for-value" {
			t.Errorf("the shop got %q", got)
		}
	})
	webhookSecret := func(p *process) string {
		got, err := p.client.GetWebhookSecret(s.ctx)
		s.must(err)
		return got.Secret
	}
	status := func() *client.SecretKeyStatus {
		got, err := api.client.GetSecretKey(s.ctx)
		s.must(err)
		return got
	}

	// The first rollout was skipped. Even so, the release reads what today's api writes.
	_, _, err = api.client.PutSecret(s.ctx, "token", client.SecretValue{Value: "token-for-value"})
	s.must(err)
	s.define("plain", `steps: [{name: call, http: {url: "`+shop+`", headers: {Authorization: "Bearer ${secrets.token}"}}}]`)
	plain, err := api.client.Run(s.ctx, client.Start{Definition: "plain"})
	s.must(err)
	s.want("the flow's status", plain.Status, client.Completed)
	for _, rotator := range []*process{api, old} {
		_, err = rotator.client.RotateWebhookSecret(s.ctx)
		s.must(err)
		s.want("the webhook secret", webhookSecret(api), webhookSecret(old))
	}
	before := webhookSecret(old)

	_, _, err = old.client.PutSecret(s.ctx, "client", client.SecretValue{Value: "value"})
	s.must(err)
	_, _, err = api.client.PutConnection(s.ctx, "shop", client.ConnectionSpec{Type: "oauth2_client_credentials", TokenURL: shop, ClientID: "a", ClientSecret: "client"}, nil)
	s.must(err)
	s.define(s.name, `steps: [{name: call, http: {url: "`+shop+`", auth: shop}}]`)
	s.start(s.name)
	pgtest.Eventually(t, "the release's processes are counted", func() bool { return status().FirstReleaseProcesses == 2 })
	s.want("the state", status().State, client.KeySwapping)

	old.stop()
	d.worker.stop()
	pgtest.Eventually(t, "the old key may go", func() bool { return status().PreviousKeyMayGo })
	api.stop()
	api = today.startAPI(t, d.databaseURL, swapped[0])
	d.serving = []*process{api}
	today.startWorker(t, d.databaseURL, swapped[0])
	s.awaitEnd(s.name, client.Completed)
	s.want("the webhook secret", webhookSecret(api), before)

	// With the new key it would sign webhooks with another secret.
	wantRefused(t, release.worker, d.databaseURL, swapped[0])
}

func wantRefused(t *testing.T, program, databaseURL, key string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), pgtest.Patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, program)
	cmd.Env = []string{"DATABASE_URL=" + databaseURL, key}
	if said, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(said), "SLUICE_SECRET_KEY is not") {
		t.Errorf("%s ended with %v, and said %s", program, err, said)
	}
}
