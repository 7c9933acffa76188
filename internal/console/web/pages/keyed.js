// What limits and budgets share: figures that hold for each key, unless it has an override.
import { number } from "../lib/format.js";
import { own } from "../lib/json.js";
import { param } from "../lib/route.js";
import { bound, filters, input } from "../ui/fields.js";
import { chip, muted, nameText, toned } from "../ui/parts.js";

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
export const keyFilter = ({ more_keys }) => filters(input("Key", "key", { type: "search", ...bound("key"), hint: more_keys && "Not all keys are listed." }));

/** @param {{overrides?: Record<string, unknown>}} rule @param {string} key */
export const keyName = (rule, key) => [key ? nameText(key) : muted("No key"), Boolean(own(rule.overrides, key)) && [" ", chip("override")]];

/** @param {number} tasks */
export const waiting = (tasks) => toned(tasks > 0 && "warn", number(tasks));

/**
 * @template {{overrides?: Record<string, object>}} T
 * @param {T} rule @param {string} key @param {object | undefined} override none removes the key's @returns {T}
 */
export function withOverride(rule, key, override) {
  const others = Object.entries(rule.overrides ?? {}).filter(([other]) => other !== key);
  return { ...rule, overrides: Object.fromEntries(override ? [...others, [key, override]] : others) };
}
