import { FlowError, SluiceError } from "../errors.js";
import type { NewEvent, PublishedEvent, Schemas } from "../types.js";
import { snapshot } from "../worker/errors.js";
import type { Duration } from "../worker/flow.js";
import type { Log } from "../worker/log.js";
import type { Worker } from "../worker/worker.js";
import { maxYears, millisOf } from "./clock.js";
import { Flow } from "./flow.js";
import { type Call, type Condition, type Outcome, StandIns } from "./outcomes.js";
import { replay, type Replayed, type ReplayOptions, type SavedHistory } from "./replay.js";
import { Server } from "./server.js";
import { World } from "./world.js";

/** Configures a {@link Harness}. */
export interface HarnessOptions {
  /** Gets the worker's log, which by default goes nowhere. */
  log?: Log | undefined;
}

/** The options of {@link Harness.start}. */
export interface HarnessStart {
  /** "test" by default. */
  id?: string | undefined;
  labels?: Record<string, string> | undefined;
  /** Without one, nothing is retried. */
  policy?: Schemas["Policy"] | undefined;
}

/**
 * Runs one flow as code inside a test, with no server and on a virtual clock. The worker is a real one. Tasks run one at
 * a time, and take no virtual time. A call for which there is neither a stand-in nor a function is an error.
 */
export class Harness {
  readonly #server: Server;
  readonly #standIns = new StandIns();
  #started: Flow | undefined;

  constructor({ log = () => undefined }: HarnessOptions = {}) {
    this.#server = new Server(log);
  }

  /** Takes the functions under test. Do not run it. */
  get worker(): Worker {
    return this.#server.registry;
  }

  /**
   * Says what happens at each call of a step: a `step`, a `call`, a `child` or an http step. Its calls take the outcomes
   * in order, and the last repeats. A name that ends in * matches any ending. An exact name wins, and then the latest.
   *
   * Without this, a `step` runs its function, and a `call` or a `child` runs the one registered under that name.
   */
  on(step: string, ...outcomes: [Outcome, ...Outcome[]]): this {
    this.#standIns.add(step, outcomes);
    return this;
  }

  /** Says which events pass the `if` of a step that waits. The harness cannot work out expressions. */
  condition<Data = unknown>(step: string, condition: Condition<Data>): this {
    this.#standIns.conditions.set(step, condition as Condition);
    return this;
  }

  /** Starts a registered function, and returns once the flow has to wait. The clock begins at the real time. */
  async start(name: string, input: unknown = null, { id = "test", labels = {}, policy = {} }: HarnessStart = {}): Promise<void> {
    if (this.#started) throw new SluiceError("a harness runs one flow; make another");
    const world = new World(this.#server, this.#standIns);
    this.#started = new Flow(world, { id, name, input: snapshot("the input", input).value, labels, policy });
    await this.advance(0);
  }

  /** Moves the clock, and does all that is due up to and including the new time. */
  async advance(duration: Duration): Promise<void> {
    const { clock } = this.#flow.world;
    const ms = millisOf(duration);
    await this.#server.serve(() => clock.advance(ms));
  }

  /** Sends the flow a signal, and returns once the flow has to wait again. */
  async signal(name: string, payload: unknown = null): Promise<void> {
    const { inbox, world } = this.#live;
    inbox.addSignal(world.arrive({ name, data: snapshot("the payload", payload).value }));
    await this.advance(0);
  }

  /** Publishes an event, and returns once the flow has to wait again. */
  async publish(event: NewEvent): Promise<void> {
    this.#flow.world.publish(snapshot("the event", event).value as NewEvent);
    await this.advance(0);
  }

  /** Cancels the flow. */
  async cancel(): Promise<void> {
    this.#live.cancel();
    await this.advance(0);
  }

  /** Skips time until the flow ends, and gives its output. It throws a FlowError if the flow fails or is cancelled. */
  async result<Output = unknown>(): Promise<Output> {
    const flow = this.#flow;
    const { clock } = flow.world;
    await this.#server.serve(() => clock.skipUntil(() => flow.status !== "running"));
    if (flow.status === "completed") return flow.outcome.value as Output;
    if (flow.status !== "running") throw new FlowError(this.#shown());
    if (!clock.idle) throw new SluiceError(`the flow still runs after ${maxYears} years`);
    const waits = flow.waits.map(({ name, what }) => `step ${name} waits for ${what}`);
    throw new SluiceError(`the flow would never end: ${waits.join("; ")}`);
  }

  /**
   * Runs a registered function once over the steps that a real flow saved. No step's function runs.
   *
   * It throws a ReplayError if the code comes to a step that the flow never ran while saved ones are left over or after
   * the flow had completed, if it fails where the flow did not, or if its output differs.
   */
  replay(name: string, history: SavedHistory, { step }: ReplayOptions = {}): Promise<Replayed> {
    return replay(this.#server, name, history, step);
  }

  /** Where the flow stands. */
  get status(): Schemas["Flow"]["status"] {
    return this.#flow.status;
  }

  /** The virtual time from the flow's start to its end, or else to now. */
  get elapsedMs(): number {
    return this.#flow.endedAtMs ?? this.#flow.world.clock.elapsedMs;
  }

  /** The time on the virtual clock. */
  get now(): Date {
    return new Date(this.#flow.world.clock.now);
  }

  /** The names of the steps that the flow waits for. */
  get waitingOn(): string[] {
    return this.#flow.waits.map(({ name }) => name);
  }

  /** The calls so far, in order, whether or not a stand-in answered them. */
  get calls(): Call[] {
    return [...this.#standIns.calls];
  }

  /** The events that the flow and its children have published. */
  get published(): Pick<PublishedEvent, "name" | "key" | "data">[] {
    return this.#flow.world.published.map(({ name, key, data }) => ({ name, key, data }));
  }

  /** All that the code has streamed, in failed attempts and in children too. */
  get frames(): unknown[] {
    return [...this.#server.frames];
  }

  /** What the code has charged to budgets, by dimension. */
  get usage(): Record<string, number> {
    return Object.fromEntries(this.#server.usage);
  }

  /** The flow's present labels. */
  get labels(): Record<string, string> {
    return { ...this.#flow.labels };
  }

  /** What the flow has last given as its summary, or null. */
  get summary(): unknown {
    return this.#flow.summary;
  }

  get #flow(): Flow {
    if (!this.#started) throw new SluiceError("call start first");
    return this.#started;
  }

  get #live(): Flow {
    if (this.status !== "running") throw new SluiceError(`the flow has ended as ${this.status}`);
    return this.#flow;
  }

  /** The flow that has ended, as the API would show it. */
  #shown(): Schemas["Flow"] {
    const { id, status, labels, outcome, start, world } = this.#flow;
    const timeAt = (ms: number) => new Date(world.clock.start + ms).toISOString();
    return {
      ...{ id, status, labels, definition: start.name, version: 1, input: start.input, policy: start.policy },
      ...{ output: null, error: outcome.error ?? null, created_at: timeAt(0), finished_at: timeAt(this.elapsedMs) },
      ...{ parent: null, replays: 0, progress: {}, waiting_on: [], webhook: null, stream_url: "" },
    };
  }
}
