import type { Schemas } from "../types.js";

/** A policy as a start or a step writes it. */
export type Policy = Schemas["Policy"];

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Puts one layer over another, member by member. */
export function merged<T>(outer: T, inner: T | undefined): T {
  if (!isObject(outer) || !isObject(inner)) return inner ?? outer;
  const all: Record<string, unknown> = { ...outer };
  for (const [name, value] of Object.entries(inner)) all[name] = merged(outer[name], value);
  return all as T;
}

/** Returns the wait before a retry, which has no jitter here, or nothing if there is to be none. */
export function retryDelayMs(policy: Policy, retries: number, category: string, retryable: boolean): number | undefined {
  const retry = policy.retry_policy;
  if (!retry || retries >= (retry.max_retries ?? 3)) return undefined;
  const listed = retry.retryable_categories ?? [];
  const allowed = listed.length === 0 ? retryable : listed.includes(category) && (retryable || category === "client_error");
  if (!allowed) return undefined;
  const { type, delay_ms, initial_delay_ms, multiplier, max_delay_ms } = retry.backoff ?? {};
  if (type === "fixed" || (!type && delay_ms != null)) return delay_ms ?? 1000;
  return Math.min((initial_delay_ms ?? 1000) * (multiplier ?? 2) ** retries, max_delay_ms ?? 60_000);
}

/** Returns the time from now to a layer's deadline, if it has one. */
export function deadlineMs(policy: Policy | undefined, now: number): number | undefined {
  const given = policy?.timeout_policy?.execution_deadline_ms ?? 0;
  if (given === 0) return undefined;
  return given >= 1e12 ? given - now : given;
}

/** Returns how many expired leases a task outlives. */
export function maxReclaims(policy: Policy): number {
  const given = [policy.max_reclaim_count, policy.timeout_policy?.max_reclaim_count].filter((count) => count != null);
  return given.length > 0 ? Math.min(...given) : 100;
}
