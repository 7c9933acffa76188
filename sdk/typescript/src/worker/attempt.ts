import { messageOf, ProblemError } from "../errors.js";
import { ActivityError, asFailure, Deferral, find, Interruption, snapshot, Suspension } from "./errors.js";
import { Frames } from "./frames.js";
import type { BodyOf, Lease } from "./lease.js";
import { newTask, type Task } from "./task.js";

/** Runs an activity or a flow as code. */
export type Handler = (task: Task, lease: Lease) => unknown;

type Ending = "complete" | "fail" | "release" | "defer" | "await";

/** The call that ends a lease. */
export type Report = { [V in Ending]: { verb: V; body: BodyOf<V> } }[Ending];

/** Hands a task back at no cost. */
export const released: Report = { verb: "release", body: {} };

/** Runs a task from its claim to its recorded outcome. */
export async function attempt(lease: Lease, handler: Handler, serverNow: number): Promise<void> {
  await lease.keep(serverNow);
  const frames = new Frames(lease);
  let report: Report;
  try {
    lease.holds();
    lease.signal.throwIfAborted();
    lease.log("debug", "activity started");
    const output = await handler(newTask(lease, frames), lease);
    report = { verb: "complete", body: { output: snapshot("the output", output).value } };
  } catch (thrown) {
    report = reportOf(thrown, lease);
  }
  await frames.flush();
  await settle(lease, report);
}

function reportOf(thrown: unknown, lease: Lease): Report {
  if (thrown instanceof Suspension) return { verb: "await", body: { steps: thrown.steps, need: thrown.need } };
  const deferral = find(thrown, Deferral);
  if (deferral) return { verb: "defer", body: { delay_ms: deferral.delayMs, hold_limits: deferral.holdLimits } };
  // An activity that we interrupted is not to blame for its error.
  const interrupted = (lease.signal.reason as Interruption | undefined)?.reason;
  if (interrupted === "shutdown") return released;
  const failure =
    interrupted === "timed_out"
      ? new ActivityError(`the attempt timed out: ${messageOf(thrown)}`, { category: "timeout" })
      : thrown;
  return failed(failure, lease);
}

/** Logs a failure before it is written, so that it is on record even if that is refused. */
function failed(thrown: unknown, lease: Lease): Report {
  const { message, category, retryable, details } = asFailure(thrown);
  const expected = thrown instanceof ActivityError || lease.signal.aborted;
  lease.log("warn", "activity failed", {
    category,
    error: message,
    stack: !expected && thrown instanceof Error ? thrown.stack : undefined,
  });
  return { verb: "fail", body: { message, category, retryable, details } };
}

/**
 * Writes a report, or else the nearest thing to it that can be written, and ends the lease. Only the first call counts:
 * on shutdown, handing back races with the activity's own result.
 */
export async function settle(lease: Lease, report: Report): Promise<void> {
  if (lease.settling) return;
  lease.settling = true;
  for (let refusals = 0; ; refusals++) {
    try {
      // The last resort leaves out everything that could be what is refused.
      await lease.write(report.verb, { ...report.body, usage: refusals < 2 ? lease.usage : undefined });
      lease.log("debug", "lease ended", { outcome: report.verb });
      break;
    } catch (error) {
      if (!isRefusal(error) || refusals === 2 || report === released) {
        // A lease that still holds is left to expire, which counts as a reclaim, so a poisoned task ends.
        lease.log("warn", "the result was not recorded", { outcome: report.verb, error: messageOf(error) });
        break;
      }
      report = failed(afterRefusal(report, error, refusals === 0), lease);
    }
  }
  lease.end(new Interruption("ended"));
}

/** Reports whether the server turned down what a call carries, as opposed to the call. */
export function isRefusal(error: unknown): error is ProblemError {
  return error instanceof ProblemError && [400, 409, 413, 422].includes(error.status);
}

function afterRefusal(report: Report, refusal: ProblemError, first: boolean): ActivityError {
  if (report.verb === "fail") {
    const { message, category, retryable } = report.body;
    return first
      ? new ActivityError(`${message} (the full failure was refused: ${refusal.message})`, { category, retryable })
      : new ActivityError(message, { retryable });
  }
  const category = refusal.status === 413 ? "too_large" : undefined;
  return new ActivityError(`the activity's result was refused: ${refusal.message}`, { category, retryable: false });
}
