// The TypeScript worker of the conformance suite. test/conformance/doc.go says what it must do.
import { once } from "node:events";
import { ActivityError, Deferral, type FlowRun, type Task, Worker } from "../src/index.js";

const { ASK_URL, LEASE_MS, GRACE_MS, CODE_VERSION } = process.env;
const worker = new Worker({ leaseMs: Number(LEASE_MS), graceMs: Number(GRACE_MS) });

async function ask(task: Task, what: string, body = "", signal: AbortSignal | null = task.signal): Promise<string> {
  const headers = { "Idempotency-Key": task.idempotencyKey };
  const reply = await fetch(`${String(ASK_URL)}/${task.flowId}/${what}`, { method: "POST", headers, body, signal });
  const text = await reply.text();
  if (!reply.ok) throw new ActivityError(`${what} was refused`, { category: text });
  return text;
}

function step(flow: FlowRun, name: string, body = ""): Promise<string> {
  return flow.step(name, (task) => {
    task.addUsage("tokens", 1);
    return ask(task, name, body);
  });
}

async function categoryOf(step: PromiseLike<unknown>): Promise<string> {
  try {
    await step;
    return "";
  } catch (error) {
    return (error as ActivityError).category;
  }
}

worker.activity("copy", (input) => input);

worker.activity("obey", async (_, task) => {
  const order = await ask(task, "order");
  task.addUsage("tokens", 2);
  await task.stream(order);
  const declined = new ActivityError("the card was declined", { category: "declined", retryable: false, details: { code: 51 } });
  if (order === "cause") throw new Error("charging failed", { cause: declined });
  if (order === "plain") throw new Error("something broke");
  if (order === "defer") throw new Deferral(1);
  return order === "nan" ? NaN : order === "large" ? "x".repeat(5 << 20) : task.attempt;
});

worker.activity("watch", async (_, task) => {
  await ask(task, "begun");
  task.progress("watching");
  if (!task.signal.aborted) await once(task.signal, "abort");
  await ask(task, "interrupted", "", null);
});

worker.flow("steps", async (_, flow) => [await step(flow, "a"), await step(flow, "b")]);

worker.flow("handles", async (_, flow) => {
  const category = await categoryOf(step(flow, "a"));
  await flow.sleep("nap", 1);
  return [category, await step(flow, "b")];
});

worker.flow("twice", async (_, flow) => [await step(flow, "a"), await categoryOf(step(flow, "a"))]);

worker.flow("changes", async (_, flow) => {
  const first = await step(flow, CODE_VERSION === "1" ? "removed" : "added");
  const kept = await step(flow, "kept");
  await flow.waitSignal("go", "go");
  return [first, kept];
});

worker.flow("gathers", async (input, flow) => {
  const winner = await flow.race("race", [flow.sleep("year", "365d"), flow.waitSignal("go", "go")]);
  const late = await categoryOf(flow.waitSignal("late", "never", { timeout: 1 }));
  return [winner.name, late, ...(await flow.all([flow.call("call", "copy", input), flow.child("child", "copy", input)]))];
});

worker.flow("acts", async (input: { url?: string; text?: string; seen?: unknown }, flow) => {
  if (input.seen) return input.seen;
  await flow.annotate("note", { labels: { stage: "asking", old: null }, summary: { text: input.text } });
  await step(flow, "mail", await flow.signalURL("link", "decision", { payload: input.text, title: "Approve" }));
  const decision = await flow.waitSignal("decision", "decision");
  await flow.publish("tell", { name: "decided", key: flow.task.flowId, data: decision });
  const event = await flow.waitEvent("told", "decided", { key: flow.task.flowId });
  const secrets = [{ name: "pay", header: "Authorization", prefix: "Bearer " }];
  const request = { url: String(input.url), body: { text: input.text }, secrets };
  const reply = await flow.http("pay", request);
  const refusal = await flow.http("refused", { url: `${request.url}-refused` }).catch((error: unknown) => (error as ActivityError).details);
  return flow.continueAsNew("again", { input: { seen: [event.data, reply.status, reply.body, refusal] } });
});

await worker.run();
