import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { ActivityError, type FlowFunction, type FlowRun } from "../src/index.js";
import { collect, isExchange, latch, retrying, Space, through } from "./harness.js";

const raise = (thrown: unknown) => (): never => {
  throw thrown;
};

await describe("effects", { concurrency: 4 }, () => {
  test("work whose result is unusable is compensated", async (t) => {
    const space = await Space.create(t);
    const cases: Record<string, [FlowFunction, compensations: number]> = {
      nan: [() => NaN, 1],
      nanInStep: [(_, flow) => flow.step("a", () => NaN), 1],
      namelessUsage: [(_, flow) => flow.task.addUsage("", 1), 1],
      saidSo: [(_, flow) => flow.step("a", raise(new ActivityError("hung up", { mayHaveTakenEffect: true }))), 1],
      declined: [raise(new Error("declined")), 0],
    };
    space.work((worker) => worker.flow<string>("work", (name, flow) => cases[name]?.[0](null, flow)));
    const step = { name: "run", activity: { name: "work", input: "${input}" }, compensate: [{ name: "undo", set: 1 }] };
    await space.client.define("saga", { steps: [step] });
    for (const [input, [, compensations]] of Object.entries(cases)) {
      const { id } = await space.client.start({ definition: "saga", input });
      await space.failure(id);
      assert.deepEqual([input, await space.count(id, "step_compensated")], [input, compensations]);
    }
  });

  test("a step whose error nothing handles is retried, though other steps ran meanwhile", async (t) => {
    const space = await Space.create(t);
    type Shape = (flow: FlowRun, a: () => Promise<string>, other: (name: string) => Promise<unknown>) => unknown;
    const shapes: Record<string, Shape> = {
      awaitedLate: async (_, a, other) => {
        const started = a();
        await other("b");
        await other("c");
        return started;
      },
      underFinally: async (_, a, other) => {
        try {
          return await a();
        } finally {
          await other("b");
        }
      },
      thenWaits: async (flow, a, other) => {
        const value = await a().finally(() => other("b"));
        await flow.sleep("nap", 1);
        return value;
      },
      replaced: (_, a, other) => a().catch((cause: unknown) => other("b").then(raise(new Error("undone", { cause })))),
    };
    interface Input {
      shape: string;
      /** What each run of step a throws, before one succeeds. */
      failures: ("passing" | "final")[];
    }
    const runs = new Map<string, string[]>();
    space.work((worker) =>
      worker.flow<Input>("work", ({ shape, failures }, flow) => {
        const ran = runs.get(flow.task.flowId) ?? [];
        runs.set(flow.task.flowId, ran);
        const a = () =>
          flow.step("a".repeat(shape === "thenWaits" ? 128 : 1), (task) => {
            const failure = failures[ran.filter((name) => name === "a").length];
            ran.push("a");
            if (failure) throw new ActivityError(failure, { retryable: failure === "passing" });
            return `attempt ${task.attempt}`;
          });
        return shapes[shape]?.(flow, a, (name) => flow.step(name, () => ran.push(name)));
      }),
    );
    const cases: [Input, outcome: string, ran: string][] = [
      [{ shape: "awaitedLate", failures: ["passing"] }, "attempt 2", "aabc"],
      [{ shape: "underFinally", failures: ["passing", "passing"] }, "attempt 3", "aaab"],
      [{ shape: "thenWaits", failures: ["passing"] }, "attempt 2", "aab"],
      [{ shape: "underFinally", failures: ["final"] }, "final", "ab"],
      [{ shape: "underFinally", failures: ["passing", "final"] }, "final", "aab"],
      [{ shape: "underFinally", failures: Array<"passing">(9).fill("passing") }, "passing", "aaaab"],
      [{ shape: "replaced", failures: ["passing"] }, "undone: passing", "ab"],
    ];
    for (const [input, outcome, ran] of cases) {
      const id = await space.begin("work", { input, policy: retrying });
      const { output, error } = await space.client.wait(id);
      assert.deepEqual([input, output ?? error?.message, runs.get(id)?.sort().join("")], [input, outcome, ran]);
    }
  });

  test("each step meets the budget", async (t) => {
    const space = await Space.create(t);
    const body = { dimensions: { tokens: { hard: 1000 } } };
    await space.client.request("put", "/v1/budgets/{name}", { params: { path: { name: "llm" } }, body });
    let steps = 0;
    space.work((worker) =>
      worker.flow("spend", async (_, flow) => {
        for (let i = 0; i < 10; i++) await flow.step(`ask${i}`, (task) => (task.addUsage("tokens", 500), ++steps));
      }),
    );
    const failure = await space.failure(await space.begin("spend", { policy: { budget_ids: ["llm"] } }));
    assert.deepEqual([failure.category, steps], ["budget_exceeded", 2]);
  });

  test("a reset keeps the frames of saved steps, even those that were slow to be sent", async (t) => {
    const space = await Space.create(t);
    const returned = latch();
    const fetch = through(async (path, forward) => {
      if (path.endsWith("/frames")) await returned.opened;
      return forward();
    });
    const talk: FlowFunction = async (_, flow) => {
      for (const name of ["t0", "t1", "t2"]) {
        await flow.step(name, (task) => {
          void task.stream(name);
          setImmediate(returned.open);
          if (name === "t2" && task.attempt === 1) throw new Error("cut off");
        });
      }
    };
    space.work((worker) => worker.flow("talk", talk), { fetch });
    const events = await collect(space.client.stream(await space.begin("talk", { policy: retrying })));
    assert.deepEqual(
      events.map((event) => (event.type === "frame" ? event.data : event.type === "reset" ? event.keep : event.type)),
      ["t0", "t1", "t2", 2, "t2", "end"],
    );
  });

  test("half an emoji becomes U+FFFD", async (t) => {
    const space = await Space.create(t);
    const cut = "thanks 🎉".slice(0, 8);
    space.work((worker) =>
      worker.flow("cut", async (_, flow) => [cut, await flow.step("a", () => cut), await flow.call("b", "echo", cut)]),
    );
    assert.deepEqual(await space.output(await space.begin("cut")), Array(3).fill("thanks \ufffd"));
  });

  test("whatever explains a thrown value reaches the flow's error and a catch", async (t) => {
    const space = await Space.create(t);
    const refused = Object.assign(new Error("connect ECONNREFUSED"), { code: "ECONNREFUSED" });
    const loop: Error = new Error("loop");
    loop.cause = loop;
    const cases: Record<string, [thrown: unknown, message: string, details?: unknown]> = {
      object: [{ code: "PGRST116", message: "no such order", hint: ["id"] }, "no such order", { code: "PGRST116", hint: ["id"] }],
      wordless: [{ status: 402 }, '{"status":402}', { status: 402 }],
      cause: [new TypeError("fetch failed", { cause: refused }), "fetch failed: connect ECONNREFUSED", { code: "ECONNREFUSED" }],
      quoted: [new Error("ship: no van", { cause: "no van" }), "ship: no van"],
      aggregate: [new AggregateError([new Error("a"), { message: "b" }], "none"), "none: a: b"],
      request: [Object.assign(new Error("401"), { status: 401, config: { key: "secret" } }), "401", { status: 401 }],
      errorAsDetails: [new ActivityError("no", { details: refused }), "no", { message: refused.message, code: refused.code }],
      response: [new Response("", { status: 404, statusText: "Not Found" }), "a request was answered with 404 Not Found", { status: 404 }],
      loop: [loop, "loop"],
    };
    space.work((worker) =>
      worker.flow<[string, boolean]>("throw", async ([name, caught], flow) => {
        if (!caught) throw cases[name]?.[0];
        const error = await flow.step("a", raise(cases[name]?.[0])).catch((error: unknown) => error as ActivityError);
        await flow.sleep("nap", 1);
        return [error.message, error.details ?? null];
      }),
    );
    for (const [name, [, message, details = null]] of Object.entries(cases)) {
      const failure = await space.failure(await space.begin("throw", { input: [name, false] }));
      assert.deepEqual([failure.message, failure.details ?? null], [message, details]);
      assert.deepEqual(await space.output(await space.begin("throw", { input: [name, true] })), [message, details]);
    }
  });

  test("fields that the first release's server refuses are left out", async (t) => {
    const space = await Space.create(t);
    let refusals = 0;
    const fetch = through(async (path, forward, request) => {
      if (isExchange(request)) return Response.json({ status: 404, code: "not_found", detail: "no route" }, { status: 404 });
      const text = await request.clone().text();
      if (!text.includes("may_have_taken_effect") && !(path.endsWith("/checkpoint") && text.includes("usage"))) return forward();
      refusals++;
      return Response.json({ status: 422, code: "unknown_field", detail: "unknown field" }, { status: 422 });
    });
    const spend: FlowFunction = (_, flow) => flow.step("ask", (task) => task.addUsage("tokens", 5)).then(() => NaN);
    space.work((worker) => worker.flow("spend", spend), { fetch });
    const id = await space.begin("spend");
    assert.match((await space.failure(id)).message, /NaN$/);
    assert.deepEqual([refusals, await space.count(id, "checkpoint_saved")], [2, 1]);
  });
});
