// What limits and budgets share: figures that hold for each key, unless it has an override.
import { call } from "../lib/api.js";
import { flowsAt, ruleKey } from "../lib/filter.js";
import { number } from "../lib/format.js";
import { html } from "../lib/html.js";
import { own } from "../lib/json.js";
import { REFRESH_MS, use } from "../lib/live.js";
import { routeOf, save } from "../lib/named.js";
import { param } from "../lib/route.js";
import { FieldError } from "../lib/values.js";
import { button } from "../ui/actions.js";
import { confirm } from "../ui/dialog.js";
import { bound, filters, input } from "../ui/fields.js";
import { chip, empty, link, muted, nameText, toned } from "../ui/parts.js";
import { pager, table } from "../ui/table.js";

/** @import {View} from "../lib/html.js" */
/** @import {Values} from "../lib/values.js" */
/** @typedef {Api.Named & {overrides?: Record<string, any>}} Rule */

/** Overrides can be many. The rest are found by their key. */
const MAX_OVERRIDES_SHOWN = 50;
export const SMALL = /** @type {const} */ ({ role: "admin", style: "small" });

/** Reads a limit or a budget, with the page of its keys that the address names. @param {string} section @param {string} name */
export function watchRule(section, name) {
  const query = { match: param("key"), cursor: param("cursor") };
  // As a version, another search keeps the page on show while it loads, and so the focus in its field.
  return use(routeOf(section, name), ({ signal }) => call(routeOf(section, name), { query, signal }), { every: REFRESH_MS, version: JSON.stringify(query) });
}

export const keyFilter = () => filters(input("Find a key", "key", { type: "search", placeholder: "Any part of it", ...bound("key") }));

/**
 * @template {{key: string}} T @param {{keys: T[], next_cursor?: string}} rule
 * @param {import("../ui/table.js").Column<T>[]} columns @param {View} unused what to show if no key is in use
 */
export const keyTable = ({ keys, next_cursor }, columns, unused) => [
  keys.length > 0 ? table(keys, ({ key }) => key, columns) : param("key") ? empty("No key matches", `No key in use contains “${param("key")}”.`) : unused,
  pager(next_cursor ?? null),
];

/** @param {Rule} rule @param {string} key */
export const keyName = (rule, key) => [key ? nameText(key) : muted("No key"), Boolean(own(rule.overrides, key)) && [" ", chip("override")]];

/** Links to the flows whose tasks wait. @param {"limit" | "budget"} type @param {Rule} rule @param {{waiting: number, key?: string}} use of one key, or of all */
export const waiting = (type, { name }, { waiting: tasks, key = "" }) =>
  (tasks > 0 ? link(flowsAt({ live: true, waiting: type, blocked_by: ruleKey(name, key) }), toned("warn", number(tasks))) : "0");

/** @template {Rule} T @param {T} rule @param {string} key @param {object | undefined} override none removes the key's @returns {T} */
export function withOverride(rule, key, override) {
  const others = Object.entries(rule.overrides ?? {}).filter(([other]) => other !== key);
  return { ...rule, overrides: Object.fromEntries(override ? [...others, [key, override]] : others) };
}

/** Reads the key of a new override. @param {Rule} rule @param {Values} values */
export function newKey(rule, values) {
  const key = values.required("key");
  if (own(rule.overrides, key)) throw new FieldError("key", `${key} has an override already. Edit that one.`);
  return key;
}

/**
 * Lists the overrides, whether or not their keys are in use.
 * @template {Rule} T @param {import("../lib/named.js").Kind<T>} kind @param {T} rule
 * @param {(override: any) => View} show @param {(key: string) => void} edit
 */
export function overrideList(kind, rule, show, edit) {
  const found = Object.entries(rule.overrides ?? {}).filter(([key]) => key.toLowerCase().includes(param("key").toLowerCase()));
  const remove = (/** @type {string} */ key) => confirm(`Remove the override for ${key}?`, `The key gets the figures of ${rule.name} again.`, "Remove",
    (values) => save(kind, values, rule, (base) => withOverride(base, key, undefined)));
  return html`
    <section class="stack overrides">
      <h2>Overrides</h2>
      ${found.length === 0 ? muted(param("key") ? "None matches." : "No key has figures of its own.") : table(found.slice(0, MAX_OVERRIDES_SHOWN), ([key]) => key, [
        ["Key", ([key]) => nameText(key)],
        ["Its own figures", ([, override]) => show(override), "grow"],
        ["", ([key]) => html`<span class="actions">${button("Edit", () => edit(key), SMALL)}${button("Remove", () => remove(key), SMALL)}</span>`, "figure"],
      ])}
      ${found.length > MAX_OVERRIDES_SHOWN && muted(`These are ${MAX_OVERRIDES_SHOWN} of ${number(found.length)}. Find the others by their key.`)}
    </section>`;
}
