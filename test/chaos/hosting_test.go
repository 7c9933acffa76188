//go:build linux

package chaos

import (
	"errors"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db/localpg"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestWorkGoesOnAfterASwitchoverThoughTheOldPrimaryStaysUp(t *testing.T) {
	for _, way := range []string{"directly", "through PgBouncer"} {
		t.Run(way, func(t *testing.T) {
			parallel(t)
			c := newPrivateCluster(t)
			if way != "directly" {
				c.usePgBouncer(pgtest.Need(t, "pgbouncer"), 8)
			}
			c.addAPI()
			c.define()
			worker := c.addWorker()
			c.checkWorks("before")

			c.addStandby()
			c.demote()
			c.checkNamed("read_only", "read-only", worker)
			c.promote()
			c.checkWorks("after")
		})
	}
}

func TestAMomentOfReadOnlyIsNamedAndPasses(t *testing.T) {
	parallel(t)
	c := newPrivateCluster(t).serve()
	worker := c.addWorker()
	c.asSuperuser(c.pg, `ALTER SYSTEM SET default_transaction_read_only = on`, `SELECT pg_reload_conf()`)
	c.checkNamed("read_only", "read-only", worker)
	c.asSuperuser(c.pg, `ALTER SYSTEM RESET default_transaction_read_only`, `SELECT pg_reload_conf()`)
	c.checkWorks("after")
}

func TestAFullDiskIsNamedAndPasses(t *testing.T) {
	parallel(t)
	c := startCluster(t)
	c.addWorker()
	// A small file system needs root, so a trigger raises the error that PostgreSQL would.
	c.exec(`CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
		CREATE TRIGGER no_space BEFORE INSERT ON flow FOR EACH ROW EXECUTE FUNCTION no_space()`)
	c.checkNamed("disk_full", "disk is full")
	c.exec(`DROP TRIGGER no_space ON flow`)
	c.checkWorks("after")
	c.api.ready()
}

func TestFlowsRunInAPublishedDatabaseWithUnusualDefaults(t *testing.T) {
	parallel(t)
	c := newEmptyCluster(t)
	c.asSuperuser(c.pg, `CREATE PUBLICATION everything FOR ALL TABLES`,
		`ALTER ROLE `+role+` SET default_transaction_isolation = 'repeatable read'`,
		`ALTER ROLE `+role+` SET standard_conforming_strings = off`,
		`ALTER ROLE `+role+` SET TimeZone = 'Asia/Kathmandu'`,
		`ALTER ROLE `+role+` SET DateStyle = 'German'`,
		`ALTER ROLE `+role+` SET IntervalStyle = 'sql_standard'`,
		`ALTER ROLE `+role+` SET bytea_output = 'escape'`)
	c.databaseURL += "&default_query_exec_mode=simple_protocol&statement_cache_capacity=0&description_cache_capacity=0"
	c.addAPI()
	worker := c.addWorker()
	c.define()
	c.checkEveryKindWorks()
	if log := c.api.log() + worker.log(); strings.Contains(log, `"level":"ERROR"`) {
		t.Errorf("a process met an error:\n%.3000s", log)
	}
}

// checkNamed checks that the api's answers, and every process's probe, metrics and log, name an outage's cause.
func (c *cluster) checkNamed(cause, words string, workers ...*process) {
	c.t.Helper()
	names := func(a answer) bool { return a.saysComeBack() && strings.Contains(a.body, words) }
	counted := regexp.MustCompile(`sluice_database_errors_total\{cause="` + cause + `"\} [1-9]`)
	for _, p := range append(workers, c.api) {
		pgtest.Eventually(c.t, p.name+" names the cause "+cause, func() bool {
			if !names(c.api.post("/v1/flows", c.startOf("one", "refused", "{}"))) || !names(p.send(http.MethodGet, "/readyz", nil)) {
				return false
			}
			metrics := p.metrics()
			return counted.MatchString(metrics) && strings.Contains(metrics, "\nsluice_database_up 0") && strings.Contains(p.log(), `"cause":"`+cause+`"`)
		})
	}
}

func (p *process) metrics() string {
	response, err := web.Get(p.metricsURL + "/metrics")
	must(p.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	must(p.t, err)
	return string(body)
}

// checkEveryKindWorks takes a small mixed load to its webhooks.
func (c *cluster) checkEveryKindWorks() {
	c.addRelayWorker(c.api, time.Minute) // no step may run twice here, and a slow machine would lose a short lease
	l := newLoad(c, []*process{c.api})
	l.offer(rand.New(rand.NewPCG(1, 0)), 60, 100*time.Millisecond)
	l.awaitAcknowledged()
	l.unpark()
	l.awaitWebhooks()
	l.each(l.orders, func(o *order) { l.judge(o, nil) })
	l.judgeEvents()
}

// standby is a server that was made for a switchover.
type standby struct {
	*localpg.Server
	dir string
}

func (s *standby) remove() error { return errors.Join(s.Crash(), s.Stop(), os.RemoveAll(s.dir)) }

// addStandby prepares a switchover.
func (c *cluster) addStandby() {
	c.t.Helper()
	dir := c.t.TempDir()
	server, err := c.pg.Standby(c.t.Context(), dir)
	if errors.Is(err, localpg.ErrNotInstalled) {
		pgtest.Skip(c.t, err.Error())
	}
	must(c.t, err)
	added := &standby{server, dir}
	c.t.Cleanup(func() { must(c.t, added.remove()) })
	c.standbys = append(c.standbys, added)
	pgtest.Eventually(c.t, "the standby follows", func() bool {
		return c.asSuperuser(c.pg, `SELECT FROM pg_stat_replication WHERE state = 'streaming'`) > 0
	})
}

// demote begins a switchover: it turns the primary into a standby.
func (c *cluster) demote() {
	c.t.Helper()
	must(c.t, c.pg.Demote(c.t.Context()))
}

// promote ends a switchover. The old primary stays up until the next one, so nothing closes the connections to it.
func (c *cluster) promote() {
	c.t.Helper()
	c.pg = c.standbys[len(c.standbys)-1].Server
	c.asSuperuser(c.pg, `SELECT pg_promote()`)
	u, err := url.Parse(c.pg.URL())
	must(c.t, err)
	c.primary.Store(&u.Host)
	c.sql.Reset()
	if len(c.standbys) > 2 {
		must(c.t, c.standbys[0].remove())
		c.standbys = c.standbys[1:]
	}
}

// asSuperuser runs statements in Sluice's database on a server, and returns the last one's number of rows.
func (c *cluster) asSuperuser(server *localpg.Server, statements ...string) (rows int64) {
	c.t.Helper()
	conn, err := pgx.Connect(c.t.Context(), strings.Replace(server.URL(), "/postgres?", "/"+database+"?", 1))
	must(c.t, err)
	defer conn.Close(c.t.Context())
	for _, statement := range statements {
		tag, err := conn.Exec(c.t.Context(), statement)
		must(c.t, err)
		rows = tag.RowsAffected()
	}
	return rows
}

func (c *cluster) exec(statements string) {
	c.t.Helper()
	_, err := c.sql.Exec(c.t.Context(), statements)
	must(c.t, err)
}
