// The list of flows.
import { isLive, readState } from "../flow/data.js";
import { startDialog } from "../flow/start.js";
import { glance } from "../flow/waits.js";
import { elapsed, local } from "../lib/format.js";
import { html } from "../lib/html.js";
import { REFRESH_MS, use } from "../lib/live.js";
import { go, here, href, param, route } from "../lib/route.js";
import { button } from "../ui/actions.js";
import { bound, definitionInput, filters, input, valueOf } from "../ui/fields.js";
import { empty, heading, link, muted, nameLink, nameText, statusLinks, when } from "../ui/parts.js";
import { badge } from "../ui/status.js";
import { paged, table, watchPage } from "../ui/table.js";

/** @import {Query} from "../lib/api.js" */

const STATUSES = ["", "running", "paused", "failed", "completed", "cancelled"];
const FILTERS = ["status", "definition", "label", "parent", "id_prefix", "created_after", "created_before"];
/** A browser has six connections to a server. This leaves some for clicks. */
const PARALLEL_READS = 3;

export function flowsPage() {
  const { query } = route();
  const filter = Object.fromEntries(FILTERS.map((name) => [name, query.getAll(name)]));
  const filtered = FILTERS.some((name) => query.has(name));
  return [
    heading("Flows", { actions: button("Start a flow", () => startDialog(param("definition")), { role: "start", style: "primary" }) }),
    html`
      <div class="toolbar">
        ${statusLinks(STATUSES)}
        ${query.getAll("label").map((pair, _, all) => html`
          <a class="chip" href=${here({ label: all.filter((other) => other !== pair) })} aria-label="Remove the filter ${pair}">${pair} ×</a>`)}
        ${filtered && link(href("flows"), "Clear filters")}
      </div>`,
    filters(
      input("Id begins with", "id_prefix", { type: "search", placeholder: "Press / to search", ...bound("id_prefix") }),
      definitionInput("filter-definitions", bound("definition")),
      input("Label", "label", { placeholder: "key=value", onChange: addLabel }),
      input("Parent", "parent", bound("parent")),
      timeFilter("Started after", "created_after"),
      timeFilter("Started before", "created_before")),
    flowList(filter, filtered
      ? empty("No flow matches", "A flow must pass every filter.")
      : empty("No flows yet", "Register a ", link(href("definitions"), "definition"), ", then start a flow from it.")),
  ];
}

/** @param {Event} event */
function addLabel(event) {
  const field = /** @type {HTMLInputElement} */ (event.target);
  const nameOf = (/** @type {string} */ pair) => pair.split("=")[0];
  go(here({ label: [...route().query.getAll("label").filter((pair) => nameOf(pair) !== nameOf(field.value)), field.value] }));
  field.value = "";
}

/** @param {string} label @param {string} name */
function timeFilter(label, name) {
  const onChange = (/** @type {Event} */ event) => go(here({ [name]: valueOf(event) && new Date(valueOf(event)).toISOString() }));
  return input(label, name, { type: "datetime-local", max: "9999-12-31T00:00", value: local(param(name)).slice(0, 16), onChange });
}

/** Links to the flows that have each label. @param {Api.Labels} labels */
export function labelLinks(labels) {
  const pairs = Object.entries(labels).map((pair) => pair.join("="));
  return pairs.length > 0 && html`<span class="chips">${pairs.map((label) => html`<a class="chip" href=${href("flows", "", { label })} title=${label}>${label}</a>`)}</span>`;
}

/** @param {Query} query @param {import("../lib/html.js").View} none */
export function flowList(query, none) {
  return paged(watchPage("flows", { query }), (/** @type {Api.FlowSummary[]} */ flows) => {
    const states = watchStates(flows.filter(isLive).map((flow) => flow.id));
    return table(flows, (flow) => flow.id, [
      ["Status", (flow) => badge(flow.status)],
      ["Id", (flow) => nameLink("flows", flow.id)],
      ["Definition", (flow) => [nameText(flow.definition), muted(` v${flow.version}`)], "extra"],
      ["Waiting on", (flow) => isLive(flow) && glance(states?.get(flow.id)), "grow"],
      ["Labels", (flow) => labelLinks(flow.labels), "extra clip"],
      ["Started", (flow) => when(flow.created_at), "figure"],
      ["Duration", (flow) => elapsed(flow.created_at, flow.finished_at), "figure extra"],
    ]);
  }, none);
}

/** @param {string[]} ids */
function watchStates(ids) {
  /** @type {import("../lib/live.js").Loader<Map<string, Api.FlowState | undefined>>} */
  const load = async ({ signal, previous, publish }) => {
    const states = new Map(ids.map((id) => [id, previous?.get(id)]));
    const left = ids.values();
    await Promise.all(Array.from({ length: PARALLEL_READS }, async () => {
      // The list itself reports a server that is away, and drops a flow that was erased.
      for (const id of left) publish(states.set(id, await readState(id, signal).catch(() => states.get(id))));
    }));
    return states;
  };
  return use("states", load, { every: REFRESH_MS, version: ids.join("/") }).value;
}
