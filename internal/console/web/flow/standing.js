// Working out where a step stands from its history and the flow's waits.
import { countsOf, isLive } from "./data.js";
import { stateOfWait } from "./waits.js";

/** @import {State} from "../ui/status.js" */
/** @import {Flow, Outline} from "./data.js" */
/**
 * @typedef {object} Standing
 * @property {State} state
 * @property {Api.Entry[]} entries
 * @property {Api.Wait} [wait] its own
 * @property {Api.Entry} [ending] the entry that ended it
 * @property {Api.Counts} [counts] of a for_each
 * @property {number} [from] epoch milliseconds
 * @property {number} [to]
 */

/** @type {Record<string, State>} */
const ENDINGS = { step_completed: "completed", step_failed: "failed", step_skipped: "skipped", step_cancelled: "cancelled" };
/** @type {Record<string, State>} */
const UNDOINGS = { step_compensated: "compensated", compensation_failed: "compensation failed" };

/** Whether a path lies inside a step. @param {string} inner @param {string} step */
export const isBeneath = (inner, step) => inner.startsWith(`${step}.`) || inner.startsWith(`${step}[`);

/** Names the step's compensate list that a path lies in, if any. A replay can add compensate~2 and more. @param {string} inner @param {string} step */
export const compensationOf = (inner, step) => (isBeneath(inner, step) ? /^\.(compensate(~\d+)?)\./.exec(inner.slice(step.length))?.[1] : undefined);

/** Returns the item that a path is in, or "" for the flow itself. @param {string} step */
export const itemOf = (step) => step.slice(0, step.lastIndexOf("]") + 1);

/**
 * @param {Flow} flow @param {string} step its path
 * @param {Outline | undefined} outline of the step's item @param {Outline} top of the flow, which knows its replays
 * @returns {Standing}
 */
export function standingOf(flow, step, outline, top) {
  const entries = outline?.steps.get(step) ?? [];
  const counted = entries.filter((entry) => entry.seq > top.restarted);
  const thisRun = counted.filter((entry) => entry.seq > top.replayed);
  const wait = flow.waiting_on.find((w) => w.step === step);
  const inside = flow.waiting_on.filter((w) => isBeneath(w.step, step));
  const ending = counted.findLast((entry) => entry.type in ENDINGS);
  const undoing = counted.findLast((entry) => entry.type in UNDOINGS && entry.seq > (ending?.seq ?? 0));

  if (inside.some((w) => compensationOf(w.step, step))) return { state: "compensating", entries, ending };
  if (wait || inside.length > 0 || (isLive(flow) && countsOf(flow, step)?.running)) {
    const starts = [Date.now(), ...thisRun.map(startOf), ...[wait ?? [], inside].flat().map((w) => Date.parse(w.since))];
    return { state: wait ? stateOfWait(wait) : "running", entries, wait, from: Math.min(...starts), to: Date.now() };
  }
  if (!ending && !outline?.whole) return { state: "loading", entries };
  // After a replay, only what succeeded and was not undone still stands.
  const redone = ending && ending.seq < top.replayed && (undoing?.type === "step_compensated" || /failed|cancelled/.test(ending.type));
  if (!ending || (redone && isLive(flow))) return { state: "not run", entries };

  const run = ending.seq > top.replayed ? thisRun : counted;
  const caught = ending.type === "step_completed" && run[run.indexOf(ending) - 1]?.type === "step_failed";
  const state = flow.uncompensated?.includes(step) ? "not undone" : undoing ? UNDOINGS[undoing.type] : caught ? "caught" : ENDINGS[ending.type];
  return { state, entries, ending, from: state === "skipped" ? undefined : Math.min(...run.map(startOf)), to: Date.parse(ending.at) };
}

/** @param {Api.Entry} entry */
export const startOf = (entry) => Date.parse(entry.started_at ?? entry.at);
