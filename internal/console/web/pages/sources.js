// Sources: the URLs that other services post their events to.
import { path, watch } from "../lib/api.js";
import { html } from "../lib/html.js";
import { own } from "../lib/json.js";
import { redraw } from "../lib/live.js";
import { create, save } from "../lib/named.js";
import { href } from "../lib/route.js";
import { button, copyButton, linkButton } from "../ui/actions.js";
import { copyable } from "../ui/copyable.js";
import { deleteButton, openDialog } from "../ui/dialog.js";
import { input, row, select, suggestions, valueOf } from "../ui/fields.js";
import { code, empty, facts, heading, loadedPage, muted, nameLink, notice, panel, toned, when } from "../ui/parts.js";
import { paged, table, watchPage } from "../ui/table.js";

const VERIFY = { github: "GitHub", stripe: "Stripe", slack: "Slack", standard: "Standard Webhooks or Svix", hmac: "An HMAC in a header", none: "Only the URL" };
/** What follows the source's name in its events' names. @type {Record<string, string>} */
const SUFFIXES = { github: ".{X-GitHub-Event}", stripe: ".{type}", slack: ".{event type}", standard: ".{type}" };
const MAX_SUGGESTIONS = 1000;

/** @param {Api.SourceSpec} spec */
const bodyOf = ({ verify, secret, header, algorithm, encoding, prefix, event }) => JSON.stringify({ verify, secret, header, algorithm, encoding, prefix, event });

/** @type {import("../lib/named.js").Kind<Api.Source>} */
const SOURCES = { section: "sources", body: bodyOf };

/** @param {Api.Source} source */
const eventName = (source) => source.event?.name ?? source.name + (own(SUFFIXES, source.verify) ?? "");

export function sourcesPage() {
  return [
    heading("Sources", { about: "URLs that other services post their events to.", actions: button("New source", () => sourceDialog(), { role: "admin", style: "primary" }) }),
    paged(watchPage("sources"), (/** @type {Api.Source[]} */ sources) => table(sources, (s) => s.name, [
      ["Name", (s) => nameLink("sources", s.name)],
      ["Checks", (s) => own(VERIFY, s.verify)],
      ["URL", (s) => [
        html`<span class="gauge"><code class="line muted">${s.url}</code>${copyButton(`the URL of ${s.name}`, s.url)}</span>`,
        s.last_refusal && html`<small class="line">${toned("bad", "Refused ", when(s.last_refusal.at), ": ", s.last_refusal.detail)}</small>`], "grow"],
      ["Changed", (s) => when(s.updated_at), "figure extra"],
    ]), empty("No sources", "A source checks the signatures of GitHub, Stripe, Slack and others, and publishes what they post as events.")),
  ];
}

/** @param {string} name */
export function sourcePage(name) {
  return loadedPage(watch(path`sources/${name}`), (/** @type {Api.Source} */ s) => [
    heading(name, { section: "sources", actions: [
      deleteButton("sources", name, "Its URL stops working. A new source of this name gets another URL.", s),
      linkButton("Events", href("events", "", { name: eventName(s).includes("{") ? "" : eventName(s) })),
      button("Edit", () => sourceDialog(s), { role: "admin", style: "primary" }),
    ] }),
    facts([["Checks", own(VERIFY, s.verify)], ["Secret", s.secret && nameLink("secrets", s.secret)],
      ["Signature", s.header && [code(s.header), ` ${s.algorithm ?? "sha256"}, ${s.encoding ?? "hex"}`, s.prefix && [", after ", code(s.prefix)]]],
      ["Event name", code(eventName(s))], ["Event key", s.event?.key && code(s.event.key)], ["Event id", s.event?.id && code(s.event.id)]]),
    s.last_refusal && notice("bad", "It last refused a request ", when(s.last_refusal.at), ": ", s.last_refusal.detail),
    panel("URL", copyable("the URL", s.url), muted(s.verify === "none" ? "Give this to the sender. Anyone who has it can publish events." : "Give this to the sender, who must sign with the secret.")),
  ]);
}

/** @param {Api.Source} [source] none for a new one */
function sourceDialog(source) {
  const initial = source?.verify ?? "github";
  let verify = initial;
  openDialog({
    title: source ? `Edit ${source.name}` : "New source", verb: source ? "Save" : "Create",
    body: () => [
      !source && input("Name", "name", { required: true }),
      row(select("Checks", "verify", VERIFY, { value: initial, onChange: (/** @type {Event} */ event) => [(verify = valueOf(event)), redraw()] }),
        verify !== "none" && input("Secret", "secret", { required: true, value: source?.secret, list: "secrets", hint: "The name of a stored secret, not its value." })),
      suggestions("secrets", watch("secrets", { query: { limit: MAX_SUGGESTIONS } }, {}).value?.items.map((/** @type {Api.Secret} */ s) => s.name) ?? []),
      verify === "hmac" && [
        row(input("Header", "header", { required: true, value: source?.header, placeholder: "X-Signature" }), input("Prefix", "prefix", { value: source?.prefix, placeholder: "None" })),
        row(select("Algorithm", "algorithm", { sha256: "SHA-256", sha512: "SHA-512", sha1: "SHA-1" }, { value: source?.algorithm ?? "sha256" }),
          select("Encoding", "encoding", { hex: "Hex", base64: "Base64" }, { value: source?.encoding ?? "hex" })),
      ],
      html`
        <details open=${Boolean(source?.event)}>
          <summary>The event’s name, key and id</summary>
          <div class="fields">
            ${input("Event name", "event_name", { value: source?.event?.name, pointer: "/event/name", hint: "Each is a template over body, headers and query." })}
            ${row(input("Event key", "event_key", { value: source?.event?.key, pointer: "/event/key" }), input("Event id", "event_id", { value: source?.event?.id, pointer: "/event/id" }))}
          </div>
        </details>`,
    ],
    submit: (values) => {
      const event = { name: values.text("event_name"), key: values.text("event_key"), id: values.text("event_id") };
      const spec = {
        verify, secret: values.text("secret"), header: values.text("header"), algorithm: values.text("algorithm"), encoding: values.text("encoding"),
        prefix: values.exact("prefix") || undefined, event: Object.values(event).some(Boolean) ? event : undefined,
      };
      return source ? save(SOURCES, values, source, (base) => ({ ...base, ...spec })) : create(SOURCES, values, bodyOf(spec));
    },
  });
}
