import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { sign } from "@octokit/webhooks-methods";
import { Webhook } from "standardwebhooks";
import Stripe from "stripe";
import type { Schemas } from "../src/index.js";
import { bigId, collect, Space } from "./harness.js";

const secret = "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw";
// Its spacing and its accent show whether the raw bytes are what is checked.
const body = '{ "id": "1",\n  "type": "paid", "note": "café" }';

type Signer = (secret: string, at: Date) => Promise<Record<string, string>> | Record<string, string>;
const seconds = (at: Date) => Math.floor(at.getTime() / 1000);

const signers: [Schemas["SourceSpec"]["verify"], Signer][] = [
  [
    "github",
    async (secret) => ({ "X-Hub-Signature-256": await sign(secret, body), "X-GitHub-Event": "paid", "X-GitHub-Delivery": "1" }),
  ],
  [
    "stripe",
    (secret, at) => ({
      "Stripe-Signature": Stripe.webhooks.generateTestHeaderString({ payload: body, secret, timestamp: seconds(at) }),
    }),
  ],
  [
    "standard",
    (secret, at) => ({
      "webhook-id": "1",
      "webhook-timestamp": String(seconds(at)),
      "webhook-signature": new Webhook(secret).sign("1", at, body),
    }),
  ],
];

await describe("events", { concurrency: 4 }, () => {
  for (const [verify, signer] of signers) {
    test(`a ${verify} source takes what the provider's library signs, and nothing else`, async (t) => {
      const { client } = await Space.create(t);
      const params = { path: { name: "shop" } };
      await client.request("put", "/v1/secrets/{name}", { params, body: { value: secret } });
      const { url } = await client.request("put", "/v1/sources/{name}", { params, body: { verify, secret: "shop" } });
      const post = async (key: string, at: Date, text = body) =>
        (await fetch(url, { method: "POST", body: text, headers: await signer(key, at) })).status;

      assert.equal(await post("whsec_AAAA", new Date()), 401);
      assert.equal(await post(secret, new Date(), `${body} `), 401);
      if (verify !== "github") assert.equal(await post(secret, new Date(Date.now() - 600_000)), 401);
      assert.deepEqual(await collect(client.events()), []);
      assert.deepEqual([await post(secret, new Date()), await post(secret, new Date())], [200, 200]);
      const stored = (await collect(client.events())).map(({ id, name, data }) => ({ id, name, data }));
      assert.deepEqual(stored, [{ id: "shop:1", name: "shop.paid", data: JSON.parse(body) as unknown }]);
    });
  }

  test("a flow as code waits for events and publishes one", async (t) => {
    const space = await Space.create(t);
    const id = await space.begin("relay");
    await space.client.signal(id, "b", 1);
    await space.client.signal(id, "a", 2);
    await space.client.publishAll([{ name: "paid", key: "8" }, { name: "paid", key: "7", data: "${no}" }]);
    await space.client.publish({ name: "paid", key: "7", data: bigId });
    space.work((worker) =>
      worker.flow("relay", async (_, flow) => {
        const first = await flow.waitAny("first", [{ event: "paid", key: 7 }, { signal: "a" }, { signal: "b" }]);
        const paid = await flow.waitEvent<bigint>("paid", "paid", {
          key: 7,
          if: "${event.data != vars.unwanted}",
          vars: { unwanted: "${no}" },
          timeout: "1h",
        });
        await flow.publish("tell", { name: "shipped", data: paid.data });
        return first;
      }),
    );
    assert.deepEqual(await space.output(id), { name: "b", data: 1 });
    const shipped = await collect(space.client.events({ name: "shipped" }));
    assert.deepEqual(
      shipped.map((event) => event.data),
      [bigId],
    );
  });
});
