// API keys, and for the operator the namespaces and the secret key.
import { call, path } from "../lib/api.js";
import { html } from "../lib/html.js";
import { href, param } from "../lib/route.js";
import { session } from "../lib/session.js";
import { FieldError } from "../lib/values.js";
import { button } from "../ui/actions.js";
import { copyable } from "../ui/copyable.js";
import { confirm, openDialog } from "../ui/dialog.js";
import { checkbox, input } from "../ui/fields.js";
import { chip, chips, choiceLinks, empty, heading, link, nameText, notice, when } from "../ui/parts.js";
import { paged, table, watchPage } from "../ui/table.js";
import { secretKeyState } from "./secret-key.js";

const ROLES = {
  read: "Look at flows, definitions and the rest.",
  start: "Start, signal and cancel flows, and publish events.",
  work: "Claim tasks and report on them, as a worker.",
  admin: "Everything, keys and secrets too.",
};

/** @param {string} title @param {string} key */
const showKey = (title, key) => openDialog({ title, body: () => [copyable("the key", key), notice("warn", "Copy it now. It is not stored, and cannot be shown again.")] });

/** A name's refusal may have no pointer. @param {import("../lib/api.js").ApiError} error @returns {never} */
function besideName(error) {
  throw error.status === 409 || (error.status === 422 && !error.problem.pointer) ? new FieldError("name", error.message) : error;
}

/** @param {string} [namespace] another than the key's own */
function keyDialog(namespace) {
  openDialog({
    title: namespace ? `New key in ${namespace}` : "New key", verb: "Create",
    body: () => [
      input("Name", "name", { required: true, hint: "Who or what holds it. The audit log shows this name." }),
      html`<fieldset><legend>Roles</legend>${Object.entries(ROLES).map(([role, about]) => checkbox(role, role, about))}</fieldset>`,
    ],
    submit: async (values) => {
      const roles = Object.keys(ROLES).filter((role) => values.checked(role));
      if (roles.length === 0) throw new FieldError("read", "Choose at least one role.");
      const made = await call("keys", { method: "POST", body: JSON.stringify({ name: values.text("name"), roles, namespace }) }).catch(besideName);
      showKey(`The key ${made.name}`, made.key);
    },
  });
}

function namespaceDialog() {
  openDialog({
    title: "New namespace", verb: "Create",
    body: () => input("Name", "name", { required: true, hint: "It has its own flows, definitions and keys, and cannot be deleted." }),
    submit: async (values) => {
      const made = await call("namespaces", { method: "POST", body: JSON.stringify({ name: values.text("name") }) }).catch(besideName);
      showKey(`The admin key of ${made.name}`, made.key);
    },
  });
}

/** @param {Api.Key} key */
function revokeButton({ id, name }) {
  const mine = name === session.identity?.key_name ? " You are signed in with a key of this name." : "";
  const revoke = () => call(path`keys/${id}`, { method: "DELETE" }).then(() => `Revoked ${name}.`);
  return button("Revoke", () => confirm(`Revoke ${name}?`, `Whatever uses it is refused within a second. This cannot be undone.${mine}`, "Revoke", revoke), { role: "admin", style: "small" });
}

const keyList = () => paged(watchPage("keys"), (/** @type {Api.Key[]} */ keys) => table(keys, (k) => k.id, [
  ["Name", (k) => html`<strong>${nameText(k.name)}</strong>`],
  ["Roles", (k) => chips(k.roles), "grow"],
  ["Created", (k) => when(k.created_at), "figure"],
  ["", (k) => link(href("audit", "", { key: k.name }), "Its changes"), "figure"],
  ["", revokeButton, "figure"],
]), empty("No keys", "Give each person and program a key of its own, with only the roles that it needs."));

const namespaceList = () => paged(watchPage("namespaces"), (/** @type {Api.Namespace[]} */ all) => table(all, (n) => n.name, [
  ["Name", (n) => [html`<strong>${n.name}</strong> `, n.name === session.identity?.namespace && chip("this one")], "grow"],
  ["Created", (n) => when(n.created_at), "figure"],
  ["", (n) => button("New key", () => keyDialog(n.name), { style: "small" }), "figure"],
]), null);

/** The tabs, by their parameter. Only the operator has more than the first. */
const TABS = [
  { id: "", title: "API keys", about: "Who may call this namespace, and what they may do.", show: keyList,
    action: () => button("New key", () => keyDialog(), { role: "admin", style: "primary" }) },
  { id: "namespaces", title: "Namespaces", about: "To work in another namespace, sign in with one of its keys.", show: namespaceList,
    action: () => button("New namespace", namespaceDialog, { style: "primary" }) },
  { id: "secret-key", title: "Secret key", about: "The key that encrypts secrets and signs URLs, as each process has it.", show: secretKeyState },
];

export function keysPage() {
  const operator = session.identity?.operator;
  const tab = (operator && TABS.find(({ id }) => id === param("tab"))) || TABS[0];
  return [
    heading("Keys", { about: tab.about, actions: tab.action?.() }),
    operator && choiceLinks("tabs", "Keys or namespaces", TABS.map(({ id, title }) => [title, href("keys", "", { tab: id }), id === tab.id])),
    tab.show(),
  ];
}
