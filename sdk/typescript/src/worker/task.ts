import type { Schemas } from "../types.js";
import { snapshot } from "./errors.js";
import type { Frames } from "./frames.js";
import type { Lease } from "./lease.js";

/** Says what an activity is running for, and lets it report along the way. */
export interface Task {
  readonly flowId: string;
  /** The step's path, such as `rows[17].store`. */
  readonly step: string;
  readonly activity: string;
  /** From 1. Only a retry or a fallback raises it. */
  readonly attempt: number;
  /** The same on every attempt. Pass it to whatever must not happen twice. Each step of a flow as code has its own. */
  readonly idempotencyKey: string;
  readonly labels: Readonly<Record<string, string>>;
  /** The current choice of the step's fallback policy. */
  readonly tier: Schemas["Tier"];
  /** The trace context: the attempt's span, or the start's if the server exports no spans. */
  readonly traceparent: string | undefined;
  /** The vendors' part of that context. */
  readonly tracestate?: string | undefined;
  /** Aborts on a timeout, a cancel, a lost lease or the end of a shutdown's grace period. Its reason is an Interruption. */
  readonly signal: AbortSignal;
  /** Shows a value on the flow, in place of the last. The newest is sent up to four times a second. */
  readonly progress: (value: unknown) => void;
  /** Charges an amount, such as tokens, to the flow's budgets, however the attempt ends. Only a positive amount counts. */
  readonly addUsage: (dimension: string, amount: number) => void;
  /**
   * Appends a frame of at most 64 KiB to the flow's stream. Frames are sent in order, in the background, and all before
   * the result. The promise waits only while 1 MiB of them is queued. After a failure to send, this throws.
   */
  readonly stream: (frame: unknown) => Promise<void>;
}

/** The code behind an activity's name. Its input and output are JSON. */
export type Activity<Input = unknown> = (input: Input, task: Task) => unknown;

/** Makes what an activity sees of its lease. */
export function newTask(lease: Lease, frames: Frames): Task {
  const { flow_id, step, activity, attempt, idempotency_key, labels, tier, traceparent, tracestate } = lease.task;
  return {
    flowId: flow_id,
    step,
    activity,
    attempt,
    idempotencyKey: idempotency_key,
    labels,
    tier,
    traceparent,
    tracestate,
    get signal() {
      return lease.signal;
    },
    progress: (value) => lease.setProgress(snapshot("the progress", value).value),
    addUsage: (dimension, amount) => {
      if (Number.isFinite(amount) && amount > 0) lease.addUsage(dimension, amount);
    },
    stream: (frame) => frames.add(frame),
  };
}

/** Makes what a step of a flow as code sees. Spreading the task would make its signal, which few steps use. */
export function stepTask(task: Task, name: string): Task {
  const { flowId, step, activity, attempt, labels, tier, traceparent, tracestate, progress, addUsage, stream } = task;
  return {
    flowId,
    step,
    activity,
    attempt,
    idempotencyKey: `${task.idempotencyKey}:${name}`,
    labels,
    tier,
    traceparent,
    tracestate,
    get signal() {
      return task.signal;
    },
    progress,
    addUsage,
    stream,
  };
}
