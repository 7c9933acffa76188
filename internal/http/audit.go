package http

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/sluiceflow/sluice/internal/tenant"
	"github.com/sluiceflow/sluice/internal/wire"
)

// actions names the audit entry of each route that has one. Every route for an admin or the operator
// must be here, unless it is a GET. One that changes nothing has the empty action.
var actions = map[string]string{
	"PUT /v1/definitions/{name}":         "definition.put",
	"DELETE /v1/definitions/{name}":      "definition.delete",
	"POST /v1/definitions/{name}/pause":  "definition.pause",
	"POST /v1/definitions/{name}/resume": "definition.resume",

	"DELETE /v1/flows/{id}":                     "flow.delete",
	"POST /v1/flows/{id}/cancel":                "flow.cancel",
	"POST /v1/flows/{id}/pause":                 "flow.pause",
	"POST /v1/flows/{id}/resume":                "flow.resume",
	"POST /v1/flows/{id}/replay":                "flow.replay",
	"POST /v1/flows/{id}/replay-plan":           "",
	"POST /v1/flows/{id}/migrate":               "flow.migrate",
	"POST /v1/flows/{id}/steps/{path}/complete": "flow.complete_step",
	"POST /v1/flows/{id}/steps/{path}/fail":     "flow.fail_step",
	"POST /v1/flows/{id}/steps/{path}/retry":    "flow.retry_step",

	"POST /v1/operations":             "operation.create",
	"POST /v1/operations/{id}/cancel": "operation.cancel",

	"PUT /v1/limits/{name}":          "limit.put",
	"DELETE /v1/limits/{name}":       "limit.delete",
	"POST /v1/limits/{name}/release": "limit.release",
	"PUT /v1/budgets/{name}":         "budget.put",
	"DELETE /v1/budgets/{name}":      "budget.delete",

	"PUT /v1/schedules/{name}":      "schedule.put",
	"DELETE /v1/schedules/{name}":   "schedule.delete",
	"POST /v1/schedules/{name}/run": "schedule.run",
	"PUT /v1/triggers/{name}":       "trigger.put",
	"DELETE /v1/triggers/{name}":    "trigger.delete",
	"PUT /v1/sources/{name}":        "source.put",
	"DELETE /v1/sources/{name}":     "source.delete",

	"POST /v1/deliveries/{id}/resend": "delivery.resend",
	"POST /v1/webhook-secret/rotate":  "webhook_secret.rotate",

	"PUT /v1/secrets/{name}":        "secret.put",
	"DELETE /v1/secrets/{name}":     "secret.delete",
	"PUT /v1/connections/{name}":    "connection.put",
	"DELETE /v1/connections/{name}": "connection.delete",
	"POST /v1/namespaces":           "namespace.create",
	"POST /v1/keys":                 "key.create",
	"DELETE /v1/keys/{name}":        "key.delete",
}

// audited gives the handler of a route that has an action a context with its tenant.Change.
// The package that makes the change writes the entry, since only it has the transaction.
func audited(rt route) route {
	action, handle := actions[rt.pattern], rt.handle
	if action == "" {
		return rt
	}
	rt.handle = func(c *call) error {
		change := &tenant.Change{
			Namespace: c.caller.Namespace, KeyName: c.caller.KeyName, Action: action,
			Target:       cmp.Or(c.param("id"), c.param("name"), c.caller.NamespaceName),
			Precondition: tenant.Precondition{IfMatch: c.r.Header.Values("If-Match"), IfNoneMatch: c.r.Header.Values("If-None-Match")},
		}
		if step := c.param("path"); step != "" {
			change.Detail = tenant.Detail{"step": step}
		}
		c.ctx = tenant.WithChange(c.ctx, change)
		return handle(c)
	}
	return rt
}

// auditFilters are what the filter action takes: each action, and each kind of target.
func auditFilters() []string {
	known := map[string]bool{}
	for _, action := range actions {
		kind, _, _ := strings.Cut(action, ".")
		known[action], known[kind] = true, true
	}
	return slices.Sorted(maps.Keys(known))
}

func (s *Server) listAudit(c *call) error {
	q := &c.query
	filter := tenant.AuditFilter{KeyName: q.text("key"), Action: q.text("action"), Target: q.text("target"), After: q.time("after"), Before: q.time("before")}
	// A misspelt action must not look as if nobody had done it.
	if !slices.Contains(auditFilters(), filter.Action) {
		q.refuse("action", "an action such as limit.put, or its first part", filter.Action)
	}
	return list(c, func(cursor string, limit int) ([]wire.AuditEntry, string, error) {
		return s.Tenants.AuditLog(c.ctx, c.caller.Namespace, filter, cursor, limit)
	})
}
