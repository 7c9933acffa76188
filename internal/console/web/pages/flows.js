// The list of flows.
import { isLive, readState } from "../flow/data.js";
import { startDialog } from "../flow/start.js";
import { glance } from "../flow/waits.js";
import { PAGE_ITEMS, call, search } from "../lib/api.js";
import { conditionsIn } from "../lib/filter.js";
import { elapsed } from "../lib/format.js";
import { html } from "../lib/html.js";
import { REFRESH_MS, use } from "../lib/live.js";
import { href, param, route } from "../lib/route.js";
import { button } from "../ui/actions.js";
import { code, empty, heading, link, muted, nameLink, nameText, toned, when } from "../ui/parts.js";
import { badge } from "../ui/status.js";
import { paged, table } from "../ui/table.js";
import { flowFilters } from "./flow-filters.js";
import { selectColumn, selectionBar, selectionOf } from "./flow-selection.js";

/** @import {Query} from "../lib/api.js" */

/** A browser has six connections to a server. This leaves some for clicks. */
const PARALLEL_READS = 3;
/** The api gives an empty page once it has searched for a while. This many are followed before the user is asked. */
const MAX_EMPTY_PAGES = 10;

export function flowsPage() {
  const query = conditionsIn(route().query);
  const none = Object.keys(query).length > 0
    ? empty("No flow matches", "A flow must pass every filter.")
    : empty("No flows yet", "Register a ", link(href("definitions"), "definition"), ", then start a flow from it.");
  return [
    heading("Flows", { actions: button("Start a flow", () => startDialog(param("definition")), { role: "start", style: "primary" }) }),
    flowFilters(query),
    !watchFlows(query).error && selectionBar(query),
    flowList(query, none, selectionOf(query)),
  ];
}

/** Links to the flows that have each label. @param {Api.Labels} labels */
export function labelLinks(labels) {
  const pairs = Object.entries(labels).map((pair) => pair.join("="));
  return pairs.length > 0 && html`<span class="chips">${pairs.map((label) => html`<a class="chip" href=${href("flows", "", { label })} title=${label}>${label}</a>`)}</span>`;
}

/** @param {Query} query */
function watchFlows(query) {
  const first = param("cursor");
  /** @type {import("../lib/live.js").Loader<Api.Page<Api.FlowSummary>>} */
  const load = async ({ signal }) => {
    for (let cursor = first, tries = 1; ; tries++) {
      const page = await call("flows", { query: { ...query, limit: PAGE_ITEMS, cursor }, signal });
      if (page.items.length > 0 || !page.next_cursor || tries === MAX_EMPTY_PAGES) return page;
      cursor = page.next_cursor;
    }
  };
  return use(`flows ${search(query)} ${first}`, load, { every: REFRESH_MS });
}

/** @param {Api.Failure} error @param {boolean} failed */
const errorLine = ({ category, step, message }, failed) =>
  html`<span class="line" title=${message}>${toned(failed && "bad", code(category))}${step && [muted(" at "), step]}${muted(": ", message)}</span>`;

/** @param {Query} query @param {import("../lib/html.js").View} none @param {import("./flow-selection.js").Selection} [selection] */
export function flowList(query, none, selection) {
  return paged(watchFlows(query), (flows) => {
    // Only a flow's state tells how far its items have come.
    const states = watchStates(flows.filter((flow) => flow.waiting_on.some(({ step }) => step.includes("["))).map((flow) => flow.id));
    /** @param {Api.FlowSummary} flow */
    const why = (flow) => (isLive(flow)
      ? glance(states?.get(flow.id) ?? { status: flow.status, waiting_on: flow.waiting_on, generation: 0, summary: "null", progress: {} })
      : flow.error && errorLine(flow.error, flow.status === "failed"));
    return table(flows, (flow) => flow.id, [
      ...(selection ? [selectColumn(selection, flows)] : []),
      ["Status", (flow) => badge(flow.status)],
      ["Id", (flow) => nameLink("flows", flow.id)],
      ["Definition", (flow) => [nameText(flow.definition), muted(` v${flow.version}`)], "extra short"],
      ["Error or wait", why, "grow"],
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
