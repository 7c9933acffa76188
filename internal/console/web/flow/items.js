// The counts of a for_each, and its failed items with their reasons.
import { call, PAGE_ITEMS, path, watch } from "../lib/api.js";
import { count, number } from "../lib/format.js";
import { html } from "../lib/html.js";
import { use } from "../lib/live.js";
import { param } from "../lib/route.js";
import { code, empty, link, loaded, muted, tiles, toned } from "../ui/parts.js";
import { mark } from "../ui/status.js";
import { paged, table } from "../ui/table.js";
import { addressOf, countsOf, fullPage } from "./data.js";
import { countsMeter } from "./waits.js";

/** @import {Flow} from "./data.js" */

const ITEMS_IN_THE_TREE = 10;

/** The flow's state has the counts of a for_each that is under way. Those of one that has ended are read once. @param {Flow} flow @param {string} step @param {unknown} version */
export function watchCounts(flow, step, version) {
  return countsOf(flow, step) ?? /** @type {Api.Counts | undefined} */ (watch(path`flows/${flow.id}/steps/${step}/item-counts`, {}, { version }).value);
}

/** @param {Flow} flow @param {string} step @param {Api.Counts} counts @param {number} limit @param {string} cursor */
function watchFailures({ id, replays }, step, { failed }, limit, cursor) {
  /** @type {import("../lib/live.js").Loader<Api.Page<Api.FailedItem>>} */
  const load = ({ signal }) => fullPage(limit, cursor, (query) => call(path`flows/${id}/steps/${step}/failed-items`, { query, signal }));
  return use(`failed items ${id}/${step}/${limit}/${cursor}`, load, { version: `${failed}/${replays}` });
}

/** The step of the item that failed, without the item's own path. @param {string} step @param {Api.FailedItem} item */
const failedAt = (step, { index, error }) => error.step.replace(`${step}[${index}].`, "");

/** The lines of the tree beneath a for_each. @param {Flow} flow @param {string} step @param {Api.Counts} counts */
export function itemLines(flow, step, counts) {
  const { total, succeeded, running, failed } = counts;
  const all = addressOf(flow, { tab: "items", step });
  const failures = failed > 0 && watchFailures(flow, step, counts, ITEMS_IN_THE_TREE, "").value?.items;
  return html`
    <li class="group counts" data-counts=${step}>
      ${countsMeter(counts)}
      <span>
        ${number(succeeded)} of ${number(total)} done${running > 0 && ` · ${number(running)} in progress`}
        ${failed > 0 && html` · <a class="toned bad" href=${all}>${number(failed)} failed</a>`}
      </span>
    </li>
    ${failures && html`
      <li class="failures">
        ${failures.map((item) => html`
          <a key=${item.index} href=${addressOf(flow, { step: item.error.step })}>
            ${mark("failed")}<strong>Item ${item.index}</strong><span>${item.error.message} ${muted(`· ${item.error.category} at ${failedAt(step, item)}`)}</span>
          </a>`)}
        ${failed > ITEMS_IN_THE_TREE && html`<a href=${all} class="more">Show all ${count(failed, "failed item")}</a>`}
      </li>`}`;
}

/** @param {Api.Counts} counts @returns {[string, import("../lib/html.js").View][]} */
export const countFacts = ({ total, succeeded, running, failed }) =>
  [["Items", number(total)], ["Succeeded", number(succeeded)], ["In progress", number(running)], ["Failed", toned(failed > 0 && "bad", number(failed))]];

/** All the failed items of the step that the address names. @param {Flow} flow */
export function itemsTab(flow) {
  const step = param("step");
  return loaded(watch(path`flows/${flow.id}/steps/${step}/item-counts`), (/** @type {Api.Counts} */ counts) => [
    tiles([["Step", link(addressOf(flow, { step }), step)], ...countFacts(counts)]),
    paged(watchFailures(flow, step, counts, PAGE_ITEMS, param("cursor")), (items) => table(items, (item) => item.index, [
      ["Item", (item) => link(addressOf(flow, { step: item.error.step }), `Item ${item.index}`)],
      ["Step", (item) => html`<span class="name">${failedAt(step, item)}</span>`],
      ["Category", ({ error }) => code(error.category, error.status !== undefined && ` ${error.status}`)],
      ["Reason", ({ error }) => error.message, "grow"],
    ]), empty("No item has failed", "One that succeeded on a retry does not count.")),
  ]);
}
