// What limits and budgets share: figures that hold for each key, unless it has an override.
import { call, path } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { own } from "../lib/json.js";
import { param } from "../lib/route.js";
import { bound, input } from "../ui/form.js";
import { muted } from "../ui/parts.js";

/** Overrides can be many. The rest are found by their key. */
const MAX_IDLE_KEYS = 100;

/**
 * Lists the keys in use, then the one asked for and those with overrides even if they are idle.
 * @template {{key: string}} T @param {{keys: T[], overrides?: Record<string, unknown>}} rule @param {(key: string) => T} idle
 */
export function keyRows({ keys, overrides = {} }, idle) {
  const wanted = param("key") ? [param("key")] : Object.keys(overrides).slice(0, MAX_IDLE_KEYS);
  return [...keys, ...wanted.filter((key) => !keys.some((use) => use.key === key)).map(idle)];
}

/** @param {{more_keys: boolean}} rule */
export function keyFilter({ more_keys }) {
  return h("div.filters", { role: "search" }, input("Key", "key", { type: "search", ...bound("key"), hint: more_keys && "Not all keys are listed." }));
}

/** @param {{overrides?: Record<string, unknown>}} rule @param {string} key */
export const keyName = (rule, key) => [key ? h("span.name", { title: key }, key) : muted("No key"), Boolean(own(rule.overrides, key)) && [" ", h("span.chip", null, "override")]];

/** @param {number} tasks */
export const waiting = (tasks) => h("span.toned", { class: tasks ? "warn" : "quiet" }, number(tasks));

/** @template T @param {Record<string, T> | undefined} overrides @param {string} key @param {T | undefined} override none removes the key's */
export function withOverride(overrides, key, override) {
  const others = Object.entries(overrides ?? {}).filter(([other]) => other !== key);
  return Object.fromEntries(override ? [...others, [key, override]] : others);
}

/**
 * Changes a limit or budget as it is now, so that an edit made elsewhere since the page loaded is kept.
 * @param {string} section @param {string} name @param {(current: any) => object} change
 */
export async function amend(section, name, change) {
  const route = `${section}/${path`${name}`}`;
  await call(route, { method: "PUT", body: JSON.stringify(change(await call(route))) });
  return `Saved ${name}.`;
}
