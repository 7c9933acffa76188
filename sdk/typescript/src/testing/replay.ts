import { isDeepStrictEqual } from "node:util";
import { SluiceError } from "../errors.js";
import { parseJSON, stringifyJSON } from "../json.js";
import { messageOf } from "../thrown.js";
import type { Failure, Schemas } from "../types.js";
import { Deferral } from "../worker/errors.js";
import type { StepSource } from "../worker/records.js";
import { fails } from "./outcomes.js";
import type { Server } from "./server.js";
import { failureOf } from "./task.js";

type Entry = Schemas["HistoryEntry"];

/** What `sluice history ID --json` prints, as text or parsed, or a list of its entries. */
export type SavedHistory = string | readonly Entry[] | { items: readonly Entry[]; next_cursor?: string | null };

/** Adjusts {@link Harness.replay}. */
export interface ReplayOptions {
  /** The path of the function's step in the flow's definition. By default it is the first that saved or awaited something. */
  step?: string | undefined;
}

/** What today's code made of a real flow's saved steps. */
export interface Replayed {
  /** If the function returned. */
  output?: unknown;
  /** If it failed. */
  error?: Pick<Failure, "category" | "message" | "details">;
  /** The steps with no saved outcome at which it stopped. */
  next: string[];
  /** The saved steps that it never named. */
  unused: string[];
}

/** Today's code would go wrong for a real flow. */
export class ReplayError extends SluiceError {
  override name = "ReplayError";

  constructor(
    message: string,
    readonly replayed: Replayed,
  ) {
    super(message);
  }
}

/** A real flow's task as it last stood. */
interface Past {
  step: string;
  input: unknown;
  attempt: number;
  checkpoints: Map<string, Schemas["Checkpoint"]>;
  /** How its last attempt ended, if it did. */
  ending: Schemas["Checkpoint"];
}

/** Runs a function once over a real flow's saved steps. It runs no step's function. */
export async function replay(server: Server, activity: string, history: SavedHistory, step?: string): Promise<Replayed> {
  if (!server.serves(activity)) throw new SluiceError(`no function is registered as "${activity}"`);
  const past = pastOf(entriesOf(history), step);
  // The other names are further records of a step that failed.
  const unused = new Set([...past.checkpoints.keys()].filter((name) => !/::attempt-|~retried$/.test(name)));
  const next: string[] = [];
  const { input, attempt, checkpoints } = past;
  const task = { flow_id: "replay", idempotency_key: "replay", step: past.step, activity, input, attempt };
  const report = await server.serve(() =>
    server.run({
      task: { ...task, checkpoints: Object.fromEntries(checkpoints) },
      named: (name) => unused.delete(name),
      step: (name) => {
        next.push(name);
        return fails(new Deferral(1)); // it ends the run, and is no outcome of the step
      },
      save: (_, winner) => ({ value: winner }),
    }),
  );
  const replayed: Replayed = { next, unused: [...unused].sort() };
  if (report?.verb === "await") next.push(...(report.body.steps as StepSource[]).map(({ name }) => name));
  else if (report?.verb === "complete") replayed.output = report.body.output ?? null;
  else if (report?.verb === "fail") replayed.error = failureOf(report.body);
  const problem = problemOf(replayed, past.ending);
  if (problem) throw new ReplayError(problem, replayed);
  return replayed;
}

function entriesOf(history: SavedHistory): readonly Entry[] {
  const wrong = "the history is not what `sluice history ID --json` prints";
  let given: unknown = history;
  try {
    if (typeof history === "string") given = parseJSON(history.trim()); // trim takes a byte-order mark too
  } catch (error) {
    throw new SluiceError(`${wrong}: ${messageOf(error)}`);
  }
  const { items, next_cursor } = (Array.isArray(given) ? { items: given } : (given ?? {})) as Record<string, unknown>;
  if (!Array.isArray(items)) throw new SluiceError(`${wrong}: it has no list of items`);
  if (next_cursor) {
    throw new SluiceError(`the history is only its first ${items.length} entries; get all of them with \`sluice history ID --json\``);
  }
  return items as Entry[];
}

function pastOf(entries: readonly Entry[], wanted: string | undefined): Past {
  const first =
    entries.find(({ type }) => wanted === undefined && (type === "checkpoint_saved" || type === "task_suspended")) ??
    entries.find(({ step, attempt }) => attempt && (wanted === undefined || step === wanted));
  if (!first) {
    throw new SluiceError(`none of the history's ${entries.length} entries is of a task${wanted ? ` at step ${wanted}` : ""}`);
  }
  const past: Past = { step: first.step, input: null, attempt: 1, checkpoints: new Map(), ending: {} };
  for (const { type, step, name, attempt, input, output = null, error } of entries) {
    const awaited = step.startsWith(`${past.step}.`) ? step.slice(past.step.length + 1) : undefined;
    if (type === "flow_started") past.input = input ?? null;
    else if (type === "flow_replayed") {
      past.ending = {};
      for (const [key, saved] of past.checkpoints) if (name === "start" || saved.error) past.checkpoints.delete(key);
    } else if (awaited && !/[.[]/.test(awaited) && ["step_completed", "step_failed", "step_skipped"].includes(type)) {
      past.checkpoints.set(awaited, error ? { error } : { value: output });
    } else if (step === past.step && attempt) {
      past.attempt = attempt;
      past.ending = type === "step_completed" ? { value: output } : { error };
      if (input !== undefined) past.input = input;
      if (type === "checkpoint_saved" && name) past.checkpoints.set(name, { value: output });
    }
  }
  return past;
}

function problemOf({ output, error, next, unused }: Replayed, ending: Past["ending"]): string | undefined {
  const completed = "value" in ending;
  if (next.length > 0 && unused.length > 0) {
    const why = "a step that is renamed or added runs in flows that are past it";
    return `the code would run ${next.join(", ")}, and has not used the saved ${unused.join(", ")}; ${why}`;
  }
  if (next.length > 0 && completed) return `the code would run ${next.join(", ")}, which the flow completed without`;
  if (error && error.category !== ending.error?.category) {
    return `the code fails where the flow did not: ${error.category}: ${error.message}`;
  }
  if (output !== undefined && completed && !isDeepStrictEqual(output, ending.value)) {
    const shown = (value: unknown) => stringifyJSON(value).slice(0, 300);
    return `the code returns ${shown(output)}, and the flow returned ${shown(ending.value)}`;
  }
  return undefined;
}
