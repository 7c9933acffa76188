// The pieces that pages are made of.
import { ApiError } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { capital, dateTime, relative } from "../lib/format.js";
import { href } from "../lib/route.js";

/** @import {View} from "../lib/dom.js" */
/** @import {Tone} from "./status.js" */

/** @param {string} address @param {View[]} children */
export const link = (address, ...children) => h("a", { href: address }, children);

/** Links to a named thing. @param {string} section @param {string} name */
export const nameLink = (section, name) => h("a.name", { href: href(section, name), title: name }, name);

/** @param {View[]} children */
export const muted = (...children) => h("span.muted", null, children);

/** @param {View[]} children */
export const code = (...children) => h("code", null, children);

/** @param {string[]} words */
export const chips = (words) => h("span.chips", null, words.map((word) => h("span.chip", null, word)));

/** @param {string | null | undefined} at */
export const when = (at) => (at ? h("time", { datetime: at, title: `${dateTime(at)} (${at})` }, relative(at)) : muted("–"));

/** @param {View} title @param {{section?: string, beside?: View, actions?: View}} [parts] */
export function heading(title, { section, beside, actions } = {}) {
  return h("header.heading", null,
    h("div.title", null, section && h("a.crumb", { href: href(section) }, capital(section)), h("h1", { tabindex: "-1" }, title), beside),
    h("div.actions", null, actions));
}

/** Lists names and values, except those without a value. @param {[string, View][]} pairs */
export function facts(pairs) {
  return h("dl.facts", null, pairs.map(([name, value]) => Boolean(value) && h("div", null, h("dt", null, name), h("dd", null, value))));
}

/** @param {View} title @param {View[]} children */
export const panel = (title, ...children) => h("section.panel", null, h("h2", null, title), children);

/** @param {string} title @param {View[]} children */
export const empty = (title, ...children) => h("div.empty", null, h("strong", null, title), h("p", null, children));

/** Links of which one is current. @param {string} style @param {string} label @param {[View, string, boolean][]} choices text, address, current */
export function choiceLinks(style, label, choices) {
  return h("nav", { class: style, "aria-label": label }, choices.map(([text, address, on]) => h("a", { href: address, "aria-current": on && "true" }, text)));
}

/** A bar that is filled in parts. @param {number} total @param {[Tone, number][]} parts */
export function meter(total, parts) {
  return h("span.meter", { "aria-hidden": "true" },
    parts.map(([tone, n]) => n > 0 && h("span", { class: tone, style: { width: `${Math.min(100, (100 * n) / total)}%` } })));
}

const HEADLINES = new Map([[0, "No answer"], [403, "This key may not see that"], [404, "Not found"], [422, "That cannot be shown"]]);

/**
 * Shows data once it is there, and until then that it is loading or why it is not.
 * @template T @param {import("../lib/live.js").Resource<T>} resource @param {(value: T) => View} show @returns {View}
 */
export function loaded({ value, error }, show) {
  if (value !== undefined && (!error || error.passing)) return show(value);
  if (!error) return h("div.loading", { role: "status" }, "Loading…");
  const headline = (error instanceof ApiError && HEADLINES.get(error.status)) || "Something went wrong";
  return h("div.empty", { role: "alert" }, h("strong", null, headline), h("p", null, capital(error.message), error.passing && " Trying again…"));
}
