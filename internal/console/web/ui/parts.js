// The pieces that pages are made of.
import { ApiError } from "../lib/api.js";
import { capital, dateTime, relative, sentence } from "../lib/format.js";
import { html } from "../lib/html.js";
import { here, href, param, route } from "../lib/route.js";
import { icon } from "./icons.js";

/** @import {View} from "../lib/html.js" */
/** @import {Tone} from "./status.js" */

export const brand = () => html`<div class="brand"><img src="logo.svg" alt="" width="22" height="22" />Sluice</div>`;

/** @param {string} address @param {View[]} children */
export const link = (address, ...children) => html`<a href=${address}>${children}</a>`;

/** A name that a user chose. A long one is cut short. @param {string} name */
export const nameText = (name) => html`<span class="name" title=${name}>${name}</span>`;

/** Links to a named thing. @param {string} section @param {string} name */
export const nameLink = (section, name) => html`<a class="name" href=${href(section, name)} title=${name}>${name}</a>`;

/** @param {View[]} children */
export const muted = (...children) => html`<span class="muted">${children}</span>`;

/** @param {Tone | false | undefined} tone @param {View[]} children */
export const toned = (tone, ...children) => html`<span class=${[tone && "toned", tone]}>${children}</span>`;

/** @param {View[]} children */
export const code = (...children) => html`<code>${children}</code>`;

/** @param {Tone} tone @param {View[]} children */
export const notice = (tone, ...children) => html`<p class="notice ${tone}">${children}</p>`;

/** @param {string} word */
export const chip = (word) => html`<span class="chip" title=${word}>${word}</span>`;

/** @param {string[]} words */
export const chips = (words) => words.length > 0 && html`<span class="chips">${words.map(chip)}</span>`;

/** @param {string | null | undefined} at */
export const when = (at) => (at ? html`<time datetime=${at} title="${dateTime(at)} (${at})">${relative(at)}</time>` : muted("–"));

/** @param {View} title @param {{section?: string, beside?: View, actions?: View, about?: View}} [parts] section links back to a list */
export function heading(title, { section, beside, actions, about } = {}) {
  return html`
    <header class="heading">
      <div class="title">${section && html`<a class="crumb" href=${href(section)}>${capital(section)}</a>`}<h1>${title}</h1>${beside}</div>
      <div class="actions">${actions}</div>
      ${about && html`<p class="muted">${about}</p>`}
    </header>`;
}

/** Lists names and values, except those without a value. @param {[string, View][]} pairs */
export function facts(pairs) {
  return html`<dl class="facts">${pairs.map(([name, value]) => Boolean(value) && html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
}

/** A row of large figures. @param {([string, View, View?] | false | undefined)[]} figures name, value and any note */
export function tiles(figures) {
  return html`<dl class="tiles">${figures.map((f) => f && html`<div><dt>${f[0]}</dt><dd>${f[1]}${f[2] && html`<small>${f[2]}</small>`}</dd></div>`)}</dl>`;
}

/** @param {View} title @param {View[]} children */
export const panel = (title, ...children) => html`<section class="panel"><h2>${title}</h2>${children}</section>`;

/** @param {string} title @param {View[]} children */
export const empty = (title, ...children) => html`<div class="empty"><strong>${title}</strong><p>${children}</p></div>`;

/** Links of which one is current. @param {"tabs" | "segments"} style @param {string} label @param {[View, string, boolean][]} choices text, address, current */
export function choiceLinks(style, label, choices) {
  return html`<nav class=${style} aria-label=${label}>${choices.map(([text, address, on]) => html`<a href=${address} aria-current=${on}>${text}</a>`)}</nav>`;
}

/** Links that filter a list by status. The empty one is all. @param {string[]} statuses */
export const statusLinks = (statuses) =>
  choiceLinks("segments", "Status", statuses.map((status) => [capital(status || "all"), here({ status }), status === param("status")]));

/** A bar that is filled in parts. @param {number} total @param {[Tone, number][]} parts */
export function meter(total, parts) {
  const part = (/** @type {[Tone, number]} */ [tone, n]) => n > 0 && html`<span class=${tone} style=${{ width: `${Math.min(100, (100 * n) / total)}%` }} />`;
  return html`<span class="meter" aria-hidden="true">${parts.map(part)}</span>`;
}

const HEADLINES = new Map([[0, "No answer"], [403, "This key may not see that"], [404, "Not found"], [422, "That cannot be shown"]]);

/** A value stays on show through a failure that may pass. @param {import("../lib/live.js").Resource<any>} resource */
const canShow = ({ value, error }) => value !== undefined && (!error || error.passing);

/**
 * Shows data once it is there, and until then that it is loading or why it is not.
 * @template T @param {import("../lib/live.js").Resource<T>} resource @param {(value: T) => View} show @returns {View}
 */
export function loaded(resource, show) {
  const { value, error } = resource;
  if (canShow(resource)) return show(/** @type {T} */ (value));
  if (!error) return html`<div class="loading" role="status">Loading…</div>`;
  const headline = (error instanceof ApiError && HEADLINES.get(error.status)) || "Something went wrong";
  return html`<div class=${["empty", error.passing ? "bad" : "quiet"]} role="alert">${icon("alert")}<strong>${headline}</strong><p>${sentence(error.message)}${error.passing && " Trying again…"}</p></div>`;
}

/**
 * Like loaded, for the page of one name. If that cannot be shown, a heading still says where the user is.
 * @template T @param {import("../lib/live.js").Resource<T>} resource @param {(value: T) => View} show @returns {View}
 */
export function loadedPage(resource, show) {
  const { section, name } = route();
  return canShow(resource) || !resource.error ? loaded(resource, show) : [heading(name, { section }), loaded(resource, show)];
}
