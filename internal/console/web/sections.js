// The console's sections, in the order of the navigation.
import { flowPage } from "./flow/page.js";
import { overviewPage } from "./overview/page.js";
import { auditPage } from "./pages/audit.js";
import { budgetPage, budgetsPage } from "./pages/budgets.js";
import { connectionPage, connectionsPage } from "./pages/connections.js";
import { definitionPage, definitionsPage } from "./pages/definitions.js";
import { deliveriesPage, deliveryPage } from "./pages/deliveries.js";
import { eventPage, eventsPage } from "./pages/events.js";
import { flowsPage } from "./pages/flows.js";
import { keysPage } from "./pages/keys.js";
import { limitPage, limitsPage } from "./pages/limits.js";
import { operationPage, operationsPage } from "./pages/operations.js";
import { schedulePage, schedulesPage } from "./pages/schedules.js";
import { secretPage, secretsPage } from "./pages/secrets.js";
import { sourcePage, sourcesPage } from "./pages/sources.js";
import { triggerPage, triggersPage } from "./pages/triggers.js";
import { workersPage } from "./pages/workers.js";

/** @import {View} from "./lib/html.js" */
/**
 * @typedef {object} Section
 * @property {import("./ui/icons.js").Icon} id the first part of its address, and its icon
 * @property {string} [title] by default, the id
 * @property {() => View} list
 * @property {(name: string) => View} [detail] its page for one name
 */

/** The sections under each heading. @type {[string, Section[]][]} */
export const GROUPS = [
  ["", [
    { id: "overview", list: overviewPage },
    { id: "flows", list: flowsPage, detail: flowPage },
    { id: "operations", list: operationsPage, detail: operationPage },
    { id: "events", list: eventsPage, detail: eventPage },
  ]],
  ["Define", [
    { id: "definitions", list: definitionsPage, detail: definitionPage },
    { id: "schedules", list: schedulesPage, detail: schedulePage },
    { id: "triggers", list: triggersPage, detail: triggerPage },
    { id: "sources", list: sourcesPage, detail: sourcePage },
  ]],
  ["Run", [
    { id: "workers", list: workersPage },
    { id: "limits", list: limitsPage, detail: limitPage },
    { id: "budgets", list: budgetsPage, detail: budgetPage },
    { id: "deliveries", list: deliveriesPage, detail: deliveryPage },
  ]],
  ["Manage", [
    { id: "keys", list: keysPage },
    { id: "secrets", list: secretsPage, detail: secretPage },
    { id: "connections", list: connectionsPage, detail: connectionPage },
    { id: "audit", title: "Audit log", list: auditPage },
  ]],
];
