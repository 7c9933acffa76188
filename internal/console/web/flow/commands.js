// What can be done to a flow.
import { call, path, repeatablePost } from "../lib/api.js";
import { html } from "../lib/html.js";
import { button, report } from "../ui/actions.js";
import { confirm, deleteButton, openDialog } from "../ui/dialog.js";
import { checkbox, input, suggestions, textarea } from "../ui/fields.js";
import { isLive } from "./data.js";
import { migrateButton } from "./migrate.js";
import { replayButton } from "./replay.js";

/** @import {Flow} from "./data.js" */

/** @param {Flow} flow @param {string} verb @param {object} [body] */
const command = (flow, verb, body) => call(path`flows/${flow.id}/${verb}`, { method: "POST", body: JSON.stringify(body) });

/** @param {Flow} flow @param {string} [name] */
export function signalDialog(flow, name = "") {
  const post = repeatablePost();
  const awaited = new Set(flow.waiting_on.flatMap(({ reason, detail, options }) =>
    options?.flatMap(({ signal }) => signal ?? []) ?? (reason === "signal" ? [detail] : [])));
  openDialog({
    title: "Send a signal", verb: "Send",
    body: () => [
      input("Name", "name", { value: name, required: true, list: "signals" }),
      suggestions("signals", [...awaited]),
      textarea("Payload", "payload", { autofocus: Boolean(name), placeholder: "null", hint: "JSON. It becomes the value of the step that waits." }),
    ],
    submit: async (values) => {
      await post(path`flows/${flow.id}/signals/${values.required("name")}`, values.json("payload"));
      return `Sent ${values.required("name")}.`;
    },
  });
}

/** @param {Flow} flow */
function cancelDialog(flow) {
  openDialog({
    title: `Cancel ${flow.id}?`, verb: "Cancel the flow", danger: true,
    body: () => [
      html`<p>Its work and its children stop. Then it compensates for what it has done, and ends.</p>`,
      checkbox("Force", "force", "Skip compensation, or abandon it if it has begun."),
    ],
    submit: async (values) => (isLive(await command(flow, "cancel", { force: values.checked("force") })) ? "Cancelling." : "The flow has ended."),
  });
}

/** For a flow that is being cancelled already. @param {Flow} flow */
export function forceButton(flow) {
  const submit = () => command(flow, "cancel", { force: true }).then(() => "Forced the cancel.");
  const ask = () => confirm(`Force ${flow.id} to end?`, "Its compensation is abandoned. Whatever it has not undone yet, someone must undo by hand.", "Force it to end", submit);
  return button("Force it to end", ask, { role: "start" });
}

/** @param {Flow} flow @param {string} [style] */
export function pauseButton(flow, style) {
  const [text, verb, done] = flow.status === "paused" ? ["Resume", "resume", "Resumed."] : ["Pause", "pause", "Paused."];
  return button(text, () => report(command(flow, verb), done), { role: "admin", style });
}

/** @param {Flow} flow */
export function commandButtons(flow) {
  // The keys keep a focused button from turning into another command when the flow ends.
  return isLive(flow)
    ? html`<div class="actions" key="live">
        ${button("Signal", () => signalDialog(flow), { role: "start" })}${pauseButton(flow)}${migrateButton(flow)}
        ${button("Cancel", () => cancelDialog(flow), { role: "start", off: flow.stopping === "cancelling" && "It is being cancelled already." })}
      </div>`
    : html`<div class="actions" key="ended">
        ${deleteButton("flows", flow.id, "The flow and its descendants are erased for good, with their history and payloads.")}${replayButton(flow)}
      </div>`;
}
