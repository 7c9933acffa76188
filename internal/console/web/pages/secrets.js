// Stored secrets, and the one that signs webhooks.
import { call, path, watch } from "../lib/api.js";
import { html } from "../lib/html.js";
import { create, save } from "../lib/named.js";
import { href } from "../lib/route.js";
import { button, linkButton } from "../ui/actions.js";
import { copyable } from "../ui/copyable.js";
import { confirm, deleteButton, openDialog } from "../ui/dialog.js";
import { input, textarea } from "../ui/fields.js";
import { code, empty, facts, heading, loaded, loadedPage, muted, nameLink, panel, when } from "../ui/parts.js";
import { paged, table, watchPage } from "../ui/table.js";

/** A stored value cannot be read, so a conflict shows the versions. @type {import("../lib/named.js").Kind<Api.Secret>} */
const SECRETS = { section: "secrets", body: ({ value, version, updated_at }) => JSON.stringify(value === undefined ? { version, updated_at } : { value }) };

/** @param {string} name */
const template = (name) => (/^[A-Za-z_]\w*$/.test(name) ? `\${secrets.${name}}` : `\${secrets['${name}']}`);

/** @param {Api.Secret} [secret] none for a new one */
function secretDialog(secret) {
  openDialog({
    title: secret ? `Replace ${secret.name}` : "New secret", verb: secret ? "Save" : "Create",
    body: () => [
      !secret && input("Name", "name", { required: true }),
      textarea("Value", "value", { required: true, rows: "3", hint: "Stored exactly as it is typed, and never shown again." }),
    ],
    submit: (values) => {
      const value = values.exact("value");
      return secret ? save(SECRETS, values, secret, (base) => ({ ...base, value })) : create(SECRETS, values, JSON.stringify({ value }));
    },
  });
}

const showWebhookSecret = () => openDialog({
  title: "The webhook secret",
  body: () => loaded(watch("webhook-secret", {}, {}), ({ secret }) => [copyable("the secret", secret), muted("Receivers check the signatures of webhooks with it.")]),
});

const rotateWebhookSecret = () => confirm("Rotate the webhook secret?", "For a day, webhooks are signed with both the old secret and the new. Give receivers the new one in that time.", "Rotate",
  () => call("webhook-secret/rotate", { method: "POST" }).then(showWebhookSecret).then(() => "Rotated the webhook secret."));

export function secretsPage() {
  return [
    heading("Secrets", { about: "Values that http steps and sources use, and that nobody can read back.", actions: button("New secret", () => secretDialog(), { role: "admin", style: "primary" }) }),
    paged(watchPage("secrets"), (/** @type {Api.Secret[]} */ secrets) => table(secrets, (s) => s.name, [
      ["Name", (s) => nameLink("secrets", s.name)],
      ["In an http step", (s) => muted(code(template(s.name))), "grow"],
      ["Version", (s) => s.version, "figure"],
      ["Changed", (s) => when(s.updated_at), "figure"],
    ]), empty("No secrets", "Store a token here, and keep it out of definitions and history.")),
    panel("Webhook secret", muted("It signs every webhook of this namespace."),
      html`<div class="actions">${button("Show", showWebhookSecret, { role: "admin" })}${button("Rotate", rotateWebhookSecret, { role: "admin" })}</div>`),
  ];
}

/** @param {string} name */
export function secretPage(name) {
  return loadedPage(watch(path`secrets/${name}`), (/** @type {Api.Secret} */ s) => [
    heading(name, { section: "secrets", actions: [
      deleteButton("secrets", name, "Steps and sources that use it begin to fail.", s),
      linkButton("Its changes", href("audit", "", { action: "secret", target: name })),
      button("Replace", () => secretDialog(s), { role: "admin", style: "primary" }),
    ] }),
    facts([["Version", s.version], ["Created", when(s.created_at)], ["Changed", when(s.updated_at)]]),
    panel("In an http step", copyable("the template", template(name)), muted("The value cannot be read back. It can only be replaced.")),
  ]);
}
