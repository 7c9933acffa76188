import { SluiceError } from "../errors.js";
import type { Duration } from "../worker/flow.js";

/** The most virtual time that a harness skips to find a flow's end. */
export const maxYears = 100;
// Ends a flow that would run for ever.
const maxActions = 100_000;

const dayMs = 86_400_000;
const unitMs = { ns: 1e-6, us: 1e-3, µs: 1e-3, ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: dayMs, w: 7 * dayMs };
const part = /(\d+(?:\.\d*)?|\.\d+)\s*(ns|us|µs|ms|s|m|h|d|w)\s*/g;

/** Reads milliseconds, or text such as "1h30m". */
export function millisOf(duration: Duration): number {
  if (typeof duration === "number" && duration >= 0 && Number.isFinite(duration)) return duration;
  const text = String(duration).trim();
  if (text === "" || text.replace(part, "") !== "") {
    throw new SluiceError(`${JSON.stringify(text)} is not a duration such as 500ms, 1h30m or 3d`);
  }
  let ms = 0;
  for (const [, number, unit] of text.matchAll(part)) ms += Number(number) * unitMs[unit as keyof typeof unitMs];
  return ms;
}

/** The life of a flow or a step. What was planned within it is dropped when it ends. */
export class Scope {
  #ended = false;

  constructor(readonly outer?: Scope) {}

  get ended(): boolean {
    return this.#ended || (this.outer?.ended ?? false);
  }

  /** Ends this scope, and those within it. */
  end(): void {
    this.#ended = true;
  }
}

/** A virtual clock, and what is due on it. Actions of one moment keep the order in which they were planned. */
export class Clock {
  /** In epoch milliseconds. */
  readonly start = Date.now();
  elapsedMs = 0;
  /** The latest first. */
  readonly #agenda: { atMs: number; scope: Scope; act: () => unknown }[] = [];
  #actions = 0;

  /** In epoch milliseconds. */
  get now(): number {
    return this.start + this.elapsedMs;
  }

  /** Whether nothing more would happen, however long one waited. */
  get idle(): boolean {
    return this.#agenda.every(({ scope }) => scope.ended);
  }

  /** Plans an action. */
  after(ms: number, scope: Scope, act: () => unknown): void {
    const atMs = this.elapsedMs + Math.max(ms, 0);
    this.#agenda.splice(this.#agenda.findLastIndex((other) => other.atMs > atMs) + 1, 0, { atMs, scope, act });
  }

  /** Does all that is due up to and including a time from now, and moves the clock there. */
  async advance(ms: number): Promise<void> {
    const endMs = this.elapsedMs + ms;
    while (await this.#actUpTo(endMs));
    this.elapsedMs = endMs;
  }

  /** Skips time until a condition holds, nothing more is due, or too many years have passed. */
  async skipUntil(condition: () => boolean): Promise<void> {
    while (!condition() && (await this.#actUpTo(maxYears * 365 * dayMs)));
    await this.advance(0);
  }

  async #actUpTo(endMs: number): Promise<boolean> {
    const next = this.#agenda.at(-1);
    if (!next || next.atMs > endMs) return false;
    this.#agenda.pop();
    if (next.scope.ended) return true;
    if (++this.#actions > maxActions) {
      throw new SluiceError(`the flow still runs after ${maxActions} runs, timers and signals, the most in one test`);
    }
    this.elapsedMs = next.atMs;
    await next.act();
    return true;
  }
}
