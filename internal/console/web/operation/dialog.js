// Asking for an operation. A dry run counts what it would do before it can be confirmed.
import { call, path, repeatablePost } from "../lib/api.js";
import { queryOf } from "../lib/filter.js";
import { capital, count } from "../lib/format.js";
import { html } from "../lib/html.js";
import { objectOf } from "../lib/json.js";
import { redraw, use } from "../lib/live.js";
import { go, href } from "../lib/route.js";
import { FieldError, Values } from "../lib/values.js";
import { button } from "../ui/actions.js";
import { conditionChips } from "../ui/conditions.js";
import { openDialog } from "../ui/dialog.js";
import { numberInput } from "../ui/fields.js";
import { muted, notice } from "../ui/parts.js";
import { ACTIONS } from "./actions.js";
import { SHAPE, outcome, problemTable, progressMeter, progressText } from "./progress.js";

/** @typedef {{filter: Api.FlowFilter, ids?: undefined} | {ids: string[], filter?: undefined}} Target */

const POLL_MS = 500;
const PROBLEMS_SHOWN = 3;

/** Runs a dry run once and follows it. One that is no longer on show is stopped. @param {string} body */
function dryRun(body) {
  /** @type {import("../lib/live.js").Loader<Api.Operation>} */
  const load = async ({ signal, previous }) => {
    if (previous) return previous.status === "running" ? call(path`operations/${previous.id}`, { shape: SHAPE, signal }) : previous;
    const begun = await call("operations", { method: "POST", body, shape: SHAPE });
    // If this fails, the dry run only goes on to its end.
    const stop = () => begun.status === "running" && call(path`operations/${begun.id}/cancel`, { method: "POST" }).catch(() => {});
    if (signal.aborted) stop();
    else signal.addEventListener("abort", stop);
    return begun;
  };
  const resource = use(`dry run ${body}`, load, { every: POLL_MS });
  if (resource.error || (resource.value && resource.value.status !== "running")) resource.options.every = undefined;
  return resource;
}

/** @param {import("../lib/live.js").Resource<Api.Operation>} resource */
function preview({ value: o, error }) {
  if (error) return notice("bad", "The dry run failed. ", capital(error.message));
  if (!o) return html`<div class="loading">Counting…</div>`;
  return [
    outcome(o, true),
    o.status === "running"
      ? html`<div class="gauge">${progressMeter(o)}${muted(`Still counting: ${progressText(o)}`)}</div>`
      : muted(`A dry run of ${count(o.total, "flow")}. Nothing has changed yet.`),
    o.problems.length > 0 && problemTable(o.problems.slice(0, PROBLEMS_SHOWN)),
  ];
}

/** @param {Api.Action} name @param {Target} target */
function operationDialog(name, { filter, ids }) {
  const action = ACTIONS[name];
  const post = repeatablePost();
  const chosen = { action: JSON.stringify(name), filter: JSON.stringify(filter), ids: JSON.stringify(ids) };
  let counted = action.dryOptions ?? (action.options && "{}");
  const watchDryRun = () => dryRun(objectOf({ ...chosen, options: counted, dry_run: "true" }));
  /** Returns whether the options differ from those that were counted. @param {Values} values */
  const recount = (values) => {
    const before = counted;
    counted = action.dryOptions ?? action.options?.(values);
    redraw();
    return counted !== before;
  };
  /** @param {Event} event */
  const onChange = ({ target }) => {
    try {
      recount(new Values(/** @type {HTMLFormElement} */ (/** @type {HTMLInputElement} */ (target).form)));
    } catch (error) {
      if (!(error instanceof FieldError)) throw error; // submitting shows it beside its field
    }
  };
  const fields = () => html`<div class="fields" onChange=${onChange}>${action.fields?.()}</div>`;

  openDialog({
    title: `${action.verb}: ${ids ? count(ids.length, "chosen flow") : "all flows that match"}`, verb: name === "cancel" ? "Cancel the flows" : action.verb, danger: action.danger,
    body: () => [
      html`<p>${action.about}</p>`,
      filter && conditionChips(queryOf(filter)),
      name !== "replay" && action.fields && fields(),
      html`<div class="fields preview" aria-live="polite">${preview(watchDryRun())}</div>`,
      numberInput("Flows a second", "per_second", undefined, { min: "0.001", step: "any", placeholder: "No limit", hint: "A limit spares a service that has just come back." }),
      name === "replay" && html`<details><summary>From another step, or on another version</summary>${fields()}</details>`,
    ],
    off: () => {
      const { value, error } = watchDryRun();
      if (error) return "The dry run failed.";
      if (!value || value.selecting || (value.status === "running" && value.done === 0)) return "Wait for the dry run’s count.";
      return value.done === 0 && `No flow would be ${action.done}.`;
    },
    submit: async (values) => {
      if (recount(values)) throw new Error("The options have changed. Look at the new count, then confirm.");
      const operation = await post("operations", objectOf({ ...chosen, options: action.options?.(values), per_second: JSON.stringify(values.number("per_second")) }));
      go(href("operations", operation.id));
    },
  });
}

/** @param {Api.Action} name @param {Target} target @param {string} [style] */
export const operationButton = (name, target, style) => button(ACTIONS[name].verb, () => operationDialog(name, target), { role: "admin", style });
