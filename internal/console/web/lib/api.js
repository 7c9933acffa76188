// Calls to the public API.
import { parse } from "./json.js";
import { REFRESH_MS, use } from "./live.js";
import { session, signOut } from "./session.js";

/** @import {Shape} from "./json.js" */
/** @typedef {Record<string, string | number | boolean | string[] | null | undefined>} Query */
/**
 * @typedef {object} Request
 * @property {string} [method]
 * @property {Query} [query]
 * @property {string} [body]
 * @property {Record<string, string>} [headers]
 * @property {Shape} [shape] where the answer's payloads are
 * @property {AbortSignal} [signal]
 */

/** The rows of one page of a list. */
export const PAGE_ITEMS = 50;
/** An answer that has not begun by now counts as none. */
const PATIENCE_MS = 60_000;

/** A call that failed. */
export class ApiError extends Error {
  /** @param {number} status 0 if no answer came @param {Api.Problem} problem */
  constructor(status, problem) {
    super(problem.detail);
    this.status = status;
    this.problem = problem;
    /** Whether trying again may help. */
    this.passing = status === 0 || status >= 500;
  }
}

export const unreachable = () => new ApiError(0, { code: "unreachable", detail: "The server cannot be reached." });

/** A template tag that percent-encodes its values. @param {TemplateStringsArray} fixed @param {string[]} values */
export const path = (fixed, ...values) => String.raw(fixed, ...values.map(encodeURIComponent));

/** Writes a query with its "?", leaving out what is empty. @param {Query} [query] */
export function search(query = {}) {
  const pairs = Object.entries(query).flatMap(([name, value]) => [value].flat().filter(Boolean).map((one) => [name, String(one)]));
  return pairs.length ? `?${new URLSearchParams(pairs)}` : "";
}

/** Returns a successful response, or throws an ApiError. @param {string} route under /v1/ @param {Request} request */
export async function send(route, { method, query, body, headers, signal }) {
  const { key } = session;
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  const response = await fetch(`../v1/${route}${search(query)}`, {
    method, body, cache: "no-store",
    headers: { Authorization: `Bearer ${key}`, ...headers },
    signal: signal ? AbortSignal.any([signal, stop.signal]) : stop.signal,
  }).catch(() => undefined);
  clearTimeout(timer);
  if (!response) throw unreachable();
  if (response.ok) return response;
  if (response.status === 401 && key === session.key) {
    signOut(session.identity ? "Your key is no longer accepted. It may have been revoked." : "The server does not know that key.");
  }
  const problem = await response.json().catch(() => undefined);
  throw new ApiError(response.status, problem?.detail ? problem : { code: "", detail: `The server answered with status ${response.status}.` });
}

/** Returns the body of the answer. @param {string} route @param {Request} [request] @returns {Promise<any>} */
export async function call(route, request = {}) {
  const text = await (await send(route, request)).text().catch(() => Promise.reject(unreachable()));
  return text ? parse(text, request.shape) : undefined;
}

/**
 * Returns what a route answers, kept fresh.
 * @param {string} route @param {Request} [request] @param {import("./live.js").Options} [options]
 * @returns {import("./live.js").Resource<any>}
 */
export function watch(route, request = {}, options = { every: REFRESH_MS }) {
  return use(`${route}${search(request.query)} ${request.body}`, ({ signal }) => call(route, { ...request, signal }), options);
}

/** Makes a key under which a repeated request does nothing new. */
const idempotencyKey = () => ({ "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") });

/** Makes a POST that gives each request one idempotency key, so that submitting it again after a lost answer does nothing twice. */
export function repeatablePost() {
  const keys = new Map();
  return (/** @type {string} */ route, /** @type {string | undefined} */ body) => {
    const request = `${route} ${body}`;
    if (!keys.has(request)) keys.set(request, idempotencyKey());
    return call(route, { method: "POST", body, headers: keys.get(request) });
  };
}
