// Reads what explains a thrown value. JavaScript can throw anything, and libraries throw plain objects.
import { stringify } from "lossless-json";

const maxCauses = 16;
const maxAggregated = 8;

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** Lists what was thrown, and then its causes. */
export function causesOf(thrown: unknown): unknown[] {
  const chain = [thrown];
  try {
    while (chain.length < maxCauses && isObject(thrown) && thrown.cause != null && !chain.includes(thrown.cause)) {
      chain.push((thrown = thrown.cause));
    }
  } catch {
    // A getter threw, so the chain ends here.
  }
  return chain;
}

/** Gives text for anything that can be thrown. */
export function messageOf(thrown: unknown): string {
  try {
    const message = isObject(thrown) ? thrown.message : undefined;
    if (typeof message === "string" && message) return message;
    // Its URL is left out, because that may hold credentials.
    if (thrown instanceof Response) return `a request was answered with ${thrown.status} ${thrown.statusText}`.trimEnd();
    const text = String(thrown);
    return isObject(thrown) && text === "[object Object]" ? (stringify(thrown) ?? text) : text;
  } catch {
    return "something was thrown that has no text";
  }
}

/** Gives a thrown value's message, followed by those of its causes that it does not already quote. */
export function fullMessageOf(thrown: unknown): string {
  let text = "";
  for (const link of causesOf(thrown)) {
    const aggregated: unknown[] = link instanceof AggregateError && Array.isArray(link.errors) ? link.errors : [];
    for (const message of [link, ...aggregated.slice(0, maxAggregated)].map(messageOf)) {
      if (!text.includes(message)) text += text ? `: ${message}` : message;
    }
  }
  return text;
}

/**
 * Collects the fields of a thrown value and its causes, such as `code`. Of an Error or another class it takes only
 * strings, numbers and booleans: an HTTP library's error also holds the request, with its credentials.
 */
export function fieldsOf(thrown: unknown, skip: (link: object) => boolean): Record<string, unknown> | undefined {
  const fields = new Map<string, unknown>();
  for (const link of causesOf(thrown).filter(isObject)) {
    if (skip(link)) continue;
    const plain = [Object.prototype, null].includes(Object.getPrototypeOf(link) as object | null);
    for (const [name, value] of Object.entries<unknown>(link instanceof Response ? { status: link.status } : link)) {
      if (fields.has(name) || ["name", "message", "stack", "cause"].includes(name)) continue;
      const simple = ["string", "bigint", "boolean"].includes(typeof value) || Number.isFinite(value);
      if (simple || (plain && typeof value === "object")) fields.set(name, value);
    }
  }
  return fields.size > 0 ? Object.fromEntries(fields) : undefined;
}
