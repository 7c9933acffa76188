// Replaying an ended flow, with the plan shown first.
import { call, path } from "../lib/api.js";
import { count, number } from "../lib/format.js";
import { html } from "../lib/html.js";
import { objectOf } from "../lib/json.js";
import { redraw } from "../lib/live.js";
import { button } from "../ui/actions.js";
import { openDialog } from "../ui/dialog.js";
import { input, row, select, textarea, valueOf } from "../ui/fields.js";
import { muted, toned } from "../ui/parts.js";
import { watchOutline } from "./data.js";
import { notReady, otherVersions, passedOver, planView, stepList, watchPlan } from "./plan.js";
import { itemOf, standingOf } from "./standing.js";

/** @import {Flow} from "./data.js" */
/** @typedef {{mode: string, step: string, version: string}} Choice */

const MODES = {
  failed: "Run again what failed",
  from: "Run again from a step",
  skip: "Count a failed step as succeeded",
  start: "Run again from the start",
};

/** @param {Choice} choice @param {Api.Raw} [output] of the step that counts as succeeded */
const bodyOf = ({ mode, step, version }, output = "null") => objectOf({
  from: mode === "start" ? '"start"' : undefined,
  from_step: mode === "from" ? JSON.stringify(step) : undefined,
  outputs: mode === "skip" ? `{${JSON.stringify(step)}:${output}}` : undefined,
  version: version || undefined,
});

/** @param {Flow} flow @param {Api.ReplayPlan} plan */
function planText(flow, { steps, total, passed_over }) {
  const top = watchOutline(flow, "").value;
  /** @param {string} step */
  const lastTime = (step) => {
    const state = top && !itemOf(step) && standingOf(flow, step, top, top).state;
    return state === "completed" ? toned("warn", "succeeded, so its work is repeated") : state && state !== "loading" && muted(state);
  };
  return [
    total === 0 ? html`<p>No step that has run will run again.</p>` : [
      html`<p><strong>${count(total, "step")} will run again</strong>${total > steps.length && `. These are the first ${number(steps.length)}`}:</p>`,
      stepList(steps, lastTime),
    ],
    passedOver(passed_over),
    html`<p class="muted">The other steps that have run keep their values. Those that were not reached run for the first time.</p>`,
  ];
}

/** @param {Flow} flow @param {keyof typeof MODES} mode @param {string} step */
export function replayDialog(flow, mode, step) {
  /** @type {Choice} */
  const choice = { mode, step, version: "" };
  const initial = { ...choice };
  /** @param {keyof Choice} name */
  const tracked = (name) => ({ value: name === "step" ? undefined : initial[name], onInput: (/** @type {Event} */ event) => [(choice[name] = valueOf(event).trim()), redraw()] });
  const namesStep = () => choice.mode === "from" || choice.mode === "skip";
  const plan = () => watchPlan(flow, "replay-plan", bodyOf(choice));
  const stepMissing = () => namesStep() && !choice.step && "Name a step.";
  openDialog({
    title: `Replay ${flow.id}?`, verb: "Replay",
    body: () => [
      row(select("What to do", "mode", MODES, tracked("mode")),
        select("On", "version", [["", `Version ${flow.version}, as before`], ...otherVersions(flow)], tracked("version"))),
      namesStep() && input("Step", "from_step", { ...tracked("step"), defaultValue: choice.step, required: true, hint: "A path, such as rows[3].send." }),
      choice.mode === "skip" && textarea("Its value", "outputs", { rows: "3", placeholder: "null", hint: "JSON. Later steps read it." }),
      !stepMissing() && planView(plan(), (value) => planText(flow, value)),
    ],
    off: () => stepMissing() || notReady(plan()),
    submit: async (values) => {
      await call(path`flows/${flow.id}/replay`, { method: "POST", body: bodyOf(choice, values.json("outputs")) });
      return "Replaying.";
    },
  });
}

/** @param {Flow} flow @param {string} [style] */
export const replayButton = (flow, style) => button("Replay", () => replayDialog(flow, "failed", flow.error?.step ?? ""), { role: "admin", style });
