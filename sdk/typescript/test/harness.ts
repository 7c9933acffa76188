import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import type { TestContext } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Client, type Flow, type Schemas, type Start, Worker, type WorkerOptions } from "../src/index.js";
import { onAbort } from "../src/time.js";

/** An integer that a double cannot hold. */
export const bigId = 731902846571930467n;

// It is long because only a failing test spends it.
const patienceMs = 60_000;

/** A lease that no test outlasts, however slow the machine is. */
export const longLeaseMs = 600_000;

/** Waits until a condition gives something, and returns that. */
export async function eventually<T>(what: string, condition: () => T | Promise<T>): Promise<NonNullable<T>> {
  const deadline = performance.now() + patienceMs;
  while (performance.now() < deadline) {
    const result = await condition();
    if (result) return result;
    await setTimeout(15);
  }
  return assert.fail(`waited in vain for: ${what}`);
}

/** A promise and what fulfils it. */
export function latch<T = void>(): { open: (value: T) => void; opened: Promise<T> } {
  let open!: (value: T) => void;
  const opened = new Promise<T>((resolve) => (open = resolve));
  return { open, opened };
}

/** Serves on loopback until the test ends, and returns the URL. */
export async function serve(t: TestContext, listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => {
    server.close().closeAllConnections();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/**
 * Decides a request's fate. `forward` passes it to the real server, with another body if it is given one. `hang` gives
 * no answer until the caller gives up. The `path` of an exchange is that of its first report's own route.
 */
export type Fault = (
  path: string,
  forward: (body?: string) => Promise<Response>,
  request: Request,
  hang: () => Promise<never>,
) => Promise<Response>;

/** A fetch that reaches the real server through a fault. */
export function through(fault: Fault): typeof fetch {
  return async (input, init) => {
    const request = new Request(input, init);
    const forward = (body?: string) => fetch(request, { body, signal: init?.signal });
    // The request's own signal would not do: it follows the caller's only until the request is garbage collected.
    const hang = () => new Promise<never>((_, reject) => onAbort(init?.signal ?? undefined, reject));
    return fault(await pathOf(request), forward, request, hang);
  };
}

/** Reports whether a request is an exchange. */
export const isExchange = (request: Request): boolean => request.url.endsWith("/v1/tasks/exchange");

async function pathOf(request: Request): Promise<string> {
  if (!isExchange(request)) return new URL(request.url).pathname;
  const { reports } = (await request.clone().json()) as Schemas["Exchange"];
  const { lease, ...call } = reports?.[0] ?? assert.fail("an exchange without a report");
  return `/v1/leases/${lease}/${Object.keys(call).join()}`;
}

/** A fetch that loses the first answer on each matching path, after the server has acted. */
export function losingFirstAnswers(paths: RegExp): typeof fetch & { lost: Set<string> } {
  const lost = new Set<string>();
  const fault: Fault = async (path, forward) => {
    const response = await forward();
    if (!paths.test(path) || lost.has(path)) return response;
    lost.add(path);
    await response.text();
    throw new Error("connection reset");
  };
  return Object.assign(through(fault), { lost });
}

/** A namespace of its own on the server that SLUICE_URL and the operator's SLUICE_API_KEY name. */
export class Space {
  readonly client: Client;
  readonly logs: { message: string; fields: Record<string, unknown> }[] = [];

  private constructor(
    readonly t: TestContext,
    readonly apiKey: string,
  ) {
    this.client = new Client({ apiKey, patienceMs });
  }

  static async create(t: TestContext): Promise<Space> {
    const { key } = await new Client().request("post", "/v1/namespaces", { body: { name: `ts-${randomUUID()}` } });
    return new Space(t, key);
  }

  /** Runs a worker until it is stopped or the test ends. */
  work(register: (worker: Worker) => unknown, options: WorkerOptions = {}): { stop: () => Promise<void> } {
    const worker = new Worker({
      apiKey: this.apiKey,
      graceMs: 0,
      leaseMs: longLeaseMs,
      log: (_, message, fields) => this.logs.push({ message, fields }),
      ...options,
    });
    register(worker);
    const controller = new AbortController();
    const running = worker.run({ signal: controller.signal });
    const stop = () => {
      controller.abort();
      return running;
    };
    this.t.after(stop);
    return { stop };
  }

  /** Starts a flow whose one step, `run`, is an activity, and returns its id. */
  async begin(activity: string, start: Partial<Start> = {}): Promise<string> {
    await this.defineActivity(activity);
    return (await this.client.start({ definition: activity, ...start })).id;
  }

  async defineActivity(activity: string): Promise<void> {
    await this.client.defineFlow(activity);
  }

  /** Returns the output of a flow that must complete. */
  async output(id: string): Promise<unknown> {
    const flow = await this.#ended(id);
    assert.equal(flow.status, "completed", JSON.stringify(flow.error));
    return flow.output;
  }

  /** Returns the error of a flow that must fail. */
  async failure(id: string): Promise<Schemas["Failure"]> {
    const flow = await this.#ended(id);
    assert.equal(flow.status, "failed");
    assert.ok(flow.error);
    return flow.error;
  }

  /** Waits until a flow shows a reason in waiting_on. */
  async waitsFor(id: string, reason: Schemas["Wait"]["reason"]): Promise<void> {
    await eventually(`${id} waits for ${reason}`, async () =>
      (await this.client.get(id)).waiting_on.some((wait) => wait.reason === reason),
    );
  }

  /** Counts a flow's history entries of one type. */
  async count(id: string, type: Schemas["HistoryEntry"]["type"]): Promise<number> {
    return (await collect(this.client.history(id))).filter((entry) => entry.type === type).length;
  }

  #ended(id: string): Promise<Flow> {
    return this.client.wait(id, { signal: AbortSignal.timeout(patienceMs) });
  }
}

/** A policy that retries at once. */
export const retrying = { retry_policy: { max_retries: 3, backoff: { type: "fixed", delay_ms: 1 } } } as const;

export async function collect<T>(items: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = [];
  for await (const item of items) all.push(item);
  return all;
}
