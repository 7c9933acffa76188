package http

import (
	"net/http"
	"strings"

	"github.com/sluiceflow/sluice"
	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/wire"
)

// What a route may need, as x-role in openapi.yaml spells it.
const (
	none     wire.Role = "none"
	anyKey   wire.Role = "any"
	operator wire.Role = "operator"
	read               = wire.RoleRead
	start              = wire.RoleStart
	work               = wire.RoleWork
	admin              = wire.RoleAdmin
)

type route struct {
	pattern string // the method and the path
	role    wire.Role
	handle  func(*call) error
	query   []string // the parameters that it takes
	probe   bool     // answered however busy the process is
	waits   bool     // a long poll, a stream or a count, which calls call.load itself, around its reads alone
}

// onlyReads reports whether the whole handler is a read of the database.
func (rt route) onlyReads() bool {
	return rt.role != none && !rt.waits && strings.HasPrefix(rt.pattern, "GET ")
}

func waiting(rt route) route {
	rt.waits = true
	return rt
}

func on(pattern string, role wire.Role, handle func(*call) error, query ...string) route {
	return route{pattern: pattern, role: role, handle: handle, query: query}
}

func (s *Server) routes() []route {
	return append(s.probes(),
		on("GET /v1/definitions", read, s.listDefinitions, "limit", "cursor"),
		on("PUT /v1/definitions/{name}", admin, s.putDefinition, "dry_run"),
		on("GET /v1/definitions/{name}", read, s.getDefinition, "version", "warnings"),
		on("DELETE /v1/definitions/{name}", admin, deleteNamed(s.Catalog.Delete)),
		on("POST /v1/definitions/{name}/pause", admin, s.pauseDefinition),
		on("POST /v1/definitions/{name}/resume", admin, s.resumeDefinition),
		on("GET /v1/definitions/{name}/versions", read, s.listDefinitionVersions, "limit", "cursor"),

		on("POST /v1/flows", start, s.startFlow, "wait_ms"),
		on("POST /v1/flow-batches", start, s.startFlows),
		on("GET /v1/flows", read, s.listFlows, withFilters("limit", "cursor")...),
		waiting(on("GET /v1/flow-counts", read, s.countFlows, withFilters("group_by")...)),
		waiting(on("GET /v1/stats", read, s.getStats, "window_ms", "definition")),
		waiting(on("GET /v1/flows/{id}", read, withFlow(s.getFlow), "wait_ms")),
		on("DELETE /v1/flows/{id}", admin, withFlow(s.deleteFlow)),
		on("GET /v1/flows/{id}/history", read, withFlow(s.listHistory), "order", "step", "outline", "type", "brief", "generation", "limit", "cursor"),
		on("GET /v1/flows/{id}/state", read, withFlow(s.getFlowState)),
		on("POST /v1/flows/{id}/signals/{name}", start, withFlow(s.signalFlow)),
		on("POST /v1/flows/{id}/cancel", start, withFlow(s.cancelFlow)),
		on("POST /v1/flows/{id}/pause", admin, withFlow(s.pauseFlow)),
		on("POST /v1/flows/{id}/resume", admin, withFlow(s.resumeFlow)),
		on("POST /v1/flows/{id}/replay", admin, withFlow(s.replayFlow)),
		on("POST /v1/flows/{id}/replay-plan", admin, withFlow(s.planReplay)),
		on("POST /v1/flows/{id}/migrate", admin, withFlow(s.migrateFlow)),
		on("GET /v1/flows/{id}/steps/{path}/item-counts", read, withFlow(s.countItems)),
		on("GET /v1/flows/{id}/steps/{path}/failed-items", read, withFlow(s.listFailedItems), "limit", "cursor"),
		on("POST /v1/flows/{id}/steps/{path}/complete", admin, withFlow(s.completeStep)),
		on("POST /v1/flows/{id}/steps/{path}/fail", admin, withFlow(s.failStep)),
		on("POST /v1/flows/{id}/steps/{path}/retry", admin, withFlow(s.retryStep)),
		waiting(on("GET /v1/flows/{id}/stream", read, withFlow(s.streamFlow), "after")),

		on("POST /v1/operations", admin, s.createOperation),
		on("GET /v1/operations", read, s.listOperations, "status", "limit", "cursor"),
		on("GET /v1/operations/{id}", read, s.getOperation),
		on("POST /v1/operations/{id}/cancel", admin, s.cancelOperation),

		on("POST /v1/tasks/claim", work, s.claimTasks),
		on("POST /v1/tasks/exchange", work, s.exchangeTasks),
		on("POST /v1/leases/{lease}/heartbeat", work, s.report("heartbeat")),
		on("POST /v1/leases/{lease}/complete", work, s.report("complete")),
		on("POST /v1/leases/{lease}/fail", work, s.report("fail")),
		on("POST /v1/leases/{lease}/release", work, s.report("release")),
		on("POST /v1/leases/{lease}/defer", work, s.report("defer")),
		on("POST /v1/leases/{lease}/checkpoint", work, s.report("checkpoint")),
		on("POST /v1/leases/{lease}/await", work, s.report("await")),
		on("POST /v1/leases/{lease}/frames", work, leased(s.appendFrames)),
		on("GET /v1/workers", read, s.listWorkers),

		on("GET /v1/limits", read, s.listLimits, "limit", "cursor"),
		on("PUT /v1/limits/{name}", admin, putNamed(s.Queue.PutLimit)),
		on("GET /v1/limits/{name}", read, getWithKeys(s.Queue.GetLimit), "key", "match", "cursor"),
		on("DELETE /v1/limits/{name}", admin, deleteNamed(s.Queue.DeleteLimit)),
		on("POST /v1/limits/{name}/release", admin, s.releaseLimit),
		on("GET /v1/blocked-keys", read, s.listBlockedKeys, "limit", "cursor"),

		on("GET /v1/budgets", read, s.listBudgets, "limit", "cursor"),
		on("PUT /v1/budgets/{name}", admin, putNamed(s.Queue.PutBudget)),
		on("GET /v1/budgets/{name}", read, getWithKeys(s.Queue.GetBudget), "key", "match", "cursor"),
		on("DELETE /v1/budgets/{name}", admin, deleteNamed(s.Queue.DeleteBudget)),

		on("GET /v1/schedules", read, s.listSchedules, "limit", "cursor"),
		on("PUT /v1/schedules/{name}", admin, putNamed(s.Schedules.Put)),
		on("GET /v1/schedules/{name}", read, getNamed(s.Schedules.Get)),
		on("DELETE /v1/schedules/{name}", admin, deleteNamed(s.Schedules.Delete)),
		on("POST /v1/schedules/{name}/run", admin, s.runSchedule),
		on("POST /v1/schedule-previews", read, previewSchedule),

		on("POST /v1/events", start, s.publishEvent),
		on("POST /v1/event-batches", start, s.publishEvents),
		on("GET /v1/events", read, s.listEvents, "name", "key", "after", "before", "limit", "cursor"),
		on("GET /v1/events/{id}", read, s.getEvent),

		on("GET /v1/triggers", read, s.listTriggers, "limit", "cursor"),
		on("PUT /v1/triggers/{name}", admin, putOrCheck(s.Events.PutTrigger, s.Events.DryRunTrigger), "dry_run"),
		on("GET /v1/triggers/{name}", read, getNamed(s.Events.Trigger)),
		on("GET /v1/triggers/{name}/windows", read, s.listWindows, "limit", "cursor"),
		on("DELETE /v1/triggers/{name}", admin, deleteNamed(s.Events.DeleteTrigger)),

		on("GET /v1/sources", admin, s.listSources, "limit", "cursor"),
		on("PUT /v1/sources/{name}", admin, putOrCheck(s.Events.PutSource, s.Events.DryRunSource), "dry_run"),
		on("GET /v1/sources/{name}", admin, getNamed(s.Events.Source)),
		on("DELETE /v1/sources/{name}", admin, deleteNamed(s.Events.DeleteSource)),

		on("GET /v1/secrets", admin, s.listSecrets, "limit", "cursor"),
		on("PUT /v1/secrets/{name}", admin, s.putSecret),
		on("GET /v1/secrets/{name}", admin, getNamed(s.Tenants.Secret)),
		on("DELETE /v1/secrets/{name}", admin, deleteNamed(s.Tenants.DeleteSecret)),

		on("GET /v1/connections", admin, s.listConnections, "limit", "cursor"),
		on("PUT /v1/connections/{name}", admin, putOrCheck(s.Connections.Put, s.Connections.DryRun), "dry_run"),
		on("GET /v1/connections/{name}", admin, getNamed(s.Connections.Get)),
		on("DELETE /v1/connections/{name}", admin, deleteNamed(s.Connections.Delete)),

		on("GET /v1/deliveries", read, s.listDeliveries, "flow_id", "status", "limit", "cursor"),
		on("GET /v1/deliveries/{id}", read, s.getDelivery),
		on("POST /v1/deliveries/{id}/resend", admin, s.resendDelivery),
		on("GET /v1/webhook-secret", admin, s.getWebhookSecret),
		on("POST /v1/webhook-secret/rotate", admin, s.rotateWebhookSecret),

		on("GET /v1/whoami", anyKey, whoAmI),
		on("POST /v1/namespaces", operator, s.createNamespace),
		on("GET /v1/namespaces", operator, s.listNamespaces, "limit", "cursor"),
		on("GET /v1/secret-key", operator, s.getSecretKey),
		on("GET /v1/audit", admin, s.listAudit, "action", "target", "key", "after", "before", "limit", "cursor"),
		on("POST /v1/keys", admin, s.createKey),
		on("GET /v1/keys", admin, s.listKeys, "limit", "cursor"),
		on("DELETE /v1/keys/{name}", admin, deleteNamed(s.Tenants.RevokeKey)),

		on("GET /s/{token}", none, s.showSignalPage, "link"),
		on("POST /s/{token}", none, s.sendSignalByURL, "link", "once", "press"),
		on("POST /sources/{token}", none, s.receiveEvent),
		on("GET "+streamURLPattern, none, s.streamByURL, "after"),
		on("OPTIONS "+streamURLPattern, none, preflightStream),

		on("GET /openapi.yaml", none, document("application/yaml", sluice.OpenAPI)),
		on("GET /schemas/definition.json", none, document("application/json", definition.Schema())),
		on("GET /docs", none, showReference),
	)
}

// document serves a file that tools on any origin may read.
func document(contentType string, body []byte) func(*call) error {
	return func(c *call) error {
		c.allowAnyOrigin()
		return c.write(http.StatusOK, contentType, body)
	}
}

func (c *call) allowAnyOrigin() { c.w.Header().Set("Access-Control-Allow-Origin", "*") }
