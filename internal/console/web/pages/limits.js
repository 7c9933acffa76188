// Limits, and their use by key.
import { path, watch } from "../lib/api.js";
import { exactDuration, number } from "../lib/format.js";
import { html } from "../lib/html.js";
import { own } from "../lib/json.js";
import { create, save } from "../lib/named.js";
import { param } from "../lib/route.js";
import { button } from "../ui/actions.js";
import { deleteButton, openDialog } from "../ui/dialog.js";
import { input, numberInput, row } from "../ui/fields.js";
import { empty, facts, heading, loaded, meter, muted, nameLink, when } from "../ui/parts.js";
import { paged, table, watchPage } from "../ui/table.js";
import { keyFilter, keyName, keyRows, waiting, withOverride } from "./keyed.js";

/** @type {import("../lib/named.js").Kind<Api.Limit>} */
const LIMITS = { section: "limits", body: ({ concurrency, rate, overrides }) => JSON.stringify({ concurrency, rate, overrides }) };

/** @param {Api.Figures} figures */
const concurrencyText = ({ concurrency }) => (concurrency === undefined ? "Any" : number(concurrency));
/** @param {Api.Figures} figures */
const rateText = ({ rate }) => (rate ? `${number(rate.count)} per ${exactDuration(rate.per_ms)}` : "Any");

export function limitsPage() {
  return [
    heading("Limits", { actions: button("New limit", newDialog, { role: "admin", style: "primary" }) }),
    paged(watchPage("limits"), (/** @type {Api.Limit[]} */ limits) => table(limits, (limit) => limit.name, [
      ["Name", (limit) => nameLink("limits", limit.name), "grow"],
      ["Concurrency per key", concurrencyText, "figure"],
      ["Rate per key", rateText, "figure"],
      ["In use", (limit) => number(limit.in_use), "figure"],
      ["Waiting", (limit) => waiting(limit.waiting), "figure"],
    ]), empty("No limits", "A limit caps how many tasks run at once, or how often they start, for each key.")),
  ];
}

/** @param {string} name */
export function limitPage(name) {
  return loaded(watch(path`limits/${name}`, { query: { key: param("key") } }), (/** @type {Api.Limit} */ limit) => {
    const uses = keyRows(limit, (key) => /** @type {Api.LimitUse} */ ({ key, in_use: 0, waiting: 0, admitted: 0 }));
    const figuresOf = (/** @type {Api.LimitUse} */ use) => ({ ...limit, ...own(limit.overrides, use.key) });
    return [
      heading(name, { section: "limits", actions: [
        deleteButton("limits", name, "Steps that wait on it, or ask for it later, will fail."),
        button("Edit", () => editDialog(limit), { role: "admin", style: "primary" }),
      ] }),
      facts([["Concurrency per key", concurrencyText(limit)], ["Rate per key", rateText(limit)], ["In use", number(limit.in_use)], ["Waiting", waiting(limit.waiting)]]),
      keyFilter(limit),
      uses.length === 0 ? empty("Not in use", "Keys appear here while tasks hold this limit or wait for it.") : table(uses, (use) => use.key, [
        ["Key", (use) => [keyName(limit, use.key), use.held_until && muted(" held back, opens ", when(use.held_until))], "grow"],
        ["In use", (use) => gauge(use.in_use, figuresOf(use).concurrency), "headed"],
        ["Admitted in this window", (use) => gauge(use.admitted, figuresOf(use).rate?.count), "headed"],
        ["Waiting", (use) => waiting(use.waiting), "figure"],
        ["", (use) => use.key && button("Override", () => overrideDialog(limit, use.key), { role: "admin", style: "small" }), "figure"],
      ]),
    ];
  });
}

/** @param {number} used @param {number | undefined} most */
function gauge(used, most) {
  if (most === undefined) return muted(used ? number(used) : "–");
  return html`<span class="gauge">${meter(most, [[used >= most ? "warn" : "busy", used]])}${number(used)} of ${number(most)}</span>`;
}

/** @param {Api.Figures} [figures] */
function figureFields({ concurrency, rate } = {}) {
  return [
    numberInput("Concurrency", "concurrency", concurrency, { hint: "Tasks at once. 0 holds everything." }),
    row(numberInput("Rate", "count", rate?.count, { hint: "Tasks that may start…" }),
      input("Per", "per", { value: rate ? exactDuration(rate.per_ms) : "", hint: "…in any such time: 1s, 1m, 24h." })),
  ];
}

/** @param {import("../lib/values.js").Values} values @returns {Api.Figures} */
function readFigures(values) {
  const [count = 0, per_ms = 0] = [values.number("count"), values.duration("per")];
  const rated = values.together(["count", "per"], "A rate needs both a number and a time, such as 100 per 1m.");
  return { concurrency: values.number("concurrency"), rate: rated ? { count, per_ms } : undefined };
}

function newDialog() {
  openDialog({
    title: "New limit", verb: "Create",
    body: () => [input("Name", "name", { required: true }), figureFields()],
    submit: (values) => create(LIMITS, values, JSON.stringify(readFigures(values))),
  });
}

/** @param {Api.Limit} limit */
function editDialog(limit) {
  openDialog({
    title: `Edit ${limit.name}`, verb: "Save",
    body: () => [html`<p>These hold for each key separately. The change applies at once, and stops no running task.</p>`, figureFields(limit)],
    submit: (values) => save(LIMITS, values, limit, (base) => ({ ...base, ...readFigures(values) })),
  });
}

/** @param {Api.Limit} limit @param {string} key */
function overrideDialog(limit, key) {
  openDialog({
    title: `Override ${limit.name} for ${key}`, verb: "Save",
    body: () => [html`<p>Where a field is empty, this key has the limit’s own figure.</p>`, figureFields(own(limit.overrides, key))],
    submit: (values) => save(LIMITS, values, limit, (base) => {
      const figures = readFigures(values);
      return withOverride(base, key, figures.rate || figures.concurrency !== undefined ? figures : undefined);
    }),
  });
}
