//go:build linux

package chaos

import (
	"fmt"
	"math/rand/v2"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestPromisesHoldBehindPgBouncerWithNoSuperuser(t *testing.T) {
	pgbouncer := pgtest.Need(t, "pgbouncer")
	parallel(t)
	c := newEmptyCluster(t)
	c.usePgBouncer(pgbouncer, 8) // far fewer than its clients have, so they keep changing server connections
	// No fault strikes here, and a slow machine would lose short leases over and over.
	s := newStage(c, time.Minute)
	l := newLoad(c, s.apis)
	l.offer(rand.New(rand.NewPCG(1, 0)), 100, time.Second)
	l.awaitAcknowledged()
	s.verdict(l)

	for _, p := range s.connected() {
		if log := p.log(); !strings.Contains(log, `"pooler":true`) || strings.Contains(log, `"level":"ERROR"`) {
			t.Errorf("%s did not notice the pooler, or met an error:\n%.3000s", p.name, log)
		}
	}
	if n := c.count(`SELECT count(*) FROM pg_stat_activity JOIN pg_roles ON oid = usesysid WHERE application_name = 'sluice' AND NOT rolsuper`); n == 0 {
		t.Error("Sluice has no connection as an ordinary role")
	}
}

func TestAllServeWhenMoreProcessesStartThanPgBouncerHasConnections(t *testing.T) {
	pgbouncer := pgtest.Need(t, "pgbouncer")
	parallel(t)
	c := newEmptyCluster(t)
	c.usePgBouncer(pgbouncer, 1)
	for _, p := range []*process{c.program("api").start(), c.program("api").start(), c.program("worker").start()} {
		p.ready()
	}
	c.define()
	// These would hang if any of their transactions needed a second connection.
	for _, definition := range []string{"sequence", "limited", "held", "fan", "parent"} {
		_, err := c.client.Start(t.Context(), c.startOf(definition, definition, `{"key": "k", "millis": 0}`))
		must(t, err)
		c.await(definition, client.Completed)
	}
	c.service.awaitWebhook("parent")
}

func TestASchemaOfItsOwnKeepsSluiceApartBehindPgBouncer(t *testing.T) {
	pgbouncer := pgtest.Need(t, "pgbouncer")
	parallel(t)
	c := newEmptyCluster(t)
	c.usePgBouncer(pgbouncer, 8)
	c.exec(`CREATE TABLE task (title text); CREATE TABLE flow (); CREATE TABLE river_job (kind text); INSERT INTO task VALUES ('buy milk')`)
	c.program("api", "SLUICE_SCHEMA=flows").start().ready()
	worker := c.addWorker("SLUICE_SCHEMA=flows")
	c.define()
	c.checkEveryKindWorks()
	c.exec(`SELECT flows.sluice_publish('default', 'from.sql')`)
	pgtest.Eventually(t, "the application's event is stored", func() bool {
		return c.count(`SELECT count(*) FROM flows.sluice_event WHERE name = 'from.sql'`) == 1
	})

	if n := c.count(`SELECT count(*) FROM pg_class WHERE relnamespace = 'public'::regnamespace`); n != 3 || c.count(`SELECT count(*) FROM task`) != 1 {
		t.Errorf("the application's schema has %d relations, or its rows have changed", n)
	}
	if log := c.api.log() + worker.log(); strings.Contains(log, "does not exist") {
		t.Errorf("a statement missed the schema:\n%.3000s", log)
	}
}

// usePgBouncer puts PgBouncer, in transaction mode, before the processes that are added from now on.
func (c *cluster) usePgBouncer(program string, serverConnections int) {
	t := c.t
	u, err := url.Parse(newLink(t, c.databaseURL, c.primaryAddress).url)
	must(t, err)
	// Not t.TempDir, whose parent another user cannot enter.
	dir, err := os.MkdirTemp("", "sluice-pgbouncer-")
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	must(t, os.Chmod(dir, 0o755))

	address := freeAddress(t)
	_, port, _ := net.SplitHostPort(address)
	users, settings := filepath.Join(dir, "users"), filepath.Join(dir, "pgbouncer.ini")
	must(t, os.WriteFile(users, fmt.Appendf(nil, "%q %q\n", role, password), 0o644))
	must(t, os.WriteFile(settings, fmt.Appendf(nil, `[databases]
%s = host=127.0.0.1 port=%s
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %s
unix_socket_dir =
auth_type = scram-sha-256
auth_file = %s
pool_mode = transaction
server_round_robin = 1
server_tls_sslmode = disable
server_login_retry = 1
default_pool_size = %d
max_client_conn = 200
`, database, u.Port(), port, users, serverConnections), 0o644))

	p := newProcess(t, "pgbouncer", program, settings)
	if os.Getuid() == 0 { // which PgBouncer refuses to run as
		const nobody = 65534
		p.user = &syscall.Credential{Uid: nobody, Gid: nobody}
	}
	p.start()
	c.pooler, c.fullPool = address, true
}
