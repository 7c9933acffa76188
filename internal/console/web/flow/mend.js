// What can be done to one step.
import { call, path } from "../lib/api.js";
import { html } from "../lib/html.js";
import { objectOf } from "../lib/json.js";
import { button, report } from "../ui/actions.js";
import { openDialog } from "../ui/dialog.js";
import { checkbox, input, textarea } from "../ui/fields.js";
import { isLive } from "./data.js";
import { replayDialog } from "./replay.js";

/** @import {Flow} from "./data.js" */

const SMALL = /** @type {const} */ ({ role: "admin", style: "small" });

/** @param {Flow} flow @param {string} step @param {string} verb @param {string} [body] */
const mend = (flow, step, verb, body) => call(path`flows/${flow.id}/steps/${step}/${verb}`, { method: "POST", body });

/** @param {Api.Wait} wait */
const sideEffect = ({ reason }) => (reason === "running" ? " Its worker loses the task." : reason === "child" && " Its child is cancelled.");

/** @param {Flow} flow @param {Api.Wait} wait */
function completeDialog(flow, wait) {
  openDialog({
    title: `Complete ${wait.step} by hand?`, verb: "Complete the step",
    body: () => [
      html`<p>The step ends now, and the flow goes on as if it had succeeded.${sideEffect(wait)}</p>`,
      textarea("Its value", "output", { placeholder: "null", hint: "JSON. Later steps read it as it is." }),
      checkbox("Its work was done elsewhere", "compensate", "If the flow is given up later, the step is compensated."),
    ],
    submit: async (values) => {
      await mend(flow, wait.step, "complete", objectOf({ output: values.json("output"), compensate: String(values.checked("compensate")) }));
      return `Completed ${wait.step}.`;
    },
  });
}

/** @param {Flow} flow @param {Api.Wait} wait */
function failDialog(flow, wait) {
  openDialog({
    title: `Fail ${wait.step} by hand?`, verb: "Fail the step", danger: true,
    body: () => [
      html`<p>The step is not retried. Unless something catches the failure, the flow compensates and fails.${sideEffect(wait)}</p>`,
      input("Message", "message", { placeholder: "Why it failed" }),
      input("Category", "category", { placeholder: "manual" }),
    ],
    submit: async (values) => {
      await mend(flow, wait.step, "fail", JSON.stringify({ message: values.text("message"), category: values.text("category") }));
      return `Failed ${wait.step}.`;
    },
  });
}

/** Is shown only for a step that backs off or is deferred. @param {Flow} flow @param {Api.Wait} wait @param {string} style */
export const retryButton = (flow, { step, reason }, style) =>
  ["retry", "deferred"].includes(reason) && button("Retry now", () => report(mend(flow, step, "retry"), `Retrying ${step}.`), { role: "admin", style });

/** @param {Flow} flow @param {string} step @param {import("./standing.js").Standing} standing */
export function stepButtons(flow, step, { wait, ending }) {
  if (wait) {
    return html`
      <div class="actions" key="open ${step}">
        ${retryButton(flow, wait, "small")}${button("Complete", () => completeDialog(flow, wait), SMALL)}${button("Fail", () => failDialog(flow, wait), SMALL)}
      </div>`;
  }
  const isHandler = /\.(catch|compensate(~\d+)?)\./.test(step); // it runs only when its step calls for it
  if (isLive(flow) || flow.earlier || !ending || isHandler) return null;
  // A step that holds others fails with the error of one inside it.
  const ownFailure = ending.type === "step_failed" && ending.error?.step === step;
  return html`
    <div class="actions" key="ended ${step}">
      ${button("Replay from here", () => replayDialog(flow, "from", step), SMALL)}
      ${ownFailure && button("Count as succeeded", () => replayDialog(flow, "skip", step), SMALL)}
    </div>`;
}
