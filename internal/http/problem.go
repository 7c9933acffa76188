package http

import (
	"maps"
	"net/http"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/fault"
)

// statuses is the one place where a fault gets its status.
var statuses = map[fault.Kind]int{
	fault.Malformed:       http.StatusBadRequest,
	fault.Unauthenticated: http.StatusUnauthorized,
	fault.Forbidden:       http.StatusForbidden,
	fault.NotFound:        http.StatusNotFound,
	fault.Conflict:        http.StatusConflict,
	fault.Precondition:    http.StatusPreconditionFailed,
	fault.TooLarge:        http.StatusRequestEntityTooLarge,
	fault.Invalid:         http.StatusUnprocessableEntity,
	fault.Unavailable:     http.StatusServiceUnavailable,
	wrongMethod:           http.StatusMethodNotAllowed,
	tooSlow:               http.StatusRequestTimeout,
	unexpected:            http.StatusInternalServerError,
}

// The kinds of fault that only HTTP has.
const (
	wrongMethod fault.Kind = -1 - iota
	tooSlow
	unexpected
)

// retryAfterSeconds is short because both a restart and a burst usually pass quickly.
const retryAfterSeconds = "1"

var (
	errShuttingDown = fault.New(fault.Unavailable, "unavailable", "this process is shutting down; try again")
	errUnexpected   = fault.New(unexpected, "internal", "Sluice failed unexpectedly; the api's log has the cause")
)

func databaseAway(err error) *fault.Error {
	return fault.New(fault.Unavailable, "unavailable", "%s; try again shortly", db.OutageOf(err).Detail)
}

func overloaded(what string) error {
	return fault.New(fault.Unavailable, "overloaded", "this process holds as many %s as it can; try again shortly", what)
}

// asFault decides what a caller is told about err.
func asFault(err error) *fault.Error {
	if f := fault.As(err); f != nil {
		return f
	}
	if db.Retryable(err) {
		return databaseAway(err)
	}
	return errUnexpected
}

// problem returns f in the shape of wire.Problem. It is a map, because a fault may
// carry further members that the type lacks.
func problem(f *fault.Error) map[string]any {
	status := statuses[f.Kind]
	p := make(map[string]any, len(f.Fields)+6)
	maps.Copy(p, f.Fields)
	p["type"], p["title"], p["status"] = "about:blank", http.StatusText(status), status
	p["code"], p["detail"] = f.Code, f.Detail
	if f.Pointer != "" {
		p["pointer"] = f.Pointer
	}
	return p
}
