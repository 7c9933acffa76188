//go:build linux

package chaos

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
)

// holdSnapshot takes a snapshot and locks as pg_dump does. It keeps them through the next
// few faults, unless one of those ends the connection.
func (s *stage) holdSnapshot(int) bool {
	const heldFor = 6 * time.Second
	conn, err := pgx.ConnectConfig(s.t.Context(), s.sql.Config().ConnConfig)
	must(s.t, err)
	held, release := context.WithTimeout(s.t.Context(), heldFor)
	_, err = conn.Exec(s.t.Context(), `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SELECT FROM flow;
		LOCK flow, task, inbox, gate, gate_line, gate_note, key_note, limit_use, river_job IN ACCESS SHARE MODE`)
	context.AfterFunc(held, func() {
		release()
		_ = conn.Close(context.Background())
	})
	must(s.t, err)
	return true
}
