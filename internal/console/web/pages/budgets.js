// Budgets, and what each key has spent.
import { exactDuration, number } from "../lib/format.js";
import { html } from "../lib/html.js";
import { own } from "../lib/json.js";
import { button } from "../ui/actions.js";
import { deleteButton } from "../ui/dialog.js";
import { chips, empty, heading, loadedPage, meter, muted, nameLink, tiles, when } from "../ui/parts.js";
import { badge } from "../ui/status.js";
import { paged, table, watchPage } from "../ui/table.js";
import { BUDGETS, editDialog, levelsOf, overrideDialog, WHEN_SPENT } from "./budget-editor.js";
import { keyFilter, keyName, keyTable, overrideList, SMALL, waiting, watchRule } from "./keyed.js";

/** @param {{dimensions?: Api.Dimensions}} budget */
const levelChips = ({ dimensions = {} }) => chips(Object.entries(dimensions).map(([name, { hard, soft }]) =>
  `${hard === undefined ? "any" : number(hard)} ${name}${soft === undefined ? "" : `, soft ${number(soft)}`}`));
/** @param {Api.Budget} budget */
const period = (budget) => (budget.reset_every_ms ? `Every ${exactDuration(budget.reset_every_ms)}` : "Never");
/** @param {Api.Budget} budget */
const whenSpent = (budget) => own(WHEN_SPENT, budget.on_exhausted);

/** Spent keys come first, so those on the first page tell how many there are. @param {Api.Budget} budget */
function spentKeys({ keys, more_keys }) {
  const spent = keys.filter((use) => use.exhausted).length;
  return spent > 0 && badge("spent", `${number(spent)}${more_keys && spent === keys.length ? "+" : ""} spent`);
}

export function budgetsPage() {
  return [
    heading("Budgets", {
      about: "Allowances, such as tokens a day, that the usage of tasks spends.",
      actions: button("New budget", () => editDialog(), { role: "admin", style: "primary" }),
    }),
    paged(watchPage("budgets"), (/** @type {Api.Budget[]} */ budgets) => table(budgets, (budget) => budget.name, [
      ["Name", (budget) => nameLink("budgets", budget.name)],
      ["For each key", levelChips, "grow"],
      ["", spentKeys],
      ["Resets", period, "extra"],
      ["When spent", whenSpent, "extra"],
      ["Waiting", (budget) => waiting("budget", budget, budget), "figure"],
    ]), empty("No budgets", "Create one, and name it in a flow’s budget_ids.")),
  ];
}

/** @param {string} name */
export function budgetPage(name) {
  return loadedPage(watchRule("budgets", name), (/** @type {Api.Budget} */ budget) => [
    heading(name, { section: "budgets", actions: [
      deleteButton("budgets", name, "Steps that wait on it, or ask for it later, will fail.", budget),
      button("Add an override", () => overrideDialog(budget), { role: "admin" }),
      button("Edit", () => editDialog(budget), { role: "admin", style: "primary" }),
    ] }),
    tiles([
      ["Waiting", waiting("budget", budget, budget), "across all keys"],
      ...Object.entries(budget.dimensions).map(([dimension, { hard, soft }]) => /** @type {[string, string, string]} */ (
        [dimension, hard === undefined ? "No cap" : number(hard), `for each key${soft === undefined ? "" : `, soft ${number(soft)}`}`])),
      ["Resets", period(budget), budget.resets_at && ["next ", when(budget.resets_at)]],
      ["When spent", whenSpent(budget)],
    ]),
    keyFilter(),
    keyTable(budget, [
      ["Key", (use) => [keyName(budget, use.key), use.exhausted && [" ", badge("spent")]]],
      ["Used", (use) => gauges(budget, use), "grow"],
      ["Waiting", (use) => waiting("budget", budget, use), "figure"],
      ["", (use) => use.key && button("Override", () => overrideDialog(budget, use.key), SMALL), "figure"],
    ], empty("Nothing is spent", "Keys appear here once tasks report usage.")),
    overrideList(BUDGETS, budget, levelChips, (key) => overrideDialog(budget, key)),
  ]);
}

/** @param {Api.Budget} budget @param {Api.BudgetUse} use */
function gauges(budget, use) {
  return Object.entries(levelsOf(budget, use.key)).map(([name, { hard, soft }]) => {
    const spent = own(use.usage, name) ?? 0;
    const tone = spent >= (hard ?? Infinity) ? "bad" : spent >= (soft ?? Infinity) ? "warn" : "busy";
    return html`
      <div class="gauge">
        ${meter(hard ?? soft ?? spent, [[tone, spent]])}
        <span>${number(spent)}${hard !== undefined && ` of ${number(hard)}`} ${name} ${soft !== undefined && muted(`soft ${number(soft)}`)}</span>
      </div>`;
  });
}
