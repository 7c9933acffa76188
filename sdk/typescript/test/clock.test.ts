// These tests move the worker's clock by hand, so no result depends on how fast the machine is. The server is real,
// and its leases outlast the test. The clock is shared, so they run one at a time.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test, type TestContext } from "node:test";
import { setImmediate } from "node:timers/promises";
import type { Interruption, Schemas, Task, WorkerOptions } from "../src/index.js";
import { clock } from "../src/time.js";
import { eventually, type Fault, isExchange, latch, longLeaseMs, Space, through } from "./harness.js";

/** Stands in for the package's clock until the test ends. */
class ManualClock {
  now = 0;
  readonly #timers = new Set<{ at: number; callback: () => void }>();

  constructor(t: TestContext) {
    t.mock.method(clock, "now", () => this.now);
    t.mock.method(clock, "after", (ms: number, callback: () => void) => {
      const timer = { at: this.now + Math.max(ms, 0), callback };
      this.#timers.add(timer);
      return () => this.#timers.delete(timer);
    });
  }

  /** Moves the time forward, and runs the timers that fall due. */
  async advance(ms: number): Promise<void> {
    const until = this.now + ms;
    for (;;) {
      await setImmediate();
      const [next] = [...this.#timers].filter(({ at }) => at <= until).sort((a, b) => a.at - b.at);
      if (!next) break;
      this.#timers.delete(next);
      this.now = Math.max(this.now, next.at);
      next.callback();
    }
    this.now = until;
  }

  /** Waits until a timer is set to go off at a time, and moves the time there. */
  async reachTimerAt(at: number): Promise<void> {
    await eventually(`a timer is set for ${at} ms`, () => [...this.#timers].some((timer) => timer.at === at));
    await this.advance(at - this.now);
  }
}

/** Starts a flow, and a worker whose activity runs until `finish`. A worker with no free slot has no claim in flight. */
async function setUp(t: TestContext, fault: Fault, options: WorkerOptions = { slots: 1 }) {
  const space = await Space.create(t);
  const id = await space.begin("long");
  const time = new ManualClock(t);
  const result = latch<string>();
  let task: Task | undefined;
  // Hooks run in order, so the time passes by itself before the worker is stopped.
  let ticker: NodeJS.Timeout | undefined;
  t.after(() => void (ticker = setInterval(() => void time.advance(100), 5)));
  const activity = (_: unknown, given: Task) => {
    task = given;
    return Promise.race([result.opened, once(given.signal, "abort").then(() => given.signal.throwIfAborted())]);
  };
  const { stop } = space.work((worker) => worker.activity("long", activity), { fetch: through(fault), ...options });
  t.after(() => clearInterval(ticker));
  return { space, id, time, stop, finish: result.open, started: () => eventually("the activity starts", () => task) };
}

const renewalMs = longLeaseMs / 3;

test("a worker keeps a lease beyond its length, whatever a heartbeat carries", async (t) => {
  const heartbeats: [at: number, accepted: boolean][] = [];
  const { space, id, time, finish, started } = await setUp(t, async (path, forward, request) => {
    const response = await forward();
    if (!path.endsWith("/heartbeat")) return response;
    const answer = (await response.json()) as Schemas["ExchangeResult"];
    // A large heartbeat goes on its own route.
    heartbeats.push([clock.now(), isExchange(request) ? answer.results[0]?.status === 200 : response.ok]);
    return Response.json(answer, response);
  });
  const task = await started();

  task.progress("x".repeat(65 << 10)); // which the server refuses
  const expected = [250, 350, ...[1, 2, 3, 4].map((n) => 350 + n * renewalMs)];
  for (const at of expected) await time.reachTimerAt(at);
  await eventually("the last renewal is answered", () => heartbeats.length === expected.length);

  assert.ok(time.now > longLeaseMs);
  assert.deepEqual(
    heartbeats,
    expected.map((at) => [at, at > 250]),
  );
  assert.equal(task.signal.aborted, false);
  finish("kept");
  assert.equal(await space.output(id), "kept");
  assert.equal(await space.count(id, "task_reclaimed"), 0);
});

test("an activity starts with at least two thirds of its lease, however long the claim waited", async (t) => {
  for (const share of [0, 0.33, 0.34, 0.66, 0.67, 2]) {
    await t.test(`after ${share} of a lease`, async (t) => {
      const answer = latch();
      let claimed = false;
      let running = false;
      const { time, started } = await setUp(t, async (path, forward, _, hang) => {
        if (running) return hang();
        const response = await forward();
        claimed = true;
        if (path.endsWith("/claim")) await answer.opened;
        return response;
      });
      await eventually("the task is claimed", () => claimed);
      time.now += share * longLeaseMs; // with no timers, for the claim's own timeout is shorter than this lease
      answer.open();
      const { signal } = await started();
      running = true;

      await time.advance(2 * renewalMs - 1);
      assert.equal(signal.aborted, false);
      await time.advance(renewalMs + 1);
      assert.equal((signal.reason as Interruption | undefined)?.reason, "expired");
    });
  }
});

test("a stopping worker aborts its claim, and waits before it hands a task back", async (t) => {
  const events: string[] = [];
  let claims = 0;
  const fault: Fault = (path, forward, _, hang) => {
    if (path.endsWith("/release")) events.push(`released at ${clock.now()}`);
    if (!path.endsWith("/claim") || ++claims === 1) return forward();
    return hang().finally(() => events.push(`claim aborted at ${clock.now()}`));
  };
  const { time, stop, started } = await setUp(t, fault, { slots: 2 });
  await started();
  await eventually("a second claim is in flight", () => claims === 2);

  const stopped = stop();
  await time.reachTimerAt(1000);
  await time.reachTimerAt(1250);
  await stopped;

  assert.deepEqual(events, ["claim aborted at 1000", "released at 1250"]);
});
