import assert from "node:assert/strict";
import { test } from "node:test";
import { serve, Space } from "./harness.js";

test("a flow as code sends a connection's token, and never sees it", async (t) => {
  const space = await Space.create(t);
  const { client } = space;
  const url = await serve(t, (request, response) => {
    response.end(request.url === "/token" ? '{"access_token": "a-long-token"}' : request.headers.authorization);
  });
  const params = { path: { name: "crm" } };
  await client.request("put", "/v1/secrets/{name}", { params, body: { value: "hunter2" } });
  const body = { type: "oauth2_client_credentials", token_url: `${url}/token`, client_id: "shop", client_secret: "crm" } as const;
  await client.request("put", "/v1/connections/{name}", { params, body });
  await client.define("sync", { steps: [{ name: "run", activity: { name: "sync", connections: { crm: url } } }], output: "${steps.run}" });
  space.work((worker) => worker.flow("sync", async (_, flow) => (await flow.http("call", { url, auth: "crm" })).body));

  assert.equal(await client.run({ definition: "sync" }), "Bearer [secret]");
  assert.ok((await client.request("get", "/v1/connections/{name}", { params })).token_expires_at);
});
