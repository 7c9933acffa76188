// Choosing flows in a list, and the actions on them.
import { search } from "../lib/api.js";
import { filterOf } from "../lib/filter.js";
import { count, number } from "../lib/format.js";
import { html } from "../lib/html.js";
import { draw, remember } from "../lib/live.js";
import { ACTIONS } from "../operation/actions.js";
import { operationButton } from "../operation/dialog.js";
import { button } from "../ui/actions.js";
import { matching } from "./flow-filters.js";

/** @import {Query} from "../lib/api.js" */
/**
 * It outlives a change of page, but not of filter.
 * @typedef {object} Selection
 * @property {Map<string, Api.Status>} rows by id
 * @property {boolean} all everything that matches, on any page
 * @property {string} last the id of the row that was last clicked, where a range begins
 */

/** @param {Query} query @returns {Selection} */
export const selectionOf = (query) => remember(`selection ${search(query)}`, () => ({ rows: new Map(), all: false, last: "" }));

/** @param {Selection} selection @param {Api.FlowSummary[]} flows on this page @returns {import("../ui/table.js").Column<Api.FlowSummary>} */
export function selectColumn(selection, flows) {
  const has = (/** @type {Api.FlowSummary} */ flow) => selection.all || selection.rows.has(flow.id);
  for (const flow of flows) if (selection.rows.has(flow.id)) selection.rows.set(flow.id, flow.status);
  /** @param {Api.FlowSummary[]} some @param {boolean} on */
  const set = (some, on) => {
    if (selection.all) Object.assign(selection, { all: false, rows: new Map(flows.map((flow) => [flow.id, flow.status])) });
    for (const { id, status } of some) {
      if (on) selection.rows.set(id, status);
      else selection.rows.delete(id);
    }
    draw();
  };
  /** @param {Api.FlowSummary} flow @param {MouseEvent} event */
  const toggle = (flow, { shiftKey }) => {
    const [from, to] = [flows.findIndex(({ id }) => id === selection.last), flows.indexOf(flow)];
    selection.last = flow.id;
    set(shiftKey && from >= 0 ? flows.slice(Math.min(from, to), Math.max(from, to) + 1) : [flow], !has(flow));
  };
  const every = flows.every(has);
  return [
    html`<input type="checkbox" aria-label="Select this page" checked=${every} indeterminate=${!every && flows.some(has)} onClick=${() => set(flows, !every)} />`,
    (flow) => html`<input type="checkbox" aria-label="Select ${flow.id}" checked=${has(flow)} onClick=${(/** @type {MouseEvent} */ event) => toggle(flow, event)} />`,
    "select",
  ];
}

/** @param {Query} query */
export function selectionBar(query) {
  const selection = selectionOf(query);
  const { total, exact, statuses } = matching(query);
  const filter = filterOf(query);
  const filtered = Object.keys(filter).length > 0;
  const any = selection.all || selection.rows.size > 0;
  const held = selection.all ? statuses : [...selection.rows.values()];
  const target = selection.all ? { filter } : { ids: [...selection.rows.keys()] };
  const fitting = /** @type {Api.Action[]} */ (Object.keys(ACTIONS)).filter((name) => ACTIONS[name].fits.some((status) => held.includes(status)));
  const matches = total === undefined ? "Flows" : `${exact ? "" : "At least "}${count(total, "flow")}`;
  /** @param {boolean} all */
  const reset = (all) => [Object.assign(selection, { all, rows: new Map() }), draw()];
  if (total === 0 && exact && !any) return null;
  return html`
    <div class=${["selection", any && "on"]} role="group" aria-label="Selection">
      <strong role="status">${selection.all ? `${matches} selected: all that match` : any ? `${number(selection.rows.size)} selected` : matches}</strong>
      ${filtered && button(selection.all ? "Select none" : "Select all that match", () => reset(!selection.all), { style: "small" })}
      ${selection.rows.size > 0 && button("Select none", () => reset(false), { style: "small" })}
      ${any && html`<div class="actions">${fitting.map((name) => html`<span key=${name}>${operationButton(name, target, "small")}</span>`)}</div>`}
    </div>`;
}
