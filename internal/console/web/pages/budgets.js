// Budgets, and what each key has spent.
import { path, watch } from "../lib/api.js";
import { exactDuration, number } from "../lib/format.js";
import { html } from "../lib/html.js";
import { own } from "../lib/json.js";
import { redraw } from "../lib/live.js";
import { create, save } from "../lib/named.js";
import { param } from "../lib/route.js";
import { button } from "../ui/actions.js";
import { deleteButton, openDialog } from "../ui/dialog.js";
import { input, numberInput, row, select } from "../ui/fields.js";
import { chips, empty, facts, heading, loaded, meter, muted, nameLink, when } from "../ui/parts.js";
import { badge } from "../ui/status.js";
import { paged, table, watchPage } from "../ui/table.js";
import { keyFilter, keyName, keyRows, waiting, withOverride } from "./keyed.js";

/** @type {import("../lib/named.js").Kind<Api.Budget>} */
const BUDGETS = {
  section: "budgets",
  body: ({ dimensions, reset_every_ms, on_exhausted, overrides }) => JSON.stringify({ dimensions, reset_every_ms, on_exhausted, overrides }),
};

const WHEN_SPENT = { fail: "Steps fail", defer: "Tasks wait" };

/** @param {Api.Budget} budget */
function levels({ dimensions }) {
  return chips(Object.entries(dimensions).map(([name, { hard, soft }]) => (hard === undefined ? `${name}, soft ${number(soft ?? 0)}` : `${number(hard)} ${name}`)));
}
/** @param {Api.Budget} budget */
const period = (budget) => (budget.reset_every_ms ? `Every ${exactDuration(budget.reset_every_ms)}` : "Never");
/** @param {Api.Budget} budget */
const whenSpent = (budget) => own(WHEN_SPENT, budget.on_exhausted);

export function budgetsPage() {
  return [
    heading("Budgets", { actions: button("New budget", () => editDialog(), { role: "admin", style: "primary" }) }),
    paged(watchPage("budgets"), (/** @type {Api.Budget[]} */ budgets) => table(budgets, (budget) => budget.name, [
      ["Name", (budget) => nameLink("budgets", budget.name)],
      ["Allowance per key", levels, "grow"],
      ["Resets", period, "extra"],
      ["When spent", whenSpent, "extra"],
      ["Waiting", (budget) => waiting(budget.waiting), "figure"],
    ]), empty("No budgets", "A budget is an allowance, such as tokens a day, that the usage of tasks spends.")),
  ];
}

/** @param {string} name */
export function budgetPage(name) {
  return loaded(watch(path`budgets/${name}`, { query: { key: param("key") } }), (/** @type {Api.Budget} */ budget) => {
    const uses = keyRows(budget, (key) => ({ key, usage: {}, waiting: 0, exhausted: false }));
    return [
      heading(name, { section: "budgets", actions: [
        deleteButton("budgets", name, "Steps that wait on it, or ask for it later, will fail."),
        button("Edit", () => editDialog(budget), { role: "admin", style: "primary" }),
      ] }),
      facts([["Allowance per key", levels(budget)], ["Resets", period(budget)], ["Next reset", budget.resets_at && when(budget.resets_at)],
        ["When spent", whenSpent(budget)], ["Waiting", waiting(budget.waiting)]]),
      keyFilter(budget),
      uses.length === 0 ? empty("Nothing is spent", "Keys appear here once tasks report usage.") : table(uses, (use) => use.key, [
        ["Key", (use) => [keyName(budget, use.key), " ", use.exhausted && badge("spent")]],
        ["Spent", (use) => gauges(budget, use), "grow"],
        ["Waiting", (use) => waiting(use.waiting), "figure"],
        ["", (use) => use.key && button("Override", () => overrideDialog(budget, use.key), { role: "admin", style: "small" }), "figure"],
      ]),
    ];
  });
}

/** @param {Api.Budget} budget @param {Api.BudgetUse} use */
function gauges(budget, use) {
  return Object.entries({ ...budget.dimensions, ...own(budget.overrides, use.key)?.dimensions }).map(([name, { hard, soft }]) => {
    const spent = own(use.usage, name) ?? 0;
    const tone = spent >= (hard ?? Infinity) ? "bad" : spent >= (soft ?? Infinity) ? "warn" : "busy";
    return html`
      <div class="gauge">
        ${meter(hard ?? soft ?? spent, [[tone, spent]])}
        ${number(spent)}${hard !== undefined && ` of ${number(hard)}`} ${name}${soft !== undefined && muted(`soft ${number(soft)}`)}
      </div>`;
  });
}

/** Makes the rows that edit levels, and reads them back. @param {Api.Dimensions} dimensions */
function levelFields(dimensions) {
  const rows = Object.entries(dimensions);
  const add = () => rows.push(["", {}]);
  if (rows.length === 0) add();
  return {
    view: () => [
      rows.map(([name, { hard, soft }], i) => row(
        input("Dimension", `dimension${i}`, { value: name, placeholder: "tokens" }),
        numberInput("Hard level", `hard${i}`, hard, { step: "any" }),
        numberInput("Soft level", `soft${i}`, soft, { step: "any" }))),
      html`<div class="actions">${button("Add a dimension", () => [add(), redraw()], { style: "small" })}${muted("One without levels is left out.")}</div>`,
    ],
    /** @param {import("../lib/values.js").Values} values @returns {Api.Dimensions} */
    read: (values) => Object.fromEntries(rows.flatMap((_, i) => {
      const [hard, soft] = [values.number(`hard${i}`), values.number(`soft${i}`)];
      return hard === undefined && soft === undefined ? [] : [[values.exact(`dimension${i}`), { hard, soft }]];
    })),
  };
}

/** @param {Api.Budget} [budget] none for a new one */
function editDialog(budget) {
  const fields = levelFields(budget?.dimensions ?? {});
  openDialog({
    title: budget ? `Edit ${budget.name}` : "New budget", verb: budget ? "Save" : "Create",
    body: () => [
      budget ? html`<p>Usage is kept. Raising a hard level wakes the tasks that wait on it.</p>` : input("Name", "name", { required: true }),
      fields.view(),
      row(input("Resets every", "period", { value: exactDuration(budget?.reset_every_ms ?? 0), hint: "Such as 1d. Never, if empty." }),
        select("When spent", "on_exhausted", WHEN_SPENT, { value: budget?.on_exhausted ?? "fail" })),
    ],
    submit: (values) => {
      const spec = { dimensions: fields.read(values), reset_every_ms: values.duration("period"), on_exhausted: values.exact("on_exhausted") };
      return budget ? save(BUDGETS, values, budget, (base) => ({ ...base, ...spec })) : create(BUDGETS, values, JSON.stringify(spec));
    },
  });
}

/** @param {Api.Budget} budget @param {string} key */
function overrideDialog(budget, key) {
  const blank = Object.fromEntries(Object.keys(budget.dimensions).map((name) => [name, {}]));
  const fields = levelFields({ ...blank, ...own(budget.overrides, key)?.dimensions });
  openDialog({
    title: `Override ${budget.name} for ${key}`, verb: "Save",
    body: () => [html`<p>In a dimension without levels here, this key has the budget’s own.</p>`, fields.view()],
    submit: (values) => save(BUDGETS, values, budget, (base) => {
      const given = fields.read(values);
      return withOverride(base, key, Object.keys(given).length ? { dimensions: given } : undefined);
    }),
  });
}
