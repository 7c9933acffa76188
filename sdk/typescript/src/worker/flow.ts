import type { PublishedEvent } from "../types.js";
import { runStep } from "./hook.js";
import type { HttpReply, HttpRequest } from "./http.js";
import type { StepSource } from "./records.js";
import { type Run, valueOf } from "./run.js";
import type { IfKnown, Saved } from "./saved.js";
import { stepTask, type Task } from "./task.js";

/** Milliseconds, or text such as "45s", "1h30m" or "3d". */
export type Duration = number | string;

/** A flow as code. It runs again from the top after every wait, retry or crash. */
export type FlowFunction<Input = unknown> = (input: Input, flow: FlowRun) => unknown;

/** Which events of a name a wait takes. */
export interface EventMatch {
  key?: string | number;
  /** By default, the flow's creation. */
  since?: Date | string;
  /** A template such as `"${event.data.cents >= vars.cents}"`. Keep it constant, and give it values in `vars`. */
  if?: string;
  vars?: Record<string, unknown>;
}

/** One thing that {@link FlowRun.waitAny} may take. */
export type WaitFor = { signal: string } | ({ event: string } & EventMatch);

/** What {@link FlowRun.waitAny} has taken. A signal has only a name and data. */
export type Taken<T = unknown> = Pick<PublishedEvent<T>, "name" | "data"> & Partial<PublishedEvent<T>>;

/** The step that won a race. */
export interface Winner<T = unknown> {
  name: string;
  value: T;
}

/** A step that Sluice runs for a flow as code. It starts when it is first awaited, and not before. */
export class Future<T> implements PromiseLike<T> {
  readonly name: string;
  readonly #run: Run;
  readonly #source: StepSource;

  constructor(run: Run, source: StepSource) {
    this.name = source.name;
    this.#run = run;
    this.#source = source;
  }

  /** Waits until the step has ended. If it failed, the error is an ActivityError. */
  then<A = T, B = never>(
    onValue?: ((value: T) => A | PromiseLike<A>) | null,
    onError?: ((error: unknown) => B | PromiseLike<B>) | null,
  ): Promise<A | B> {
    return this.#run
      .waitFor([this.#source], "all")
      .then(() => valueOf(this.#run.saved(this.name)) as T)
      .then(onValue, onError);
  }

  /** Waits until the step has ended, and handles its failure. */
  catch<B>(onError: (error: unknown) => B | PromiseLike<B>): Promise<T | B> {
    return this.then(null, onError);
  }

  /** @internal */
  static sourcesOf(run: Run, futures: readonly unknown[]): StepSource[] {
    return futures.map((future) =>
      future instanceof Future && future.#run === run
        ? future.#source
        : run.refuse(
            "all and race take what this flow's sleep, waitSignal, child, call and await return; for steps, use Promise.all",
          ),
    );
  }
}

/**
 * One run of a flow as code. A step that has ended gives its recorded outcome at once, so whatever has an effect, or
 * can differ between runs, belongs inside {@link FlowRun.step}. Each step has a name, which may be used once in a run.
 *
 * To wait, the run is abandoned at its `await`: no `catch` or `finally` runs, and the flow holds no slot or lease.
 */
export class FlowRun {
  readonly #run: Run;

  constructor(
    run: Run,
    /** The task of the function as a whole. */
    readonly task: Task,
  ) {
    this.#run = run;
  }

  /**
   * Runs `body` and saves its value as JSON, unless an earlier run has done so. A crash between the two runs it again,
   * so pass on its task's idempotencyKey.
   *
   * A failure comes back as an ActivityError. Let it through, and a retry runs the step again. Handle it, and
   * every later run goes the same way.
   */
  step<T>(name: string & IfKnown<T>, body: (task: Task) => T | PromiseLike<T>): Promise<Saved<T>>;
  /** In generic code, where `T` is not known yet, the value is taken to survive JSON. */
  step<T>(name: string, body: (task: Task) => T | PromiseLike<T>): Promise<T>;
  step(name: string, body: (task: Task) => unknown): Promise<unknown> {
    this.#run.useName(name, false);
    const task = stepTask(this.task, name);
    return markHandled(this.#run.step(name, () => runStep(name, () => body(task))));
  }

  /** A step that lasts for a time. */
  sleep(name: string, duration: Duration): Future<null> {
    return this.await(name, { sleep: durationText(duration, 0) });
  }

  /** A step that gives the payload of the flow's oldest such signal. After the timeout it fails with `wait_timeout`. */
  waitSignal<T = unknown>(name: string, signal: string, { timeout }: { timeout?: Duration } = {}): Future<T> {
    return this.await(name, { wait: { signal, timeout: timeoutText(timeout) } });
  }

  /** A step that takes the oldest such event that was published since the flow was created, and that it has not taken. */
  waitEvent<T = unknown>(
    name: string,
    event: string,
    { key, since, if: condition, vars, timeout }: EventMatch & { timeout?: Duration } = {},
  ): Future<PublishedEvent<T>> {
    return this.await(name, { wait: { event, key, since, if: condition, vars, timeout: timeoutText(timeout) } });
  }

  /** A step that takes exactly one signal or event, the oldest. In a race of waits, each could take one. */
  waitAny<T = unknown>(name: string, any: readonly WaitFor[], { timeout }: { timeout?: Duration } = {}): Future<Taken<T>> {
    return this.await(name, { wait: { any, timeout: timeoutText(timeout) } });
  }

  /** A step that publishes an event exactly once, when it is awaited, and gives its id. */
  publish(name: string, event: { name: string; key?: string | number; data?: unknown }): Future<{ id: string }> {
    return this.await(name, { publish: event });
  }

  /** A step that runs a definition as a child flow, and gives its output. */
  child<T = unknown>(name: string, definition: string, input: unknown = null): Future<T> {
    return this.await(name, { flow: { definition, input } });
  }

  /** A step that runs an activity, on any worker, and gives its output. */
  call<T = unknown>(name: string, activity: string, input: unknown = null): Future<T> {
    return this.await(name, { activity: { name: activity, input } });
  }

  /**
   * A step in which Sluice sends a request. This code never sees the secrets, and the flow's definition must grant each
   * for the URL's origin. If the status is not a success, the error's details are `{status, body}`.
   */
  http<Body = unknown>(name: string, { policy, limits, ...http }: HttpRequest): Future<HttpReply<Body>> {
    return this.await(name, { http, policy, limits });
  }

  /** A step that gives a URL which sends this flow a signal, and needs no key. Without a payload, the sender chooses it. */
  signalURL(name: string, signal: string, link: { payload?: unknown; title?: string; question?: string } = {}): Future<string> {
    return this.await(name, { signal_url: { ...link, signal } });
  }

  /** A step that merges labels into the flow's, where null removes one, and sets the summary that the flow shows. */
  annotate(name: string, annotation: { labels?: Record<string, string | null>; summary?: unknown }): Future<null> {
    return this.await(name, { annotate: annotation });
  }

  /**
   * A step that starts the flow over with no steps done, by default with its present input and on the newest version.
   * Return it. It fails if the version is not there or the input does not fit.
   */
  continueAsNew(name: string, next: { input?: unknown; version?: number } = {}): Future<never> {
    return this.await(name, { continue_as_new: next });
  }

  /** Any step of the definition language, without its name, such as one with a policy. It holds no expressions. */
  await<T = unknown>(name: string, step: Record<string, unknown>): Future<T> {
    this.#run.useName(name, true);
    return new Future(this.#run, this.#run.saved(name) ? { name } : this.#run.describe(name, step));
  }

  /** Runs steps side by side until all have ended. It gives their values, or the first failure in the list. */
  all<const Futures extends readonly Future<unknown>[]>(
    futures: Futures,
  ): Promise<{ -readonly [I in keyof Futures]: Awaited<Futures[I]> }> {
    const run = this.#run;
    const sources = Future.sourcesOf(run, futures);
    return markHandled(
      run.waitFor(sources, "all").then(() => sources.map(({ name }) => valueOf(run.saved(name))) as never),
    );
  }

  /**
   * Runs steps side by side until one has ended, and gives its name and value, or its failure. If several have ended by
   * the next run, the first in the list wins. The winner is saved under the race's name, so it is the same in every
   * run. The others go on until the function has ended, and can be awaited again.
   */
  race<const Futures extends readonly Future<unknown>[]>(
    name: string,
    futures: Futures,
  ): Promise<Winner<Awaited<Futures[number]>>> {
    const run = this.#run;
    run.useName(name, false);
    const sources = Future.sourcesOf(run, futures);
    if (sources.length === 0) run.refuse(`the race "${name}" needs at least one step`);
    run.markAwaited(sources);
    const decide = async () => {
      if (!run.saved(name)) await run.waitFor(sources, "any");
      const winner = await run.step(name, () => sources.find((source) => run.saved(source.name))?.name);
      const source = sources.find((source) => source.name === winner);
      if (!source)
        return run.refuse(
          `the race "${name}" was won by step "${String(winner)}", which is no longer in it; put that step back`,
        );
      return { name: source.name, value: valueOf(run.saved(source.name)) as Awaited<Futures[number]> };
    };
    return markHandled(decide());
  }
}

/** A step may fail while the function awaits another, and Node would end the process for that. */
function markHandled<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => undefined);
  return promise;
}

function timeoutText(timeout: Duration | undefined): string | undefined {
  return timeout === undefined ? undefined : durationText(timeout, 1);
}

function durationText(duration: Duration, minMs: number): string {
  return typeof duration === "number" ? `${Math.max(Math.ceil(duration), minMs)}ms` : duration;
}
