// Webhook deliveries and their attempts.
import { call, path, watch } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { dateTime, duration } from "../lib/format.js";
import { href, param } from "../lib/route.js";
import { button, report } from "../ui/actions.js";
import { bound, input } from "../ui/form.js";
import { code, empty, facts, heading, link, loaded, muted, nameLink, when } from "../ui/parts.js";
import { badge } from "../ui/status.js";
import { paged, table, watchPage } from "../ui/table.js";
import { statusLinks } from "./flows.js";

export function deliveriesPage() {
  return [
    heading("Deliveries"),
    h("div.toolbar", null, statusLinks(["", "pending", "failed", "delivered"])),
    h("div.filters", { role: "search" }, input("Flow id", "flow_id", { type: "search", ...bound("flow_id") })),
    deliveryList({ status: param("status"), flow_id: param("flow_id") }, empty("No deliveries", "A flow that was started with a webhook sends one when it ends.")),
  ];
}

/** @param {import("../lib/api.js").Query} query @param {import("../lib/dom.js").View} none */
export function deliveryList(query, none) {
  return paged(watchPage("deliveries", { query }), (/** @type {Api.Delivery[]} */ deliveries) => table(deliveries, (d) => d.id, [
    ["Status", (d) => badge(d.status)],
    ["Event", (d) => link(href("deliveries", d.id), d.type)],
    ["Flow", (d) => nameLink("flows", d.flow_id)],
    ["URL", (d) => h("span.name", { title: d.url }, d.url), "extra"],
    ["Last answer", (d) => answer(d.attempts.at(-1)), "grow"],
    ["Attempts", (d) => d.attempts.length, "figure extra"],
    ["Created", (d) => when(d.created_at), "figure extra"],
    ["", (d) => resendButton(d.id, "small"), "figure"],
  ]), none);
}

/** @param {Api.DeliveryAttempt | undefined} attempt */
const answer = (attempt) => (attempt ? h("span.toned", { class: attempt.error && "bad" }, attempt.error ?? attempt.status) : muted("None yet"));

/** @param {string} id @param {string} style */
function resendButton(id, style) {
  return button("Resend", () => report(call(path`deliveries/${id}/resend`, { method: "POST" }), "Queued to be sent again."), { role: "admin", style });
}

/** @param {string} id */
export function deliveryPage(id) {
  return loaded(watch(path`deliveries/${id}`), (/** @type {Api.Delivery} */ d) => [
    heading(d.id, { section: "deliveries", beside: badge(d.status), actions: resendButton(id, "primary") }),
    facts([["Flow", nameLink("flows", d.flow_id)], ["Event", d.type], ["URL", code(d.url)], ["Created", when(d.created_at)],
      ["Next attempt", d.next_attempt_at && when(d.next_attempt_at)]]),
    d.attempts.length === 0 ? empty("Not tried yet", "Sluice’s worker process sends deliveries.") : table(d.attempts.toReversed(), (attempt) => attempt.at, [
      ["Attempted", (attempt) => dateTime(attempt.at)],
      ["Answer", (attempt) => [answer(attempt), attempt.body && h("pre.muted", null, attempt.body)], "grow"],
      ["Duration", (attempt) => duration(attempt.duration_ms), "figure"],
    ]),
  ]);
}
