import assert from "node:assert/strict";
import { test } from "node:test";
import { ActivityError, Deferral, type FlowFunction, stringifyJSON, type Worker } from "../src/index.js";
import { crashes, fails, Harness, returns, runs } from "../src/testing/index.js";
import { World } from "../src/testing/world.js";
import { bigId, collect, serve, Space } from "./harness.js";

const dayMs = 86_400_000;

/** Registers a shop's flows, and returns the keys with which its real charge has run. */
function shop(worker: Worker, chargeStep = "charge"): string[] {
  const keys: string[] = [];
  worker.flow("checkout", async (cents: bigint, flow) => {
    const receipt = await flow.step(chargeStep, (task) => {
      keys.push(task.idempotencyKey);
      return `paid ${String(cents)}`;
    });
    const first = await flow.race("cooling_off", [flow.waitSignal("cancelled", "cancel"), flow.sleep("month", "30d")]);
    return first.name === "cancelled" ? flow.child("refund", "refund", receipt) : flow.call("ship", "ship-order", cents);
  });
  worker.flow("refund", (receipt: string) => `refunded: ${receipt}`);
  return keys;
}

function harnessOf(flow: FlowFunction<never>): Harness {
  const h = new Harness();
  h.worker.flow("f", flow);
  return h;
}

test("a harness skips time, and a signal cuts it short", async () => {
  let h = new Harness().on("sh*", returns("parcel"));
  shop(h.worker);
  await h.start("checkout", bigId);
  assert.equal(await h.result(), "parcel");
  assert.deepEqual(h.calls.at(-1), { name: "ship", input: bigId, atMs: 30 * dayMs });

  h = new Harness();
  shop(h.worker);
  await h.start("checkout", 5);
  await h.advance("29d");
  assert.deepEqual(h.waitingOn, ["cancelled", "month"]);
  await h.signal("cancel");
  assert.deepEqual([await h.result(), h.elapsedMs], ["refunded: paid 5", 29 * dayMs]);
});

test("a harness retries failures, and a crash runs a step again with its key", async () => {
  const h = new Harness();
  const keys = shop(h.worker);
  h.on("charge", fails(new Error("busy")), fails(new Deferral(60_000)), crashes(), runs());
  h.on("ship", fails(new Error("busy")), fails(new ActivityError("no van", { category: "lost" })));
  await h.start("checkout", 5, { policy: { retry_policy: { max_retries: 1 } } });
  await assert.rejects(h.result(), { name: "FlowError", message: /lost: no van/ });
  assert.equal(h.calls.map(({ name }) => name).join(), "charge,charge,charge,charge,ship,ship");
  assert.deepEqual([h.elapsedMs, keys.length, new Set(keys).size], [30 * dayMs + 62_000, 2, 1]);
});

test("a harness names the step that cannot go on", async () => {
  const cases: [FlowFunction, RegExp][] = [
    [(_, flow) => flow.call("a", "gone"), /step run.a calls the activity "gone"/],
    [(_, flow) => flow.child("a", "gone"), /step run.a starts "gone"/],
    [(_, flow) => flow.http("a", { url: "https://pay.test" }), /step run.a has no stand-in/],
    [(_, flow) => flow.await("a", { steps: [] }), /step run.a has steps, which this harness cannot run/],
    [(_, flow) => flow.waitEvent("a", "paid", { if: "${true}" }), /step run.a has an if/],
    [(_, flow) => flow.waitEvent("a", "paid", { key: "7" }), /waits for the event "paid" with the key "7"/],
    [(_, flow) => flow.waitSignal("a", "yes"), /never end: step a waits for the signal "yes"/],
  ];
  for (const [flow, message] of cases) {
    const h = harnessOf(flow);
    await assert.rejects(h.start("f").then(() => h.result()), { message });
  }
});

test("a harness carries events, requests, links and labels through a continue", async () => {
  const h = harnessOf(async (round: number, flow) => {
    const paid = await flow.waitEvent("paid", "paid", { key: 7, if: "${event.data >= vars.least}", vars: { least: 10 } });
    await flow.annotate("note", { labels: { round: String(round) }, summary: paid.data });
    if (round === 1) await flow.continueAsNew("again", { input: 2 });
    const link = await flow.signalURL("link", "ok");
    const reply = await flow.http("post", { url: "https://pay.test", body: link, secrets: [{ name: "pay", header: "Authorization" }] });
    await flow.publish("tell", { name: "done", data: reply.body });
  });
  h.condition<number>("paid", ({ data }, { least }) => data >= Number(least));
  h.on("post", returns({ status: 429, headers: { "Retry-After": 30 } }), returns({ status: 500 }), returns({ body: "ok" }));
  await h.start("f", 1, { policy: { retry_policy: {} } });
  for (const data of [5, 11, 12]) await h.publish({ name: "paid", key: "7", data });
  await h.result();
  assert.deepEqual([h.labels, h.summary, h.elapsedMs], [{ round: "2" }, 12, 31_000]);
  assert.deepEqual(h.published, [{ name: "done", key: "", data: "ok" }]);
  assert.match(stringifyJSON(h.calls[0]?.input), /https:\/\/sluice.test\/s\/ok/);
});

test("a harness agrees with the server on timeouts, fallback, deadlines and handled failures", async (t) => {
  const url = await serve(t, (_, response) => response.writeHead(402, { "Content-Type": "application/json" }).end('{"owed":5}'));
  const register = (worker: Worker) => {
    worker.activity("picky", (_, { attempt, tier }) => {
      if (tier?.provider !== "spare") throw new Error("busy");
      return attempt;
    });
    worker.flow("bad", () => Promise.reject(new ActivityError("no", { category: "refused", details: [1] })));
    worker.flow("f", async (_, flow) => {
      const why = (error: unknown) => [(error as ActivityError).category, (error as ActivityError).details ?? null];
      const retry_policy = { max_retries: 1, backoff: { type: "fixed", delay_ms: 1 } };
      const policy = { retry_policy, fallback_policy: { tiers: [{ provider: "main" }, { provider: "spare" }] } };
      await flow.publish("tell", { name: "told", key: 1, data: "hi" });
      return [
        await flow.step("local", () => Promise.reject(new Error("no"))).catch(why),
        await flow.waitSignal("late", "never", { timeout: 1 }).catch(why),
        await flow.await("pick", { activity: { name: "picky" }, policy }),
        await flow.await("slow", { sleep: "1h", policy: { timeout_policy: { execution_deadline_ms: 5 } } }).catch(why),
        await flow.http("request", { url }).catch(why),
        await flow.child("child", "bad").catch(why),
        (await flow.waitAny("any", [{ signal: "never" }, { event: "told", key: 1 }])).data,
        (await flow.race("race", [flow.sleep("long", "1h"), flow.call("quick", "echo", 1)])).name,
      ];
    });
  };
  const space = await Space.create(t);
  space.work(register);
  await space.defineActivity("bad");
  const h = new Harness().on("request", returns({ status: 402, body: { owed: 5 } }));
  register(h.worker);
  await h.start("f");
  assert.deepEqual(await h.result(), await space.output(await space.begin("f")));
});

test("a replay holds today's code to a real flow", async (t) => {
  const space = await Space.create(t);
  space.work(shop);
  await space.defineActivity("refund");
  const id = await space.begin("checkout", { input: 5 });
  await space.waitsFor(id, "signal");
  const inFlight = stringifyJSON({ items: await collect(space.client.history(id)), next_cursor: null });
  await space.client.signal(id, "cancel");
  await space.output(id);
  const ended = await collect(space.client.history(id));

  const [same, renamed] = [new Harness(), new Harness()];
  const keys = [shop(same.worker), shop(renamed.worker, "pay")];
  assert.deepEqual(await same.replay("checkout", inFlight), { next: ["cancelled", "month"], unused: [] });
  assert.deepEqual(await same.replay("checkout", ended), { output: "refunded: paid 5", next: [], unused: [] });
  await assert.rejects(same.replay("refund", ended), { name: "ReplayError", message: /the code returns "refunded: 5"/ });
  await assert.rejects(renamed.replay("checkout", inFlight), { message: /would run pay, and has not used the saved charge/ });
  assert.deepEqual(keys.flat(), []);
});

test("a harness shows frames and usage", async () => {
  const h = harnessOf(async (_, flow) => {
    for (const word of ["a", "b", "c"]) {
      await flow.step(word, async (task) => {
        task.addUsage("tokens", 2);
        await task.stream(word);
      });
      if (word === "b") await flow.sleep("nap", "1d");
    }
  });
  await h.start("f");
  await h.result();
  assert.deepEqual([h.frames, h.usage], [["a", "b", "c"], { tokens: 6 }]);
});

test("a harness stops a flow that continues for ever without waiting", async (t) => {
  // Each generation counts as a thousand, which keeps this quick.
  // eslint-disable-next-line @typescript-eslint/unbound-method -- it is called on its world
  const count = World.prototype.generationEnded;
  t.mock.method(World.prototype, "generationEnded", function (this: World) {
    for (let i = 0; i < 1000; i++) count.call(this);
  });
  const h = harnessOf(async (round: number, flow) => {
    if (round < 20) await flow.sleep("rest", "1s");
    await flow.continueAsNew("again", { input: round + 1 });
  });
  await h.start("f", 0);
  await assert.rejects(h.result(), { message: /continued 10000 times with no time passing/ });
  assert.equal(h.elapsedMs, 20_000);
});
