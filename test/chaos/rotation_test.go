//go:build linux

package chaos

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

const (
	oldKey, newKey = apptest.SecretKey, "the-next-secret-key-of-a-test-0123456789"
	// linkBase begins every signed URL. Nothing dials it: the test puts an api's URL in its place.
	linkBase = "http://sluice.invalid"
	// manySecrets take a rotation three transactions.
	manySecrets = 210
)

// rotation is an api and a worker that are replaced while they use all that the secret key protects.
type rotation struct {
	*cluster
	worker *process
	// serving is held for reading by whoever uses the cluster's api and client.
	serving sync.RWMutex

	shop          string
	webhookSecret atomic.Pointer[string]
	delivered     sync.Map // by flow id
	rounds        atomic.Int64
}

func (r *rotation) withKeys(program, key, previous string) *process {
	return r.program(program, "SLUICE_SECRET_KEY="+key, "SLUICE_PREVIOUS_SECRET_KEY="+previous, "SLUICE_PUBLIC_URL="+linkBase)
}

// roll starts new processes, works with the old and the new together, and stops the old.
func (r *rotation) roll(key, previous string, meanwhile client.SecretKeyState) {
	r.t.Helper()
	api, worker := r.withKeys("api", key, previous).start(), r.withKeys("worker", key, previous).start()
	api.ready()
	worker.ready()
	r.awaitRounds()
	r.serving.Lock()
	old := []*process{r.api, r.worker}
	r.api, r.client, r.worker = api, api.client(pgtest.Patience), worker
	r.serving.Unlock()
	r.awaitRounds()
	r.awaitState(meanwhile)
	for _, p := range old {
		p.terminate()
		p.awaitExit(0)
	}
}

func (r *rotation) awaitRounds() {
	r.t.Helper()
	before := r.rounds.Load()
	pgtest.Eventually(r.t, "the load goes on", func() bool { return r.rounds.Load() >= before+4 || r.t.Failed() })
}

func (r *rotation) awaitState(want client.SecretKeyState) (status *client.SecretKeyStatus) {
	r.t.Helper()
	pgtest.Eventually(r.t, "the key's state is "+string(want), func() bool {
		var err error
		status, err = r.client.GetSecretKey(r.t.Context())
		must(r.t, err)
		return status.State == want
	})
	return status
}

func (r *rotation) wantRefused(key, previous, reason string) {
	r.t.Helper()
	const stored = `SELECT hashtext(string_agg(x, '' ORDER BY x)) FROM (
		SELECT k.xmin || k::text FROM secret_key k UNION ALL SELECT s::text FROM secret s WHERE name ^@ 'many' UNION ALL SELECT id::text FROM sluice_process) t (x)`
	before, p := r.count(stored), r.withKeys("worker", key, previous)
	p.launch(true)
	p.awaitExit(1)
	if !strings.Contains(p.log(), reason) || r.count(stored) != before {
		r.t.Errorf("the worker said %q, want %q and nothing changed", p.log(), reason)
	}
}

// serveShop is a token endpoint, a service that checks credentials and a receiver that checks signatures.
func (r *rotation) serveShop(w http.ResponseWriter, request *http.Request) {
	switch _, secret, _ := request.BasicAuth(); request.URL.Path {
	case "/token":
		_, _ = fmt.Fprintf(w, `{"access_token": "token-for-%s", "expires_in": 2}`, secret)
	case "/hook":
		if event, err := client.ReadWebhook(*r.webhookSecret.Load(), request); err != nil {
			r.t.Errorf("receiving a webhook: %v", err)
		} else {
			r.delivered.Store(event.Data.ID, true)
		}
	default:
		if request.Header.Get("Authorization") != "Bearer token-for-client-value" || request.Header.Get("Key") != request.URL.Path[1:]+"-value" {
			http.Error(w, "wrong credentials", http.StatusForbidden)
		}
	}
}

func (r *rotation) putSecret(ctx context.Context, name string) error {
	_, _, err := r.client.PutSecret(ctx, name, client.SecretValue{Value: name + "-value"})
	return err
}

// round stores a secret, and runs a flow that sends it and an older one.
func (r *rotation) round(ctx context.Context, id string) error {
	r.serving.RLock()
	defer r.serving.RUnlock()
	if err := r.putSecret(ctx, id); err != nil {
		return err
	}
	older := fmt.Sprintf("many-%03d", r.rounds.Load()*37%manySecrets)
	_, err := r.client.Start(ctx, client.Start{ID: &id, Definition: "pay", Input: client.MustJSON([]string{id, older}), Webhook: &client.Webhook{URL: r.shop + "/hook"}})
	if err != nil {
		return err
	}
	f, err := r.client.Wait(ctx, id)
	if err == nil && f.Status != client.Completed {
		err = fmt.Errorf("flow %s is %s: %s", id, f.Status, text(f.Error))
	}
	return err
}

// load makes rounds until stop, which returns their flows' ids.
func (r *rotation) load() (stop func() []string) {
	var (
		users   sync.WaitGroup
		stopped atomic.Bool
		ids     [3][]string
	)
	for user := range ids {
		users.Go(func() {
			for n := 0; !stopped.Load(); n++ {
				id := fmt.Sprint("user", user, "-", n)
				if err := r.round(r.t.Context(), id); err != nil {
					r.t.Error(err)
					return
				}
				ids[user] = append(ids[user], id)
				r.rounds.Add(1)
			}
		})
	}
	r.t.Cleanup(users.Wait)
	return func() []string {
		stopped.Store(true)
		users.Wait()
		return slices.Concat(ids[:]...)
	}
}

// park starts a flow that waits, and returns the paths of its signal URL and its stream URL.
func (r *rotation) park(id string) (signal, stream string) {
	f, err := r.client.Start(r.t.Context(), client.Start{ID: &id, Definition: "ask"})
	must(r.t, err)
	must(r.t, json.Unmarshal(r.entries(id, "step_completed")[0].Output, &signal))
	return strings.TrimPrefix(signal, linkBase), strings.TrimPrefix(f.StreamURL, linkBase)
}

func (r *rotation) wantStatus(method, path string, want int) {
	r.t.Helper()
	if got := r.api.send(method, path, nil); got.status != want {
		r.t.Errorf("%s %s answered %d %s, want %d", method, path, got.status, got.body, want)
	}
}

func (r *rotation) postToSource(path string) {
	r.t.Helper()
	mac := hmac.New(sha256.New, []byte("sender-value"))
	mac.Write([]byte("{}"))
	request, err := http.NewRequestWithContext(r.t.Context(), http.MethodPost, r.api.url+path, strings.NewReader("{}"))
	must(r.t, err)
	request.Header.Set("Signature", hex.EncodeToString(mac.Sum(nil)))
	response, err := web.Do(request)
	must(r.t, err)
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		r.t.Errorf("the source answered %s", response.Status)
	}
}

func TestTheSecretKeyRotatesUnderLoadAndThroughAKillWithNothingFailing(t *testing.T) {
	parallel(t)
	r, ctx := &rotation{cluster: newCluster(t)}, t.Context()
	shop := httptest.NewServer(http.HandlerFunc(r.serveShop))
	t.Cleanup(shop.Close)
	r.shop = shop.URL
	r.withKeys("api", oldKey, "").start().ready()
	r.worker = r.withKeys("worker", oldKey, "").start().ready()
	r.wantRefused(newKey, "", "is not this database's key")

	secret, err := r.client.GetWebhookSecret(ctx)
	must(t, err)
	r.webhookSecret.Store(&secret.Secret)
	for i := range manySecrets {
		must(t, r.putSecret(ctx, fmt.Sprintf("many-%03d", i)))
	}
	must(t, r.putSecret(ctx, "client"))
	must(t, r.putSecret(ctx, "sender"))
	_, _, err = r.client.PutConnection(ctx, "shop", client.ConnectionSpec{
		Type: "oauth2_client_credentials", TokenURL: shop.URL + "/token", ClientID: "sluice", ClientSecret: "client"}, nil)
	must(t, err)
	source, _, err := r.client.PutSource(ctx, "sender", client.SourceSpec{Verify: "hmac", Header: "Signature", Secret: "sender"}, nil)
	must(t, err)
	r.put("ask", `steps: [{name: link, set: "${signal_url('go')}"}, {name: wait, wait: {signal: go}}]`)
	r.put("pay", `steps: [{name: each, for_each: {items: "${input}", steps: [
		{name: call, http: {url: "`+shop.URL+`/${item}", auth: shop, headers: {Key: "${secrets[item]}"}}}]}}]`)
	earlySignal, earlyStream := r.park("early")
	forgottenSignal, _ := r.park("forgotten")
	stop := r.load()

	r.roll(oldKey, newKey, client.KeyAdding)
	r.awaitState(client.KeyAdded)

	// A lock stops the rotation in its second batch of secrets, where both processes are killed.
	lock, err := r.sql.Begin(ctx)
	must(t, err)
	defer func() { _ = lock.Rollback(context.Background()) }()
	_, err = lock.Exec(ctx, `SELECT FROM secret WHERE name = 'many-150' FOR UPDATE`)
	must(t, err)
	r.roll(newKey, oldKey, client.KeySwapping)
	pgtest.Eventually(t, "the rotation has reached the lock", func() bool {
		return r.count(`SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock' AND query LIKE '-- name: ResealSecret%'`) > 0
	})
	r.awaitState(client.KeyEncrypting)
	r.api.kill()
	r.worker.kill()
	must(t, lock.Rollback(ctx))
	pgtest.Eventually(t, "the dead processes' transactions have ended", func() bool {
		return r.count(`SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'sluice'`) == 0
	})
	r.wantRefused(newKey, "", "still encrypting")
	r.wantRefused(oldKey, "", "still encrypting")
	r.expireLeases()
	r.api.start()
	r.worker.start().ready()
	r.api.ready()

	status := r.awaitState(client.KeyRotated)
	if !status.PreviousKeyMayGo || status.SecretsEncrypted < manySecrets || status.SecretsUnreadable != 0 || status.OlderLiveFlows < 2 {
		t.Errorf("the status is %s", text(status))
	}
	r.wantStatus(http.MethodPost, earlySignal, http.StatusAccepted)
	r.await("early", client.Completed)
	r.wantStatus(http.MethodGet, earlyStream, http.StatusOK)
	lateSignal, _ := r.park("late")

	r.roll(newKey, "", client.KeyRotated)
	r.awaitRounds()
	r.wantStatus(http.MethodPost, lateSignal, http.StatusAccepted)
	r.wantStatus(http.MethodPost, forgottenSignal, http.StatusNotFound)
	r.postToSource(strings.TrimPrefix(source.URL, linkBase))
	ids := stop()
	r.wantRefused(oldKey, "", "is not this database's key")
	// River would take minutes to rescue a job that the killed worker had begun.
	_, err = r.sql.Exec(ctx, `UPDATE river_job SET state = 'available', scheduled_at = now() WHERE state = 'running'`)
	must(t, err)
	pgtest.Eventually(t, "every webhook has arrived", func() bool {
		return !slices.ContainsFunc(ids, func(id string) bool { _, ok := r.delivered.Load(id); return !ok })
	})
	t.Logf("%d flows ran", len(ids))
}
