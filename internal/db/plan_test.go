package db_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// The statements and tables that may be read whole.
var wholeScans = []string{
	// Surveys, for metrics and clean-up.
	"CountTasks", "CountBacklog", "TaskBacklog", "CountRuleUse", "MeasureBacklog", "RunningByWorker", "WakeDeferred",
	"DeleteOldLimitUse", "DeleteOldBreakers", "DeleteOldRoutes", "DeleteOldWorkers", "CollectDefinitions", "CollectTriggers", "NamespacesWithOldEvents",
	// These want every row of a partial index, or just its first.
	"Overdue", "NamespacesToMaintain", "LockErased", "CountErased", "Soonest", "ListBuffered", "sluice_trigger_on_endings",
	// These do not run under a Tx's settings.
	"FindKey", "ListDeliveries",
	// It gives each namespace a turn.
	"ListDue",
	// It has one row.
	"stream_era",
	// It has a row for each running process.
	"sluice_process",
}

type planNode struct {
	Type      string     `json:"Node Type"`
	Index     string     `json:"Index Name"`
	Relation  string     `json:"Relation Name"`
	Condition string     `json:"Index Cond"`
	Plans     []planNode `json:"Plans"`
}

func (n planNode) wholeScans() (names []string) {
	if strings.HasPrefix(n.Relation, "pg_") {
		return nil // PostgreSQL's own catalogues, behind its statistics views
	}
	if n.Type == "Seq Scan" {
		names = append(names, n.Relation)
	} else if n.Index != "" && n.Condition == "" {
		names = append(names, n.Index)
	}
	for _, child := range n.Plans {
		names = append(names, child.wholeScans()...)
	}
	return names
}

// A plan is made once, perhaps while its table is empty, and kept while the table grows.
func TestNoStatementPlannedOnEmptyTablesReadsThemWhole(t *testing.T) {
	d, ctx := pgtest.Open(t), t.Context()
	for _, sql := range []string{"VACUUM ANALYZE", genericPlan} {
		_, err := d.Pool.Exec(ctx, sql)
		must(t, err)
	}
	files, err := filepath.Glob("*sql/*.sql.go")
	must(t, err)
	found := 0
	for _, file := range files {
		source, err := os.ReadFile(file)
		must(t, err)
		for _, match := range regexp.MustCompile("(?s)`-- name: (\\w+) :\\w+\n(.*?)`").FindAllStringSubmatch(string(source), -1) {
			for _, scan := range explain(t, d, match[2]).wholeScans() {
				found++
				if !slices.Contains(wholeScans, match[1]) && !slices.Contains(wholeScans, scan) {
					t.Errorf("%s reads all of %s", match[1], scan)
				}
			}
		}
	}
	if found == 0 {
		t.Error("not even the expected scans were found")
	}
}

func explain(t *testing.T, d *db.DB, sql string) planNode {
	t.Helper()
	var arguments string
	for n := 1; strings.Contains(sql, "$"+strconv.Itoa(n)); n++ {
		arguments += ",NULL"
	}
	if arguments != "" {
		arguments = "(" + arguments[1:] + ")"
	}
	var plans []struct{ Plan planNode }
	must(t, d.Direct.QueryRow(t.Context(), "SELECT generic_plan($1, $2)", db.Resolve(sql), arguments).Scan(&plans))
	return plans[0].Plan
}

const genericPlan = `CREATE FUNCTION generic_plan(query text, arguments text, OUT plan json) LANGUAGE plpgsql AS $$ BEGIN
	EXECUTE 'PREPARE planned AS ' || query;
	EXECUTE 'EXPLAIN (FORMAT JSON) EXECUTE planned' || arguments INTO plan;
	DEALLOCATE planned;
END $$`
