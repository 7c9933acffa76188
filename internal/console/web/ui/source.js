// A definition's source, with its lines numbered and marked.
import { capital } from "../lib/format.js";
import { html } from "../lib/html.js";
import { muted } from "./parts.js";

/** @typedef {{faults?: Api.Fault[], warnings?: Api.Fault[]}} Findings */

const MAX_FINDINGS_SHOWN = 100;
/** Colouring takes an element for each match. */
const MAX_COLOURED_CHARS = 100_000;
/** A comment, an expression or a member's name. This only colours, so it need not know all of YAML. */
const TOKENS = /((?<!\S)#.*|\$\{[^}\n]*\}|(?<![^\s{,])"?[\w-]{1,64}"?(?=:(?:\s|$)))/;

/** @param {string} source */
function coloured(source) {
  if (source.length > MAX_COLOURED_CHARS) return source;
  return source.split(TOKENS).map((text, i) => (i % 2 ? html`<span class=${text[0] === "#" ? "muted" : text[0] === "$" ? "string" : "literal"}>${text}</span>` : text));
}

/** @param {Findings} findings */
const listed = ({ faults = [], warnings = [] }) =>
  [...faults.map((f) => ({ ...f, tone: "bad" })), ...warnings.map((f) => ({ ...f, tone: "warn" }))].slice(0, MAX_FINDINGS_SHOWN);

/** @param {string} source @param {Findings} findings @param {import("../lib/html.js").View} text the element that holds the source */
export const numbered = (source, findings, text) => html`
  <div class="source">
    <pre class="gutter" aria-hidden="true">${source.split("\n").map((_, i) => i + 1).join("\n")}</pre>
    ${listed(findings).map(({ line, tone }) => line !== undefined && html`<div class="marked ${tone}" style=${{ "--at": String(line) }} />`)}
    ${text}
  </div>`;

/** @param {string} source @param {Findings} [findings] */
export const sourceView = (source, findings = {}) => numbered(source.trimEnd(), findings, html`<pre class="text" tabindex="0">${coloured(source.trimEnd())}</pre>`);

/** Scrolls to a line of the source on show, and selects it in an editor. @param {number} line */
function jumpTo(line) {
  const text = document.querySelector(".source .text");
  if (!(text instanceof HTMLElement)) return;
  const lines = (text instanceof HTMLTextAreaElement ? text.value : text.textContent).split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, before) => sum + before.length + 1, 0);
  if (text instanceof HTMLTextAreaElement) text.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  text.focus({ preventScroll: true });
  scrollTo(0, text.getBoundingClientRect().top + scrollY + (text.offsetHeight * line) / lines.length - innerHeight / 2);
}

/** Buttons that lead to the lines. @param {Findings} findings */
export const findingList = (findings) => listed(findings).map(({ line, pointer, message, tone }) => html`
  <button type="button" class="fault ${tone}" onClick=${() => jumpTo(line ?? 1)}>
    ${line !== undefined && html`<strong>Line ${line} </strong>`}${muted(pointer)}<div>${capital(message)}</div>
  </button>`);
