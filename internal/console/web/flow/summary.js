// What a flow's annotate steps say of it.
import { html } from "../lib/html.js";
import { parse } from "../lib/json.js";
import { facts } from "../ui/parts.js";
import { payload } from "../ui/payload.js";

/** A summary that is longer, or has nested values, is shown as JSON. */
const MAX_PLAIN_CHARS = 600;

/** A string without its quotes, and any other value as it was written. @param {Api.Raw} raw */
const plain = (raw) => (raw[0] === '"' ? JSON.parse(raw) || raw : raw);

/** @param {Api.Raw | undefined} raw */
export function summaryView(raw) {
  if (!raw || raw === "null") return null;
  /** @type {[string, Api.Raw][]} */
  const members = raw[0] === "{" ? Object.entries(parse(raw, { "*": true })) : [["Summary", raw]];
  const isPlain = raw.length <= MAX_PLAIN_CHARS && members.length > 0 && members.every(([, value]) => !"{[".includes(value[0]));
  return html`<section class="panel summary" aria-label="Summary">${isPlain ? facts(members.map(([name, value]) => [name, plain(value)])) : payload("Summary", raw)}</section>`;
}
