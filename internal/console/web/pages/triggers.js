// Triggers, and the windows that they have open.
import { path, watch } from "../lib/api.js";
import { flowsAt } from "../lib/filter.js";
import { capital, count, exactDuration, number } from "../lib/format.js";
import { html } from "../lib/html.js";
import { own } from "../lib/json.js";
import { amend } from "../lib/named.js";
import { href } from "../lib/route.js";
import { button, linkButton, report } from "../ui/actions.js";
import { deleteButton } from "../ui/dialog.js";
import { code, empty, facts, heading, link, loadedPage, muted, nameLink, notice, panel, toned, when } from "../ui/parts.js";
import { payload } from "../ui/payload.js";
import { badge } from "../ui/status.js";
import { paged, table, watchPage } from "../ui/table.js";
import { publishButton } from "./events.js";
import { flowList } from "./flows.js";
import { OVERLAP, TRIGGERS, triggerDialog } from "./trigger-editor.js";

/** @param {Api.Trigger} trigger */
const stateOf = (trigger) => badge(trigger.paused ? "paused" : "active");
/** @param {Api.Trigger} trigger @returns {string} */
const definitionOf = (trigger) => JSON.parse(trigger.start).definition;

/** @param {string} name */
const flowsOf = (name) => ({ label: `trigger=${name}` });
/** @param {Api.Trigger} trigger */
const startPanel = (trigger) => panel("What it starts", payload("Start", trigger.start));

/** @param {Api.Trigger} trigger */
const windowText = ({ window: w }) => w && capital([
  w.quiet_ms && `${exactDuration(w.quiet_ms)} of quiet`, w.max_wait_ms && `${exactDuration(w.max_wait_ms)} in all`, w.max_size && count(w.max_size, "event"),
].filter(Boolean).join(", or "));

/** @param {Api.Trigger} trigger @param {string} [style] */
function pauseButton({ name, paused }, style) {
  const toggle = () => report(amend(TRIGGERS, name, { paused: !paused }), paused ? `Resumed ${name}.` : `Paused ${name}. Events that pass meanwhile start nothing.`);
  return button(paused ? "Resume" : "Pause", toggle, { role: "admin", style });
}

export function triggersPage() {
  return [
    heading("Triggers", { about: "Flows that events start.", actions: button("New trigger", () => triggerDialog(), { role: "admin", style: "primary" }) }),
    paged(watchPage("triggers", { shape: { items: { "*": { start: true } } } }), (/** @type {Api.Trigger[]} */ triggers) => table(triggers, (t) => t.name, [
      ["Status", stateOf],
      ["Name", (t) => nameLink("triggers", t.name)],
      ["Event", (t) => [code(t.event), t.last_error && html`<small class="line">${toned("bad", "Failed ", when(t.last_error.at), ": ", t.last_error.detail)}</small>`], "grow"],
      ["Window", (t) => muted(windowText(t)), "extra"],
      ["Definition", (t) => nameLink("definitions", definitionOf(t)), "extra short"],
      ["", (t) => pauseButton(t, "small"), "figure"],
    ]), empty("No triggers", "A trigger starts a flow for each event of a name, or for a batch of them.")),
  ];
}

/** @param {Api.Trigger} trigger */
function windows({ name, paused }) {
  return paged(watchPage(path`triggers/${name}/windows`), (/** @type {Api.OpenWindow[]} */ open) => table(open, (w) => `${w.opened_at} ${w.key}`, [
    ["Open window", (w) => w.key || muted("The empty key"), "grow"],
    ["Events", (w) => number(w.size), "figure"],
    ["Opened", (w) => when(w.opened_at), "figure"],
    ["Starts its flow", (w) => (paused ? "Once resumed" : w.due_at ? when(w.due_at) : "After an earlier flow"), "figure"],
  ]), empty("No open windows", "The next event of a key opens one."));
}

/** @param {string} name */
export function triggerPage(name) {
  return loadedPage(watch(path`triggers/${name}`, { shape: TRIGGERS.shape }), (/** @type {Api.Trigger} */ t) => [
    heading(name, { section: "triggers", beside: stateOf(t), actions: [
      deleteButton("triggers", name, "Its open windows close and start their flows. The flows that it started go on.", t),
      pauseButton(t),
      !t.event.startsWith("flow.") && publishButton({ name: t.event.replace(/\*$/, "") }, "Publish an event", ""),
      linkButton("Flows", flowsAt(flowsOf(name))),
      button("Edit", () => triggerDialog(t), { role: "admin", style: "primary" }),
    ] }),
    facts([["Event", t.event.endsWith("*") ? code(t.event) : link(href("events", "", { name: t.event }), code(t.event))],
      ["If", t.if !== undefined && code(String(t.if))], ["Key", t.key && code(t.key)], ["Definition", nameLink("definitions", definitionOf(t))],
      ["A window closes after", windowText(t)], ["While the key’s last flow is live", own(OVERLAP, t.overlap)]]),
    t.last_error && notice("bad", "It last failed to start a flow ", when(t.last_error.at), ": ", t.last_error.detail),
    // A page has one cursor, so it shows one list.
    t.window
      ? html`<div class="split"><div class="stack">${windows(t)}</div>${startPanel(t)}</div>`
      : [startPanel(t), flowList(flowsOf(name), empty("No flows yet", "Each event that it matches starts one."))],
  ]);
}
