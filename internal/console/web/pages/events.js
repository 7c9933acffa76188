// Events, and what each of them did.
import { path, send, watch } from "../lib/api.js";
import { capital, count, dateTime, number, relative } from "../lib/format.js";
import { html } from "../lib/html.js";
import { indent, objectOf } from "../lib/json.js";
import { go, href, param } from "../lib/route.js";
import { FieldError } from "../lib/values.js";
import { button } from "../ui/actions.js";
import { openDialog } from "../ui/dialog.js";
import { bound, filters, input, row, textarea, timeFilter } from "../ui/fields.js";
import { code, empty, facts, heading, link, loadedPage, muted, nameLink, nameText, notice, panel, when } from "../ui/parts.js";
import { payload } from "../ui/payload.js";
import { badge } from "../ui/status.js";
import { paged, table, watchPage } from "../ui/table.js";

const SHAPE = /** @type {const} */ ({ data: true });
const PREVIEW_CHARS = 200;

/** @param {{name?: string, key?: string, data?: Api.Raw}} like @param {string} [text] @param {string} [style] */
export const publishButton = (like, text = "Publish an event", style = "primary") => button(text, () => publishDialog(like), { role: "start", style });

/** @param {{name?: string, key?: string, data?: Api.Raw}} like */
function publishDialog({ name = "", key = "", data = "" }) {
  // With an id of its own, an event that is sent again after a lost answer is published once.
  const ids = new Map();
  const indented = indent(data);
  openDialog({
    title: "Publish an event", verb: "Publish",
    body: () => [
      row(input("Name", "name", { value: name, required: true, placeholder: "payment.succeeded" }), input("Key", "key", { value: key, placeholder: "What it is about" })),
      textarea("Data", "data", { value: indented, rows: "8", placeholder: "null", hint: "JSON." }),
      input("Id", "id", { placeholder: "Generated if empty", hint: "A second event with the same id does nothing." }),
    ],
    submit: async (values) => {
      const members = { name: JSON.stringify(values.text("name")), key: JSON.stringify(values.text("key")), data: values.json("data") };
      const text = objectOf(members);
      if (!ids.has(text)) ids.set(text, `console-${crypto.getRandomValues(new Uint32Array(3)).join("")}`);
      const id = values.text("id") ?? ids.get(text);
      const response = await send("events", { method: "POST", body: objectOf({ ...members, id: JSON.stringify(id) }) });
      if (response.status === 200 && values.text("id")) {
        throw new FieldError("id", `Nothing was published: an event with this id was published ${relative((await response.json()).at)}.`);
      }
      go(href("events", id));
      return `Published ${values.text("name")}.`;
    },
  });
}

export function eventsPage() {
  const query = { name: param("name"), key: param("key"), after: param("after"), before: param("before") };
  return [
    heading("Events", { about: "Things that happened. They wake the flows that wait for them, and set off triggers.", actions: publishButton(query) }),
    filters(input("Name", "name", { type: "search", placeholder: "The whole name", ...bound("name") }), input("Key", "key", bound("key")), timeFilter("After", "after"), timeFilter("Before", "before")),
    paged(watchPage("events", { query, shape: { items: { "*": SHAPE } } }), (/** @type {Api.Published[]} */ events) => table(events, (e) => `${e.id} ${e.at}`, [
      ["Name", (e) => html`<a class="name" href=${href("events", e.id)} title=${e.name}>${e.name}</a>`],
      ["Key", (e) => e.key && nameText(e.key), "short"],
      ["Data", (e) => e.data !== "null" && html`<code class="line muted">${e.data.slice(0, PREVIEW_CHARS)}</code>`, "grow"],
      ["Id", (e) => muted(nameText(e.id)), "extra short"],
      ["Published", (e) => when(e.at), "figure"],
    ]), Object.values(query).some(Boolean)
      ? empty("No event matches", "A name or a key must match exactly.")
      : empty("No events yet", "Publish one here, from your program, or through a ", link(href("sources"), "source"), ".")),
  ];
}

/** @param {Api.EventDetail} event */
function effects({ effects: shown, effect_counts: counts, pending_triggers: pending }) {
  const total = Object.values(counts).reduce((sum, n) => sum + n, 0);
  return [
    pending > 0 && notice("busy", `${count(pending, "trigger")} ${pending === 1 ? "has" : "have"} yet to handle it.`),
    shown.length > 0 && table(shown, (e) => shown.indexOf(e), [
      ["Effect", (e) => badge(e.kind)],
      ["Trigger", (e) => e.trigger && nameLink("triggers", e.trigger), "short"],
      ["Flow", (e) => e.flow_id && nameLink("flows", e.flow_id), "short"],
      ["Detail", (e) => (e.kind === "woke" ? ["At ", link(href("flows", e.flow_id, { step: e.detail }), e.detail)] : capital(e.detail)), "grow"],
    ]),
    total > shown.length && muted(`The first ${number(shown.length)} of ${number(total)}.`),
    total + pending === 0 && empty("It has done nothing so far", "No ", link(href("triggers"), "trigger"), " matched its name, and no wait for its name and key has taken it."),
  ];
}

/** @param {string} id */
export function eventPage(id) {
  return loadedPage(watch(path`events/${id}`, { shape: SHAPE }), (/** @type {Api.EventDetail} */ e) => [
    heading(e.name, { section: "events", actions: publishButton(e, "Publish another like it", "") }),
    facts([["Key", e.key && link(href("events", "", { key: e.key }), e.key)], ["Published", [dateTime(e.at), " ", muted(when(e.at))]], ["Id", code(e.id)],
      ["Effects", Object.entries(e.effect_counts).filter(([, n]) => n > 0).map(([kind, n]) => `${number(n)} ${kind}`).join(", ")]]),
    html`<div class="split"><div class="stack">${effects(e)}</div>${panel("What it carries", payload("Data", e.data))}</div>`,
  ]);
}
