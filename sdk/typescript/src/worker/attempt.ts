import { ProblemError } from "../errors.js";
import { messageOf } from "../thrown.js";
import {
  ActivityError,
  asFailure,
  BudgetSpent,
  Deferral,
  findCause,
  Interruption,
  snapshot,
  Suspension,
  unusableResult,
} from "./errors.js";
import { Frames } from "./frames.js";
import type { BodyOf, Lease } from "./lease.js";
import { newTask, type Task } from "./task.js";
import { inTrace } from "./trace.js";

/** Runs an activity or a flow as code. */
export type Handler = (task: Task, lease: Lease, frames: Frames) => unknown;

type Ending = "complete" | "fail" | "release" | "defer" | "await";

/** The call that ends a lease. */
export type Report = { [V in Ending]: { verb: V; body: BodyOf<V> } }[Ending];

/** Hands a task back, which spends neither an attempt nor a reclaim. */
export const releaseReport: Report = { verb: "release", body: {} };

// All leases share it, since making an error takes a stack trace.
const ended = new Interruption("ended");

/** Runs a task from its claim to its recorded outcome. */
export async function runAttempt(lease: Lease, handler: Handler, timeoutMs: number): Promise<void> {
  await lease.start(timeoutMs);
  const frames = new Frames(lease);
  let report: Report;
  try {
    lease.endIfExpired();
    if (lease.interruption) throw lease.interruption;
    lease.log("debug", "activity started");
    const output = await inTrace(lease.task, () => handler(newTask(lease, frames), lease, frames));
    report = { verb: "complete", body: { output: snapshot("the output", output).value } };
  } catch (thrown) {
    report = reportOf(thrown, lease);
  }
  await frames.flush();
  await sendReport(lease, report);
}

function reportOf(thrown: unknown, lease: Lease): Report {
  if (thrown instanceof Suspension) return { verb: "await", body: { steps: thrown.steps, need: thrown.need } };
  if (thrown instanceof BudgetSpent) return releaseReport;
  const deferral = findCause(thrown, Deferral);
  if (deferral) return { verb: "defer", body: { delay_ms: deferral.delayMs, hold_limits: deferral.holdLimits } };
  // An activity that we interrupted is not to blame for its error.
  const interrupted = lease.interruption?.reason;
  if (interrupted === "shutdown") return releaseReport;
  const failure =
    interrupted === "timed_out"
      ? new ActivityError(`the attempt timed out: ${messageOf(thrown)}`, { category: "timeout" })
      : thrown;
  return failureReport(failure, lease);
}

/** Logs a failure before it is written, so that it is on record even if that is refused. */
function failureReport(thrown: unknown, lease: Lease): Report {
  const { message, category, retryable, details, mayHaveTakenEffect } = asFailure(thrown);
  const expected = thrown instanceof ActivityError || lease.interruption !== undefined;
  lease.log("warn", "activity failed", {
    category,
    error: message,
    stack: !expected && thrown instanceof Error ? thrown.stack : undefined,
  });
  // False would overrule the category.
  const may_have_taken_effect = mayHaveTakenEffect || undefined;
  return { verb: "fail", body: { message, category, retryable, details, may_have_taken_effect } };
}

/**
 * Sends a report and ends the lease. If the server refuses the report, a failure that says so is sent in its place, and
 * then a plainer one. Only the first call counts: on shutdown, a release races with the activity's own result.
 */
export async function sendReport(lease: Lease, report: Report): Promise<void> {
  if (lease.reporting) return;
  lease.reporting = true;
  for (let refusals = 0; ; ) {
    try {
      // The last try leaves out the usage too, in case that is what is refused.
      await lease.write(report.verb, { ...report.body, usage: refusals < 2 ? lease.usage : undefined });
      lease.log("debug", "lease ended", { outcome: report.verb });
      break;
    } catch (error) {
      if (report.verb === "fail" && report.body.may_have_taken_effect && isRefusal(error) && error.code === "unknown_field") {
        // The server is of the first release, where only the category decides.
        report = { verb: "fail", body: { ...report.body, may_have_taken_effect: undefined } };
        continue;
      }
      if (!isRefusal(error) || refusals === 2 || report === releaseReport) {
        // The lease is left to expire. That counts as a reclaim, so a task that always gets here ends at last.
        lease.log("warn", "the result was not recorded", { outcome: report.verb, error: messageOf(error) });
        break;
      }
      report = failureReport(afterRefusal(report, error, refusals++ === 0), lease);
    }
  }
  lease.end(ended);
}

/** Reports whether the server turned down what a call carries, as opposed to the call. */
export function isRefusal(error: unknown): error is ProblemError {
  return error instanceof ProblemError && [400, 409, 413, 422].includes(error.status);
}

function afterRefusal(report: Report, refusal: ProblemError, first: boolean): ActivityError {
  if (report.verb === "fail") {
    const { message, category, retryable, may_have_taken_effect: mayHaveTakenEffect } = report.body;
    const kept = { retryable, mayHaveTakenEffect };
    return first
      ? new ActivityError(`${message} (the full failure was refused: ${refusal.message})`, { ...kept, category })
      : new ActivityError(message, kept);
  }
  const category = refusal.status === 413 ? "too_large" : undefined;
  return unusableResult(category, `the activity's result was refused: ${refusal.message}`);
}
