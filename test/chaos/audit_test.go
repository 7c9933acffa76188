//go:build linux

package chaos

import (
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// The service cannot judge limits, because a holder whose lease has expired may
// still be running. So a trigger of the test's own writes down every lease as it
// ends, by the database's clock and apart from the counters that Sluice goes by.
const auditSchema = `
CREATE TABLE audit (flow_uid uuid, step text, worker text, keys text[], began timestamptz, ended timestamptz, requeued boolean);
CREATE FUNCTION audit() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'DELETE' OR NEW.state NOT IN ('running', 'held') OR NEW.epoch <> OLD.epoch THEN
        INSERT INTO audit VALUES (OLD.flow_uid, OLD.step, OLD.worker, OLD.keys, OLD.claimed_at, clock_timestamp(), TG_OP = 'UPDATE');
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER audit AFTER DELETE OR UPDATE OF state ON task FOR EACH ROW
WHEN (OLD.state IN ('running', 'held')) EXECUTE FUNCTION audit()`

type lease struct {
	Flow, Step, Worker string
	Keys               []string
	Began, Ended       time.Time
	Requeued           bool
}

func (c *cluster) beginAudit() {
	_, err := c.sql.Exec(c.t.Context(), auditSchema)
	must(c.t, err)
}

func (c *cluster) audit() []lease {
	rows, _ := c.sql.Query(c.t.Context(), `SELECT id, step, worker, keys, began, ended, requeued FROM audit JOIN flow ON uid = flow_uid ORDER BY began`)
	leases, err := pgx.CollectRows(rows, pgx.RowToStructByPos[lease])
	must(c.t, err)
	return leases
}

// checkSlots compares, at one moment, the slots that are counted with the tasks that hold them.
func (l *load) checkSlots() {
	leaked := l.count(`SELECT (SELECT coalesce(sum(in_use), 0) FROM limit_use) - (SELECT coalesce(sum(freed), 0) FROM key_note)
		- (SELECT coalesce(sum(cardinality(keys)), 0) FROM task WHERE state IN ('running', 'held'))`)
	if leaked != 0 {
		l.broke(6, "%d slots are in use that no task holds", leaked)
	}
}

// judgeLimits returns, for each limit, the most that any of its keys had at once or in a window.
func (l *load) judgeLimits(leases []lease) map[string]int64 {
	byKey := map[string][]lease{}
	for _, held := range leases {
		for _, key := range held.Keys {
			byKey[key] = append(byKey[key], held)
		}
	}
	peaks := map[string]int64{}
	for key, leases := range byKey {
		name := strings.Split(key, ":")[2]
		var ends []time.Time
		for _, held := range leases {
			end := held.Ended
			if rate := limits[name].Rate; rate != nil {
				end = held.Began.Add(time.Duration(rate.PerMs) * time.Millisecond)
			}
			ends = append(slices.DeleteFunc(ends, func(end time.Time) bool { return !end.After(held.Began) }), end)
			peaks[name] = max(peaks[name], int64(len(ends)))
		}
	}
	for name, spec := range limits {
		most := spec.Concurrency
		if spec.Rate != nil {
			most = &spec.Rate.Count
		}
		if peaks[name] == 0 || peaks[name] > *most {
			l.broke(6, "limit %s allows %d, and reached %d", name, *most, peaks[name])
		}
	}
	return peaks
}

func (l *load) judgeLeftovers() {
	pgtest.Eventually(l.t, "promise 8: no task or inbox row is left", func() bool {
		return l.count(`SELECT (SELECT count(*) FROM task) + (SELECT count(*) FROM inbox)`) == 0
	})
	for name := range limits {
		pgtest.Eventually(l.t, "promise 6: no slot of "+name+" is in use", func() bool {
			var limit *client.Limit
			must(l.t, l.persist(func(api *client.Client) (err error) {
				limit, err = api.GetLimit(l.ctx, name, nil)
				return err
			}))
			return limit.InUse == 0 && limit.Waiting == 0
		})
	}
}
