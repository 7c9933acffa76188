import assert from "node:assert/strict";
import { once } from "node:events";
import type { IncomingHttpHeaders } from "node:http";
import { type AddressInfo, createServer } from "node:net";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";
import { Client, FlowError, LosslessNumber, paginate, ProblemError, verifyWebhook } from "../src/index.js";
import { bigId, collect, latch, losingFirstAnswers, serve, Space, through } from "./harness.js";

const echo = "steps:\n  - name: say\n    activity: {name: echo, input: '${input}'}\n";
const approval = { steps: [{ name: "approval", wait: { signal: "go" } }] };

test("a payload is exact through the client, a worker and the webhook", async (t) => {
  const space = await Space.create(t);
  const received = latch<{ headers: IncomingHttpHeaders; body: Buffer }>();
  const url = await serve(t, (request, response) => {
    void buffer(request).then((body) => {
      received.open({ headers: request.headers, body });
      response.end();
    });
  });
  const input = { id: bigId, price: new LosslessNumber("0.1234567890123456789"), text: "a\0b é 🌊" };
  const traceparent = "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01";
  let seen: unknown;
  space.work((worker) =>
    worker.activity("pass", (value, task) => {
      seen = [value, task.traceparent, task.tracestate];
      return value;
    }),
  );
  await space.defineActivity("pass");

  const trace = { traceparent, tracestate: "shop=1" };
  assert.deepEqual(await space.client.run({ definition: "pass", input, webhook: { url } }, trace), input);
  assert.deepEqual(seen, [input, traceparent, "shop=1"]);
  const { secret } = await space.client.request("get", "/v1/webhook-secret");
  const { headers, body } = await received.opened;
  assert.match(body.toString(), /"id":731902846571930467,/);
  assert.deepEqual(verifyWebhook(secret, headers, body).data.output, input);
  assert.equal(
    verifyWebhook(secret, new Headers(headers as Record<string, string>), body.toString()).type,
    "flow.completed",
  );

  assert.throws(() => verifyWebhook(secret, headers, body.toString().replace("467", "468")), { name: "WebhookError" });
  assert.throws(() => verifyWebhook(secret, {}, body), { name: "WebhookError" });
  assert.throws(() => verifyWebhook(secret, headers, {} as never), /raw body/);
  for (const empty of [undefined, "", "whsec_"])
    assert.throws(() => verifyWebhook(empty, headers, body), /secret must be/);
});

test("a start and a signal whose answers are lost each take effect once", async (t) => {
  const space = await Space.create(t);
  await space.client.define("approval", approval);
  const fetch = losingFirstAnswers(/./);
  const client = new Client({ apiKey: space.apiKey, fetch, patienceMs: 60_000 });

  const { id } = await client.start({ definition: "approval" });
  await client.signal(id, "other");
  await client.signal(id, "go", bigId);

  assert.equal(await space.output(id), bigId);
  assert.equal(fetch.lost.size, 3);
  assert.equal((await collect(space.client.flows())).length, 1);
  assert.equal(await space.count(id, "signal_received"), 2);
});

test("a request that is not safe to repeat is sent once", async (t) => {
  const space = await Space.create(t);
  await space.client.define("echo", echo);
  const client = () => new Client({ apiKey: space.apiKey, fetch: losingFirstAnswers(/./), patienceMs: 60_000 });

  const coalesced = { definition: "echo", coalesce: { key: "k", delay_ms: 0 } };
  await assert.rejects(client().startAll([coalesced]), { name: "UnreachableError" });
  const items = await client().startAll([{ id: "named", definition: "echo" }, { definition: "echo" }]);

  assert.deepEqual(
    items.map((item) => item.status),
    [200, 200],
  );
  assert.equal((await collect(space.client.flows())).length, 3);
});

test("a busy server is asked again, unless it wants more time than there is", async (t) => {
  const { apiKey } = await Space.create(t);
  const busy = (retryAfter: string) => {
    let calls = 0;
    const refusal = () =>
      Promise.resolve(new Response("busy", { status: 503, headers: { "Retry-After": retryAfter } }));
    return new Client({
      apiKey,
      patienceMs: 60_000,
      fetch: through((_, forward) => (calls++ < 2 ? refusal() : forward())),
    });
  };
  assert.deepEqual((await busy("soon").request("get", "/v1/whoami")).roles, ["admin"]);
  await assert.rejects(busy("3600").request("get", "/v1/whoami"), { status: 503, retryAfterMs: 3_600_000 });
});

test("run needs only the start role, however long the flow takes", async (t) => {
  const space = await Space.create(t);
  await space.client.define("approval", approval);
  const { key } = await space.client.request("post", "/v1/keys", { body: { name: "starter", roles: ["start"] } });
  const refused = latch();
  // Long polls answer at once, as they do when a server shuts down.
  const fetch = through(async (_path, _forward, request) => {
    const response = await globalThis.fetch(request.url.replace(/wait_ms=\d+/, "wait_ms=0"), request);
    if (response.status === 403) refused.open();
    return response;
  });

  const output = new Client({ apiKey: key, fetch }).run({ definition: "approval" });
  await refused.opened;
  const [flow] = await collect(space.client.flows());
  await space.client.signal(flow?.id ?? "", "go", "yes");

  assert.equal(await output, "yes");
  assert.equal((await collect(space.client.flows())).length, 1);
});

test("run throws the failure of its flow, and wait returns it", async (t) => {
  const { client } = await Space.create(t);
  await client.define("doomed", { steps: [{ name: "stop", fail: { category: "declined", message: "no funds" } }] });
  await assert.rejects(client.run({ id: "d", definition: "doomed" }), (error) => {
    assert.ok(error instanceof FlowError);
    assert.equal(error.message, 'flow "d" failed: step stop: declined: no funds');
    return true;
  });
  assert.equal((await client.wait("d")).error?.category, "declined");
});

test("a wait ends with its signal's reason, and a flow can be cancelled", async (t) => {
  const { client } = await Space.create(t);
  await client.define("approval", approval);
  const { id } = await client.start({ id: "50% é:+&", definition: "approval" });
  await assert.rejects(client.wait(id, { signal: AbortSignal.timeout(20) }), { name: "TimeoutError" });
  assert.equal((await client.cancel(id)).status, "cancelled");
  await client.request("delete", "/v1/flows/{id}", { params: { path: { id } } });
  await assert.rejects(client.get(id), { code: "not_found", status: 404 });
});

test("lists are read page by page", async (t) => {
  const { client } = await Space.create(t);
  for (const name of ["a", "b", "c"]) await client.define(name, echo);
  const ids = ["f0", "f1", "f2", "f3", "f4"];
  await client.startAll([
    ...ids.map((id) => ({ id, definition: "a", labels: { x: "1", y: "2" } })),
    { definition: "a", labels: { x: "1" } },
  ]);

  const flows = await collect(client.flows({ limit: 2, label: ["x=1", "y=2"] }));
  const definitions = await collect(
    paginate((cursor) => client.request("get", "/v1/definitions", { params: { query: { cursor, limit: 1 } } })),
  );

  assert.deepEqual(flows.map((flow) => flow.id).sort(), ids);
  assert.deepEqual(
    definitions.map(({ name }) => name),
    ["a", "b", "c"],
  );
});

test("a stream that is cut resumes with no gap and no repeat", async (t) => {
  const space = await Space.create(t);
  const frames = [0n, 1n, 2n, 3n].map((n) => ({ text: "é🌊", id: bigId + n }));
  space.work((worker) => worker.activity("talk", (_, task) => Promise.all(frames.map(task.stream)).then(() => "done")));
  const id = await space.begin("talk");
  await space.output(id);
  // Each connection gives one event and part of the next, a byte at a time.
  const fetch = through(async (_, forward) => {
    const text = await (await forward()).text();
    const bytes = Buffer.from(text.slice(0, text.indexOf("\n\n", text.indexOf("data:")) + 12));
    return new Response(ReadableStream.from([...bytes].map((byte) => Uint8Array.of(byte))));
  });

  const events = await collect(new Client({ apiKey: space.apiKey, fetch }).stream(id));
  const later = await collect(space.client.stream(id, { after: events[2]?.id }));

  assert.deepEqual(
    events.map((event) => (event.type === "frame" ? event.data : event.type)),
    [...frames, "end"],
  );
  assert.deepEqual(later, events.slice(3));
});

test("a stream gives summaries to a callback, and not as events", async (t) => {
  const { client } = await Space.create(t);
  await client.define("noted", "steps: [{name: a, annotate: {summary: paid}}]");
  const { id } = await client.start({ definition: "noted" });
  const summaries: unknown[] = [];
  const events = await collect(client.stream(id, { onSummary: (summary) => summaries.push(summary) }));
  assert.deepEqual([summaries, events.map((event) => event.type)], [["paid"], ["end"]]);
});

test("a refusal is a ProblemError with all that the server said", async (t) => {
  const { client } = await Space.create(t);
  await assert.rejects(client.define("broken", "steps:\n  - name: a\n    slep: 1s\n"), (error) => {
    assert.ok(error instanceof ProblemError);
    assert.equal(error.code, "invalid_definition");
    assert.ok(error.problem.faults?.some((fault) => fault.line === 3));
    return true;
  });
  await assert.rejects(client.start({ definition: "a", input: "x".repeat(17 << 20) }), { code: "too_large" });
  await assert.rejects(collect(client.stream("absent")), { code: "not_found" });
  for (const id of ["", ".", ".."]) await assert.rejects(client.get(id), /the id must be text/);
});

test("a wrong key, URL or server gets one clear line", async (t) => {
  const closed = createServer().listen(0, "127.0.0.1");
  await once(closed, "listening");
  const { port } = closed.address() as AddressInfo;
  await once(closed.close(), "close");
  const page = await serve(t, (_, response) => response.end("<html>"));
  const moved = await serve(t, (_, response) => response.writeHead(302, { Location: page }).end());

  for (const [options, message] of [
    [{ apiKey: "wrong" }, /^Sluice refused the API key: .+$/],
    [{ apiKey: " " }, /^there is no Sluice API key.+$/],
    [{ apiKey: "a\nb" }, /^the Sluice API key is not one line.+$/],
    [{ url: "localhost:8080" }, /^the Sluice URL must look like.+$/],
    [{ url: `http://127.0.0.1:${port}` }, /^cannot reach Sluice at http:\/\/127.0.0.1:\d+: connect ECONNREFUSED.+$/],
    [{ url: page }, /^http.+ answered 200, and not as Sluice does.+$/],
    [{ url: moved }, /^http.+ answered 302, and not as Sluice does.+$/],
  ] as const) {
    await assert.rejects(async () => new Client({ ...options, patienceMs: 0 }).get("a"), { message });
  }
});
