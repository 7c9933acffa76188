import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { ActivityError, Deferral, type FlowFunction } from "../src/index.js";
import { bigId, eventually, latch, losingFirstAnswers, retrying, Space } from "./harness.js";

const category = (error: unknown) => (error instanceof ActivityError ? error.category : assert.fail(String(error)));

await describe("a flow as code", { concurrency: 4 }, () => {
  test("runs each step once, across waits, lost answers and a change of worker", async (t) => {
    const space = await Space.create(t);
    await space.defineActivity("double");
    const effects: string[] = [];
    const checkout: FlowFunction<{ id: bigint }> = async (order, flow) => {
      const key = await flow.step("constructor", (task) => {
        effects.push("charge");
        return task.idempotencyKey.replace(flow.task.idempotencyKey, "");
      });
      await flow.sleep("nap", 1);
      try {
        const paid = await flow.waitSignal<bigint>("paid", "paid");
        const both: [bigint, bigint] = await flow.all([
          flow.call<bigint>("call", "double", order.id),
          flow.child<bigint>("child", "double", paid),
        ]);
        return [key, ...both, await flow.call("literal", "echo", "${input}")];
      } finally {
        effects.push("finally");
      }
    };
    // The default lease, because a slow server may still give a task to the claim that this worker aborts.
    const first = space.work((worker) => worker.flow("checkout", checkout), {
      leaseMs: undefined,
      fetch: losingFirstAnswers(/checkpoint|await/),
    });
    const id = await space.begin("checkout", { input: { id: bigId } });
    await space.waitsFor(id, "signal");
    await first.stop();

    // With one slot, the activities can run only because the flow holds none.
    space.work((worker) => worker.flow("checkout", checkout).activity<bigint>("double", (n) => 2n * n), { slots: 1 });
    await space.client.signal(id, "paid", bigId + 1n);

    assert.deepEqual(await space.output(id), [":constructor", 2n * bigId, 2n * bigId + 2n, "${input}"]);
    assert.deepEqual(effects, ["charge", "finally"]);
  });

  test("retries from the step that failed, and a deferral is no failure", async (t) => {
    const space = await Space.create(t);
    const runs = { first: 0, second: 0 };
    space.work((worker) =>
      worker.flow("flaky", async (_, flow) => {
        await flow.step("first", () => runs.first++);
        return flow.step("second", (task) => {
          if (++runs.second === 1) throw new Error("not yet");
          if (runs.second === 2) throw new Deferral(1);
          return task.attempt;
        });
      }),
    );
    assert.equal(await space.output(await space.begin("flaky", { policy: retrying })), 2);
    assert.deepEqual(runs, { first: 1, second: 3 });
  });

  test("records a failure that it handles, so later runs take the same branch", async (t) => {
    const space = await Space.create(t);
    let charges = 0;
    space.work((worker) =>
      worker.flow("careful", async (_, flow) => {
        const charge = () =>
          charges++ === 0 ? Promise.reject(new ActivityError("no", { category: "declined" })) : Promise.resolve("paid");
        const charged = await flow.step("charge", charge).catch(category);
        return [charged, await flow.waitSignal("answer", "never", { timeout: 1 }).catch(category)];
      }),
    );
    assert.deepEqual(await space.output(await space.begin("careful")), ["declined", "wait_timeout"]);
    assert.equal(charges, 1);
  });

  test("does not retry a recorded failure, which a replay clears", async (t) => {
    const space = await Space.create(t);
    let mended = false;
    let charges = 0;
    const ship = () =>
      mended ? "shipped" : Promise.reject(new ActivityError("no van", { category: "fleet", retryable: false }));
    const order: FlowFunction = (_, flow) => flow.step("charge", () => ++charges).then(() => flow.call("ship", "ship"));
    space.work((worker) => worker.activity("ship", ship).flow("order", order));
    const id = await space.begin("order", { policy: retrying });
    assert.equal((await space.failure(id)).category, "fleet");

    mended = true;
    await space.client.request("post", "/v1/flows/{id}/replay", { params: { path: { id } } });

    assert.deepEqual([await space.output(id), charges], ["shipped", 1]);
  });

  test("keeps a race's winner after the loser has ended too", async (t) => {
    const space = await Space.create(t);
    space.work((worker) =>
      worker.flow("race", async (_, flow) => {
        const slow = flow.waitSignal<string>("slow", "slow");
        const winner = await flow.race("first", [slow, flow.sleep("quick", "1ms")]);
        return [winner, await slow];
      }),
    );
    const id = await space.begin("race");
    await eventually("the race is decided", () => space.count(id, "checkpoint_saved"));
    await space.client.signal(id, "slow", "late");
    assert.deepEqual(await space.output(id), [{ name: "quick", value: null }, "late"]);
  });

  test("runs the branches of Promise.all side by side, and lets a step finish before it waits", async (t) => {
    const space = await Space.create(t);
    const gate = latch();
    const effects: string[] = [];
    space.work((worker) =>
      worker.flow("branches", (_, flow) =>
        Promise.all([
          flow.waitSignal("go", "go"),
          flow.step("local", () => gate.opened.then(() => effects.push("local"))),
          flow.sleep("nap", 1).then(() => flow.step("after", () => effects.push("after"))),
        ]),
      ),
    );
    const id = await space.begin("branches");
    await eventually("it starts", () => space.logs.length);
    gate.open();
    await eventually("a branch goes on while another waits", () => effects.includes("after"));
    await space.client.signal(id, "go", "went");

    assert.deepEqual(await space.output(id), ["went", 1, 2]);
    assert.deepEqual(effects, ["local", "after"]);
  });

  test("fails once and clearly for a mistake in the code, even if that is caught", async (t) => {
    const space = await Space.create(t);
    const cases: Record<string, [FlowFunction, string, RegExp]> = {
      twice: [(_, flow) => flow.step("a", () => 1).then(() => flow.sleep("a", 1)), "invalid_step", /"a" is used twice/],
      name: [(_, flow) => flow.step("a b", () => 1), "invalid_step", /"a b" cannot name a step/],
      nested: [
        (_, flow) => flow.step("outer", () => flow.sleep("inner", 1)),
        "invalid_step",
        /step "outer" uses the flow/,
      ],
      awaitedInside: [
        (_, flow) => {
          const nap = flow.sleep("nap", 1);
          return flow.step("outer", async () => await nap);
        },
        "invalid_step",
        /step "outer" uses the flow/,
      ],
      emptyRace: [(_, flow) => flow.race("r", []), "invalid_step", /at least one/],
      notFuture: [(_, flow) => flow.all([Promise.resolve() as never]), "invalid_step", /Promise.all/],
      duration: [(_, flow) => flow.sleep("nap", "soon"), "application", /not a duration/],
      huge: [(_, flow) => flow.step("big", () => "x".repeat(5 << 20)), "too_large", /step "big"/],
    };
    const attempts = new Set<number>();
    space.work((worker) =>
      worker.flow<string>("wrong", async (name, flow) => {
        attempts.add(flow.task.attempt);
        try {
          return await cases[name]?.[0](null, flow);
        } catch {
          return "hidden";
        }
      }),
    );
    for (const [name, [, category, message]] of Object.entries(cases)) {
      const failure = await space.failure(await space.begin("wrong", { input: name, policy: retrying }));
      assert.deepEqual([name, failure.category], [name, category]);
      assert.match(failure.message, message);
    }
    assert.deepEqual([...attempts], [1]);
  });

  test("warns of a step that nothing awaited", async (t) => {
    const space = await Space.create(t);
    space.work((worker) => worker.flow("forgetful", (_, flow) => flow.sleep("nap", "1d").name));
    assert.equal(await space.output(await space.begin("forgetful")), "nap");
    assert.ok(space.logs.some(({ message, fields }) => message.includes("never ran") && fields.name === "nap"));
  });
});
