// Why a flow waits or failed, in plain words, with the remedy.
import { capital, count, elapsed, number } from "../lib/format.js";
import { html } from "../lib/html.js";
import { REFRESH_MS, use } from "../lib/live.js";
import { href } from "../lib/route.js";
import { button, linkButton } from "../ui/actions.js";
import { code, link, muted, when } from "../ui/parts.js";
import { mark, toneOf } from "../ui/status.js";
import { forceButton, pauseButton, signalDialog } from "./commands.js";
import { readState } from "./data.js";
import { retryButton } from "./mend.js";
import { replayButton } from "./replay.js";
import { activityOf, causeOf, causes, glance, headline, ruleIn, stateOfWait } from "./waits.js";

/** @import {View} from "../lib/html.js" */
/** @import {State} from "../ui/status.js" */
/** @import {Flow} from "./data.js" */

const MAX_CAUSES = 5;
/** The API lists no more waits of one sort, or steps that are not undone, than this. */
const MAX_LISTED = 100;

/** @param {string} text that may name a limit or a budget */
function ruleButton(text) {
  const { kind, name, key } = ruleIn(text);
  if (name && text.includes(`there is no ${kind}`)) return linkButton(`See ${kind}s`, href(`${kind}s`));
  return name && linkButton(`Open the ${kind}`, href(`${kind}s`, name, { key }));
}

/** @param {Flow} flow @param {string} step */
const stepAddress = (flow, step) => href("flows", flow.id, { step });

/** @param {{event?: string, key?: string}} option @returns {View} */
const keyOf = ({ event, key }) => event && [code(event), " must have ", key ? ["the key ", code(key)] : "no key", ". "];

/** @param {Flow} flow @param {Api.Wait} wait @returns {[explanation: View, remedy: View]} */
function advice(flow, wait) {
  const detail = `${capital(wait.detail)}.`;
  const workers = linkButton("See workers", href("workers", "", { activity: activityOf(wait) }));
  switch (wait.reason) {
    case "signal": return [
      wait.until ? ["It times out ", when(wait.until), "."] : "It has no timeout.",
      button("Send the signal", () => signalDialog(flow, wait.options?.[0]?.signal ?? wait.detail), { role: "start", style: "primary" }),
    ];
    case "event": return [[wait.options?.map(keyOf), wait.until ? ["It times out ", when(wait.until), "."] : "It has no timeout."], ""];
    case "no_worker": return [[detail, " Start one, and the flow goes on."], workers];
    case "limit": case "budget": return [[detail, wait.until && [" It opens ", when(wait.until), "."]], ruleButton(wait.detail) || workers];
    case "retry": return [detail, [linkButton("See the error", stepAddress(flow, wait.step)), retryButton(flow, wait, "primary")]];
    case "deferred": return [detail, retryButton(flow, wait, "primary")];
    case "paused": return ["No new step or attempt begins until the definition is resumed.", linkButton("Open the definition", href("definitions", flow.definition))];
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
  const more = group.length > 1 && ` and ${number(group.length - 1)}${flow.waiting_on.length >= MAX_LISTED ? "+" : ""} more`;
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

/** @param {Flow} flow @param {string[]} steps */
function forcedCause(flow, steps) {
  const title = `The cancel was forced, so the work of ${steps.length >= MAX_LISTED ? "at least " : ""}${count(steps.length, "step")} is not undone`;
  return cause("forced", "stuck", title, ["Undo it by hand: ", steps.map((step, i) => [i > 0 && ", ", link(stepAddress(flow, step), step)]), "."], null, null);
}

/** @param {Flow} flow @param {"cancelling" | "failing"} state */
function stoppingCause(flow, state) {
  const text = `It is stopping its work and undoing what it has done. Then it ends as ${state === "failing" ? "failed" : "cancelled"}.`;
  return cause("stopping", state, capital(state), text, null, state === "cancelling" && forceButton(flow));
}

/** @param {Flow} flow */
export function why(flow) {
  const paused = flow.status === "paused";
  const groups = causes(flow.waiting_on.filter((wait) => !paused || wait.reason !== "queued"));
  if (!paused && !flow.error && !flow.compensation_failures && !flow.uncompensated && !flow.stopping && groups.length === 0) return null;
  return html`
    <section class="why" aria-label=${flow.error ? "Why it ended" : flow.finished_at ? "What is not undone" : "Why it waits"}>
      ${flow.error ? failureCause(flow, flow.error) : flow.compensation_failures && notUndoneCause(flow, flow.compensation_failures)}
      ${flow.uncompensated && forcedCause(flow, flow.uncompensated)}
      ${flow.stopping && !flow.finished_at && stoppingCause(flow, flow.stopping)}
      ${paused && cause("paused", "paused", "Paused", "Nothing new starts until it is resumed.", null, pauseButton(flow, "primary"))}
      ${groups.slice(0, MAX_CAUSES).map((group) => waitCause(flow, group))}
      ${groups.length > MAX_CAUSES && html`<div class="cause quiet muted">${count(groups.length - MAX_CAUSES, "more step")} waiting.</div>`}
    </section>`;
}
