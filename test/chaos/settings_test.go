//go:build linux

package chaos

import (
	"net/http"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestWrongSettingIsRefusedAtStartByName(t *testing.T) {
	parallel(t)
	c := newPrivateCluster(t)
	taken := strings.TrimPrefix(c.addAPI().url, "http://")
	for program, settings := range map[string][]string{
		"api": {
			"DATABASE_URL=",
			"DATABASE_URL=postgres://127.0.0.1:port",
			"DATABASE_URL=" + strings.Replace(c.databaseURL, password, "guessed", 1),
			"SLUICE_SECRET_KEY=short",
			"SLUICE_SECRET_KEY=not-" + apptest.SecretKey,
			"SLUICE_PREVIOUS_SECRET_KEY=short",
			"SLUICE_API_KEY=",
			"SLUICE_API_KEY=two words",
			"SLUICE_LISTEN=8080",
			"SLUICE_LISTEN=" + taken,
			"SLUICE_PUBLIC_URL=sluice.example",
			"SLUICE_METRICS_LISTEN=127.0.0.1:99999",
			"SLUICE_EGRESS_ALLOW=127.0.0.0/99",
			"SLUICE_LOG_LEVEL=loud",
			"SLUICE_LOG_FORMAT=xml",
		},
		"worker": {
			"DATABASE_URL=" + strings.Replace(c.databaseURL, "/"+database, "/absent", 1),
			"SLUICE_SECRET_KEY=",
			"SLUICE_SECRET_KEY=not-" + apptest.SecretKey,
			"SLUICE_METRICS_LISTEN=" + taken,
			"SLUICE_SLOTS=0",
			"SLUICE_LEASE=30",
			"SLUICE_LEASE_RENEWAL=30s",
			"SLUICE_SHUTDOWN_GRACE=-1s",
			"SLUICE_CAPABILITIES=" + strings.Repeat("x", 5000),
			"SLUICE_LOCALITY=" + strings.Repeat("x", 5000),
			"SLUICE_ISOLATION_LEVEL=" + strings.Repeat("x", 5000),
			"SLUICE_RETENTION=forever",
		},
	} {
		for _, setting := range settings {
			p := c.program(program, setting)
			p.launch(true)
			p.awaitExit(1)
			name, _, _ := strings.Cut(setting, "=")
			if log := p.log(); !strings.Contains(log, name) || strings.Contains(log, password) || strings.Contains(log, apptest.SecretKey) {
				t.Errorf("with %.80q the %s said %q; want the setting's name, and no secret", setting, program, log)
			}
		}
	}
}

func TestFlagsWorkAsWellAsVariables(t *testing.T) {
	parallel(t)
	c := newCluster(t)
	common := []string{"SLUICE_PUBLIC_URL=https://sluice.example", "SLUICE_LOG_LEVEL=debug", "SLUICE_LOG_FORMAT=text"}
	api := c.program("api", common...)
	worker := c.program("worker", append(common, "SLUICE_SLOTS=3", "SLUICE_LEASE=90d", "SLUICE_LEASE_RENEWAL=1s", "SLUICE_SHUTDOWN_GRACE=1s",
		"SLUICE_CAPABILITIES=gpu,big", "SLUICE_LOCALITY=north", "SLUICE_ISOLATION_LEVEL=vm", "SLUICE_RETENTION=1d")...)
	for _, p := range []*process{api, worker} {
		for _, setting := range p.env {
			name, value, _ := strings.Cut(strings.TrimPrefix(setting, "SLUICE_"), "=")
			p.command = append(p.command, "--"+strings.ReplaceAll(strings.ToLower(name), "_", "-"), value)
		}
		p.env = []string{"SLUICE_SECRET_KEY=a flag wins"}
		p.start().ready()
	}
	c.define()
	c.checkWorks("flagged")
	if f := c.await("flagged", client.Completed); !strings.HasPrefix(f.StreamURL, "https://sluice.example/") {
		t.Errorf("the stream's URL is %s", f.StreamURL)
	}
	if log := worker.log(); !strings.Contains(log, "level=DEBUG") {
		t.Errorf("the log is not text at debug level:\n%s", log)
	}
	pgtest.Eventually(t, "the worker is listed with its routing", func() bool {
		listed := api.send(http.MethodGet, "/v1/workers", nil).body
		return strings.Contains(listed, `["big","gpu"]`) && strings.Contains(listed, `"north"`) && strings.Contains(listed, `"vm"`)
	})
}
