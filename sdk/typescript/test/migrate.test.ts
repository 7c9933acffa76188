import assert from "node:assert/strict";
import { test } from "node:test";
import { ProblemError } from "../src/index.js";
import { Space } from "./harness.js";

const wait = (name: string) => ({ name, wait: { signal: "go" } });

test("a flow is moved, mended and replayed", async (t) => {
  const { client } = await Space.create(t);
  await client.define("long", { steps: [wait("a")] });
  const { id } = await client.start({ definition: "long" });

  await client.define("long", { steps: [wait("b")] });
  await assert.rejects(client.migrate(id), (error) => error instanceof ProblemError && error.problem.problems?.[0]?.step === "a");
  await client.define("long", { steps: [wait("early"), wait("a"), wait("b")], output: "${steps}" });
  assert.equal((await client.migrate(id, { dry_run: true })).version, 1);
  assert.deepEqual((await client.migrate(id)).passed_over, ["early"]);

  assert.equal((await client.retryStep(id, "a")).status, "running");
  await client.completeStep(id, "a", { output: 1 });
  assert.equal((await client.failStep(id, "b", { category: "stuck" })).error?.category, "stuck");
  assert.deepEqual((await client.planReplay(id)).steps, ["b"]);
  assert.deepEqual((await client.replay(id, { outputs: { b: 2 } })).output, { a: 1, b: 2 });
});

test("the failed items of a for_each are counted and listed", async (t) => {
  const { client } = await Space.create(t);
  const check = { name: "check", if: "${item == 2}", fail: { message: "bad" } };
  await client.define("rows", { steps: [{ name: "rows", for_each: { items: [1, 2], max_failures: "all", steps: [check] } }] });
  const { id } = await client.start({ definition: "rows" });
  assert.equal((await client.countItems(id, "rows")).failed, 1);
  const failed = [];
  for await (const { index, error } of client.failedItems(id, "rows")) failed.push([index, error.message]);
  assert.deepEqual(failed, [[1, "bad"]]);
});
