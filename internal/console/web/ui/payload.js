// Payloads and failures, shown exactly.
import { count } from "../lib/format.js";
import { html } from "../lib/html.js";
import { indent, tokens } from "../lib/json.js";
import { button, copyButton } from "./actions.js";
import { openDialog } from "./dialog.js";
import { code, muted, notice } from "./parts.js";

/** @import {View} from "../lib/html.js" */

const PREVIEW_CHARS = 4000;
/** Indenting a deep payload multiplies its size, so a longer one is shown as it is. */
const MAX_INDENTED_CHARS = 16 << 20;
/** The whole of a payload is cut into blocks, which the browser lays out only once they are in view. */
const BLOCKS = /[^]{1,8000}(?:\n|$)|[^]{1,8000}/gu;

/** Colours indented JSON, which may be cut short. @param {string} text */
function coloured(text) {
  let at = 0;
  return [...tokens(text)].map((token) => {
    const start = text.indexOf(token, at);
    const gap = text.slice(at, start);
    at = start + token.length;
    if ("{}[],:".includes(token)) return gap + token;
    return [gap, html`<span class=${text[at] === ":" ? "member" : token[0] === '"' ? "string" : "literal"}>${token}</span>`];
  });
}

/** @param {string} title @param {Api.Raw} raw */
function showAll(title, raw) {
  const indented = indent(raw, MAX_INDENTED_CHARS);
  const blocks = (indented.length > MAX_INDENTED_CHARS ? raw : indented).match(BLOCKS) ?? [];
  const whole = html`<pre class="whole" tabindex="0">${blocks.map((block) => html`<div>${block}</div>`)}</pre>`;
  openDialog({ title, wide: true, body: () => whole });
}

/** @param {string} title @param {Api.Raw} raw */
function download(title, raw) {
  const url = URL.createObjectURL(new Blob([raw], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href: url, download: `${title.toLowerCase()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(url));
}

/** @param {string} title @param {Api.Raw | undefined} raw */
export function payload(title, raw) {
  if (raw === undefined) return null;
  const text = indent(raw, PREVIEW_CHARS);
  return html`
    <figure class="payload">
      <figcaption>${title}${copyButton(title.toLowerCase(), raw)}</figcaption>
      <pre tabindex="0">${coloured(text.slice(0, PREVIEW_CHARS))}</pre>
      ${text.length > PREVIEW_CHARS && html`
        <div class="actions">
          ${muted(`The start of ${count(raw.length, "character")}`)}
          ${button("Show all", () => showAll(title, raw), { style: "small" })}
          ${button("Download", () => download(title, raw), { style: "small" })}
        </div>`}
    </figure>`;
}

/** @param {Api.Failure} error @returns {View} */
export function failure(error) {
  return [
    notice("bad", code(error.category, error.status !== undefined && ` ${error.status}`), " ", error.message),
    error.details !== "null" && payload("Details", error.details),
    error.body !== "null" && payload("Reply", error.body),
    error.compensation_failures?.map((inner) => [html`<p>Compensation failed at ${code(inner.step)}</p>`, failure(inner)]),
  ];
}
