import assert from "node:assert/strict";
import { test } from "node:test";
import { Space } from "./harness.js";

const sets = (value: number) => ({ steps: [{ name: "a", set: value }] });

test("changes are conditional and audited, and a definition is paused", async (t) => {
  const { client } = await Space.create(t);
  const { etag } = await client.define("one", sets(1), { ifAbsent: true });
  await assert.rejects(client.define("one", sets(2), { ifAbsent: true }), { code: "precondition_failed" });
  await client.define("one", sets(2), { ifMatch: etag });
  await assert.rejects(client.define("one", sets(3), { ifMatch: etag }), { code: "precondition_failed" });

  await client.pauseDefinition("one");
  const { id, waiting_on } = await client.start({ definition: "one" });
  assert.equal(waiting_on[0]?.reason, "paused");
  await client.resumeDefinition("one");
  assert.equal((await client.wait(id)).output, 2);

  await client.request("put", "/v1/limits/{name}", {
    params: { path: { name: "one" }, header: { "If-None-Match": "*" } },
    body: { breaker: { failures: 5, per_ms: 60_000, open_ms: 30_000 } },
  });
  assert.equal((await client.releaseLimit("one", { key: "acme" })).keys[0]?.key, "acme");

  const actions = [];
  for await (const entry of client.audit({ target: "one", limit: 4 })) actions.push(entry.action);
  assert.deepEqual(actions, ["limit.release", "limit.put", "definition.resume", "definition.pause", "definition.put", "definition.put"]);
});
