// Schedules, and when they fire.
import { call, path, watch } from "../lib/api.js";
import { create } from "../lib/create.js";
import { h } from "../lib/dom.js";
import { capital, dateTime } from "../lib/format.js";
import { indent, objectOf, own, parse } from "../lib/json.js";
import { redraw } from "../lib/live.js";
import { href } from "../lib/route.js";
import { button, report } from "../ui/actions.js";
import { deleteButton, openDialog } from "../ui/dialog.js";
import { definitionInput, input, row, select, suggestions, textarea, valueOf } from "../ui/form.js";
import { code, empty, facts, heading, link, loaded, muted, nameLink, panel, when } from "../ui/parts.js";
import { payload } from "../ui/payload.js";
import { badge } from "../ui/status.js";
import { paged, table, watchPage } from "../ui/table.js";

/** @typedef {Pick<Api.Schedule, "cron" | "timezone" | "start" | "overlap" | "catch_up" | "paused">} Spec */

/** @type {import("../lib/json.js").Shape} */
const SHAPE = { start: true };
const OVERLAP = { allow: "Start another", skip: "Skip the tick" };
const CATCH_UP = { latest: "Run the latest", all: "Run them all", none: "Run none" };
const NEXT_TIMES = 5;

/** @param {Api.Schedule} schedule */
const stateOf = (schedule) => badge(schedule.paused ? "paused" : schedule.last_error ? "failed" : "active");
/** @param {Spec} schedule @returns {string} */
const definitionOf = (schedule) => JSON.parse(schedule.start).definition;

export function schedulesPage() {
  return [
    heading("Schedules", { actions: button("New schedule", () => editDialog(), { role: "admin", style: "primary" }) }),
    paged(watchPage("schedules", { shape: { items: { "*": SHAPE } } }), (/** @type {Api.Schedule[]} */ schedules) => table(schedules, (s) => s.name, [
      ["Status", stateOf],
      ["Name", (s) => nameLink("schedules", s.name)],
      ["When", (s) => [code(s.cron), " ", muted(s.timezone)], "grow"],
      ["Definition", definitionOf, "extra"],
      ["Latest flow", (s) => (s.last_flow_id ? link(href("flows", s.last_flow_id), when(s.last_at)) : muted("–")), "figure extra"],
      ["Next", (s) => when(s.next_at), "figure"],
      ["", (s) => pauseButton(s, "small"), "figure"],
    ]), empty("No schedules", "A schedule starts a flow at the times that a cron expression gives.")),
  ];
}

/** @param {string} name */
export function schedulePage(name) {
  return loaded(watch(path`schedules/${name}`, { shape: SHAPE }), (/** @type {Api.Schedule} */ s) => [
    heading(name, { section: "schedules", beside: stateOf(s), actions: [
      deleteButton("schedules", name, "The flows that it started go on."),
      pauseButton(s),
      button("Run now", () => report(call(path`schedules/${name}/run`, { method: "POST" }), `Started a flow of ${name}.`), { role: "admin" }),
      button("Edit", () => editDialog(s), { role: "admin", style: "primary" }),
    ] }),
    facts([["When", [code(s.cron), " ", s.timezone]], ["Definition", nameLink("definitions", definitionOf(s))],
      ["While one of its flows is live", own(OVERLAP, s.overlap)], ["Missed ticks", own(CATCH_UP, s.catch_up)],
      ["Latest flow", s.last_flow_id && nameLink("flows", s.last_flow_id)], ["Flows", link(href("flows", "", { id_prefix: `sched:${name}:` }), "Show all")]]),
    s.last_error && h("p.notice.bad", null, "The tick ", when(s.last_error.at), " started no flow: ", s.last_error.detail),
    h("div.columns", null, panel(s.paused ? "Next times, once resumed" : "Next times", nextTimes(s, s.next_at)), panel("What it starts", payload("Start", s.start))),
  ]);
}

/** @param {{cron: string, timezone: string}} timing @param {unknown} [version] */
function nextTimes({ cron, timezone }, version) {
  const body = JSON.stringify({ cron, timezone: timezone || undefined, count: NEXT_TIMES });
  const { value, error } = watch("schedule-previews", { method: "POST", body }, { version });
  return h("div.times", { "aria-live": "off" }, error ? h("p.notice.warn", null, capital(error.message)) : [
    value?.times.map((/** @type {string} */ at) => h("div", null, code(dateTime(at)), muted(when(at)))),
    value && h("small", null, `On your clock (${Intl.DateTimeFormat().resolvedOptions().timeZone}).`),
  ]);
}

/** @param {Spec} spec */
function bodyOf({ cron, timezone, overlap, catch_up, paused, start }) {
  return objectOf({ ...parse(JSON.stringify({ cron, timezone: timezone || undefined, overlap, catch_up, paused }), { "*": true }), start });
}

/** Changes a schedule as it is now. @param {string} name @param {Partial<Spec>} changes */
async function amend(name, changes) {
  const route = path`schedules/${name}`;
  await call(route, { method: "PUT", body: bodyOf({ ...(await call(route, { shape: SHAPE })), ...changes }) });
  return `Saved ${name}.`;
}

/** @param {Api.Schedule} schedule @param {string} [style] */
function pauseButton({ name, paused }, style) {
  return button(paused ? "Resume" : "Pause", () => report(amend(name, { paused: !paused }), `${paused ? "Resumed" : "Paused"} ${name}.`), { role: "admin", style });
}

/** @param {Api.Schedule} [schedule] none for a new one */
function editDialog(schedule) {
  const timing = { cron: schedule?.cron ?? "0 9 * * mon-fri", timezone: schedule?.timezone ?? "UTC" };
  const { definition = '""', input: given = "", ...others } = parse(schedule?.start ?? "{}", { "*": true });
  const texts = { input: indent(given), options: Object.keys(others).length ? indent(objectOf(others)) : "" };
  /** @param {"cron" | "timezone"} name */
  const previewed = (name) => ({ value: timing[name], oninput: (/** @type {Event} */ event) => [(timing[name] = valueOf(event)), redraw()] });
  openDialog({
    title: schedule ? `Edit ${schedule.name}` : "New schedule", verb: schedule ? "Save" : "Create",
    body: () => [
      !schedule && input("Name", "name", { required: true }),
      row(input("Cron expression", "cron", { required: true, ...previewed("cron") }), input("Time zone", "timezone", { list: "zones", ...previewed("timezone") })),
      suggestions("zones", Intl.supportedValuesOf("timeZone")),
      nextTimes(timing),
      row(select("While one of its flows is live", "overlap", OVERLAP, { value: schedule?.overlap ?? "allow" }),
        select("Missed ticks", "catch_up", CATCH_UP, { value: schedule?.catch_up ?? "latest" })),
      definitionInput("schedule-definitions", { required: true, value: JSON.parse(definition) }),
      row(textarea("Input", "input", { value: texts.input, hint: "JSON." }),
        textarea("Options", "options", { value: texts.options, hint: "JSON with labels, policy or webhook." })),
    ],
    submit: (form) => {
      const options = form.json("options") ?? "{}";
      if (options[0] !== "{") throw new Error('The options must be an object, such as {"labels": {"team": "billing"}}.');
      const start = objectOf({ ...parse(options, { "*": true }), definition: JSON.stringify(form.text("definition")), input: form.json("input") });
      const spec = { ...timing, start, overlap: form.exact("overlap"), catch_up: form.exact("catch_up") };
      return schedule ? amend(schedule.name, spec) : create("schedules", form.exact("name"), bodyOf({ ...spec, paused: false }));
    },
  });
}
