// The difference between two texts, line by line.
import { count } from "../lib/format.js";
import { html } from "../lib/html.js";
import { diffLines } from "../vendor/diff.js";
import { useMemo } from "../vendor/hooks.js";

/** @typedef {{sign: string, text: string, old?: number, now?: number}} Line with its number in each text */

const CONTEXT_LINES = 3;
/** Comparing takes time by the square of the lines that differ. */
const MAX_CHANGED_LINES = 2000;

/** @param {string} before @param {string} after @returns {Line[] | undefined} */
function compare(before, after) {
  let [old, now] = [0, 0];
  const changes = diffLines(`${before.trimEnd()}\n`, `${after.trimEnd()}\n`, { maxEditLength: MAX_CHANGED_LINES });
  return changes?.flatMap(({ added, removed, value }) => value.slice(0, -1).split("\n").map((text) =>
    ({ sign: added ? "+" : removed ? "−" : "", text, old: added ? undefined : ++old, now: removed ? undefined : ++now })));
}

/** Puts a count in the place of the lines that are far from any change. @param {Line[]} lines */
function folded(lines) {
  /** @type {(Line | number)[]} */
  const rows = [];
  lines.forEach((line, i) => {
    const last = rows.at(-1);
    if (lines.slice(Math.max(i - CONTEXT_LINES, 0), i + CONTEXT_LINES + 1).some(({ sign }) => sign)) rows.push(line);
    else if (typeof last === "number") rows[rows.length - 1] = last + 1;
    else rows.push(1);
  });
  return rows;
}

/** @param {Line | number} row */
function rowView(row) {
  if (typeof row === "number") return html`<div class="fold">${count(row, "unchanged line")}</div>`;
  const tag = row.sign === "" ? "span" : row.now ? "ins" : "del";
  return html`<div class=${[row.sign && (row.now ? "good" : "bad")]}><i>${row.old}</i><i>${row.now}</i><b>${row.sign}</b><${tag}>${row.text}<//></div>`;
}

/** @param {{before: string, after: string}} props */
function Difference({ before, after }) {
  return useMemo(() => {
    const lines = compare(before, after);
    if (!lines) return html`<p class="notice warn">More than ${count(MAX_CHANGED_LINES, "line")} differ, which is too many to show.</p>`;
    if (!lines.some(({ sign }) => sign)) return html`<p class="notice quiet">No line differs.</p>`;
    return html`<div class="difference" role="group" aria-label="What changed" tabindex="0">${folded(lines).map(rowView)}</div>`;
  }, [before, after]);
}

/** @param {string} before @param {string} after */
export const difference = (before, after) => html`<${Difference} before=${before} after=${after} />`;
