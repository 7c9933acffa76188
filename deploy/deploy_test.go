// Package deploy_test checks the alerts, the dashboard and docs/run/monitoring.md against real processes.
package deploy_test

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"go.yaml.in/yaml/v4"

	"github.com/sluiceflow/sluice/internal/app"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

const manual = "../docs/run/monitoring.md"

func read(path string) string { return string(must(os.ReadFile(path))) }

func promtool(t *testing.T, stdin string, args ...string) {
	t.Helper()
	command := exec.CommandContext(t.Context(), pgtest.Need(t, "promtool"), args...)
	command.Stdin = strings.NewReader(stdin)
	if output, err := command.CombinedOutput(); err != nil {
		t.Errorf("promtool %s: %v\n%s", strings.Join(args, " "), err, output)
	}
}

// query is some PromQL, with the template that shows its result.
type query struct{ name, expr, template string }

func alerts(t *testing.T) (queries []query) {
	var file struct {
		Groups []struct {
			Rules []struct {
				Alert, Expr string
				Annotations struct{ Summary string }
			}
		}
	}
	if err := yaml.Unmarshal([]byte(read("alerts.yml")), &file); err != nil || len(file.Groups) == 0 {
		t.Fatalf("alerts.yml has no groups: %v", err)
	}
	for _, group := range file.Groups {
		for _, rule := range group.Rules {
			queries = append(queries, query{rule.Alert, rule.Expr, rule.Annotations.Summary})
		}
	}
	return queries
}

func panels(t *testing.T) (queries []query) {
	var dashboard struct {
		Panels []struct {
			Title   string
			Targets []struct{ Expr, LegendFormat string }
		}
	}
	if err := json.Unmarshal([]byte(read("grafana.json")), &dashboard); err != nil || len(dashboard.Panels) == 0 {
		t.Fatalf("grafana.json has no panels: %v", err)
	}
	for _, panel := range dashboard.Panels {
		for _, target := range panel.Targets {
			queries = append(queries, query{panel.Title, strings.ReplaceAll(target.Expr, "$__rate_interval", "1m"), target.LegendFormat})
		}
	}
	return queries
}

func TestAlertsFireWhenTheyShould(t *testing.T) {
	t.Parallel()
	promtool(t, "", "check", "rules", "alerts.yml")
	promtool(t, "", "test", "rules", "alerts_test.yml")
}

func TestEveryAlertIsTestedAndHasARemedy(t *testing.T) {
	t.Parallel()
	var names []string
	for _, alert := range alerts(t) {
		names = append(names, alert.name)
	}
	names = set(names)
	if tested := captures(`alertname: (\w+)`, read("alerts_test.yml")); !slices.Equal(tested, names) {
		t.Errorf("the alerts are %v, but the tests are of %v", names, tested)
	}
	if documented := captures("(?m)^\\| `(Sluice\\w+)` \\|", read(manual)); !slices.Equal(documented, names) {
		t.Errorf("the alerts are %v, but the manual has %v", names, documented)
	}
}

func TestDashboardQueriesAreValidPromQL(t *testing.T) {
	t.Parallel()
	rules := "groups:\n- name: panels\n  rules:\n"
	for i, panel := range panels(t) {
		rules += fmt.Sprintf("  - {record: query%d, expr: %q}\n", i, panel.expr)
	}
	path := filepath.Join(t.TempDir(), "panels.yml")
	if err := os.WriteFile(path, []byte(rules), 0o600); err != nil {
		t.Fatal(err)
	}
	promtool(t, "", "check", "rules", path)
}

func TestMonitoringMatchesARealScrape(t *testing.T) {
	t.Parallel()
	a := startBusy(t)
	scraped := scrape(t, a.Process, a.Worker)

	t.Run("promtool finds no fault", func(t *testing.T) {
		promtool(t, scrapeText(t, a.Process), "check", "metrics")
		promtool(t, scrapeText(t, a.Worker), "check", "metrics")
	})
	t.Run("queries name what exists", func(t *testing.T) {
		for _, q := range slices.Concat(alerts(t), panels(t)) {
			checkQuery(t, q, scraped)
		}
	})
	t.Run("the manual lists each metric with its type and labels", func(t *testing.T) {
		documented := map[string]string{}
		for _, row := range matches("(?m)^\\| `(sluice_\\w+)(?:\\{(.*)\\})?` \\| (?:shared )?(\\w+) \\|", read(manual)) {
			documented[row[1]] = fmt.Sprint(row[3], captures(`(\w+)`, row[2]))
		}
		for _, name := range set(slices.Concat(slices.Collect(maps.Keys(scraped)), captures(`(sluice_\w+)`, read(manual)), declared())) {
			if !strings.HasPrefix(name, "sluice_") {
				continue
			}
			got := fmt.Sprint(strings.ToLower(scraped[name].GetType().String()), slices.Sorted(maps.Keys(scraped.labels(name))))
			if scraped[name] == nil {
				t.Errorf("%s is not in the scrape", name)
			} else if got != documented[name] {
				t.Errorf("%s is a %s, but the manual says %q", name, got, documented[name])
			}
		}
	})
	t.Run("an absent metric stands for its own kind of process", func(t *testing.T) {
		if scrape(t, a.Process)["sluice_worker_slots"] != nil || scrape(t, a.Worker)["sluice_stream_readers"] != nil {
			t.Error("one kind of process would hide the absence of the other")
		}
	})
}

// declared finds the metrics in the source, since one with no series yet is in no scrape.
func declared() (names []string) {
	for _, path := range must(filepath.Glob("../internal/*/*.go")) {
		if source := read(path); !strings.HasSuffix(path, "_test.go") && strings.Contains(source, "client_golang/prometheus") {
			names = append(names, captures(`"(sluice_\w+)"`, source)...)
		}
	}
	return names
}

func checkQuery(t *testing.T, q query, scraped families) {
	t.Helper()
	grouped := captures(`(\w+)`, strings.Join(captures(`by \((.*?)\)`, q.expr), " "))
	selectors := matches(`(sluice_\w+)(?:\{(.*?)\})?`, q.expr)
	if len(selectors) == 0 {
		t.Errorf("%s reads no metric", q.name)
	}
	for _, selector := range selectors {
		metric, labels := selector[1], scraped.labels(selector[1])
		if labels == nil {
			t.Errorf("%s: there is no %s", q.name, metric)
		}
		needed := slices.Clone(grouped)
		for _, matcher := range matches(`(\w+)(?:=~|!~|!=|=)"(.*?)"`, selector[2]) {
			label, pattern := matcher[1], matcher[2]
			needed = append(needed, label)
			for value := range strings.SplitSeq(pattern, "|") {
				if regexp.QuoteMeta(value) == value && !slices.Contains(labels[label], value) {
					t.Errorf("%s: %s has no series with %s=%q", q.name, metric, label, value)
				}
			}
		}
		for _, label := range needed {
			if _, ok := labels[label]; !ok {
				t.Errorf("%s: %s has no label %s", q.name, metric, label)
			}
		}
	}
	for _, label := range captures(`\{\{ ?(?:\$labels\.)?(\w+) ?\}\}`, q.template) {
		// Prometheus adds instance, and only an aggregation takes it away.
		if !slices.Contains(grouped, label) && (label != "instance" || strings.Contains(q.expr, "(")) {
			t.Errorf("%s shows the label %s, which its result lacks", q.name, label)
		}
	}
}

func TestInboxIsOverdueUntilAWorkerComes(t *testing.T) {
	t.Parallel()
	a := apptest.Start(t, apptest.Options{NoWorker: true})
	overdue := func() float64 { return scrape(t, a.Process).gauge("sluice_inbox_overdue_seconds") }
	a.Define("nap", `{"steps": [{"name": "a", "sleep": "${input}"}]}`)
	a.Begin(`{"definition": "nap", "input": "1h"}`)
	if got := overdue(); got != 0 {
		t.Errorf("a timer that is not due is %v s overdue", got)
	}
	// Paused, because its timer must not count as late for as long as it stays so.
	_, err := a.Client.PauseFlow(t.Context(), a.Begin(`{"definition": "nap", "input": "1ms"}`))
	a.Must(err)
	pgtest.Eventually(t, "the timer is overdue", func() bool { return overdue() > 0 })
	a.AddWorker(app.WorkerSettings{})
	pgtest.Eventually(t, "nothing is overdue", func() bool { return overdue() == 0 })
}

func TestAnOpenSnapshotAndALostDatabaseShow(t *testing.T) {
	t.Parallel()
	// A server of its own, since other tests' transactions would count too.
	server := pgtest.Server(t)
	a, ctx := apptest.Start(t, apptest.Options{DatabaseURL: server.URL(), NoWorker: true}), t.Context()
	gauge := func(name string) float64 { return scrape(t, a.Process).gauge(name) }
	a.Define("nap", `{"steps": [{"name": "a", "sleep": "1h"}]}`)

	conn := must(pgx.Connect(ctx, server.URL()))
	defer conn.Close(context.Background())
	must(conn.Exec(ctx, "BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1"))
	const writes = 20
	for range writes {
		a.Begin(`{"definition": "nap"}`)
	}
	if behind, age := gauge("sluice_oldest_snapshot_age_transactions"), gauge("sluice_oldest_snapshot_age_seconds"); behind < writes || age <= 0 {
		t.Errorf("after %d writes, the snapshot is %v transactions and %v s old", writes, behind, age)
	}
	must(conn.Exec(ctx, "COMMIT"))
	pgtest.Eventually(t, "no snapshot is old", func() bool { return gauge("sluice_oldest_snapshot_age_transactions") == 0 })

	a.Must(server.Crash())
	if up := gauge("sluice_database_up"); up != 0 {
		t.Errorf("with the database down, sluice_database_up is %v", up)
	}
	a.Must(server.Restart(ctx))
	pgtest.Eventually(t, "the database is up", func() bool { return gauge("sluice_database_up") == 1 })
}

func matches(pattern, text string) [][]string {
	return regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1)
}

// captures gives the set of what a pattern's one group matches.
func captures(pattern, text string) (found []string) {
	for _, match := range matches(pattern, text) {
		found = append(found, match[1])
	}
	return set(found)
}

func set(items []string) []string { return slices.Compact(slices.Sorted(slices.Values(items))) }
