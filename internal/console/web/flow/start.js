// Starting a flow.
import { repeatablePost, send } from "../lib/api.js";
import { relative } from "../lib/format.js";
import { html } from "../lib/html.js";
import { objectOf } from "../lib/json.js";
import { go, href } from "../lib/route.js";
import { FieldError } from "../lib/values.js";
import { openDialog } from "../ui/dialog.js";
import { definitionInput, input, numberInput, row, textarea } from "../ui/fields.js";

/** @param {string | undefined} text lines of key=value */
function readLabels(text) {
  return text?.split("\n").filter((line) => line.trim()).map((line) => {
    const at = line.indexOf("=");
    if (at < 0) throw new FieldError("labels", `The label “${line}” needs a value. Write key=value.`);
    return [line.slice(0, at).trim(), line.slice(at + 1).trim()];
  });
}

/** @param {import("../lib/values.js").Values} values */
function readCoalesce(values) {
  const [key, delay] = [values.text("coalesce"), values.duration("delay")];
  if (!key && delay !== undefined) throw new FieldError("coalesce", "A coalescing delay needs a key.");
  return key ? { key, delay_ms: delay } : undefined;
}

/** @param {string} body */
async function startCoalesced(body) {
  const response = await send("flows", { method: "POST", body });
  const { id } = await response.json();
  go(href("flows", id));
  return response.status === 201 ? `Started ${id}.` : `No new flow was started. This start was folded into ${id}, which has not begun.`;
}

/** A start with an id is safe to repeat as it is. @param {string} body @returns {Promise<Api.Flow>} */
async function startWithId(body) {
  const response = await send("flows", { method: "POST", body }).catch((error) => {
    throw ["flow_id_conflict", "invalid_flow_id"].includes(error.problem.code) ? new FieldError("id", `Nothing was started: ${error.message}`) : error;
  });
  const flow = await response.json();
  if (response.status === 201) return flow;
  throw new FieldError("id", `Nothing was started: a flow with this id and input was started ${relative(flow.created_at)}. Its status is ${flow.status}.`);
}

/** @param {string} definition @param {number} [version] */
export function startDialog(definition, version) {
  const post = repeatablePost();
  openDialog({
    title: "Start a flow", verb: "Start",
    body: () => [
      row(definitionInput("start-definitions", { value: definition, required: true }), input("Id", "id", { placeholder: "Generated if empty" })),
      textarea("Input", "input", { rows: "8", placeholder: "null", hint: "JSON. Left empty, the input is null." }),
      html`
        <details open=${Boolean(version)}>
          <summary>More options</summary>
          <div class="fields">
            ${row(numberInput("Version", "version", version, { min: "1", placeholder: "Newest" }), input("Input type", "input_type"))}
            ${input("Webhook URL", "webhook")}
            ${row(textarea("Labels", "labels", { rows: "3", hint: "One key=value a line." }), textarea("Policy", "policy", { rows: "3", hint: "JSON." }))}
            ${row(input("Coalescing key", "coalesce", { hint: "Starts with one key share a flow until it begins." }),
              input("Coalescing delay", "delay", { placeholder: "30s", hint: "How long it waits for more starts.", pointer: "/coalesce/delay_ms" }))}
          </div>
        </details>`,
    ],
    submit: async (values) => {
      const [url, labels] = [values.text("webhook"), readLabels(values.text("labels"))];
      const coalesce = readCoalesce(values);
      const body = objectOf({
        definition: JSON.stringify(values.text("definition")), id: JSON.stringify(values.text("id")), version: JSON.stringify(values.number("version")),
        webhook: JSON.stringify(url && { url }), labels: JSON.stringify(labels && Object.fromEntries(labels)),
        input: values.json("input"), policy: values.json("policy"),
        input_type: JSON.stringify(values.text("input_type")), coalesce: JSON.stringify(coalesce),
      });
      if (coalesce) return startCoalesced(body);
      const flow = await (values.text("id") ? startWithId(body) : post("flows", body));
      go(href("flows", flow.id));
      return `Started ${flow.id}.`;
    },
  });
}
