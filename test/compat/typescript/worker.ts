// A shop's activities and flows as code, written for the last release. It is compiled, never run.
import {
  type Activity,
  ActivityError,
  type ActivityErrorOptions,
  Deferral,
  type Duration,
  type FlowFunction,
  type FlowRun,
  type Future,
  Interruption,
  type Log,
  type Task,
  type Winner,
  Worker,
  type WorkerOptions,
} from "@sluiceflow/sluice";

interface Order {
  cents: number;
}

const ship: Activity<Order> = async (order, task) => {
  const { progress, addUsage, stream, signal } = task;
  signal.throwIfAborted();
  progress({ packed: true });
  addUsage("cents", order.cents);
  await stream("on its way");
  if (task.attempt > 3) {
    const why: ActivityErrorOptions = { category: "lost", retryable: false, details: task.tier, cause: new Error("no van") };
    throw new ActivityError("the parcel is lost", why);
  }
  if (task.labels["rush"] === undefined) throw new Deferral(60_000, { holdLimits: true });
  const names: string[] = [task.flowId, task.step, task.activity, task.idempotencyKey, task.traceparent ?? ""];
  return names;
};

// The shop's own tests call an activity with a task that they make.
export const testTask: Task = {
  flowId: "order:1",
  step: "ship",
  activity: "ship",
  attempt: 1,
  idempotencyKey: "key",
  labels: {},
  tier: null,
  traceparent: undefined,
  signal: new AbortController().signal,
  progress: console.log,
  addUsage: console.log,
  stream: () => Promise.resolve(),
};

const coolingOff: Duration[] = [500, "1d"];

const checkout: FlowFunction<Order> = async (order: Order, flow: FlowRun) => {
  const receipt: string = await flow.step("charge", (task: Task) => Promise.resolve(task.idempotencyKey));
  const tax: number = await flow.step("tax", () => order.cents / 5);
  const cancelled: Future<boolean> = flow.waitSignal<boolean>("cancelled", "cancel", { timeout: "2d" });
  const winner: Winner<boolean | null> = await flow.race("cooling_off", [cancelled, flow.sleep("day", coolingOff[1] ?? 0)]);
  if (winner.name === cancelled.name && winner.value) return flow.child<string>("refund", "refund", receipt).catch(explain);

  const [parcel, reply]: [string[], { status: number }, unknown] = await flow.all([
    flow.call<string[]>("ship", "ship", order),
    flow.await<{ status: number }>("notify", { http: { url: "https://shop.example/shipped" } }),
    flow.waitSignal("delivered", "delivered"),
  ]);
  const stars: number = await flow.call<string>("survey", "survey").then(Number, () => 0);
  return { id: flow.task.flowId, parcel, status: reply.status, tax, stars };
};

function explain(error: unknown): [string, boolean | number, unknown] {
  if (error instanceof ActivityError) return [error.category, error.retryable, error.details];
  if (error instanceof Deferral) return [error.name, error.holdLimits, error.delayMs.toFixed()];
  if (error instanceof Interruption) return [error.reason, false, error.message];
  throw new Interruption("unknown");
}

const log: Log = (level, message, fields) => {
  console[level](message, fields["flow_id"]);
};

export async function work(signal: AbortSignal): Promise<void> {
  const options: WorkerOptions = {
    url: "http://127.0.0.1:8080",
    apiKey: process.env["KEY"],
    fetch,
    name: "packer",
    slots: 8,
    leaseMs: 10_000,
    graceMs: 5000,
    capabilities: ["van"],
    locality: "north",
    isolationLevel: "process",
    log,
  };
  await new Worker(options).activity("ship", ship).flow("checkout", checkout).run({ signal });
  await new Worker().activity<Order>("double", (order) => order.cents * 2).run();
}
