import assert from "node:assert/strict";
import { once } from "node:events";
import { describe, test } from "node:test";
import { ActivityError, Deferral, type Interruption, type Task, Worker } from "../src/index.js";
import { collect, eventually, latch, losingFirstAnswers, retrying, Space, through } from "./harness.js";

/** Waits until a task is interrupted, and says why. */
async function interruption({ signal }: Task): Promise<string> {
  if (!signal.aborted) await once(signal, "abort");
  return (signal.reason as Interruption).reason;
}

// Stopping a worker takes up to a second, so the tests overlap.
await describe("a worker", { concurrency: 4 }, () => {
  test("records each way of failing", async (t) => {
    const space = await Space.create(t);
    const declined = new ActivityError("declined", { category: "card", retryable: false, details: { code: 51 } });
    const raise = (thrown: unknown) => () => {
      throw thrown;
    };
    const cases: Record<string, [activity: () => unknown, category: string, message: RegExp, attempts: number]> = {
      plain: [raise(new Error("boom")), "application", /^boom$/, 4],
      wrapped: [raise(new Error("charging", { cause: declined })), "card", /^charging: declined$/, 1],
      textless: [raise(Object.create(null)), "application", /has no text/, 4],
      garbled: [raise(`a\0b\ud800${"é".repeat(9000)}`), "application", /^a.b.é{4000,}…?$/, 4],
      refused: [
        raise(new ActivityError("odd", { category: "x".repeat(9999), retryable: false })),
        "application",
        /^odd .*refused: category is/,
        1,
      ],
      notJSON: [() => ({ ratio: NaN }), "invalid_output", /NaN/, 1],
      twice: [() => ({ "\ud800": 1, "\ud801": 2 }), "application", /result was refused/, 1],
      huge: [() => "x".repeat(5 << 20), "too_large", /4 MiB/, 1],
    };
    const attempts = new Map<string, number>();
    space.work((worker) =>
      worker.activity<string>("fail", (name, task) => {
        attempts.set(name, task.attempt);
        return cases[name]?.[0]();
      }),
    );
    for (const [name, [, category, message, tries]] of Object.entries(cases)) {
      const failure = await space.failure(await space.begin("fail", { input: name, policy: retrying }));
      assert.deepEqual([name, failure.category, attempts.get(name)], [name, category, tries]);
      assert.match(failure.message, message);
      if (name === "wrapped") assert.deepEqual(failure.details, { code: 51 });
    }
    const sizes = space.logs.map(({ fields }) => Buffer.byteLength(String(fields.error)));
    assert.equal(Math.max(...sizes), 16 << 10, "the longest message that was sent");
  });

  test("claims only for its free slots", async (t) => {
    const space = await Space.create(t);
    const gate = latch();
    let running = 0;
    let most = 0;
    const ids = await Promise.all([1, 2, 3, 4, 5].map(() => space.begin("slow")));
    const slow = async () => {
      most = Math.max(most, ++running);
      await gate.opened;
      running--;
    };
    space.work((worker) => worker.activity("slow", slow), { slots: 2, name: "two" });

    await eventually("both slots are in use", () => running === 2);
    const flows = await Promise.all(ids.map((id) => space.client.get(id)));
    assert.equal(flows.filter((flow) => flow.waiting_on[0]?.reason === "running").length, 2);
    gate.open();
    for (const id of ids) await space.output(id);
    assert.equal(most, 2);
  });

  test("reports progress, usage and frames, and a deferral spends no attempt", async (t) => {
    const space = await Space.create(t);
    const params = { path: { name: "llm" } };
    await space.client.request("put", "/v1/budgets/{name}", {
      params,
      body: { dimensions: { tokens: { hard: 1000 } } },
    });
    const gate = latch();
    const words = Array.from({ length: 2500 }, (_, i) => i);
    let runs = 0;
    space.work((worker) =>
      worker.activity("talk", async (_, task) => {
        task.addUsage("tokens", 10);
        if (runs++ === 0) throw new Deferral(1);
        task.progress({ done: 1 });
        await gate.opened;
        assert.throws(() => task.stream("x".repeat(65 << 10)), { category: "too_large" });
        for (const word of words) void task.stream(word);
        task.addUsage("tokens", 5);
        return task.attempt;
      }),
    );
    const id = await space.begin("talk", { policy: { budget_ids: ["llm"] } });

    assert.deepEqual(await eventually("progress shows", async () => (await space.client.get(id)).progress?.run), {
      done: 1,
    });
    gate.open();
    assert.equal(await space.output(id), 1);
    assert.deepEqual((await space.client.request("get", "/v1/budgets/{name}", { params })).usage, { tokens: 25 });
    const events = await collect(space.client.stream(id));
    assert.deepEqual(
      events.flatMap((event) => (event.type === "frame" ? [event.data] : [])),
      words,
    );
  });

  test("writes again in place when an answer is lost", async (t) => {
    const space = await Space.create(t);
    const fetch = losingFirstAnswers(/complete|frames/);
    let runs = 0;
    const { stop } = space.work(
      (worker) => worker.activity("talk", (_, task) => task.stream("once").then(() => ++runs)),
      { fetch, graceMs: 60_000 },
    );
    const id = await space.begin("talk");

    assert.equal(await space.output(id), 1);
    await stop();
    assert.equal(fetch.lost.size, 2);
    assert.equal((await collect(space.client.stream(id))).filter((event) => event.type === "frame").length, 1);
    assert.deepEqual(
      space.logs.map((line) => line.message),
      ["activity started", "lease ended"],
    );
  });

  test("gets each next task with a report, and loses none with an answer", async (t) => {
    const space = await Space.create(t);
    const steps = ["a", "b", "c"].map((name) => ({ name, activity: { name: "count" } }));
    await space.client.define("three", { steps });
    const { id } = await space.client.start({ definition: "three" });
    let lost = false;
    const claimsBefore: number[] = [];
    let claims = 0;
    const fetch = through(async (path, forward) => {
      if (path.endsWith("/claim")) claims++;
      const response = await forward();
      if (lost || !path.endsWith("/complete")) return response;
      lost = true;
      await response.text();
      throw new Error("connection reset");
    });
    space.work((worker) => worker.activity("count", () => claimsBefore.push(claims)), { fetch, slots: 1 });

    assert.equal(await space.output(id), 3);
    assert.deepEqual(claimsBefore, [1, 1, 1]);
    assert.equal(await space.count(id, "task_reclaimed"), 0);
  });

  test("stops an activity at its own deadline while renewals hang, and still logs the failure", async (t) => {
    const space = await Space.create(t);
    const id = await space.begin("stuck");
    let reason: string | undefined;
    let started = false;
    const fetch = through((path, forward, _, hang) =>
      path.endsWith("/heartbeat") && started && !reason ? hang() : forward(),
    );
    const stuck = async (_: unknown, task: Task) => {
      if (started) return "second";
      started = true;
      reason = await interruption(task);
      throw new Error("too late");
    };
    space.work((worker) => worker.activity("stuck", stuck), { fetch, leaseMs: 1500 });

    assert.equal(await space.output(id), "second");
    assert.equal(reason, "expired");
    assert.ok(space.logs.some(({ fields }) => fields.error === "too late" && fields.flow_id === id));
  });

  test("never starts a task whose lease ran out on the way", async (t) => {
    const space = await Space.create(t);
    const id = await space.begin("late");
    let first = true;
    // Only the first lease is short, so that the second cannot run out as well.
    const fetch = through(async (_, forward, request) => {
      if (!first) return forward();
      first = false;
      const response = await forward(JSON.stringify({ ...((await request.json()) as object), lease_ms: 1000 }));
      await eventually("the task is reclaimed", () => space.count(id, "task_reclaimed"));
      return response;
    });
    let runs = 0;
    space.work((worker) => worker.activity("late", () => ++runs), { fetch });
    assert.equal(await space.output(id), 1);
  });

  test("interrupts an activity that times out or whose flow is cancelled", async (t) => {
    const space = await Space.create(t);
    const reasons = new Map<string, string>();
    space.work((worker) =>
      worker.activity("hang", async (_, task) => {
        reasons.set(task.flowId, "");
        const beats = setInterval(() => task.progress(1), 50);
        reasons.set(task.flowId, await interruption(task));
        clearInterval(beats);
        task.signal.throwIfAborted();
      }),
    );
    const timed = await space.begin("hang", { policy: { timeout_policy: { attempt_timeout_ms: 2000 } } });
    // This timeout is longer than a timer can be.
    const cancelled = await space.begin("hang", { policy: { timeout_policy: { attempt_timeout_ms: 2 ** 32 } } });
    await eventually("progress shows", async () => (await space.client.get(cancelled)).progress?.run);
    await space.client.cancel(cancelled);

    assert.equal((await space.failure(timed)).category, "timeout");
    assert.equal(await eventually("the timeout", () => reasons.get(timed)), "timed_out");
    assert.equal(await eventually("the cancel", () => reasons.get(cancelled)), "cancelled");
  });

  test("records what finishes within the grace period", async (t) => {
    const space = await Space.create(t);
    const gate = latch<string>();
    const { stop } = space.work((worker) => worker.activity("slow", () => gate.opened), { graceMs: 60_000 });
    const id = await space.begin("slow");
    await eventually("it starts", () => space.logs.length);

    const stopped = stop();
    gate.open("finished");
    await stopped;

    assert.equal((await space.client.get(id)).output, "finished");
  });

  test("hands the rest back at no cost, even an activity that never returns", async (t) => {
    const space = await Space.create(t);
    const heeding = async (_: unknown, task: Task) => Promise.reject(new Error(await interruption(task)));
    // With both slots in use there is no claim in flight, to which a slow server could give the tasks again.
    const { stop } = space.work(
      (worker) => worker.activity("heeding", heeding).activity("deaf", () => latch().opened),
      { slots: 2 },
    );
    const ids = [await space.begin("heeding"), await space.begin("deaf")];
    await eventually("both start", () => space.logs.length === 2);

    await stop();
    space.work((worker) =>
      worker.activity("heeding", (_, task) => task.attempt).activity("deaf", (_, task) => task.attempt),
    );

    for (const id of ids) assert.deepEqual([await space.output(id), await space.count(id, "task_reclaimed")], [1, 0]);
  });

  test("outlasts an outage, and says so once", async (t) => {
    const space = await Space.create(t);
    let calls = 0;
    const fetch = through((_, forward) => (calls++ < 3 ? Promise.reject(new Error("connection refused")) : forward()));
    space.work((worker) => worker.activity("gpu", () => "ok"), { fetch, capabilities: ["cuda"] });

    assert.equal(
      await space.output(
        await space.begin("gpu", { policy: { routing_requirements: { required_capabilities: ["cuda"] } } }),
      ),
      "ok",
    );
    const lines = space.logs.map((line) => line.message).filter((message) => message.includes("claim"));
    assert.deepEqual(lines, ["cannot claim tasks; trying again until it works", "claiming tasks again"]);
  });

  test("names a mistake that waiting will not mend", async () => {
    const idle = () => null;
    await assert.rejects(new Worker({ apiKey: "wrong" }).activity("a", idle).run(), {
      message: /^Sluice refused the API key: .+$/,
    });
    await assert.rejects(new Worker().activity("a b", idle).run(), { status: 422 });
    await assert.rejects(new Worker().run(), /nothing to run/);
    assert.throws(() => new Worker().activity("a", idle).flow("a", idle), /registered twice/);
    assert.throws(() => new Worker().activity("http", idle), /built in/);
    assert.throws(() => new Worker({ slots: 0 }), /slots must be/);
  });
});
