// Tables, and the paging of lists.
import { PAGE_ITEMS, watch } from "../lib/api.js";
import { html } from "../lib/html.js";
import { remember } from "../lib/live.js";
import { here, param } from "../lib/route.js";
import { linkButton } from "./actions.js";
import { loaded } from "./parts.js";

/** @import {View} from "../lib/html.js" */
/**
 * A heading, how to fill the cell, and any classes: "figure" aligns right, "grow" takes the spare
 * width, and on a narrow screen "extra" goes and "headed" keeps its heading, as a figure does.
 * @template T @typedef {[View, (row: T) => View, string?]} Column
 */

/** @template T @param {T[]} rows @param {(row: T) => string | number} key @param {Column<T>[]} columns */
export function table(rows, key, columns) {
  const cells = (/** @type {T} */ row) => columns.map(([name, cell, style]) =>
    html`<td class=${style} data-heading=${typeof name === "string" ? name : ""}>${cell(row)}</td>`);
  return html`
    <div class="table">
      <table>
        <thead><tr>${columns.map(([name, , style]) => html`<${name ? "th" : "td"} class=${style}>${name}<//>`)}</tr></thead>
        <tbody>${rows.map((row) => html`<tr key=${key(row)}>${cells(row)}</tr>`)}</tbody>
      </table>
    </div>`;
}

/** Links to the pages around this one. @param {string | null} next */
export function pager(next) {
  const cursor = param("cursor");
  const before = remember("pages before", () => /** @type {Map<string, string>} */ (new Map()));
  if (next) before.set(next, cursor);
  /** @param {string} text @param {string | null | undefined} to */
  const step = (text, to) => typeof to === "string" && linkButton(text, here({ cursor: to }));
  return html`<nav class="pager" aria-label="Pages">${cursor && step("First", "")}${cursor && step("Previous", before.get(cursor))}${step("Next", next)}</nav>`;
}

/**
 * Shows the page of a list that the address names.
 * @template T @param {import("../lib/live.js").Resource<Api.Page<T>>} page @param {(rows: T[]) => View} show @param {View} none
 */
export const paged = (page, show, none) => [
  loaded(page, ({ items, next_cursor }) => (items.length ? show(items) : next_cursor ? html`<p>Nothing matches so far. Choose Next to search further.</p>` : none)),
  pager(page.value?.next_cursor ?? null),
];

/** Reads the page of a list that the address names. @param {string} route @param {import("../lib/api.js").Request} [request] */
export const watchPage = (route, request) => watch(route, { ...request, query: { ...request?.query, limit: PAGE_ITEMS, cursor: param("cursor") } });
