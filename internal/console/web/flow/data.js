// Reading a flow without reading all of it: its payloads once, and its history in filtered pages.
import { call, path, watch } from "../lib/api.js";
import { own } from "../lib/json.js";
import { REFRESH_MS, use } from "../lib/live.js";
import { href } from "../lib/route.js";

/** @import {Query} from "../lib/api.js" */
/** @import {Shape} from "../lib/json.js" */
/** @import {Loader} from "../lib/live.js" */
/**
 * A flow as it is now. `head` is the seq of its newest entry. With `earlier`, it stands for a generation that has ended.
 * @typedef {Api.Flow & Api.FlowState & {head: number, earlier?: boolean}} Flow
 */
/**
 * The latest entries of each step, read up to the seq `through`.
 * @typedef {object} Outline
 * @property {Map<string, Api.Entry[]>} steps
 * @property {number} through
 * @property {boolean} whole whether it has reached the end once
 * @property {number} replayed the seq of the latest replay
 * @property {number} restarted the seq of the latest replay that kept nothing
 */

const LIVE_MS = 1000;
const OUTLINE_PAGE = 1000;
const MAX_ENTRIES_A_STEP = 50;
/** A flow as code can await steps without end. Past this many, the oldest are forgotten. */
const MAX_STEPS = 5000;

/** @type {Shape} */
const FAILURE = { details: true, body: true, compensation_failures: { "*": { details: true, body: true } } };
/** @type {Shape} */
const PAYLOADS = { input: true, output: true, summary: true, policy: true, error: FAILURE, compensation_failures: { "*": FAILURE } };
/** @type {Shape} */
const ENTRIES = { items: { "*": PAYLOADS } };

/** @param {{status: Api.Status}} flow */
export const isLive = ({ status }) => status === "running" || status === "paused";

/** @param {string} id @param {AbortSignal} signal @returns {Promise<Api.FlowState>} */
export const readState = (id, signal) => call(path`flows/${id}/state`, { signal, shape: { summary: true, progress: { "*": true } } });

/** @param {string} id @param {Query} query @param {AbortSignal} signal @returns {Promise<Api.Page<Api.Entry>>} */
export const readHistory = (id, query, signal) => call(path`flows/${id}/history`, { query: { brief: true, ...query }, signal, shape: ENTRIES });

/** The address of another view of the same flow and generation. @param {Flow} flow @param {Query} query */
export const addressOf = (flow, query) => href("flows", flow.id, { ...query, generation: flow.earlier && flow.generation });

/**
 * Reads a page of a list. The server searches only so far for one answer, so that may take several.
 * @template T @param {number} limit @param {string} cursor @param {(query: Query) => Promise<Api.Page<T>>} read @returns {Promise<Api.Page<T>>}
 */
export async function fullPage(limit, cursor, read) {
  const items = [];
  let next_cursor = /** @type {string | null} */ (cursor);
  do {
    const part = await read({ cursor: next_cursor, limit: limit - items.length });
    items.push(...part.items);
    next_cursor = part.next_cursor;
  } while (next_cursor && items.length < limit);
  return { items, next_cursor };
}

/** Whether something that a live flow's state does not tell has changed, such as its version. @param {Flow} flow @param {AbortSignal} signal */
async function changedSince({ id, head }, signal) {
  const { items, next_cursor } = await readHistory(id, { type: ["flow_migrated", "flow_replayed", "compensation_failed"], cursor: head, limit: 1 }, signal);
  return items.length > 0 || next_cursor !== null;
}

/** @param {string} id */
export function watchFlow(id) {
  /** @type {Loader<Flow>} */
  const load = async ({ signal, previous }) => {
    const state = await readState(id, signal);
    const head = (await readHistory(id, { order: "newest", limit: 1 }, signal)).items[0]?.seq ?? 0;
    const same = previous?.status === state.status && previous.generation === state.generation && previous.summary === state.summary
      && (previous.head === head || (isLive(state) && !(await changedSince(previous, signal))));
    const flow = same ? previous : await call(path`flows/${id}`, { signal, shape: PAYLOADS });
    // The flow was read last, so if it has ended meanwhile it waits for nothing.
    return { ...flow, progress: state.progress, stopping: state.stopping, waiting_on: isLive(flow) ? state.waiting_on : [], head };
  };
  const resource = use(`flow ${id}`, load, { every: LIVE_MS });
  if (resource.value && !isLive(resource.value)) resource.options.every = REFRESH_MS;
  return resource;
}

/** Follows the steps of a flow, or of one item, but not those in the items beneath. @param {Flow} flow @param {string} item */
export function watchOutline({ id, head, generation }, item) {
  /** @type {Loader<Outline>} */
  const load = async ({ signal, previous, publish }) => {
    const outline = previous ?? { steps: new Map(), through: 0, whole: false, replayed: 0, restarted: 0 };
    for (;;) {
      const page = await readHistory(id, { step: item, generation, outline: true, cursor: outline.through, limit: OUTLINE_PAGE }, signal);
      for (const entry of page.items) note(outline, entry);
      outline.through = Math.max(outline.through, page.next_cursor ? Number(page.next_cursor) : head);
      outline.whole ||= !page.next_cursor;
      if (!page.next_cursor) return outline;
      publish(outline);
    }
  };
  return use(`outline ${id}/${generation}/${item}`, load, { version: head });
}

/** @param {Outline} outline @param {Api.Entry} entry */
function note(outline, entry) {
  const { steps } = outline;
  outline.through = entry.seq;
  if (entry.type === "flow_replayed") outline.replayed = entry.seq;
  if (entry.type === "flow_replayed" && entry.name === "start") outline.restarted = entry.seq;
  // A replay from a step names it, but is the flow's entry.
  if (entry.step && entry.type !== "flow_replayed") steps.set(entry.step, [...(steps.get(entry.step) ?? []), entry].slice(-MAX_ENTRIES_A_STEP));
  if (steps.size > MAX_STEPS) steps.delete(steps.keys().next().value ?? "");
}

/** Reads one entry with its payloads. @param {Flow} flow @param {number} seq @returns {import("../lib/live.js").Resource<Api.Page<Api.Entry>>} */
export const watchEntry = ({ id, generation }, seq) => watch(path`flows/${id}/history`, { query: { generation, cursor: seq - 1, limit: 1 }, shape: ENTRIES }, {});

/** Returns a fan-out's counts, as opposed to progress that a worker sent. @param {Api.FlowState} state @param {string} step @returns {Api.Counts | undefined} */
export function countsOf(state, step) {
  const counts = JSON.parse(own(state.progress, step) ?? "null");
  return counts?.step === step && ["total", "running", "succeeded", "failed"].every((name) => Number.isInteger(counts[name])) ? counts : undefined;
}
