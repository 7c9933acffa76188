import { messageOf } from "./thrown.js";
import type { Failure, Flow, Schemas } from "./types.js";

/** The base of this package's errors. On its own it stands for a mistake in a setting or an argument. */
export class SluiceError extends Error {
  override name = "SluiceError";
}

/** The server refused a request. */
export class ProblemError extends SluiceError {
  override name = "ProblemError";
  /** Stable, such as `not_found`. It is `unexpected_answer` if something other than Sluice answered. */
  readonly code: string;
  readonly status: number;

  constructor(
    /** The whole problem, with its `pointer`, `faults` and so on. */
    readonly problem: Schemas["Problem"],
    /** The Retry-After header, or 0. */
    readonly retryAfterMs = 0,
  ) {
    super(problem.status === 401 ? `Sluice refused the API key: ${problem.detail}` : problem.detail);
    this.code = problem.code;
    this.status = problem.status;
  }
}

/** The server gave no whole answer. The request may still have taken effect. */
export class UnreachableError extends SluiceError {
  override name = "UnreachableError";
  /** The network's own code, such as `ECONNREFUSED`, or "". */
  readonly code: string;

  constructor(url: string, why: unknown) {
    // fetch says only "fetch failed", and keeps the reason in its causes.
    while (why instanceof Error && why.cause !== undefined) why = why.cause;
    if (why instanceof AggregateError) why = why.errors[0];
    super(`cannot reach Sluice at ${url}: ${messageOf(why).split("\n", 1).join("")}`);
    this.code = why instanceof Error && "code" in why ? String(why.code) : "";
  }
}

/** A flow whose output was asked for failed or was cancelled. */
export class FlowError extends SluiceError {
  override name = "FlowError";

  constructor(readonly flow: Flow) {
    super(`flow ${JSON.stringify(flow.id)} ${flow.status}${flow.error ? `: ${describe(flow.error)}` : ""}`);
  }
}

function describe({ step, category, message }: Failure): string {
  return `${step ? `step ${step}: ` : ""}${category}: ${message}`;
}

/** A webhook is not what Sluice signed within the last five minutes. */
export class WebhookError extends SluiceError {
  override name = "WebhookError";
}
