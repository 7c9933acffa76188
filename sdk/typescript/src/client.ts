import { randomUUID } from "node:crypto";
import { repeatablePosts } from "./api.gen.js";
import { maxWaitMs } from "./bounds.js";
import { Connection, type ConnectionOptions, isTransient, neverSent, prepare, type Prepared } from "./connection.js";
import { FlowError, ProblemError } from "./errors.js";
import { Retry } from "./retry.js";
import type { Answer, Input, Method, Path } from "./route.js";
import { readEvents, type StreamEvent } from "./stream.js";
import { pollGapMs, sleep } from "./time.js";
import type {
  AuditFilter,
  CallOptions,
  CountFilter,
  EventFilter,
  Flow,
  FlowFilter,
  NewEvent,
  NewOperation,
  Operation,
  OperationFilter,
  Page,
  PublishedEvent,
  Schemas,
  Start,
  StatsQuery,
} from "./types.js";

/** Configures a {@link Client}. */
export interface ClientOptions extends ConnectionOptions {
  /**
   * For how long after its first failure a request is sent again. Zero sends each request once. The default is
   * 30 seconds, or 2 until the server first answers.
   */
  patienceMs?: number | undefined;
}

/** What a signal accepts. */
export interface SignalOptions extends CallOptions {
  /** Makes it safe for you to send the request again, as after a crash. The client's own retries need no key. */
  idempotencyKey?: string | undefined;
}

/** What a start accepts. */
export interface StartOptions extends SignalOptions {
  /** A W3C trace context, which reaches the flow's activities and its webhook. */
  traceparent?: string | undefined;
  /** The vendors' part of that context. */
  tracestate?: string | undefined;
}

/** What registering a definition accepts. A condition that does not hold is the problem `precondition_failed`. */
export interface DefineOptions extends CallOptions {
  /** Replaces only the version that has this `etag`. */
  ifMatch?: string | undefined;
  /** Refuses if another definition has the name. */
  ifAbsent?: boolean | undefined;
}

/** The members of the definition that runs a flow as code, and its grants. */
export interface FlowDefinition {
  description?: string | undefined;
  input_schema?: unknown;
  apply_defaults?: boolean | undefined;
  policy?: Schemas["Policy"] | undefined;
  limits?: { name: string; key?: string }[] | undefined;
  /** Maps each secret that its requests may send to the origins that may get it. */
  secrets?: Record<string, string | string[]> | undefined;
  /** The same, for the tokens of connections. */
  connections?: Record<string, string | string[]> | undefined;
}

type RequestInput<M extends Method, P extends Path<M>> = Input<M, P> & CallOptions;

const defaultPatienceMs = 30_000;
// If the server has never answered, the URL is probably wrong.
const firstPatienceMs = 2_000;
// How long the server may send nothing, beyond any wait that was asked for.
const idleTimeoutMs = 30_000;
const maxBackoffMs = 2_000;
// Many proxies drop a request that is quiet for a minute.
const longPollMs = 30_000;
const operationPollMs = 200;

/**
 * Calls one namespace of one server. A request that is safe to repeat is sent again while the server is unreachable
 * or overloaded. Starts and signals are made safe with a generated Idempotency-Key.
 */
export class Client {
  readonly #connection: Connection;
  readonly #patienceMs: number | undefined;

  constructor(options: ClientOptions = {}) {
    this.#connection = new Connection(options);
    this.#patienceMs = options.patienceMs;
  }

  /** Calls any route of openapi.yaml, and returns its answer. */
  async request<M extends Method, P extends Path<M>>(
    method: M,
    path: P,
    ...[input]: object extends RequestInput<M, P> ? [input?: RequestInput<M, P>] : [input: RequestInput<M, P>]
  ): Promise<Answer<M, P>> {
    return (await this.#send(prepare(method, path, input), input?.signal)) as Answer<M, P>;
  }

  /** Registers a definition, given as an object or as YAML or JSON text. */
  async define(name: string, definition: string | Schemas["DefinitionBody"], { signal, ifMatch, ifAbsent }: DefineOptions = {}) {
    const header = { "If-Match": ifMatch, "If-None-Match": ifAbsent ? "*" : undefined };
    const request = prepare("put", "/v1/definitions/{name}", { params: { path: { name }, header }, body: definition });
    if (typeof definition === "string") request.text = definition;
    return (await this.#send(request, signal)) as Schemas["DefinitionVersion"];
  }

  /** Registers the one-step definition that runs the flow as code of the same name. */
  defineFlow(name: string, { secrets, connections, ...members }: FlowDefinition = {}, options: DefineOptions = {}) {
    const steps = [{ name: "run", activity: { name, input: "${input}", secrets, connections } }];
    return this.define(name, { ...members, steps }, options);
  }

  /** Keeps a definition's flows from beginning steps and attempts. Starts are accepted, and wait. */
  pauseDefinition(name: string, { signal }: CallOptions = {}): Promise<Schemas["DefinitionPause"]> {
    return this.request("post", "/v1/definitions/{name}/pause", { params: { path: { name } }, signal });
  }

  /** Lets the flows of a paused definition go on. Those that were paused one by one stay paused. */
  resumeDefinition(name: string, { signal }: CallOptions = {}): Promise<Schemas["DefinitionPause"]> {
    return this.request("post", "/v1/definitions/{name}/resume", { params: { path: { name } }, signal });
  }

  /** Starts a flow, or returns the one that the same start made before. */
  start(start: Start, options: StartOptions = {}): Promise<Flow> {
    return this.#start(start, options);
  }

  /** Starts up to 1,000 flows, each of which succeeds or fails alone. One with no id gets a random one, unless it is coalesced. */
  async startAll(
    starts: Start[],
    { signal, traceparent, tracestate }: Omit<StartOptions, "idempotencyKey"> = {},
  ): Promise<Schemas["BatchItem"][]> {
    const flows = starts.map((start) => (start.coalesce ? start : { ...start, id: start.id ?? randomUUID() }));
    const request = prepare("post", "/v1/flow-batches", { params: { header: { traceparent, tracestate } }, body: { flows } });
    const repeatable = flows.every((start) => start.id);
    return ((await this.#send(request, signal, repeatable)) as Schemas["BatchResult"]).items;
  }

  /**
   * Starts a flow and returns its output, or throws a FlowError if it fails or is cancelled. The key needs only the
   * start role, unless the start is coalesced.
   */
  async run<Output = unknown>(start: Start, options: StartOptions = {}): Promise<Output> {
    const keyed = { ...options, idempotencyKey: startKey(start, options) };
    const first = await this.#start(start, keyed, longPollMs);
    const flow = await pollUntilEnded(first, options.signal, async () => {
      try {
        return await this.#get(first.id, options, longPollMs);
      } catch (error) {
        if (!(error instanceof ProblemError && error.code === "forbidden") || start.coalesce) throw error;
        // A key that may not read is still answered when it repeats its start.
        return this.#start(start, keyed, longPollMs);
      }
    });
    if (flow.status !== "completed") throw new FlowError(flow);
    return flow.output as Output;
  }

  /** Returns a flow as it is now. */
  get<Output = unknown>(id: string, options: CallOptions = {}): Promise<Flow<Output>> {
    return this.#get(id, options) as Promise<Flow<Output>>;
  }

  /** Returns a flow once it has ended, however it ends. */
  async wait<Output = unknown>(id: string, options: CallOptions = {}): Promise<Flow<Output>> {
    const poll = () => this.#get(id, options, longPollMs);
    return (await pollUntilEnded(await poll(), options.signal, poll)) as Flow<Output>;
  }

  /** Sends a flow one signal, which is kept until a wait takes it. */
  async signal(id: string, name: string, payload: unknown = null, options: SignalOptions = {}): Promise<void> {
    const header = { "Idempotency-Key": options.idempotencyKey || randomUUID() };
    await this.request("post", "/v1/flows/{id}/signals/{name}", {
      params: { path: { id, name }, header },
      body: payload,
      signal: options.signal,
    });
  }

  /** Publishes an event, or returns the first one that had its id. One with no id gets a random one. */
  async publish(event: NewEvent, { signal }: CallOptions = {}): Promise<PublishedEvent> {
    return (await this.#send(prepare("post", "/v1/events", { body: withID(event) }), signal, true)) as PublishedEvent;
  }

  /** Publishes up to 1,000 events in order, each of which succeeds or fails alone. */
  async publishAll(events: NewEvent[], { signal }: CallOptions = {}): Promise<Schemas["BatchItem"][]> {
    const request = prepare("post", "/v1/event-batches", { body: { events: events.map(withID) } });
    return ((await this.#send(request, signal, true)) as Schemas["BatchResult"]).items;
  }

  /** Yields every published event that passes the filter, newest first. */
  events(filter: EventFilter = {}, { signal }: CallOptions = {}): AsyncGenerator<PublishedEvent, void> {
    return paginate((cursor = filter.cursor) =>
      this.request("get", "/v1/events", { params: { query: { ...filter, cursor } }, signal }),
    );
  }

  /** Cancels a flow. It is still running while it compensates, which `force` skips. */
  cancel(id: string, { signal, force }: CallOptions & Schemas["Cancel"] = {}): Promise<Flow> {
    return this.request("post", "/v1/flows/{id}/cancel", { params: { path: { id } }, body: { force }, signal });
  }

  /** Moves a live flow to another version of its definition, by default the newest. The answer has `passed_over`. */
  migrate(id: string, { signal, ...body }: CallOptions & Schemas["Migration"] = {}): Promise<Flow> {
    return this.request("post", "/v1/flows/{id}/migrate", { params: { path: { id } }, body, signal });
  }

  /** Runs an ended flow again. Unless told otherwise, it keeps the steps that succeeded and were not compensated. */
  replay(id: string, { signal, ...body }: CallOptions & Schemas["Replay"] = {}): Promise<Flow> {
    return this.request("post", "/v1/flows/{id}/replay", { params: { path: { id } }, body, signal });
  }

  /** Lists the steps that {@link Client.replay} would run again, and changes nothing. */
  planReplay(id: string, { signal, ...body }: CallOptions & Schemas["Replay"] = {}): Promise<Schemas["ReplayPlan"]> {
    return this.request("post", "/v1/flows/{id}/replay-plan", { params: { path: { id } }, body, signal });
  }

  /** Counts the items of a `for_each` that has begun, also once it has ended. */
  countItems(id: string, path: string, { signal }: CallOptions = {}): Promise<Schemas["ItemCounts"]> {
    return this.request("get", "/v1/flows/{id}/steps/{path}/item-counts", { params: { path: { id, path } }, signal });
  }

  /** Yields the items of a `for_each` that have failed for good, by index. */
  failedItems(id: string, path: string, { signal }: CallOptions = {}): AsyncGenerator<Schemas["FailedItem"], void> {
    return paginate((cursor) =>
      this.request("get", "/v1/flows/{id}/steps/{path}/failed-items", { params: { path: { id, path }, query: { cursor } }, signal }),
    );
  }

  /** Ends a step of a live flow with a value. This also skips a step, or cuts a sleep short. */
  completeStep(id: string, path: string, { signal, ...body }: CallOptions & Schemas["StepCompletion"] = {}): Promise<Flow> {
    return this.request("post", "/v1/flows/{id}/steps/{path}/complete", { params: { path: { id, path } }, body, signal });
  }

  /** Fails a step of a live flow with no retry, so that its `catch` runs. */
  failStep(id: string, path: string, { signal, ...body }: CallOptions & Schemas["StepFailure"] = {}): Promise<Flow> {
    return this.request("post", "/v1/flows/{id}/steps/{path}/fail", { params: { path: { id, path } }, body, signal });
  }

  /** Ends a step's backoff or deferral now. */
  retryStep(id: string, path: string, { signal }: CallOptions = {}): Promise<Flow> {
    return this.request("post", "/v1/flows/{id}/steps/{path}/retry", { params: { path: { id, path } }, signal });
  }

  /** Closes the breaker of one key of a limit, and ends its hold-back. It frees no slots. */
  releaseLimit(name: string, { signal, key }: CallOptions & Schemas["LimitRelease"] = {}): Promise<Schemas["Limit"]> {
    return this.request("post", "/v1/limits/{name}/release", { params: { path: { name } }, body: { key }, signal });
  }

  /** Yields the audit log's entries that pass the filter, newest first. */
  audit(filter: AuditFilter = {}, { signal }: CallOptions = {}): AsyncGenerator<Schemas["AuditEntry"], void> {
    return paginate((cursor = filter.cursor) =>
      this.request("get", "/v1/audit", { params: { query: { ...filter, cursor } }, signal }),
    );
  }

  /** Begins one action on many flows, which workers carry out. Follow it with {@link Client.waitOperation}. */
  operate(operation: NewOperation, { signal, idempotencyKey }: SignalOptions = {}): Promise<Operation> {
    const header = { "Idempotency-Key": idempotencyKey || randomUUID() };
    return this.request("post", "/v1/operations", { params: { header }, body: operation, signal });
  }

  /** Returns an operation as it is now. */
  getOperation(id: string, { signal }: CallOptions = {}): Promise<Operation> {
    return this.request("get", "/v1/operations/{id}", { params: { path: { id } }, signal });
  }

  /** Returns an operation once it has ended. `onProgress` sees it at each look. An abort leaves it running. */
  async waitOperation(
    id: string,
    { signal, onProgress }: CallOptions & { onProgress?: (operation: Operation) => void } = {},
  ): Promise<Operation> {
    for (;;) {
      const operation = await this.getOperation(id, { signal });
      onProgress?.(operation);
      if (operation.status !== "running") return operation;
      await sleep(operationPollMs, signal);
    }
  }

  /** Stops an operation. What it has done stands. */
  cancelOperation(id: string, { signal }: CallOptions = {}): Promise<Operation> {
    return this.request("post", "/v1/operations/{id}/cancel", { params: { path: { id } }, signal });
  }

  /** Yields every operation that passes the filter, newest first. */
  operations(filter: OperationFilter = {}, { signal }: CallOptions = {}): AsyncGenerator<Operation, void> {
    return paginate((cursor = filter.cursor) =>
      this.request("get", "/v1/operations", { params: { query: { ...filter, cursor } }, signal }),
    );
  }

  /** Yields every flow that passes the filter, newest first. */
  flows(filter: FlowFilter = {}, { signal }: CallOptions = {}): AsyncGenerator<Schemas["FlowSummary"], void> {
    return paginate((cursor = filter.cursor) =>
      this.request("get", "/v1/flows", { params: { query: { ...filter, cursor } }, signal }),
    );
  }

  /** Counts the flows that pass the filter, in groups if `group_by` names any. Check `exact`. */
  count({ group_by, ...filter }: CountFilter = {}, { signal }: CallOptions = {}): Promise<Schemas["FlowCounts"]> {
    const query = { ...filter, group_by: group_by?.length ? group_by.join(",") : undefined };
    return this.request("get", "/v1/flow-counts", { params: { query }, signal });
  }

  /** Returns recent starts and endings, and what is failing or waiting. */
  stats(query: StatsQuery = {}, { signal }: CallOptions = {}): Promise<Schemas["Stats"]> {
    return this.request("get", "/v1/stats", { params: { query }, signal });
  }

  /** Yields the history of a flow's present generation, or of an earlier one, oldest first. */
  history(
    id: string,
    { signal, generation }: CallOptions & { generation?: number | undefined } = {},
  ): AsyncGenerator<Schemas["HistoryEntry"], void> {
    return paginate((cursor) =>
      this.request("get", "/v1/flows/{id}/history", { params: { path: { id }, query: { cursor, generation } }, signal }),
    );
  }

  /**
   * Yields a flow's events up to its end, from the start or after an event's id. It reconnects by itself, with no gap
   * and no repeat. `onSummary` gets what the flow's `annotate` steps say of it.
   */
  async *stream<Frame = unknown>(
    id: string,
    { signal, after = "", onSummary }: CallOptions & { after?: string; onSummary?: (summary: unknown) => void } = {},
  ): AsyncGenerator<StreamEvent<Frame>, void> {
    const retry = this.#retry(signal, isTransient);
    const options = { signal, idleTimeoutMs };
    for (;;) {
      try {
        for await (const event of readEvents<Frame>(this.#connection, id, after, options, () => retry.reset())) {
          after = event.id;
          if (event.type === "summary") onSummary?.(event.summary);
          else yield event;
        }
        return;
      } catch (error) {
        await retry.backOff(error);
      }
    }
  }

  async #start(start: Start, options: StartOptions, wait_ms?: number): Promise<Flow> {
    const header = { "Idempotency-Key": startKey(start, options), traceparent: options.traceparent, tracestate: options.tracestate };
    const request = prepare("post", "/v1/flows", { params: { query: { wait_ms }, header }, body: start });
    return (await this.#send(request, options.signal, true)) as Flow;
  }

  #get(id: string, { signal }: CallOptions, wait_ms?: number): Promise<Flow> {
    return this.request("get", "/v1/flows/{id}", { params: { path: { id }, query: { wait_ms } }, signal });
  }

  async #send(request: Prepared, signal: AbortSignal | undefined, repeatable = isRepeatable(request)): Promise<unknown> {
    const retry = this.#retry(signal, repeatable ? isTransient : neverSent);
    const options = { signal, idleTimeoutMs: idleTimeoutMs + waitMsOf(request) };
    return (await retry.run(() => this.#connection.send(request, options))).data;
  }

  #retry(signal: AbortSignal | undefined, isRetryable: (error: unknown) => boolean): Retry {
    return new Retry({
      signal,
      maxBackoffMs,
      isRetryable,
      extraDelayMs: (error) => (error instanceof ProblemError ? error.retryAfterMs : 0),
      patienceMs: () => this.#patienceMs ?? (this.#connection.answered ? defaultPatienceMs : firstPatienceMs),
    });
  }
}

/** Yields the items of any list, fetching one page after another. */
export async function* paginate<Item>(
  fetchPage: (cursor: string | undefined) => Promise<Page<Item>>,
): AsyncGenerator<Item, void> {
  let cursor: string | undefined;
  do {
    const page = await fetchPage(cursor);
    yield* page.items;
    cursor = page.next_cursor ?? undefined;
  } while (cursor !== undefined);
}

function withID(event: NewEvent): NewEvent {
  return { ...event, id: event.id ?? randomUUID() };
}

/** An id makes a start safe to repeat by itself. */
function startKey(start: Start, { idempotencyKey }: StartOptions): string | undefined {
  return idempotencyKey || (start.id ? undefined : randomUUID());
}

function isRepeatable({ method, path, params }: Prepared): boolean {
  return method !== "post" || repeatablePosts.has(path) || Boolean(params?.header?.["Idempotency-Key"]);
}

/** How long the server may hold its answer back. */
function waitMsOf({ path, params }: Prepared): number {
  return path.startsWith("/v1/tasks/") ? maxWaitMs : Math.min(Math.max(Number(params?.query?.wait_ms) || 0, 0), maxWaitMs);
}

async function pollUntilEnded(flow: Flow, signal: AbortSignal | undefined, poll: () => Promise<Flow>): Promise<Flow> {
  while (flow.status === "running" || flow.status === "paused") {
    await sleep(pollGapMs, signal);
    flow = await poll();
  }
  return flow;
}
