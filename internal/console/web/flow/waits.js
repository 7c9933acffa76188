// What a flow waits for, in a few words.
import { html } from "../lib/html.js";
import { code, meter, muted, when } from "../ui/parts.js";
import { mark } from "../ui/status.js";
import { countsOf } from "./data.js";

/** @import {View} from "../lib/html.js" */
/** @import {State} from "../ui/status.js" */

/** Those most likely to need a person come first. @type {Api.Reason[]} */
const URGENCY = ["paused", "no_worker", "budget", "retry", "signal", "event", "limit", "deferred", "child", "queued", "delay", "sleep", "running"];

/** @param {Api.Wait} wait @returns {State} */
export const stateOfWait = ({ reason }) => (reason === "running" ? "running" : reason === "no_worker" ? "stuck" : reason === "paused" ? "paused" : "waiting");

/** @param {Api.Wait} wait */
export const activityOf = (wait) => /activity "([^"]+)"/.exec(wait.detail)?.[1] ?? "";

/** Finds the limit or budget that a wait or an error names, as `name` or `name:key`. @param {string} text */
export function ruleIn(text) {
  const [, kind = "", name = "", key = ""] = /(limit|budget) "([^":]+)(?::(.*))?"/s.exec(text) ?? [];
  return { kind, name, key };
}

/** Says what a wait is for, in a few words. @param {Api.Wait} wait @returns {View} */
export function headline(wait) {
  const { name, key } = ruleIn(wait.detail);
  const rule = name && code(name, key && `:${key}`);
  const activity = activityOf(wait) && code(activityOf(wait));
  switch (wait.reason) {
    case "signal": return ["Waiting for the signal ", code(wait.detail)];
    case "event": return ["Waiting for the event ", code(wait.detail)];
    case "no_worker": return ["No worker for ", activity];
    case "paused": return "Its definition is paused";
    case "limit": return rule ? [/\bbreaker\b/.test(wait.detail) ? "Held back by the breaker of " : "Held back by the limit ", rule] : "Waiting for its limits";
    case "budget": return ["Out of the budget ", rule];
    case "retry": return ["Failed, and tries again ", when(wait.until)];
    case "deferred": return ["Deferred, and tries again ", when(wait.until)];
    case "child": return ["Waiting for the child ", code(wait.detail)];
    case "queued": return activity ? ["Queued for ", activity] : "Queued";
    case "delay": return ["Delayed, and begins ", when(wait.until)];
    case "sleep": return ["Sleeping, and wakes ", when(wait.until)];
    default: return ["Running ", activity];
  }
}

/** The same step of every item counts as one. @param {Api.Wait} wait */
export const causeOf = (wait) => `${wait.reason} ${wait.step.replace(/\[\d+\]/g, "")}`;

/** Groups the waits that have one cause, the most urgent first. @param {Api.Wait[]} waits */
export function causes(waits) {
  /** @type {Map<string, Api.Wait[]>} */
  const groups = new Map();
  for (const wait of waits.toSorted((a, b) => URGENCY.indexOf(a.reason) - URGENCY.indexOf(b.reason))) {
    groups.set(causeOf(wait), [...(groups.get(causeOf(wait)) ?? []), wait]);
  }
  return [...groups.values()];
}

/** @param {Api.Counts} counts */
export const countsMeter = ({ total, succeeded, failed, running }) => meter(total, [["good", succeeded], ["bad", failed], ["busy", running]]);

/** Sums a live flow up on one line. @param {Api.FlowState | undefined} state */
export function glance(state) {
  if (!state) return null;
  if (state.status === "paused") return muted("Someone to resume it");
  const [first, ...others] = causes(state.waiting_on);
  const counts = Object.keys(state.progress).map((step) => countsOf(state, step)).find((found) => found?.running);
  return first && html`
    <span class="gauge glance">
      ${mark(stateOfWait(first[0]))}
      <span class="line">${headline(first[0])}${others.length > 0 && muted(` and ${others.length} more`)}</span>
      ${counts && [countsMeter(counts), muted(`${Math.floor((100 * (counts.succeeded + counts.failed)) / counts.total)}%`)]}
    </span>`;
}
