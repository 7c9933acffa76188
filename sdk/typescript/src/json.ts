import { compareNumber, isInteger, LosslessNumber, parse, stringify } from "lossless-json";
import { SluiceError } from "./errors.js";
import { messageOf } from "./thrown.js";

// A double holds every number of up to 15 digits whose exponent is small. This looks only where a number can begin,
// since ids and hashes are full of digits.
const maybeInexact = /(?:^|[:,[])\s*-?(?:[\d.]{16}|[\d.]{1,15}[eE][+-]?\d{3})/;

/**
 * JSON.parse that loses no digit. An integer beyond 2^53 - 1 becomes a bigint, and any other number that a double
 * would change becomes a LosslessNumber.
 */
export function parseJSON(text: string): unknown {
  return maybeInexact.test(text) ? parse(text, null, exactNumber) : JSON.parse(text);
}

function exactNumber(text: string): number | bigint | LosslessNumber {
  const number = Number(text);
  if (isInteger(text)) return Number.isSafeInteger(number) ? number : BigInt(text);
  return Number.isFinite(number) && compareNumber(text, String(number)) === 0 ? number : new LosslessNumber(text);
}

/**
 * JSON.stringify that writes a bigint or a LosslessNumber as a number, and undefined as null. It refuses what
 * JSON.stringify would silently lose, and calls the value `what` when it does.
 */
export function stringifyJSON(value: unknown, what = "the value"): string {
  try {
    return stringify(value, refuseLoss) ?? "null";
  } catch (error) {
    const why = error instanceof RangeError ? "it contains itself or is too deep" : messageOf(error);
    throw new SluiceError(`${what} cannot be written as JSON: ${why}`);
  }
}

function refuseLoss(_key: string, value: unknown): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`it holds ${value}`);
  if (value instanceof Promise) throw new Error("it holds a promise; await it first");
  if ((value instanceof Map || value instanceof Set) && !("toJSON" in value)) {
    throw new Error("it holds a Map or a Set; use an object or an array");
  }
  return value;
}
