// The overview's tables.
import { call } from "../lib/api.js";
import { REASONS, filterOf, flowsAt } from "../lib/filter.js";
import { duration, elapsed, number } from "../lib/format.js";
import { html } from "../lib/html.js";
import { own } from "../lib/json.js";
import { redraw, remember, use } from "../lib/live.js";
import { here, href } from "../lib/route.js";
import { operationButton } from "../operation/dialog.js";
import { button } from "../ui/actions.js";
import { code, link, meter, muted, nameText, toned } from "../ui/parts.js";
import { table } from "../ui/table.js";
import { sparkline } from "./charts.js";
import { scopeOf } from "./scope.js";

/** @import {View} from "../lib/html.js" */
/** @import {Scope} from "./scope.js" */
/** @import {Tone} from "../ui/status.js" */

/** The rows of a table until the user asks for all. */
const FIRST_ROWS = 6;
/** @type {Record<string, Tone>} */
const TONES = { no_worker: "bad", budget: "bad", retry: "warn", limit: "warn", paused: "warn", deferred: "warn", running: "busy", queued: "busy" };

/** @template T @param {string} title @param {View} note @param {T[]} rows @param {(rows: T[]) => View} show */
function tablePanel(title, note, rows, show) {
  const state = remember(`rows of ${title}`, () => ({ all: false }));
  const toggle = () => [(state.all = !state.all), redraw()];
  return html`
    <section class="listing" aria-label=${title}>
      <header><h2>${title}</h2>${muted(note)}${rows.length > FIRST_ROWS && button(state.all ? "Show fewer" : `Show all ${rows.length}`, toggle, { style: "small" })}</header>
      ${rows.length ? show(state.all ? rows : rows.slice(0, FIRST_ROWS)) : html`<p class="muted">None.</p>`}
    </section>`;
}

/** @param {Api.FailureCause} cause */
const causeId = ({ definition, error_category, step }) => `${definition} ${error_category} ${step}`;

/** Reads one flow's message, once, so that an open overview keeps no list going. @param {Api.FailureCause} cause @param {import("../lib/api.js").Query} query */
function example(cause, query) {
  /** @type {string | undefined} */
  const message = use(`example of ${causeId(cause)}`, ({ signal }) => call("flows", { query: { ...query, limit: 1 }, signal })).value?.items[0]?.error?.message;
  return message && html`<span class="line muted" title=${message}>${message}</span>`;
}

/** @param {Api.Stats} stats @param {Scope} scope */
export function failuresPanel({ failures }, scope) {
  const queryOf = (/** @type {Api.FailureCause} */ { definition, error_category, step }) => ({ ...scope.ended("failed"), definition, error_category, step });
  return failures.length > 0 && tablePanel("Failures by cause", "Flows that failed in this time and have not been replayed", failures, (rows) => table(rows, causeId, [
    ["Flows", (f) => link(flowsAt(queryOf(f)), html`<span class="gauge">${meter(failures[0].count, [["bad", f.count]])}<strong>${number(f.count)}</strong></span>`), "headed"],
    ["Definition", (f) => link(here({ definition: f.definition }), nameText(f.definition))],
    ["Cause", (f) => link(flowsAt(queryOf(f)), nameText(f.error_category), f.step && [muted(" at "), nameText(f.step)]), "cause-name"],
    ["For example", (f) => failures.indexOf(f) < FIRST_ROWS && example(f, queryOf(f)), "grow"],
    ["", (f) => operationButton("replay", { filter: filterOf(queryOf(f)) }, "small"), "figure"],
  ]));
}

/** @param {Api.Stats} stats @param {Scope} scope */
export function waitingPanel({ waiting, live }, scope) {
  return tablePanel("Live flows", "By what they wait for", waiting, (rows) => table(rows, (w) => w.reason, [
    ["Waiting for", (w) => link(flowsAt(scope.waiting(w.reason)), own(REASONS, w.reason) ?? w.reason), "grow"],
    ["", (w) => w.reason === "retry" && operationButton("retry", { filter: filterOf(scope.waiting("retry")) }, "small"), "figure"],
    ["", (w) => meter(live, [[own(TONES, w.reason) ?? "quiet", w.count]]), "extra"],
    ["Flows", (w) => link(flowsAt(scope.waiting(w.reason)), number(w.count)), "figure"],
  ]));
}

/** @param {Api.Stats} stats */
export function backlogPanel({ backlog }) {
  return tablePanel("Backlog", "The tasks of all definitions", backlog, (rows) => table(rows, (b) => `${b.activity} ${b.reason}`, [
    ["Activity", (b) => (b.activity ? html`<a class="line" href=${href("workers", "", { activity: b.activity })} title=${b.activity}>${code(b.activity)}</a>` : muted("A whole step or flow")), "grow"],
    ["Waiting for", (b) => toned(own(TONES, b.reason) === "bad" && "bad", own(REASONS, b.reason) ?? b.reason)],
    ["Oldest", (b) => elapsed(b.since), "figure"],
    ["Tasks", (b) => link(flowsAt({ live: true, waiting: b.reason, activity: b.activity }), number(b.count)), "figure"],
  ]));
}

/** @param {Api.Stats} stats */
export function definitionsPanel(stats) {
  const scope = (/** @type {Api.DefinitionStats} */ d) => scopeOf(stats, d.definition);
  /** @param {Api.DefinitionStats} d @param {"p50" | "p95"} name */
  const percentile = (d, name) => (d.duration_ms ? link(flowsAt(scope(d).ended("completed")), duration(d.duration_ms[name])) : muted("–"));
  return stats.definitions.length > 0 && tablePanel("Definitions", "The busiest first", stats.definitions, (rows) => table(rows, (d) => d.definition, [
    ["Definition", (d) => html`<a class="name" href=${here({ definition: d.definition })} title="Narrow the overview to ${d.definition}">${d.definition}</a>`],
    ["Starts and failures", (d) => sparkline(stats, d.buckets), "grow"],
    ["Started", (d) => link(flowsAt(scope(d).started), number(d.started)), "figure"],
    ["Completed", (d) => link(flowsAt(scope(d).ended("completed")), number(d.completed)), "figure extra"],
    ["Failed", (d) => (d.failed ? link(flowsAt(scope(d).ended("failed")), toned("bad", number(d.failed))) : muted("0")), "figure"],
    ["Median", (d) => percentile(d, "p50"), "figure extra"],
    ["95% within", (d) => percentile(d, "p95"), "figure extra"],
  ]));
}
