// A flow's history, a page at a time.
import { PAGE_ITEMS, search } from "../lib/api.js";
import { elapsed, local } from "../lib/format.js";
import { html } from "../lib/html.js";
import { remember, use } from "../lib/live.js";
import { here, param } from "../lib/route.js";
import { bound, filters, input } from "../ui/fields.js";
import { choiceLinks, empty, muted } from "../ui/parts.js";
import { mark, toneOf } from "../ui/status.js";
import { paged } from "../ui/table.js";
import { fullPage, isLive, readHistory } from "./data.js";
import { entryInspector, eventOf, revealInspector } from "./inspector.js";
import { span } from "./span.js";
import { startOf } from "./standing.js";

/** @import {Flow} from "./data.js" */

const FAILURES = ["attempt_failed", "step_failed", "task_reclaimed", "compensation_failed", "flow_failed"];
const LIVE_MS = 1500;

/** @param {Flow} flow */
export function timelineTab(flow) {
  const [order, failures] = [param("order") || "newest", Boolean(param("failures"))];
  const query = { generation: flow.generation, order, step: param("step"), type: failures ? FAILURES : [], cursor: param("cursor") };
  /** @type {import("../lib/live.js").Loader<Api.Page<Api.Entry>>} */
  const load = ({ signal }) => fullPage(PAGE_ITEMS, query.cursor, (part) => readHistory(flow.id, { ...query, ...part }, signal));
  const page = use(`timeline ${flow.id}${search(query)}`, load, isLive(flow) ? { every: LIVE_MS } : { version: flow.head });
  // The chosen entry stays on show after newer ones push it off the page.
  const chosen = remember(`entry ${flow.id}/${flow.generation}`, () => /** @type {{entry?: Api.Entry}} */ ({}));
  chosen.entry = page.value?.items.find((entry) => String(entry.seq) === param("entry")) ?? chosen.entry ?? page.value?.items[0];
  return [
    filters(
      input("Step", "step", { type: "search", placeholder: "A path, such as rows[17]", ...bound("step") }),
      choiceLinks("segments", "Entries", [["Everything", here({ failures: "" }), !failures], ["Failures", here({ failures: true }), failures]]),
      choiceLinks("segments", "Order", [["Newest first", here({ order: "" }), order === "newest"], ["Oldest first", here({ order: "oldest" }), order === "oldest"]])),
    html`
      <div class="split">
        <div class="fields">
          ${paged(page, (entries) => html`<ol class="tree" onClick=${revealInspector}>${entries.map((entry) => entryRow(flow, entry, entry.seq === chosen.entry?.seq))}</ol>`,
            empty("Nothing here", "No entry of the history passes these filters."))}
        </div>
        ${chosen.entry && entryInspector(flow, chosen.entry)}
      </div>`,
  ];
}

/** @param {Flow} flow @param {Api.Entry} entry @param {boolean} current */
function entryRow(flow, entry, current) {
  const [state, event] = eventOf(entry);
  const address = here({ entry: entry.seq, cursor: param("cursor") });
  const detail = [entry.step && event, entry.error?.message ?? entry.name, entry.version && `to version ${entry.version}`, entry.key && `by ${entry.key}`].filter(Boolean).join(" · ");
  return html`
    <li key=${entry.seq}>
      <a class="step entry" href=${address} aria-current=${current}>
        <time class="muted" datetime=${entry.at}>${local(entry.at).slice(11)}</time>
        ${mark(state)}
        <span class="line"><span class="step-name">${entry.step || event}</span>${muted(detail)}</span>
        ${muted(entry.attempt && `#${entry.attempt}`)}
        <span class="track">${span(flow, startOf(entry), Date.parse(entry.at), toneOf(state))}</span>
        <span class="figure muted">${entry.started_at && elapsed(entry.started_at, entry.at)}</span>
      </a>
    </li>`;
}
