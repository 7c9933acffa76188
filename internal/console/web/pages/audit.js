// The audit log: who changed what.
import { dateTime } from "../lib/format.js";
import { html } from "../lib/html.js";
import { own } from "../lib/json.js";
import { here, param } from "../lib/route.js";
import { bound, filters, input, suggestions, timeFilter } from "../ui/fields.js";
import { code, empty, heading, link, muted, nameLink, nameText, toned } from "../ui/parts.js";
import { paged, table, watchPage } from "../ui/table.js";

/** The section of each kind of target that has a page. */
const SECTIONS = {
  budget: "budgets", connection: "connections", definition: "definitions", delivery: "deliveries", flow: "flows", limit: "limits", operation: "operations",
  schedule: "schedules", secret: "secrets", source: "sources", trigger: "triggers",
};

/** @param {Api.AuditEntry} entry */
function target({ action, target: name }) {
  const section = !action.endsWith(".delete") && own(SECTIONS, action.split(".")[0]);
  return section ? nameLink(section, name) : nameText(name);
}

/** @param {Api.AuditEntry} entry */
const detail = (entry) => Object.entries(entry.detail ?? {}).map(([name, value]) => `${name}: ${typeof value === "string" ? value : JSON.stringify(value)}`).join(", ");

export function auditPage() {
  const query = Object.fromEntries(["action", "target", "key", "after", "before"].map((name) => [name, param(name)]));
  return [
    heading("Audit log", { about: "Every change that needs the admin role, and every cancel." }),
    filters(
      input("Target", "target", { type: "search", placeholder: "A name or an id", ...bound("target") }),
      input("Action", "action", { list: "kinds", placeholder: "limit, or limit.put", ...bound("action") }),
      suggestions("kinds", [...Object.keys(SECTIONS), "key", "namespace", "webhook_secret"]),
      input("Key", "key", bound("key")), timeFilter("After", "after"), timeFilter("Before", "before")),
    paged(watchPage("audit", { query }), (/** @type {Api.AuditEntry[]} */ entries) => table(entries, (e) => `${e.at} ${e.action} ${e.target}`, [
      ["Time", (e) => html`<time class="muted" datetime=${e.at} title=${e.at}>${dateTime(e.at)}</time>`],
      ["Key", (e) => link(here({ key: e.key }), nameText(e.key)), "short"],
      ["Action", (e) => toned(e.action.endsWith(".delete") && "bad", code(e.action))],
      ["Target", target],
      ["Detail", (e) => e.detail && muted(detail(e)), "grow"],
    ]), Object.values(query).some(Boolean) ? empty("No entry matches", "An entry must pass every filter.") : empty("No changes yet", "They appear here as they are made.")),
  ];
}
