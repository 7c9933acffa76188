import assert from "node:assert/strict";
import { test } from "node:test";
import { Space } from "./harness.js";

test("failed flows are listed and counted by their error", async (t) => {
  const { client } = await Space.create(t);
  await client.define("doomed", { steps: [{ name: "stop", fail: { category: "${input}" } }] });
  for (const input of ["down", "down", "fraud"]) await client.start({ definition: "doomed", input });

  const steps = [];
  for await (const flow of client.flows({ error_category: "fraud" })) steps.push(flow.error?.step);
  assert.deepEqual(steps, ["stop"]);
  const { items } = await client.count({ status: "failed", group_by: ["error_category", "step"] });
  assert.deepEqual(items[0], { count: 2, group: { error_category: "down", step: "stop" } });
  assert.equal((await client.count()).total, 3);
  assert.equal((await client.stats({ definition: "doomed" })).total.failed, 3);
});
