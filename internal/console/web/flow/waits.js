// Why a flow waits or failed, in plain words, with the remedy.
import { capital, count, elapsed, number } from "../lib/format.js";
import { html } from "../lib/html.js";
import { REFRESH_MS, use } from "../lib/live.js";
import { href } from "../lib/route.js";
import { button, linkButton } from "../ui/actions.js";
import { code, link, meter, muted, when } from "../ui/parts.js";
import { mark, toneOf } from "../ui/status.js";
import { pauseButton, replayButton, signalDialog } from "./commands.js";
import { countsOf, readState } from "./data.js";

/** @import {View} from "../lib/html.js" */
/** @import {State} from "../ui/status.js" */
/** @import {Flow} from "./data.js" */

/** Those most likely to need a person come first. @type {Api.Reason[]} */
const URGENCY = ["no_worker", "budget", "retry", "signal", "event", "limit", "deferred", "child", "queued", "delay", "sleep", "running"];
const MAX_CAUSES = 5;
/** The API lists no more waits of one sort than this. */
const MAX_WAITS = 100;

/** @param {Api.Wait} wait @returns {State} */
export const stateOfWait = ({ reason }) => (reason === "running" ? "running" : reason === "no_worker" ? "stuck" : "waiting");

/** @param {Api.Wait} wait */
const activityOf = (wait) => /activity "([^"]+)"/.exec(wait.detail)?.[1] ?? "";

/** Finds the limit or budget that a wait or an error names, as `name` or `name:key`. @param {string} text */
function ruleIn(text) {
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
    case "limit": return rule ? ["Held back by the limit ", rule] : "Waiting for its limits";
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
const causeOf = (wait) => `${wait.reason} ${wait.step.replace(/\[\d+\]/g, "")}`;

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

/** @param {string} text that may name a limit or a budget */
function ruleButton(text) {
  const { kind, name, key } = ruleIn(text);
  if (name && text.includes(`there is no ${kind}`)) return linkButton(`See ${kind}s`, href(`${kind}s`));
  return name && linkButton(`Open the ${kind}`, href(`${kind}s`, name, { key }));
}

/** @param {Flow} flow @param {string} step */
const stepAddress = (flow, step) => href("flows", flow.id, { step });

/** @param {Flow} flow @param {Api.Wait} wait @returns {[explanation: View, remedy: View]} */
function advice(flow, wait) {
  const detail = `${capital(wait.detail)}.`;
  const workers = linkButton("See workers", href("workers", "", { activity: activityOf(wait) }));
  switch (wait.reason) {
    case "signal": return [
      wait.until ? ["It times out ", when(wait.until), "."] : "It has no timeout.",
      button("Send the signal", () => signalDialog(flow, wait.detail), { role: "start", style: "primary" }),
    ];
    case "event": return [wait.until ? ["It times out ", when(wait.until), "."] : "It has no timeout.", ""];
    case "no_worker": return [[detail, " Start one, and the flow goes on."], workers];
    case "limit": case "budget": return [[detail, wait.until && [" It opens ", when(wait.until), "."]], ruleButton(wait.detail) || workers];
    case "retry": return [detail, linkButton("See the error", stepAddress(flow, wait.step))];
    case "child": return [glance(use(`child ${wait.detail}`, ({ signal }) => readState(wait.detail, signal), { every: REFRESH_MS }).value),
      linkButton("Open the child", href("flows", wait.detail))];
    case "queued": return [detail, workers];
    case "delay": case "sleep": return ["It goes on by itself.", null];
    default: return [detail, null];
  }
}

/** @param {string} key @param {State} state @param {View} title @param {View} text @param {View} where @param {View} remedy */
function cause(key, state, title, text, where, remedy) {
  return html`
    <div key=${key} class="cause ${toneOf(state)}">
      ${mark(state)}
      <div><strong>${title}</strong> ${muted(where)}<div class="explanation">${text}</div></div>
      <div class="actions">${remedy}</div>
    </div>`;
}

/** @param {Flow} flow @param {Api.Wait[]} group */
function waitCause(flow, group) {
  const [wait] = group;
  const [text, remedy] = advice(flow, wait);
  const more = group.length > 1 && ` and ${number(group.length - 1)}${flow.waiting_on.length >= MAX_WAITS ? "+" : ""} more`;
  const where = [wait.step && ["at ", link(stepAddress(flow, wait.step), wait.step), more, " · "], `for ${elapsed(wait.since)}`];
  return cause(causeOf(wait), stateOfWait(wait), headline(wait), text, where, remedy);
}

/** @param {Flow} flow @param {Api.Failure} error */
function failureCause(flow, { category, message, step, compensation_failures: undone }) {
  const failed = flow.status === "failed";
  const text = [message, undone?.length ? html`<div class="toned bad">${count(undone.length, "compensation")} failed, so some work is not undone.</div>` : null];
  return cause("ended", flow.status, failed ? ["Failed with ", code(category)] : "Cancelled", text, step && ["at ", link(stepAddress(flow, step), step)],
    [category === "admission" && ruleButton(message), failed && replayButton(flow, "primary")]);
}

/** A flow with an error shows these there. @param {Flow} flow @param {Api.Failure[]} failures */
function notUndoneCause(flow, failures) {
  const [{ message, step }] = failures;
  return cause("not-undone", "failed", `${count(failures.length, "compensation")} failed, so some work is not undone`, message,
    ["at ", link(stepAddress(flow, step), step)], null);
}

/** @param {Flow} flow */
export function why(flow) {
  const paused = flow.status === "paused";
  const groups = causes(flow.waiting_on.filter((wait) => !paused || wait.reason !== "queued"));
  if (!paused && !flow.error && !flow.compensation_failures && groups.length === 0) return null;
  return html`
    <section class="why" aria-label=${flow.error ? "Why it ended" : flow.finished_at ? "What is not undone" : "Why it waits"}>
      ${flow.error ? failureCause(flow, flow.error) : flow.compensation_failures && notUndoneCause(flow, flow.compensation_failures)}
      ${paused && cause("paused", "paused", "Paused", "Nothing new starts until it is resumed.", null, pauseButton(flow, "primary"))}
      ${groups.slice(0, MAX_CAUSES).map((group) => waitCause(flow, group))}
      ${groups.length > MAX_CAUSES && html`<div class="cause quiet muted">${count(groups.length - MAX_CAUSES, "more step")} waiting.</div>`}
    </section>`;
}
