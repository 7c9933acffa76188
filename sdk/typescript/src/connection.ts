import createClient, { defaultPathSerializer } from "openapi-fetch";
import { maxRequestBytes, sizeText } from "./bounds.js";
import { ProblemError, SluiceError, UnreachableError } from "./errors.js";
import { parseJSON, stringifyJSON } from "./json.js";
import type { Method } from "./route.js";
import { clock, onAbort } from "./time.js";
import type { Schemas } from "./types.js";

/** Where the server is. */
export interface ConnectionOptions {
  /** By default SLUICE_URL, or else http://127.0.0.1:8080. */
  url?: string | undefined;
  /** By default SLUICE_API_KEY. */
  apiKey?: string | undefined;
  /** Makes the requests in place of the global fetch. */
  fetch?: typeof fetch | undefined;
}

/** A request that can be sent any number of times. */
export interface Prepared {
  method: Method;
  /** As openapi.yaml writes it, with {placeholders}. */
  path: string;
  params?:
    { path?: Record<string, unknown>; query?: Record<string, unknown>; header?: Record<string, unknown> } | undefined;
  text?: string | undefined;
}

/** What ends one try of a request. */
export interface SendOptions {
  signal: AbortSignal | undefined;
  /** How long the server may send nothing. */
  idleTimeoutMs: number;
}

// The most that is read of an error's body.
const maxProblemChars = 4 << 20;

/** Encodes a request's body once, so that every repeat sends the same bytes. */
export function prepare(method: Method, path: string, input: { params?: unknown; body?: unknown } = {}): Prepared {
  const text = input.body === undefined ? undefined : stringifyJSON(input.body, "the request");
  return { method, path, params: input.params as Prepared["params"], text };
}

/** Sends requests to one server, once each. A refusal is a ProblemError, and no answer an UnreachableError. */
export class Connection {
  readonly url: string;
  /** Whether the server has ever answered. */
  answered = false;
  readonly #fetch: typeof fetch;
  // Requests are typed where they are made, so here any path will do.
  readonly #api: ReturnType<typeof createClient<Record<string, Record<Method, object>>>>;

  constructor(options: ConnectionOptions) {
    this.url = checkURL(options.url ?? (process.env.SLUICE_URL || "http://127.0.0.1:8080"));
    this.#fetch = options.fetch ?? fetch;
    this.#api = createClient({
      baseUrl: this.url,
      headers: { Authorization: `Bearer ${checkKey(options.apiKey ?? process.env.SLUICE_API_KEY ?? "")}` },
      // Following a redirect would turn a POST into a GET that seems to succeed.
      redirect: "manual",
      pathSerializer,
      bodySerializer: (text) => text,
    });
  }

  /** Returns the decoded answer, and its headers. */
  async send(request: Prepared, options: SendOptions): Promise<{ data: unknown; headers: Headers }> {
    let text = "";
    const chunks = this.read(request, options);
    let next = await chunks.next();
    for (; !next.done; next = await chunks.next()) text += next.value;
    const { status, headers } = next.value;
    try {
      return { data: status === 204 ? undefined : parseJSON(text), headers };
    } catch {
      throw new ProblemError(this.#unexpected(next.value));
    }
  }

  /** Yields the text of a successful answer as it comes. */
  async *read(request: Prepared, { signal, idleTimeoutMs }: SendOptions): AsyncGenerator<string, Response> {
    // The server hangs up on a longer request, which would look like an outage and be sent again.
    if (request.text !== undefined && Buffer.byteLength(request.text) > maxRequestBytes) {
      throw new ProblemError({
        status: 413,
        title: "Content Too Large",
        code: "too_large",
        detail: `the request is over ${sizeText(maxRequestBytes)}`,
      });
    }
    const controller = new AbortController();
    const stopListening = onAbort(signal, (reason) => controller.abort(reason));
    // Only time spent waiting counts: a stream's reader may be slow.
    const withTimeout = async <T>(wait: () => Promise<T>): Promise<T> => {
      const cancelTimer = clock.after(idleTimeoutMs, () => controller.abort(new Error("it stopped answering")));
      try {
        return await wait();
      } catch (error) {
        signal?.throwIfAborted();
        throw new UnreachableError(this.url, controller.signal.reason ?? error);
      } finally {
        cancelTimer();
      }
    };
    let readToEnd = false;
    try {
      const response = await this.#open(request, (built) =>
        withTimeout(() => this.#fetch(built, { signal: controller.signal })),
      );
      const reader = (response.body as ReadableStream<Uint8Array> | null)?.getReader();
      const decoder = new TextDecoder();
      let errorBody = "";
      while (reader && errorBody.length < maxProblemChars) {
        const { done, value } = await withTimeout(() => reader.read());
        if ((readToEnd = done)) break;
        const text = decoder.decode(value, { stream: true });
        if (response.ok) yield text;
        else errorBody += text;
      }
      if (!response.ok) throw this.#problem(response, errorBody);
      return response;
    } finally {
      stopListening();
      if (!readToEnd) controller.abort();
    }
  }

  async #open(
    { method, path, params, text }: Prepared,
    send: (built: Request) => Promise<Response>,
  ): Promise<Response> {
    // openapi-fetch builds the request. It would read the answer with JSON.parse and no bound, so it gets an empty one.
    let response!: Response;
    const capture = async (built: Request) => {
      response = await send(built);
      return new Response(null, { status: 204 });
    };
    await this.#api.request(method, path, { params, body: text, fetch: capture } as never);
    this.answered = true;
    return response;
  }

  #problem(response: Response, text: string): ProblemError {
    const retryAfter = response.headers.get("Retry-After") ?? "";
    return new ProblemError(
      parseProblem(text) ?? this.#unexpected(response),
      /^\d+$/.test(retryAfter) ? 1000 * Number(retryAfter) : 0,
    );
  }

  #unexpected({ status, statusText }: Response): Schemas["Problem"] {
    const detail = `${this.url} answered ${status}, and not as Sluice does; check the URL and any proxy in between`;
    return { status, title: statusText, code: unexpectedAnswer, detail };
  }
}

/** The code of an answer that did not come from Sluice. */
export const unexpectedAnswer = "unexpected_answer";

function parseProblem(text: string): Schemas["Problem"] | undefined {
  try {
    const problem = JSON.parse(text) as Record<string, unknown>;
    const valid =
      typeof problem.code === "string" && typeof problem.detail === "string" && typeof problem.status === "number";
    return valid ? (problem as Schemas["Problem"]) : undefined;
  } catch {
    return undefined;
  }
}

function pathSerializer(path: string, params: Record<string, unknown>): string {
  for (const [name, value] of Object.entries(params)) {
    // fetch would resolve these, and so call another route.
    if (typeof value !== "string" || /^\.{0,2}$/.test(value)) {
      throw new SluiceError(`the ${name} must be text other than "", "." and "..", not ${stringifyJSON(value)}`);
    }
  }
  return defaultPathSerializer(path, params);
}

function checkURL(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || /[?#]/.test(text)) {
    throw new SluiceError(
      "the Sluice URL must look like http://127.0.0.1:8080, with no password or query; check SLUICE_URL",
    );
  }
  return url.href.replace(/\/+$/, "");
}

function checkKey(text: string): string {
  const key = text.trim(); // one read from a file usually ends with a line break
  if (!key) throw new SluiceError("there is no Sluice API key; set SLUICE_API_KEY or pass apiKey");
  if (/\p{Cc}/u.test(key)) throw new SluiceError("the Sluice API key is not one line of text; check SLUICE_API_KEY");
  // A header is bytes, and the server compares UTF-8.
  return Buffer.from(key).toString("latin1");
}

const transientStatuses = new Set([408, 429, 502, 503, 504]);

/** Reports whether the same request may succeed later. */
export function isTransient(error: unknown): boolean {
  if (error instanceof UnreachableError) return !/CERT|SSL|SIGNATURE/.test(error.code);
  return error instanceof ProblemError && transientStatuses.has(error.status);
}

const connectFailures = new Set(["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "UND_ERR_CONNECT_TIMEOUT"]);

/** Reports whether a request failed before it had a connection, so that any kind may be repeated. */
export function neverSent(error: unknown): boolean {
  return error instanceof UnreachableError && connectFailures.has(error.code);
}
