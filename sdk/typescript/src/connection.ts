import createClient, { defaultPathSerializer } from "openapi-fetch";
import { ProblemError, SluiceError, UnreachableError } from "./errors.js";
import { parseJSON, stringifyJSON } from "./json.js";
import type { Method } from "./route.js";
import { onAbort } from "./time.js";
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

/** The bounds of one try. */
export interface Bounds {
  signal: AbortSignal | undefined;
  /** How long the server may say nothing. */
  silenceMs: number;
}

// The server hangs up on a longer request, which would look like an outage and be sent again.
const maxRequestBytes = 16 << 20;
const maxProblemLength = 4 << 20;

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
  async send(request: Prepared, bounds: Bounds): Promise<{ data: unknown; headers: Headers }> {
    let text = "";
    const chunks = this.read(request, bounds);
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
  async *read(request: Prepared, { signal, silenceMs }: Bounds): AsyncGenerator<string, Response> {
    if (request.text !== undefined && Buffer.byteLength(request.text) > maxRequestBytes) {
      throw new ProblemError({
        status: 413,
        title: "Content Too Large",
        code: "too_large",
        detail: "the request is over 16 MiB",
      });
    }
    const attempt = new AbortController();
    const unlink = onAbort(signal, (reason) => attempt.abort(reason));
    // Only time spent waiting counts: a stream's reader may be slow.
    const patiently = async <T>(wait: () => Promise<T>): Promise<T> => {
      const timer = setTimeout(() => attempt.abort(new Error("it stopped answering")), silenceMs);
      try {
        return await wait();
      } catch (error) {
        signal?.throwIfAborted();
        throw new UnreachableError(this.url, attempt.signal.reason ?? error);
      } finally {
        clearTimeout(timer);
      }
    };
    let whole = false;
    try {
      const response = await this.#open(request, (built) =>
        patiently(() => this.#fetch(built, { signal: attempt.signal })),
      );
      const reader = (response.body as ReadableStream<Uint8Array> | null)?.getReader();
      const decoder = new TextDecoder();
      let refusal = "";
      while (reader && refusal.length < maxProblemLength) {
        const { done, value } = await patiently(() => reader.read());
        if ((whole = done)) break;
        const text = decoder.decode(value, { stream: true });
        if (response.ok) yield text;
        else refusal += text;
      }
      if (!response.ok) throw this.#problem(response, refusal);
      return response;
    } finally {
      unlink();
      if (!whole) attempt.abort();
    }
  }

  async #open(
    { method, path, params, text }: Prepared,
    send: (built: Request) => Promise<Response>,
  ): Promise<Response> {
    // openapi-fetch builds the request. It would read the answer with JSON.parse and no bound, so it gets an empty one.
    let response!: Response;
    const divert = async (built: Request) => {
      response = await send(built);
      return new Response(null, { status: 204 });
    };
    await this.#api.request(method, path, { params, body: text, fetch: divert } as never);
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
    const whole =
      typeof problem.code === "string" && typeof problem.detail === "string" && typeof problem.status === "number";
    return whole ? (problem as Schemas["Problem"]) : undefined;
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

const passingStatuses = new Set([408, 429, 502, 503, 504]);

/** Reports whether the same request may fare better later. */
export function mayPass(error: unknown): boolean {
  if (error instanceof UnreachableError) return !/CERT|SSL|SIGNATURE/.test(error.code);
  return error instanceof ProblemError && passingStatuses.has(error.status);
}

const connectFailures = new Set(["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "UND_ERR_CONNECT_TIMEOUT"]);

/** Reports whether a request failed before it had a connection, so that any kind may be repeated. */
export function neverSent(error: unknown): boolean {
  return error instanceof UnreachableError && connectFailures.has(error.code);
}
