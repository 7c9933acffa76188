import { createHash } from "node:crypto";
import type { Schemas } from "../types.js";
import type { ActivityError } from "./errors.js";

/** A step of the definition language, with its name. */
export type StepSource = Record<string, unknown> & { name: string };

// Leaves room for a suffix within the 128 characters of a step's name.
const maxPrefixChars = 100;

/**
 * A task's checkpoints, as the steps of a flow as code see them.
 *
 * A step's failure is recorded before the function goes on, and only later does it show whether the function handles
 * the error or just passes it through a `finally`. In the second case the step is retried. A checkpoint cannot change,
 * so a step that fails may have several:
 *
 * - `NAME` holds its first recorded failure.
 * - `NAME::attempt-N` holds a failure that may be retried, and says in which attempt it came.
 * - `NAME::attempt-last` holds a retry's failure that may not.
 * - `NAME~retried` holds the value that a retry gave.
 */
export class Records {
  /** Whether the answer to a checkpoint has said that one of the task's budgets is spent. */
  budgetSpent = false;
  readonly #checkpoints: Map<string, Schemas["Checkpoint"]>;
  readonly #attempt: number;
  /** The latest attempt with a retryable failure, by the prefix of its checkpoint's name. */
  readonly #failedIn = new Map<string, number>();
  readonly #retrying = new Set<string>();

  constructor({ checkpoints, attempt }: Schemas["Task"]) {
    this.#checkpoints = new Map(Object.entries(checkpoints));
    this.#attempt = attempt;
    for (const [name, { error }] of this.#checkpoints) {
      const [, prefix, number] = /^(.+::attempt-)(\d+)$/.exec(name) ?? [];
      if (error && prefix) this.#failedIn.set(prefix, Math.max(Number(number), this.#failedIn.get(prefix) ?? 0));
    }
  }

  /** Returns a step's outcome, unless it has yet to run. */
  outcomeOf(name: string): Schemas["Checkpoint"] | undefined {
    const retried = this.#checkpoints.get(`${name}~retried`);
    if (retried) return retried;
    const first = this.#checkpoints.get(name);
    if (!first?.error) return first;
    if (this.#retrying.has(name)) return undefined;
    const attempt = this.#failedIn.get(attemptPrefix(name));
    if (attempt === undefined) return first;
    return this.#checkpoints.get(finalName(name)) ?? this.#checkpoints.get(`${attemptPrefix(name)}${attempt}`);
  }

  /** Returns the name under which to save a step's value. */
  valueName(name: string): string {
    return this.#retrying.has(name) ? `${name}~retried` : name;
  }

  /** Keeps a checkpoint that has just been saved. */
  add(checkpointName: string, checkpoint: Schemas["Checkpoint"]): void {
    this.#checkpoints.set(checkpointName, checkpoint);
    this.budgetSpent ||= checkpoint.budget_spent ?? false;
  }

  /** Returns the `fail` steps that would record a step's failure. */
  failureSteps(name: string, { category, message, details, retryable }: ActivityError): StepSource[] {
    const names = this.#retrying.has(name) ? [] : [name];
    if (retryable) names.push(`${attemptPrefix(name)}${this.#attempt}`);
    else if (this.#retrying.has(name)) names.push(finalName(name));
    return names.map((name) => ({ name, fail: { category, message, details } }));
  }

  /** Says when a step whose recorded failure nothing handled is to run again. */
  retryOf(name: string): "now" | "next attempt" | "never" {
    const attempt = this.#failedIn.get(attemptPrefix(name));
    if (attempt === undefined || this.#checkpoints.has(finalName(name))) return "never";
    return attempt < this.#attempt ? "now" : "next attempt";
  }

  /** Sets a step's recorded failure aside, so that it runs again. */
  retry(name: string): void {
    this.#retrying.add(name);
  }
}

function shortened(name: string): string {
  return name.length <= maxPrefixChars ? name : createHash("sha256").update(name).digest("hex");
}

function attemptPrefix(name: string): string {
  return `${shortened(name)}::attempt-`;
}

function finalName(name: string): string {
  return `${attemptPrefix(name)}last`;
}
