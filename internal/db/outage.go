package db

import (
	"errors"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
)

// Outage is a reason for which the database cannot do its work.
type Outage struct {
	Cause  string // for metrics and logs
	Detail string // for people
}

var (
	unreachable  = Outage{"unreachable", "the database is not answering"}
	readOnly     = Outage{"read_only", "the database is read-only: it is a standby, or default_transaction_read_only is on"}
	diskFull     = Outage{"disk_full", "the database's disk is full"}
	outOfMemory  = Outage{"out_of_memory", "the database is out of memory"}
	noConnection = Outage{"too_many_connections", "the database has no connection to spare"}
	loginRefused = Outage{"login_refused", "the database refuses the role, password or database name in DATABASE_URL"}
	ioError      = Outage{"io_error", "the database cannot read or write its files"}
	contended    = Outage{"contention", "the database gave up on a statement that was slow or waited for a lock"}

	// Outages lists those that are counted. Contention is part of ordinary work.
	Outages = []Outage{unreachable, readOnly, diskFull, outOfMemory, noConnection, loginRefused, ioError}
)

// outageByCode has the SQLSTATEs that are worth another try, and by their first two characters whole classes of them.
var outageByCode = map[string]Outage{
	"08":    unreachable,
	"25006": readOnly,
	"25P03": contended, // idle in a transaction for too long
	"40":    contended, // deadlock, serialisation
	"53":    outOfMemory,
	"53100": diskFull,
	"53300": noConnection,
	"55P03": contended,   // lock not available
	"57":    unreachable, // shutting down, starting up
	"57014": contended,   // cancelled, as by statement_timeout
	"58":    ioError,
}

func outageOfCode(code string) (Outage, bool) {
	outage, ok := outageByCode[code]
	if !ok {
		outage, ok = outageByCode[code[:min(2, len(code))]]
	}
	return outage, ok
}

// OutageOf says why a statement failed with an error that is Retryable.
func OutageOf(err error) Outage {
	if errors.Is(err, pgconn.ErrReadOnlyConnection) {
		return readOnly
	}
	if LoginRefused(err) {
		return loginRefused
	}
	if server, ok := errors.AsType[*pgconn.PgError](err); ok {
		if outage, ok := outageOfCode(server.Code); ok {
			return outage
		}
	}
	return unreachable
}

// LoginRefused reports that the server answered, and knows no such role, password or database.
func LoginRefused(err error) bool {
	server, ok := errors.AsType[*pgconn.PgError](err)
	return ok && (strings.HasPrefix(server.Code, "28") || server.Code == "3D000")
}
