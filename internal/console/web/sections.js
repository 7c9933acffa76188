// The console's sections, in the order of the navigation.
import { flowPage } from "./flow/page.js";
import { budgetPage, budgetsPage } from "./pages/budgets.js";
import { definitionPage, definitionsPage } from "./pages/definitions.js";
import { deliveriesPage, deliveryPage } from "./pages/deliveries.js";
import { flowsPage } from "./pages/flows.js";
import { limitPage, limitsPage } from "./pages/limits.js";
import { schedulePage, schedulesPage } from "./pages/schedules.js";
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
    { id: "flows", list: flowsPage, detail: flowPage },
  ]],
  ["Define", [
    { id: "definitions", list: definitionsPage, detail: definitionPage },
    { id: "schedules", list: schedulesPage, detail: schedulePage },
  ]],
  ["Run", [
    { id: "workers", list: workersPage },
    { id: "limits", list: limitsPage, detail: limitPage },
    { id: "budgets", list: budgetsPage, detail: budgetPage },
    { id: "deliveries", list: deliveriesPage, detail: deliveryPage },
  ]],
];
