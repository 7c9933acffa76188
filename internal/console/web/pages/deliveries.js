// Webhook deliveries and their attempts.
import { call, path, watch } from "../lib/api.js";
import { capital, dateTime, duration } from "../lib/format.js";
import { html } from "../lib/html.js";
import { href, param } from "../lib/route.js";
import { button, report } from "../ui/actions.js";
import { bound, filters, input } from "../ui/fields.js";
import { code, empty, facts, heading, link, loadedPage, muted, nameLink, nameText, statusLinks, toned, when } from "../ui/parts.js";
import { badge } from "../ui/status.js";
import { paged, table, watchPage } from "../ui/table.js";

export function deliveriesPage() {
  return [
    heading("Deliveries", { about: "The webhooks that announce how flows ended." }),
    filters(input("Flow id", "flow_id", { type: "search", ...bound("flow_id") }), statusLinks(["", "pending", "failed", "delivered"])),
    deliveryList({ status: param("status"), flow_id: param("flow_id") }, param("status") || param("flow_id")
      ? empty("No delivery matches", link(href("deliveries"), "Show them all."))
      : empty("No deliveries", "A flow that was started with a webhook sends one when it ends.")),
  ];
}

/** @param {import("../lib/api.js").Query} query @param {import("../lib/html.js").View} none */
export function deliveryList(query, none) {
  return paged(watchPage("deliveries", { query }), (/** @type {Api.Delivery[]} */ deliveries) => table(deliveries, (d) => d.id, [
    ["Status", (d) => badge(d.status)],
    ["Event", (d) => link(href("deliveries", d.id), d.type)],
    ["Flow", (d) => nameLink("flows", d.flow_id)],
    ["URL", (d) => muted(nameText(d.url)), "extra"],
    ["Last answer", (d) => html`<span class="line">${answer(d.attempts.at(-1))}</span>`, "grow"],
    ["Attempts", (d) => d.attempts.length, "figure extra"],
    ["Created", (d) => when(d.created_at), "figure extra"],
    ["", (d) => resendButton(d.id, "small"), "figure"],
  ]), none);
}

/** @param {Api.DeliveryAttempt | undefined} attempt */
const answer = (attempt) => (attempt ? (attempt.error ? toned("bad", capital(attempt.error)) : attempt.status) : muted("None yet"));

/** @param {string} id @param {string} style */
function resendButton(id, style) {
  return button("Resend", () => report(call(path`deliveries/${id}/resend`, { method: "POST" }), "Queued to be sent again."), { role: "admin", style });
}

/** @param {string} id */
export function deliveryPage(id) {
  return loadedPage(watch(path`deliveries/${id}`), (/** @type {Api.Delivery} */ d) => [
    heading(d.id, { section: "deliveries", beside: badge(d.status), actions: resendButton(id, "primary") }),
    facts([["Flow", nameLink("flows", d.flow_id)], ["Event", d.type], ["URL", code(d.url)], ["Created", when(d.created_at)],
      ["Next attempt", d.next_attempt_at && when(d.next_attempt_at)]]),
    d.attempts.length === 0 ? empty("Not tried yet", "Sluice’s worker process sends deliveries.") : table(d.attempts.toReversed(), (attempt) => attempt.at, [
      ["Attempted", (attempt) => dateTime(attempt.at)],
      ["Answer", (attempt) => [answer(attempt), attempt.body && html`<pre class="muted">${attempt.body}</pre>`], "grow"],
      ["Duration", (attempt) => duration(attempt.duration_ms), "figure"],
    ]),
  ]);
}
