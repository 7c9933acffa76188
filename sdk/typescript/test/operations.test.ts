import assert from "node:assert/strict";
import { test } from "node:test";
import { Space } from "./harness.js";

test("an operation is made, followed, listed and cancelled", async (t) => {
  const { client } = await Space.create(t);
  await client.define("w", { steps: [{ name: "w", wait: { signal: "go" } }], output: "${steps.w}" });
  await client.startAll(["a", "b"].map((id) => ({ id, definition: "w" })));

  const slow = await client.operate({ action: "pause", filter: { definition: "none" }, per_second: 0.5 });
  assert.equal((await client.cancelOperation(slow.id)).status, "completed");

  const signal = () =>
    client.operate({ action: "signal", filter: { definition: "w" }, options: { name: "go", payload: 7 } }, { idempotencyKey: "once" });
  const { id } = await signal();
  assert.equal((await signal()).id, id);
  const seen: number[] = [];
  assert.equal((await client.waitOperation(id, { onProgress: ({ done }) => seen.push(done) })).status, "completed");
  assert.equal(seen.at(-1), 2);
  assert.equal((await client.get("b")).output, 7);

  const listed = [];
  for await (const operation of client.operations({ limit: 1 })) listed.push(operation.id);
  assert.deepEqual(listed, [id, slow.id]);
});
