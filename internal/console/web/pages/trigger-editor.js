// Creating and editing a trigger.
import { exactDuration } from "../lib/format.js";
import { html } from "../lib/html.js";
import { indent, objectOf, parse } from "../lib/json.js";
import { create, save } from "../lib/named.js";
import { FieldError } from "../lib/values.js";
import { openDialog } from "../ui/dialog.js";
import { definitionInput, input, numberInput, row, select, textarea } from "../ui/fields.js";

export const OVERLAP = { allow: "Start another", skip: "Skip the new one", cancel: "Cancel the old one" };

/** @param {Api.TriggerSpec} spec */
function bodyOf({ event, if: condition, key, window, overlap, paused, start }) {
  return objectOf({ ...parse(JSON.stringify({ event, if: condition, key, window, overlap, paused }), { "*": true }), start });
}

/** @type {import("../lib/named.js").Kind<Api.Trigger>} */
export const TRIGGERS = { section: "triggers", shape: { start: true }, body: bodyOf };

/** @param {import("../lib/values.js").Values} values */
function readWindow(values) {
  const window = { quiet_ms: values.duration("quiet"), max_wait_ms: values.duration("max_wait"), max_size: values.number("max_size") };
  if (window.quiet_ms !== undefined || window.max_wait_ms !== undefined) return window;
  if (window.max_size !== undefined) throw new FieldError("quiet", "A window needs at least one of the two times.");
  return undefined;
}

/** @param {Api.Trigger} [trigger] none for a new one */
export function triggerDialog(trigger) {
  const { definition = '""', id = '""', input: given = "", ...others } = parse(trigger?.start ?? "{}", { "*": true });
  const texts = { input: indent(given), options: Object.keys(others).length ? indent(objectOf(others)) : "" };
  openDialog({
    title: trigger ? `Edit ${trigger.name}` : "New trigger", verb: trigger ? "Save" : "Create",
    body: () => [
      row(!trigger && input("Name", "name", { required: true }),
        input("Event", "event", { required: true, value: trigger?.event, placeholder: "github.push", hint: "A name, or a prefix that ends in *." })),
      input("If", "if", { value: String(trigger?.if ?? ""), placeholder: "${event.data.ref == 'main'}" }),
      row(input("Key", "key", { value: trigger?.key, placeholder: "The event’s key" }), select("If its last flow is live", "overlap", OVERLAP, { value: trigger?.overlap ?? "allow" })),
      row(definitionInput("trigger-definitions", { required: true, value: JSON.parse(definition), pointer: "/start/definition" }),
        input("Flow id", "id", { value: JSON.parse(id), placeholder: "Generated if empty", pointer: "/start/id" })),
      row(textarea("Input", "input", { value: texts.input, rows: "3", hint: "JSON with templates. The event’s data if empty.", pointer: "/start/input" }),
        textarea("Options", "options", { value: texts.options, rows: "3", hint: "JSON with version, labels, policy or webhook.", pointer: "/start" })),
      html`
        <fieldset>
          <legend>A window, to debounce or batch a key’s events</legend>
          ${row(input("Quiet for", "quiet", { value: exactDuration(trigger?.window?.quiet_ms ?? 0), placeholder: "No window", pointer: "/window" }),
            input("Longest wait", "max_wait", { value: exactDuration(trigger?.window?.max_wait_ms ?? 0), pointer: "/window/max_wait_ms" }),
            numberInput("Most events", "max_size", trigger?.window?.max_size, { min: "1", pointer: "/window/max_size" }))}
        </fieldset>`,
      trigger?.window && html`<small>Saving a change closes its open windows, which then start their flows.</small>`,
    ],
    submit: (values) => {
      const options = values.json("options") ?? "{}";
      if (options[0] !== "{") throw new FieldError("options", 'The options must be an object, such as {"labels": {"team": "billing"}}.');
      const start = objectOf({ ...parse(options, { "*": true }), definition: JSON.stringify(values.text("definition")), id: JSON.stringify(values.text("id")), input: values.json("input") });
      const condition = values.text("if");
      const spec = {
        event: values.required("event"), if: condition === "true" || (condition !== "false" && condition),
        // An empty key is not the same as none, and its field cannot tell them apart.
        key: values.text("key") ?? (trigger?.key === "" ? "" : undefined), window: readWindow(values), overlap: values.exact("overlap"), start,
      };
      return trigger ? save(TRIGGERS, values, trigger, (base) => ({ ...base, ...spec })) : create(TRIGGERS, values, bodyOf({ ...spec, paused: false }));
    },
  });
}
