// Asking the server what a replay or a migration would do, before it is done.
import { ApiError, call, path, watch } from "../lib/api.js";
import { capital, count, number, relative } from "../lib/format.js";
import { html } from "../lib/html.js";
import { use } from "../lib/live.js";
import { code, loaded, muted, notice } from "../ui/parts.js";

/** @import {View} from "../lib/html.js" */
/** @import {Resource} from "../lib/live.js" */
/** @import {Flow} from "./data.js" */

const TYPING_PAUSE_MS = 250;
const MAX_VERSIONS = 100;

/** A plan is costly, so a request waits a moment, in which more typing replaces it. @param {Flow} flow @param {string} verb @param {string} body @returns {Resource<any>} */
export function watchPlan(flow, verb, body) {
  return use(`plan ${flow.id}/${verb} ${body}`, async ({ signal, previous }) => {
    if (!previous) await new Promise((resume) => setTimeout(resume, TYPING_PAUSE_MS));
    return call(path`flows/${flow.id}/${verb}`, { method: "POST", body, signal });
  });
}

/** Says why a dialog cannot be submitted yet, if it cannot. @param {Resource<unknown>} plan */
export const notReady = ({ value, error }) => (error ? "This would be refused, as the dialog says." : value === undefined && "Wait until the dialog shows what will happen.");

/** @template T @param {Resource<T>} plan @param {(value: T) => View} show */
export function planView(plan, show) {
  const { error } = plan;
  const problems = error instanceof ApiError && error.problem.problems;
  const refusal = error && !error.passing && (problems
    ? [notice("bad", "The flow does not fit that version."),
      html`<ul class="problems">${problems.map(({ step, detail }) => html`<li>${!detail.includes(step) && [code(step), " "]}${detail}</li>`)}</ul>`]
    : notice("bad", capital(error.message)));
  return html`<section class="plan fields" aria-label="What will happen" aria-live="polite"><h3>What will happen</h3>${refusal || loaded(plan, show)}</section>`;
}

/** Lists paths, with the same step of many items on one line. @param {string[]} paths @param {(path: string) => View} [note] for a path that stands alone */
export function stepList(paths, note) {
  /** @type {Map<string, string[]>} */
  const groups = new Map();
  for (const at of paths) {
    const name = at.replace(/\[\d+\]/g, "[…]");
    groups.set(name, [...(groups.get(name) ?? []), at]);
  }
  return html`
    <ul class="paths" tabindex="0">
      ${[...groups].map(([name, all]) => html`<li>${all.length > 1 ? [code(name), muted(`${number(all.length)} times`)] : [code(all[0]), note?.(all[0])]}</li>`)}
    </ul>`;
}

/** @param {string[]} [paths] */
export const passedOver = (paths = []) =>
  paths.length > 0 && [notice("warn", `That version adds ${count(paths.length, "step")} before the point that the flow has reached, which will not run:`), stepList(paths)];

/** The newest versions of a flow's definition. There are none once it is deleted. @param {Flow} flow @returns {Api.DefinitionSummary[]} */
export const watchVersions = ({ definition }) => watch(path`definitions/${definition}/versions`, { query: { limit: MAX_VERSIONS } }, {}).value?.items ?? [];

/** The options of a list of versions, apart from the flow's own. @param {Flow} flow @returns {[string, string][]} */
export const otherVersions = (flow) => watchVersions(flow).map(({ version, created_at }, i) =>
  /** @type {[string, string]} */ ([String(version), `Version ${version}, ${i === 0 ? "the newest" : `from ${relative(created_at)}`}`])).filter(([version]) => version !== String(flow.version));
