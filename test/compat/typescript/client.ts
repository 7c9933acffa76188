// A shop's use of the client, written for the last release. It is compiled, never run.
import {
  type CallOptions,
  Client,
  type ClientOptions,
  type Failure,
  type Flow,
  FlowError,
  type FlowFilter,
  LosslessNumber,
  type Page,
  paginate,
  parseJSON,
  ProblemError,
  type Schemas,
  type SignalOptions,
  SluiceError,
  type Start,
  type StartOptions,
  type StreamEvent,
  stringifyJSON,
  UnreachableError,
} from "@sluiceflow/sluice";

interface Receipt {
  cents: number;
}

const options: ClientOptions = { url: "http://127.0.0.1:8080", apiKey: process.env["KEY"], fetch, patienceMs: 5000 };
const sluice = new Client(options);
const bounded: CallOptions = { signal: AbortSignal.timeout(1000) };

export async function define(): Promise<{ name: string; version: number }> {
  await new Client().define("greet", "steps: [{name: hello, set: 1}]");
  return sluice.define("order", { steps: [{ name: "ship", activity: { name: "ship" } }] }, bounded);
}

export async function order(id: string): Promise<Receipt | null> {
  const start: Start = {
    id,
    definition: "order",
    version: 1,
    input: { customer: new LosslessNumber("731902846571930467") },
    input_type: "order.v1",
    labels: { shop: "north" },
    policy: { priority: 3, retry_policy: { max_retries: 2 } },
    webhook: { url: "https://shop.example/hooks" },
  };
  const once: StartOptions = { ...bounded, idempotencyKey: id, traceparent: undefined };
  const started: Flow = await sluice.start(start, once);
  const signalOnce: SignalOptions = { ...bounded, idempotencyKey: "paid" };
  await sluice.signal(started.id, "paid", { cents: 1999 }, signalOnce);
  await sluice.signal(started.id, "packed");

  const now: Flow<Receipt> = await sluice.get<Receipt>(id, bounded);
  if (now.waiting_on.some((wait) => wait.reason === "no_worker")) {
    const cancelled: Flow = await sluice.cancel(id, { ...bounded, force: true });
    throw new FlowError(cancelled);
  }
  return now.output ?? (await sluice.wait<Receipt>(id, bounded)).output;
}

export async function orderMany(): Promise<number[]> {
  const receipt = await sluice.run<Receipt>({ definition: "order", coalesce: { key: "north", delay_ms: 500 } }, bounded);
  const items = await sluice.startAll([{ definition: "order" }], { ...bounded, traceparent: undefined });
  return [receipt.cents, ...items.map((item) => item.problem?.status ?? item.status)];
}

export async function* report(): AsyncGenerator<string> {
  const filter: FlowFilter = { status: "failed", definition: "order", label: ["shop=north"], id_prefix: "order:", limit: 10 };
  for await (const flow of sluice.flows(filter, bounded)) {
    for await (const entry of sluice.history(flow.id, bounded)) {
      yield `${entry.seq} ${entry.at} ${entry.type} ${entry.step} ${entry.error?.message ?? ""}`;
    }
  }
}

// With no default, this stops compiling if a kind of event is added, as a user's would.
function show(event: StreamEvent<string>): string {
  switch (event.type) {
    case "frame":
      return `${event.step} ${event.attempt} ${event.data.trim()}`;
    case "reset":
      return `${event.step} ${event.attempt}`;
    case "progress":
      return event.step + stringifyJSON(event.progress);
    case "trimmed":
    case "lost":
      return event.detail;
    case "end":
      return event.error?.category ?? event.status + stringifyJSON(event.output, "the output");
  }
}

export async function follow(id: string, after: string): Promise<string> {
  for await (const event of sluice.stream<string>(id, { ...bounded, after })) {
    console.log(show(event));
    after = event.id;
  }
  return after;
}

export async function administer(): Promise<number> {
  const params = { path: { name: "vendor" } };
  const body = { concurrency: 5, rate: { count: 100, per_ms: 60_000 } };
  const limit: Schemas["Limit"] = await sluice.request("put", "/v1/limits/{name}", { params, body, ...bounded });
  const who: Schemas["Identity"] = await sluice.request("get", "/v1/whoami");
  await sluice.request("post", "/v1/flows/{id}/pause", { params: { path: { id: who.namespace } } });
  await sluice.request("delete", "/v1/limits/{name}", { params });
  // @ts-expect-error A misspelt route must stay an error.
  await sluice.request("get", "/v1/who-am-i");
  // @ts-expect-error So must a start with no definition.
  await sluice.start({ id: "order:1" });

  const fetchPage = (cursor: string | undefined): Promise<Page<Schemas["Limit"]>> =>
    sluice.request("get", "/v1/limits", { params: { query: cursor === undefined ? {} : { cursor } } });
  let waiting = limit.waiting;
  for await (const each of paginate(fetchPage)) waiting += each.waiting;
  return waiting;
}

export function explain(error: unknown): string {
  if (error instanceof ProblemError) return `${error.status} ${error.code} ${error.problem.detail} ${error.retryAfterMs}`;
  if (error instanceof UnreachableError) return error.code;
  if (error instanceof FlowError) {
    const failure: Failure | null = error.flow.error;
    return failure ? `${failure.step} ${failure.category} ${failure.message}` : error.flow.status;
  }
  return error instanceof SluiceError ? error.message : stringifyJSON(parseJSON("null"));
}

// The shop's own tests make these.
export const faults: SluiceError[] = [
  new SluiceError("no"),
  new ProblemError({ status: 503, title: "Service Unavailable", code: "busy", detail: "try again" }, 1000),
  new UnreachableError("http://127.0.0.1:8080", new Error("refused")),
];
