import { SluiceError } from "../errors.js";
import { stringifyJSON } from "../json.js";
import type { Report } from "../worker/attempt.js";

/** The members of an http step that say what its reply means. */
export interface Request {
  url?: string;
  accept_status?: number[];
}

const maxExcerptChars = 2048;
const replyFields = ["status", "headers", "body"];

/** Returns what a server makes of a service's reply to an http step. */
export function reportOfReply(name: string, request: Request, reply: unknown): Report {
  const given = reply ?? {};
  if (typeof given !== "object" || Object.keys(given).some((field) => !replyFields.includes(field))) {
    throw new SluiceError(`step ${name} is an http step, so give returns a reply: {status, headers, body}`);
  }
  const { status = 200, body = null, ...rest } = given as { status?: number; headers?: object; body?: unknown };
  const headers = Object.fromEntries(Object.entries(rest.headers ?? {}).map(([key, value]) => [key.toLowerCase(), String(value)]));
  if ((status >= 200 && status < 300) || request.accept_status?.includes(status)) {
    return { verb: "complete", body: { output: { status, headers, body } } };
  }
  const seconds = headers["retry-after"] ?? "";
  if ((status === 429 || status === 503) && /^\d+$/.test(seconds)) {
    return { verb: "defer", body: { delay_ms: Math.max(Number(seconds), 1) * 1000 } };
  }
  let category = "client_error";
  if (status === 429) category = "rate_limited";
  else if (status >= 500 || status === 408) category = "server_error";
  const message = `${request.url ?? stringifyJSON(request)} answered ${status}`;
  const failure = { category, message, retryable: category !== "client_error", status, body: excerptOf(body, headers["content-type"]) };
  return { verb: "fail", body: failure };
}

/** A failure keeps the start of a reply, as text. */
function excerptOf(body: unknown, contentType = "application/json"): string | undefined {
  if (body === null) return undefined;
  return (typeof body === "string" && !contentType.includes("json") ? body : stringifyJSON(body)).slice(0, maxExcerptChars);
}
