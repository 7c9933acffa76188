// What can be done to a flow.
import { call, idempotencyKey, path } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { objectOf } from "../lib/json.js";
import { go, href } from "../lib/route.js";
import { button, report } from "../ui/actions.js";
import { deleteButton, openDialog } from "../ui/dialog.js";
import { checkbox, definitionInput, input, numberInput, row, suggestions, textarea } from "../ui/form.js";
import { isLive } from "./data.js";

/** @import {Flow} from "./data.js" */

/** @param {Flow} flow @param {string} verb @param {object} [body] */
const command = (flow, verb, body) => call(path`flows/${flow.id}/${verb}`, { method: "POST", body: JSON.stringify(body) });

/** Gives each request one idempotency key, so that submitting it again after a lost answer does nothing twice. */
function repeatablePost() {
  const keys = new Map();
  return (/** @type {string} */ route, /** @type {string | undefined} */ body) => {
    const request = `${route} ${body}`;
    if (!keys.has(request)) keys.set(request, idempotencyKey());
    return call(route, { method: "POST", body, headers: keys.get(request) });
  };
}

/** @param {string | undefined} text lines of key=value */
function readLabels(text) {
  return text?.split("\n").filter((line) => line.trim()).map((line) => {
    const at = line.indexOf("=");
    if (at < 0) throw new Error(`The label “${line}” needs a value. Write key=value.`);
    return [line.slice(0, at).trim(), line.slice(at + 1).trim()];
  });
}

/** @param {string} definition @param {number} [version] */
export function startDialog(definition, version) {
  const post = repeatablePost();
  openDialog({
    title: "Start a flow", verb: "Start",
    body: () => [
      row(definitionInput("start-definitions", { value: definition, required: true }), input("Id", "id", { placeholder: "Generated if empty" })),
      textarea("Input", "input", { rows: "8", placeholder: "{}", hint: "JSON." }),
      h("details", { open: Boolean(version) }, h("summary", null, "Version, webhook, labels and policy"), h("div.fields", null,
        row(numberInput("Version", "version", version, { min: "1", placeholder: "Newest" }), input("Webhook URL", "webhook")),
        row(textarea("Labels", "labels", { rows: "3", hint: "One key=value a line." }), textarea("Policy", "policy", { rows: "3", hint: "JSON." })))),
    ],
    submit: async (form) => {
      const [url, labels] = [form.text("webhook"), readLabels(form.text("labels"))];
      const body = objectOf({
        definition: JSON.stringify(form.text("definition")), id: JSON.stringify(form.text("id")), version: JSON.stringify(form.number("version")),
        webhook: JSON.stringify(url && { url }), labels: JSON.stringify(labels && Object.fromEntries(labels)),
        input: form.json("input"), policy: form.json("policy"),
      });
      // A start with an id is safe to repeat as it is.
      const flow = await (form.text("id") ? call("flows", { method: "POST", body }) : post("flows", body));
      go(href("flows", flow.id));
      return `Started ${flow.id}.`;
    },
  });
}

/** @param {Flow} flow @param {string} [name] */
export function signalDialog(flow, name = "") {
  const post = repeatablePost();
  const awaited = new Set(flow.waiting_on.filter((wait) => wait.reason === "signal").map((wait) => wait.detail));
  openDialog({
    title: "Send a signal", verb: "Send",
    body: () => [
      input("Name", "name", { value: name, required: true, list: "signals" }),
      suggestions("signals", [...awaited]),
      textarea("Payload", "payload", { autofocus: Boolean(name), placeholder: "null", hint: "JSON. It becomes the value of the step that waits." }),
    ],
    submit: async (form) => {
      await post(path`flows/${flow.id}/signals/${form.exact("name")}`, form.json("payload"));
      return `Sent ${form.exact("name")}.`;
    },
  });
}

/** @param {Flow} flow */
function cancelDialog(flow) {
  openDialog({
    title: `Cancel ${flow.id}?`, verb: "Cancel the flow", danger: true,
    body: () => [
      h("p", null, "Its work and its children stop. Then it compensates for what it has done, and ends."),
      checkbox("Force", "force", "Skip compensation, or abandon it if it has begun."),
    ],
    submit: async (form) => (isLive(await command(flow, "cancel", { force: form.checked("force") })) ? "Cancelling." : "The flow has ended."),
  });
}

/** @param {Flow} flow @param {string} [style] */
export function replayButton(flow, style) {
  return button("Replay", () => openDialog({
    title: `Replay ${flow.id}?`, verb: "Replay",
    body: () => [
      h("p", null, "Steps that succeeded and were not compensated keep their values. The rest run again."),
      checkbox("From the start", "start", "Run every step again, and repeat what they did."),
    ],
    submit: (form) => command(flow, "replay", form.checked("start") ? { from: "start" } : {}).then(() => "Replaying."),
  }), { role: "admin", style });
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
    ? h("div.actions", { key: "live" }, button("Signal", () => signalDialog(flow), { role: "start" }), pauseButton(flow), button("Cancel", () => cancelDialog(flow), { role: "start" }))
    : h("div.actions", { key: "ended" }, deleteButton("flows", flow.id, "The flow and its descendants are erased for good, with their history and payloads."), replayButton(flow));
}
