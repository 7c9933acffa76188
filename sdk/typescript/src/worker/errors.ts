import { maxDeferralMs, maxMessageBytes, maxPayloadBytes, sizeText } from "../bounds.js";
import { SluiceError } from "../errors.js";
import { parseJSON, stringifyJSON } from "../json.js";
import { causesOf, fieldsOf, fullMessageOf, messageOf } from "../thrown.js";

/** What an {@link ActivityError} says besides its message. */
export interface ActivityErrorOptions extends ErrorOptions {
  /** What `catch` and `retryable_categories` see. The default is "application". */
  category?: string | undefined;
  /** False fails the step whatever its retry policy allows. */
  retryable?: boolean | undefined;
  /** Anything that can be written as JSON. */
  details?: unknown;
  /** True says that the work may have been done: the step is compensated, and a replay keeps its idempotency key. */
  mayHaveTakenEffect?: boolean | undefined;
}

/** A failure that a flow can tell from others. Throw one from an activity. A failed step of a flow as code throws one. */
export class ActivityError extends SluiceError {
  override name = "ActivityError";
  readonly category: string;
  readonly retryable: boolean;
  readonly details: unknown;
  readonly mayHaveTakenEffect: boolean;

  constructor(message: string, options: ActivityErrorOptions = {}) {
    super(message, options);
    this.category = options.category || "application";
    this.retryable = options.retryable ?? true;
    this.details = options.details ?? undefined;
    this.mayHaveTakenEffect = options.mayHaveTakenEffect ?? false;
  }
}

/** Thrown by an activity, hands its task back until later and spends no attempt. */
export class Deferral extends SluiceError {
  override name = "Deferral";
  /** Kept between 1 ms and 24 hours. */
  readonly delayMs: number;
  /** Whether other tasks with the same limit keys are held back as well. */
  readonly holdLimits: boolean;

  constructor(delayMs: number, { holdLimits = false } = {}) {
    super(`deferred for ${delayMs} ms`);
    // A mistake such as an unparsed Retry-After would otherwise become a hot loop.
    if (!(delayMs >= 0)) throw new SluiceError(`a deferral needs a delay in milliseconds, not ${delayMs}`);
    this.delayMs = Math.min(Math.max(Math.ceil(delayMs), 1), maxDeferralMs);
    this.holdLimits = holdLimits;
  }
}

/** The reason of a task's aborted signal. */
export class Interruption extends SluiceError {
  override name = "Interruption";

  constructor(
    /** `shutdown`, `timed_out`, `ended`, or how the lease was lost: `expired`, `taken_over`, `cancelled` or `gone`. */
    readonly reason: string,
  ) {
    super(`the task was interrupted: ${reason}`);
  }
}

/** Gives up a task until some steps of the definition language have ended. */
export class Suspension extends Error {
  constructor(
    readonly steps: Record<string, unknown>[],
    readonly need: "all" | "any",
  ) {
    super("awaiting steps");
  }
}

/** Hands a task back at no cost, so that its budgets decide whether it goes on. */
export class BudgetSpent extends Error {}

/** The failure of code that has done its work, but whose result cannot be kept. */
export function unusableResult(category: string | undefined, message: string): ActivityError {
  return new ActivityError(message, { category, retryable: false, mayHaveTakenEffect: true });
}

/** A failure that another attempt would only repeat. */
export function nonRetryable(category: string, message: string): ActivityError {
  return new ActivityError(message, { category, retryable: false });
}

/** Copies a value through JSON, so that later changes to it are not sent. It throws if that fails or is too large. */
export function snapshot(what: string, value: unknown, maxBytes = maxPayloadBytes): { value: unknown; bytes: number } {
  let text: string;
  try {
    text = stringifyJSON(value, what);
  } catch (error) {
    throw unusableResult("invalid_output", messageOf(error));
  }
  const bytes = Buffer.byteLength(text);
  if (bytes > maxBytes) {
    throw unusableResult("too_large", `${what} has ${bytes} bytes; the limit is ${sizeText(maxBytes)}`);
  }
  return { value: parseJSON(text), bytes };
}

/** Finds an error of a class in what was thrown, or among its causes. */
export function findCause<E>(thrown: unknown, kind: abstract new (...args: never[]) => E): E | undefined {
  return causesOf(thrown).find((link): link is E => link instanceof kind);
}

/** Turns whatever was thrown into a failure that the server accepts. */
export function asFailure(thrown: unknown): ActivityError {
  const known = findCause(thrown, ActivityError);
  let message = fullMessageOf(thrown) || "the activity failed without a message";
  let details: unknown;
  try {
    details = snapshot("the details", detailsOf(thrown, known?.details)).value;
  } catch (error) {
    message += ` (${messageOf(error)})`;
  }
  // This cuts between characters, and replaces lone surrogates, which the server would refuse.
  const bytes = Buffer.alloc(maxMessageBytes);
  message = bytes.toString("utf8", 0, bytes.write(message.replaceAll("\0", "\uFFFD")));
  const { category, retryable, mayHaveTakenEffect } = known ?? {};
  return new ActivityError(message, { category, retryable, mayHaveTakenEffect, details });
}

function detailsOf(thrown: unknown, given: unknown): unknown {
  const isOurs = (link: object) => link instanceof ActivityError;
  // JSON would write an Error as {}.
  if (given instanceof Error) return { message: fullMessageOf(given), ...fieldsOf(given, isOurs) };
  return given ?? fieldsOf(thrown, isOurs);
}
