// Schedules, and when they fire.
import { call, path, watch } from "../lib/api.js";
import { capital, dateTime, inZone } from "../lib/format.js";
import { html } from "../lib/html.js";
import { indent, objectOf, own, parse } from "../lib/json.js";
import { redraw } from "../lib/live.js";
import { amend, create, save } from "../lib/named.js";
import { href } from "../lib/route.js";
import { FieldError } from "../lib/values.js";
import { button, report } from "../ui/actions.js";
import { deleteButton, openDialog } from "../ui/dialog.js";
import { definitionInput, input, row, select, suggestions, textarea, valueOf } from "../ui/fields.js";
import { code, empty, facts, heading, link, loadedPage, muted, nameLink, notice, panel, toned, when } from "../ui/parts.js";
import { payload } from "../ui/payload.js";
import { badge } from "../ui/status.js";
import { paged, table, watchPage } from "../ui/table.js";

/** @typedef {Pick<Api.Schedule, "cron" | "timezone" | "start" | "overlap" | "catch_up" | "paused">} Spec */

const SHAPE = /** @type {const} */ ({ start: true });
const OVERLAP = { allow: "Start another", skip: "Skip the tick" };
const CATCH_UP = { latest: "Run the latest", all: "Run them all", none: "Run none" };
const NEXT_TIMES = 5;

/** @param {Spec} spec */
function bodyOf({ cron, timezone, overlap, catch_up, paused, start }) {
  return objectOf({ ...parse(JSON.stringify({ cron, timezone: timezone || undefined, overlap, catch_up, paused }), { "*": true }), start });
}

/** @type {import("../lib/named.js").Kind<Api.Schedule>} */
const SCHEDULES = { section: "schedules", shape: SHAPE, body: bodyOf };

/** @param {Api.Schedule} schedule */
const stateOf = (schedule) => badge(schedule.paused ? "paused" : schedule.last_error ? "failed" : "active");
/** @param {Spec} schedule @returns {string} */
const definitionOf = (schedule) => JSON.parse(schedule.start).definition;

export function schedulesPage() {
  return [
    heading("Schedules", { about: "Flows that the clock starts.", actions: button("New schedule", () => editDialog(), { role: "admin", style: "primary" }) }),
    paged(watchPage("schedules", { shape: { items: { "*": SHAPE } } }), (/** @type {Api.Schedule[]} */ schedules) => table(schedules, (s) => s.name, [
      ["Status", stateOf],
      ["Name", (s) => nameLink("schedules", s.name)],
      ["When", (s) => [code(s.cron), " ", muted(s.timezone), s.last_error && html`<small class="line">${toned("bad", capital(s.last_error.detail))}</small>`], "grow"],
      ["Definition", (s) => nameLink("definitions", definitionOf(s)), "extra"],
      ["Latest flow", (s) => (s.last_flow_id ? link(href("flows", s.last_flow_id), when(s.last_at)) : muted("–")), "figure extra"],
      ["Next", (s) => [when(s.next_at), s.next_at && html`<small>${inZone(s.next_at, s.timezone)}</small>`], "figure"],
      ["", (s) => pauseButton(s, "small"), "figure"],
    ]), empty("No schedules", "A schedule starts a flow at the times that a cron expression gives.")),
  ];
}

/** @param {string} name */
export function schedulePage(name) {
  return loadedPage(watch(path`schedules/${name}`, { shape: SHAPE }), (/** @type {Api.Schedule} */ s) => [
    heading(name, { section: "schedules", beside: stateOf(s), actions: [
      deleteButton("schedules", name, "The flows that it started go on.", s),
      pauseButton(s),
      button("Run now", () => report(call(path`schedules/${name}/run`, { method: "POST" }), `Started a flow of ${name}.`), { role: "admin" }),
      button("Edit", () => editDialog(s), { role: "admin", style: "primary" }),
    ] }),
    facts([["When", [code(s.cron), " ", s.timezone]], ["Definition", nameLink("definitions", definitionOf(s))],
      ["While one of its flows is live", own(OVERLAP, s.overlap)], ["Missed ticks", own(CATCH_UP, s.catch_up)],
      ["Latest flow", s.last_flow_id && nameLink("flows", s.last_flow_id)], ["Flows", link(href("flows", "", { id_prefix: `sched:${name}:` }), "Show all")]]),
    s.last_error && notice("bad", `The tick of ${inZone(s.last_error.at, s.timezone)} (`, when(s.last_error.at), ") started no flow: ", s.last_error.detail),
    html`<div class="columns">${panel(s.paused ? "Next times, once resumed" : "Next times", nextTimes(s, s.next_at))}${panel("What it starts", payload("Start", s.start))}</div>`,
  ]);
}

/** @param {{cron: string, timezone: string}} timing @param {unknown} [version] */
function nextTimes({ cron, timezone }, version) {
  const zone = timezone || "UTC";
  const { value, error } = watch("schedule-previews", { method: "POST", body: JSON.stringify({ cron, timezone: zone, count: NEXT_TIMES }) }, { version });
  if (error) return html`<div class="times">${notice("warn", capital(error.message))}</div>`;
  return html`
    <div class="times">
      <div class="muted"><span>In ${zone}</span><span>On your clock</span></div>
      ${value?.times.map((/** @type {string} */ at) => html`<div><span>${inZone(at, zone)}</span><span>${dateTime(at).slice(0, 16)}</span>${muted(when(at))}</div>`)}
    </div>`;
}

/** @param {Api.Schedule} schedule @param {string} [style] */
function pauseButton({ name, paused }, style) {
  const toggle = () => report(amend(SCHEDULES, name, { paused: !paused }), `${paused ? "Resumed" : "Paused"} ${name}.`);
  return button(paused ? "Resume" : "Pause", toggle, { role: "admin", style });
}

/** @param {Api.Schedule} [schedule] none for a new one */
function editDialog(schedule) {
  const initial = { cron: schedule?.cron ?? "0 9 * * mon-fri", timezone: schedule?.timezone ?? "UTC" };
  const timing = { ...initial };
  const { definition = '""', input: given = "", ...others } = parse(schedule?.start ?? "{}", { "*": true });
  const texts = { input: indent(given), options: Object.keys(others).length ? indent(objectOf(others)) : "" };
  /** @param {"cron" | "timezone"} name */
  const previewed = (name) => ({ value: initial[name], onInput: (/** @type {Event} */ event) => [(timing[name] = valueOf(event).trim()), redraw()] });
  openDialog({
    title: schedule ? `Edit ${schedule.name}` : "New schedule", verb: schedule ? "Save" : "Create",
    body: () => [
      !schedule && input("Name", "name", { required: true }),
      row(input("Cron expression", "cron", { required: true, ...previewed("cron") }), input("Time zone", "timezone", { list: "zones", ...previewed("timezone") })),
      suggestions("zones", Intl.supportedValuesOf("timeZone")),
      nextTimes(timing),
      row(select("While one of its flows is live", "overlap", OVERLAP, { value: schedule?.overlap ?? "allow" }),
        select("Missed ticks", "catch_up", CATCH_UP, { value: schedule?.catch_up ?? "latest" })),
      definitionInput("schedule-definitions", { required: true, value: JSON.parse(definition), pointer: "/start/definition" }),
      row(textarea("Input", "input", { value: texts.input, hint: "JSON.", pointer: "/start/input" }),
        textarea("Options", "options", { value: texts.options, hint: "JSON with labels, policy or webhook.", pointer: "/start" })),
    ],
    submit: (values) => {
      const options = values.json("options") ?? "{}";
      if (options[0] !== "{") throw new FieldError("options", 'The options must be an object, such as {"labels": {"team": "billing"}}.');
      const start = objectOf({ ...parse(options, { "*": true }), definition: JSON.stringify(values.text("definition")), input: values.json("input") });
      const spec = { ...timing, start, overlap: values.exact("overlap"), catch_up: values.exact("catch_up") };
      return schedule ? save(SCHEDULES, values, schedule, (base) => ({ ...base, ...spec })) : create(SCHEDULES, values, bodyOf({ ...spec, paused: false }));
    },
  });
}
