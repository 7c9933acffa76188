// The controls that narrow the list of flows, with a count beside each choice.
import { watch } from "../lib/api.js";
import { CONDITIONS, REASONS, splitLabel } from "../lib/filter.js";
import { capital, number } from "../lib/format.js";
import { html } from "../lib/html.js";
import { own } from "../lib/json.js";
import { REFRESH_MS, redraw, remember } from "../lib/live.js";
import { go, here, href, param, route } from "../lib/route.js";
import { LIVE } from "../operation/actions.js";
import { conditionText, eachCondition } from "../ui/conditions.js";
import { bound, definitionInput, filters, input, select, timeFilter } from "../ui/fields.js";
import { choiceLinks, link, muted } from "../ui/parts.js";

/** @import {Query} from "../lib/api.js" */

/** @type {Api.Status[]} */
export const STATUSES = ["running", "paused", "failed", "completed", "cancelled"];
/** These have a field that is always in view. The others show as chips. */
const IN_VIEW = ["status", "id_contains", "definition", "error_category", "step", "waiting"];
const MAX_CAUSES = 6;

/** @param {Query} query @param {string} [by] @returns {Api.Groups | undefined} */
const watchCounts = (query, by) => watch("flow-counts", { query: { ...query, group_by: by } }, { every: REFRESH_MS, costly: true }).value;

/** @param {Query} query */
const byStatus = (query) => watchCounts({ ...query, status: "" }, "status");

/** @param {Api.Groups} groups @param {unknown} status none for all */
const countOf = ({ items, total }, status) => (status ? items.find(({ group }) => group.status === status)?.count ?? 0 : total);

/** How many flows pass a filter, and which statuses they may have. @param {Query} query */
export function matching(query) {
  const groups = byStatus(query);
  const possible = query.live || query.waiting || query.activity || query.blocked_by ? LIVE : STATUSES;
  const statuses = possible.filter((status) => (query.status ? status === query.status : !groups?.exact || countOf(groups, status) > 0));
  // One status can often be counted to the end when all of them cannot.
  const narrow = groups && !groups.exact && query.status ? watchCounts(query) : undefined;
  return { statuses, total: narrow?.total ?? (groups && countOf(groups, query.status)), exact: (narrow ?? groups)?.exact };
}

/** @param {Query} query */
function statusChoices(query) {
  const groups = byStatus(query);
  /** @param {string} status */
  const figure = (status) => {
    const { total, exact } = status === param("status") ? matching(query) : { total: groups && countOf(groups, status), exact: groups?.exact };
    return total !== undefined && (exact || total > 0) && html` <span class="figure">${number(total)}${!exact && "+"}</span>`;
  };
  return choiceLinks("segments", "Status", ["", ...STATUSES].map((status) => [[capital(status || "all"), figure(status)], here({ status }), status === param("status")]));
}

/** The largest groups among failed or live flows, each of which narrows the list. @param {Query} query */
function causes(query) {
  const by = query.status === "failed" ? "error_category" : query.status === "running" || query.live ? "waiting" : "";
  const groups = by && !(query[by] && query.step) ? watchCounts(query, `${by},step`) : undefined;
  const shown = groups?.items.filter(({ group }) => group[by]).slice(0, MAX_CAUSES) ?? [];
  return shown.length > 0 && html`
    <nav class="causes" aria-label="Causes">
      ${shown.map(({ group, count }) => html`
        <a href=${here({ [by]: group[by], step: group.step })}>
          <strong>${number(count)}${!groups?.exact && "+"}</strong>
          <span class="line">${(by === "waiting" && own(REASONS, group[by] ?? "")) || group[by]}${group.step && muted(` at ${group.step}`)}</span>
        </a>`)}
    </nav>`;
}

/** @param {Event} event */
function addLabel(event) {
  const field = /** @type {HTMLInputElement} */ (event.target);
  const pair = field.value.trim();
  go(here({ label: [...route().query.getAll("label").filter((other) => splitLabel(other)[0] !== splitLabel(pair)[0]), pair] }));
  field.value = "";
}

/** @param {string} name @param {string} value */
function removable(name, value) {
  const text = conditionText(name, value);
  return html`<a class="chip" href=${here({ [name]: route().query.getAll(name).filter((other) => other !== value) })} title=${text} aria-label="Remove the filter ${text}">${text} ×</a>`;
}

/** @param {Query} query */
export function flowFilters(query) {
  const more = remember("more filters", () => ({ open: false }));
  const given = eachCondition(query);
  return [
    html`
      <div class="toolbar">
        ${statusChoices(query)}
        ${given.filter(([name]) => !IN_VIEW.includes(name)).map(([name, value]) => removable(name, value))}
        ${given.length > 0 && link(href("flows"), "Clear filters")}
      </div>`,
    filters(
      input("Search", "id_contains", { type: "search", placeholder: "Any part of an id", ...bound("id_contains") }),
      definitionInput("filter-definitions", bound("definition")),
      input("Label", "label", { placeholder: "key=value", onChange: addLabel }),
      input(CONDITIONS.error_category, "error_category", { placeholder: "Category", ...bound("error_category") }),
      input(CONDITIONS.step, "step", { placeholder: "Failed or waits at", ...bound("step") }),
      select(CONDITIONS.waiting, "waiting", { "": "Anything", ...REASONS }, bound("waiting")),
      html`<button type="button" class="button" aria-expanded=${String(more.open)} onClick=${() => [(more.open = !more.open), redraw()]}>More filters</button>`),
    more.open && [filters(
      input(CONDITIONS.version, "version", { type: "number", min: "1", ...bound("version") }),
      input(CONDITIONS.parent, "parent", bound("parent")),
      input(CONDITIONS.id_prefix, "id_prefix", bound("id_prefix")),
      input(CONDITIONS.activity, "activity", bound("activity")),
      input(CONDITIONS.blocked_by, "blocked_by", { placeholder: "A limit or budget", ...bound("blocked_by") })),
    filters(.../** @type {const} */ (["created_after", "created_before", "finished_after", "finished_before"]).map((name) => timeFilter(CONDITIONS[name], name)))],
    causes(query),
  ];
}
