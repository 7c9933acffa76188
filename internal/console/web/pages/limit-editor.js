// The dialogs that create and change a limit.
import { exactDuration } from "../lib/format.js";
import { html } from "../lib/html.js";
import { own } from "../lib/json.js";
import { create, save } from "../lib/named.js";
import { param } from "../lib/route.js";
import { FieldError } from "../lib/values.js";
import { openDialog } from "../ui/dialog.js";
import { input, numberInput, row } from "../ui/fields.js";
import { newKey, withOverride } from "./keyed.js";

/** @import {Values} from "../lib/values.js" */

/** Each figure, and the first of its fields. */
const FIGURES = /** @type {const} */ ([["concurrency", "concurrency"], ["rate", "count"], ["breaker", "failures"]]);

/** @type {import("../lib/named.js").Kind<Api.Limit>} */
export const LIMITS = { section: "limits", body: ({ concurrency, rate, breaker, overrides }) => JSON.stringify({ concurrency, rate, breaker, overrides }) };

/** @param {Api.Figures} figures @param {string} [within] the pointer of the figures in the request */
function figureFields({ concurrency, rate, breaker }, within = "") {
  /** @param {string} label @param {string} name @param {number | undefined} ms @param {string} member @param {string} hint */
  const time = (label, name, ms, member, hint) => input(label, name, { value: exactDuration(ms ?? 0), pointer: within + member, hint });
  return html`
    ${numberInput("Concurrency", "concurrency", concurrency, { pointer: `${within}/concurrency`, hint: "Tasks at once. 0 holds everything." })}
    ${row(numberInput("Rate", "count", rate?.count, { min: "1", pointer: `${within}/rate`, hint: "Tasks that may start in that time." }),
      time("Per", "per", rate?.per_ms, "/rate/per_ms", "A time, such as 1s, 1m or 24h."))}
    <fieldset>
      <legend>Breaker</legend>
      ${row(numberInput("Failures", "failures", breaker?.failures, { min: "1", pointer: `${within}/breaker`, hint: "Retryable failures that open it." }),
        time("Within", "within", breaker?.per_ms, "/breaker/per_ms", "The time in which they are counted."),
        time("Open for", "open", breaker?.open_ms, "/breaker/open_ms", "How long it holds the key’s tasks."))}
    </fieldset>`;
}

/** @param {Values} values @returns {Api.Figures} */
function readFigures(values) {
  const [per, within, open] = ["per", "within", "open"].map((name) => values.duration(name) ?? 0);
  const [count, failures] = ["count", "failures"].map((name) => values.number(name) ?? 0);
  const rated = values.together(["count", "per"], "A rate needs both a number and a time, such as 100 per 1m.");
  const breaks = values.together(["failures", "within", "open"], "A breaker needs all three figures.");
  const concurrency = values.number("concurrency");
  if (concurrency === undefined && !rated && !breaks) throw new FieldError("concurrency", "Give a concurrency, a rate or a breaker.");
  return { concurrency, rate: rated ? { count, per_ms: per } : undefined, breaker: breaks ? { failures, per_ms: within, open_ms: open } : undefined };
}

/** @param {Api.Limit} [limit] none for a new one */
export function editDialog(limit) {
  openDialog({
    title: limit ? `Edit ${limit.name}` : "New limit", verb: limit ? "Save" : "Create",
    body: () => [
      limit ? html`<p>These hold for each key separately. The change applies at once, and stops no running task.</p>` : input("Name", "name", { required: true }),
      figureFields(limit ?? {}),
    ],
    submit: (values) => (limit ? save(LIMITS, values, limit, (base) => ({ ...base, ...readFigures(values) })) : create(LIMITS, values, JSON.stringify(readFigures(values)))),
  });
}

/** Whether two figures are the same, whatever the order of their members. @param {unknown} a @param {unknown} b */
const same = (a, b) => JSON.stringify(a, Object.keys(a ?? {}).sort()) === JSON.stringify(b, Object.keys(b ?? {}).sort());

/** Keeps the figures that differ from the limit's own, so that the others go on following it. @param {Api.Limit} limit @param {Values} values */
function readOverride(limit, values) {
  const figures = readFigures(values);
  const differing = FIGURES.filter(([figure]) => !same(figures[figure], limit[figure]));
  const emptied = differing.find(([figure]) => figures[figure] === undefined);
  if (emptied) throw new FieldError(emptied[1], `An override can change the limit’s ${emptied[0]}, but not take it away.`);
  if (differing.length === 0) throw new FieldError("concurrency", "These are the limit’s own figures. Change one.");
  return Object.fromEntries(differing.map(([figure]) => [figure, figures[figure]]));
}

/** @param {Api.Limit} limit @param {string} [key] none asks for one */
export function overrideDialog(limit, key) {
  openDialog({
    title: `Override ${limit.name} for ${key ?? "a key"}`, verb: "Save",
    body: () => [
      html`<p>These are the key’s present figures. Those that match the limit’s go on following it.</p>`,
      key === undefined && input("Key", "key", { required: true, value: param("key"), pointer: "/overrides" }),
      figureFields({ ...limit, ...(key !== undefined && own(limit.overrides, key)) }, `/overrides/${key?.replaceAll("~", "~0").replaceAll("/", "~1")}`),
    ],
    submit: (values) => save(LIMITS, values, limit, (base) => withOverride(base, key ?? newKey(base, values), readOverride(limit, values))),
  });
}
