// The dialogs that create and change a budget.
import { exactDuration } from "../lib/format.js";
import { html } from "../lib/html.js";
import { own } from "../lib/json.js";
import { redraw } from "../lib/live.js";
import { create, save } from "../lib/named.js";
import { param } from "../lib/route.js";
import { FieldError } from "../lib/values.js";
import { button } from "../ui/actions.js";
import { openDialog } from "../ui/dialog.js";
import { input, numberInput, row, select } from "../ui/fields.js";
import { newKey, withOverride } from "./keyed.js";

/** @import {Values} from "../lib/values.js" */

export const WHEN_SPENT = { fail: "Steps fail", defer: "Tasks wait" };

/** @type {import("../lib/named.js").Kind<Api.Budget>} */
export const BUDGETS = {
  section: "budgets",
  body: ({ dimensions, reset_every_ms, on_exhausted, overrides }) => JSON.stringify({ dimensions, reset_every_ms, on_exhausted, overrides }),
};

/** The levels that hold for a key. @param {Api.Budget} budget @param {string} key */
export const levelsOf = (budget, key) => ({ ...budget.dimensions, ...own(budget.overrides, key)?.dimensions });

/** Reads the levels of one row, or nothing if the row is empty. @param {Values} values @param {number} i */
function readRow(values, i) {
  const [hard, soft] = [values.number(`hard${i}`), values.number(`soft${i}`)];
  if (hard === undefined && soft === undefined) {
    if (values.text(`dimension${i}`)) throw new FieldError(`hard${i}`, "Give a hard level, a soft one or both.");
    return undefined;
  }
  if ((soft ?? 0) > (hard ?? Infinity)) throw new FieldError(`soft${i}`, "The soft level is the earlier warning, so it cannot be above the hard one.");
  return { name: values.required(`dimension${i}`), hard, soft };
}

/** Makes the rows that edit levels, and reads them back. @param {Api.Dimensions} dimensions @param {Api.Dimensions} [fixed] those that cannot be renamed or removed */
function levelFields(dimensions, fixed) {
  const rows = Object.entries(dimensions);
  const add = () => rows.push(["", {}]);
  if (rows.length === 0) add();
  return {
    view: () => [
      rows.map(([name, { hard, soft }], i) => row(
        input("Dimension", `dimension${i}`, { value: name, placeholder: "tokens", readOnly: Boolean(own(fixed, name)), pointer: `/dimensions${i ? `/${name}` : ""}` }),
        numberInput("Hard level", `hard${i}`, hard, { step: "any" }),
        numberInput("Soft level", `soft${i}`, soft, { step: "any" }))),
      html`<div class="actions">${button("Add a dimension", () => [add(), redraw()], { style: "small" })}${!fixed && html`<small>Empty a row to remove it.</small>`}</div>`,
    ],
    /** @param {Values} values */
    read(values) {
      /** @type {Map<string, Api.Dimensions[string]>} */
      const given = new Map();
      rows.forEach((_, i) => {
        const found = readRow(values, i);
        if (found && given.has(found.name)) throw new FieldError(`dimension${i}`, `${found.name} is given twice.`);
        if (found) given.set(found.name, { hard: found.hard, soft: found.soft });
      });
      if (given.size === 0) throw new FieldError("dimension0", "A budget needs a dimension, such as tokens.");
      return [...given];
    },
  };
}

/** @param {Api.Budget} [budget] none for a new one */
export function editDialog(budget) {
  const fields = levelFields(budget?.dimensions ?? {});
  openDialog({
    title: budget ? `Edit ${budget.name}` : "New budget", verb: budget ? "Save" : "Create",
    body: () => [
      budget ? html`<p>Usage is kept. Raising a hard level wakes the tasks that wait on it.</p>` : input("Name", "name", { required: true }),
      fields.view(),
      row(input("Resets every", "reset_every_ms", { value: exactDuration(budget?.reset_every_ms ?? 0), hint: "Such as 1d. Never, if empty." }),
        select("When spent", "on_exhausted", WHEN_SPENT, { value: budget?.on_exhausted ?? "fail" })),
    ],
    submit: (values) => {
      const spec = { dimensions: Object.fromEntries(fields.read(values)), reset_every_ms: values.duration("reset_every_ms"), on_exhausted: values.exact("on_exhausted") };
      return budget ? save(BUDGETS, values, budget, (base) => ({ ...base, ...spec })) : create(BUDGETS, values, JSON.stringify(spec));
    },
  });
}

/** @param {Api.Budget} budget @param {string} [key] none asks for one */
export function overrideDialog(budget, key) {
  const fields = levelFields(key === undefined ? budget.dimensions : levelsOf(budget, key), budget.dimensions);
  /** An override replaces both levels of a dimension, so both are sent. @param {Values} values */
  const read = (values) => {
    const differing = fields.read(values).filter(([name, { hard, soft }]) => hard !== own(budget.dimensions, name)?.hard || soft !== own(budget.dimensions, name)?.soft);
    if (differing.length === 0) throw new FieldError("hard0", "These are the budget’s own levels. Change one.");
    return { dimensions: Object.fromEntries(differing) };
  };
  openDialog({
    title: `Override ${budget.name} for ${key ?? "a key"}`, verb: "Save",
    body: () => [
      html`<p>These are the key’s present levels. A dimension that matches the budget’s goes on following it.</p>`,
      key === undefined && input("Key", "key", { required: true, value: param("key"), pointer: "/overrides" }),
      fields.view(),
    ],
    submit: (values) => save(BUDGETS, values, budget, (base) => withOverride(base, key ?? newKey(base, values), read(values))),
  });
}
