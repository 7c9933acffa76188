import { html } from "../lib/html.js";

/**
 * A bar that shows where a stretch of time lies in the life of a flow.
 * @param {Api.FlowSummary} flow @param {number} from epoch milliseconds @param {number} to @param {import("../ui/status.js").Tone} tone
 */
export function span(flow, from, to, tone) {
  const start = Date.parse(flow.created_at);
  const life = Math.max(1, (flow.finished_at ? Date.parse(flow.finished_at) : Date.now()) - start);
  const percent = (/** @type {number} */ at) => Math.min(100, Math.max(0, (100 * (at - start)) / life));
  return html`<span class=${tone} style=${{ left: `${percent(from)}%`, width: `${percent(to) - percent(from)}%` }} />`;
}
