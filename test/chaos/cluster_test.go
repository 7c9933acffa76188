//go:build linux

package chaos

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/db/localpg"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// cluster is a deployment of real processes.
type cluster struct {
	t           *testing.T
	pg          *localpg.Server        // nil on the server that tests share
	standbys    []*standby             // of the switchovers, but for those that have been removed
	fullPool    bool                   // as in apptest.Options
	databaseURL string                 // as it was at first
	primary     atomic.Pointer[string] // where new connections go
	pooler      string                 // PgBouncer's address, if there is one
	sql         *pgxpool.Pool
	service     *service

	api    *process       // the first
	client *client.Client // of the first api; it outlasts faults
	added  int
}

var web = &http.Client{Timeout: pgtest.Patience, Transport: &http.Transport{MaxIdleConnsPerHost: 128}}

// newCluster has a migrated database on the server that tests share, and no process yet.
func newCluster(t *testing.T) *cluster {
	t.Helper()
	return clusterAt(t, pgtest.URL(t))
}

// newPrivateCluster is newCluster on a server that the test may break.
func newPrivateCluster(t *testing.T) *cluster {
	t.Helper()
	pg := startPostgres(t)
	c := clusterAt(t, plainURL(pg))
	c.pg = pg
	return c
}

// newEmptyCluster is newPrivateCluster with no tables, so its first process migrates.
func newEmptyCluster(t *testing.T) *cluster {
	t.Helper()
	c := newPrivateCluster(t)
	must(t, administer(t.Context(), c.pg, "DROP DATABASE "+database, createDatabase))
	return c
}

func clusterAt(t *testing.T, databaseURL string) *cluster {
	t.Helper()
	u, err := url.Parse(databaseURL)
	must(t, err)
	c := &cluster{t: t, databaseURL: databaseURL, service: newService(t)}
	c.primary.Store(new(net.JoinHostPort(u.Hostname(), cmp.Or(u.Port(), "5432"))))
	c.sql, err = pgxpool.New(context.Background(), newLink(t, c.databaseURL, c.primaryAddress).url)
	must(t, err)
	t.Cleanup(c.sql.Close)
	return c
}

func (c *cluster) primaryAddress() string { return *c.primary.Load() }

// startCluster has an api and the definitions, and no worker yet.
func startCluster(t *testing.T) *cluster {
	t.Helper()
	return newCluster(t).serve()
}

// serve adds an api and the definitions.
func (c *cluster) serve() *cluster {
	c.t.Helper()
	c.addAPI()
	c.define()
	return c
}

// program prepares cmd/api or cmd/worker. Later settings override earlier ones.
func (c *cluster) program(name string, settings ...string) *process {
	c.t.Helper()
	c.added++
	address, link := freeAddress(c.t), newLink(c.t, c.databaseURL, func() string { return cmp.Or(c.pooler, c.primaryAddress()) })
	p := newProcess(c.t, fmt.Sprint(name, c.added), apptest.Binary(c.t, "cmd/"+name))
	p.url, p.link = "http://"+address, link
	databaseURL := link.url
	if !c.fullPool {
		databaseURL = pgtest.SmallPool(databaseURL)
	}
	p.env = []string{"DATABASE_URL=" + databaseURL, "SLUICE_SECRET_KEY=" + apptest.SecretKey, "SLUICE_EGRESS_ALLOW=127.0.0.1/32"}
	p.metricsURL = p.url
	if name == "api" {
		p.metricsURL = "http://" + freeAddress(c.t)
		p.env = append(p.env, "SLUICE_API_KEY="+apptest.Key, "SLUICE_LISTEN="+address)
		if c.api == nil {
			c.api, c.client = p, p.client(pgtest.Patience)
		}
	}
	p.env = append(p.env, "SLUICE_METRICS_LISTEN="+strings.TrimPrefix(p.metricsURL, "http://"))
	p.env = append(p.env, settings...)
	return p
}

func (c *cluster) addAPI() *process {
	c.t.Helper()
	return c.program("api").start().ready()
}

func (c *cluster) addWorker(settings ...string) *process {
	c.t.Helper()
	return c.program("worker", settings...).start().ready()
}

func (c *cluster) crashDatabase() {
	c.t.Helper()
	must(c.t, c.pg.Crash())
}

func (c *cluster) restartDatabase() {
	c.t.Helper()
	must(c.t, c.pg.Restart(c.t.Context()))
	c.sql.Reset()
}

func (c *cluster) count(query string) (n int) {
	c.t.Helper()
	must(c.t, c.sql.QueryRow(c.t.Context(), query).Scan(&n))
	return n
}

// expireLeases ends every lease now. A short lease might end before the test is ready for that.
func (c *cluster) expireLeases() {
	c.t.Helper()
	_, err := c.sql.Exec(c.t.Context(), `UPDATE task SET lease_until = now() WHERE state = 'running'`)
	must(c.t, err)
}

func (c *cluster) put(name, source string) {
	c.t.Helper()
	_, _, err := c.client.PutDefinition(c.t.Context(), name, json.RawMessage(source), nil)
	must(c.t, err)
}

// startOf is a start with a webhook to the service.
func (c *cluster) startOf(definition, id, input string) client.Start {
	return client.Start{ID: &id, Definition: definition, Input: json.RawMessage(input), Webhook: &client.Webhook{URL: c.service.url + "/hook"}}
}

func (c *cluster) begin(definition, id string) {
	c.t.Helper()
	_, err := c.client.Start(c.t.Context(), c.startOf(definition, id, "{}"))
	must(c.t, err)
}

// beginMany starts n flows of the definition "one", and returns their ids.
func (c *cluster) beginMany(n int) (ids []string) {
	c.t.Helper()
	var batch client.Batch
	for i := range n {
		ids = append(ids, fmt.Sprint("flow-", i))
		batch.Flows = append(batch.Flows, c.startOf("one", ids[i], "{}"))
	}
	_, err := c.client.StartFlows(c.t.Context(), batch, nil)
	must(c.t, err)
	return ids
}

func (c *cluster) await(id string, want client.FlowStatus) *client.Flow {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.t.Context(), pgtest.LongPatience)
	defer cancel()
	f, err := c.client.Wait(ctx, id)
	if err != nil || f.Status != want {
		c.t.Fatalf("flow %s is not %s: %v, %.2000s", id, want, err, text(f))
	}
	return f
}

// awaitOneRun waits for a flow of the definition "one", which must have made one call.
func (c *cluster) awaitOneRun(id string) {
	c.t.Helper()
	f := c.await(id, client.Completed)
	if calls := c.service.callsOf(id); len(calls) != 1 || string(f.Output) != text([]string{calls[0].token}) {
		c.t.Errorf("flow %s has the output %s after the calls %+v; want one call", id, f.Output, calls)
	}
}

// entries returns the history entries of one type.
func (c *cluster) entries(id, ofType string) (found []client.HistoryEntry) {
	c.t.Helper()
	for entry, err := range c.client.History(c.t.Context(), id) {
		must(c.t, err)
		if entry.Type == ofType {
			found = append(found, entry)
		}
	}
	return found
}

// claim takes one task of the activity "by-hand", for an hour.
func (c *cluster) claim() client.Task {
	c.t.Helper()
	claimed, err := c.client.ClaimTasks(c.t.Context(), client.Claim{
		Worker: "tester", Activities: []string{"by-hand"}, LeaseMs: new(time.Hour.Milliseconds()), WaitMs: 50_000,
	})
	if err != nil || len(claimed.Tasks) != 1 {
		c.t.Fatalf("claimed %+v, %v; want one task", claimed, err)
	}
	return claimed.Tasks[0]
}

func (p *process) client(patience time.Duration) *client.Client {
	c, err := client.New(p.url, apptest.Key, client.WithPatience(patience), client.WithHTTPClient(web))
	must(p.t, err)
	return c
}

// answer is what one request got. Without an answer the status is 0, and the body is the error.
type answer struct {
	status     int
	retryAfter string
	body       string
}

func (a answer) saysComeBack() bool {
	return a.status == http.StatusServiceUnavailable && a.retryAfter != ""
}

// send makes one request, and never repeats it.
func (p *process) send(method, path string, body io.Reader) answer {
	request, err := http.NewRequestWithContext(p.t.Context(), method, p.url+path, body)
	if err != nil {
		return answer{body: err.Error()}
	}
	request.Header.Set("Authorization", "Bearer "+apptest.Key)
	response, err := web.Do(request)
	if err != nil {
		return answer{body: err.Error()}
	}
	defer response.Body.Close()
	got, _ := io.ReadAll(io.LimitReader(response.Body, 4096))
	return answer{response.StatusCode, response.Header.Get("Retry-After"), string(got)}
}

func (p *process) post(path string, body any) answer {
	return p.send(http.MethodPost, path, strings.NewReader(text(body)))
}

// text is a value's JSON.
func text(v any) string {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return string(data)
}
