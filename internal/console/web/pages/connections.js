// Connections: how http steps get their OAuth tokens.
import { path, watch } from "../lib/api.js";
import { html } from "../lib/html.js";
import { own } from "../lib/json.js";
import { create, save } from "../lib/named.js";
import { href } from "../lib/route.js";
import { button, linkButton } from "../ui/actions.js";
import { copyable } from "../ui/copyable.js";
import { deleteButton, openDialog } from "../ui/dialog.js";
import { input, row, select, suggestions, textarea } from "../ui/fields.js";
import { chips, code, empty, facts, heading, loadedPage, muted, nameLink, nameText, notice, panel, toned, when } from "../ui/parts.js";
import { badge } from "../ui/status.js";
import { paged, table, watchPage } from "../ui/table.js";

const CLIENT_AUTH = { "": "Whichever is accepted", basic: "In a Basic header", body: "In the body" };
const MAX_SUGGESTIONS = 1000;

/** @param {Api.ConnectionSpec} spec */
const bodyOf = ({ type, token_url, client_id, client_secret, client_auth, scopes, params }) =>
  JSON.stringify({ type, token_url, client_id, client_secret, client_auth, scopes, params });

/** @type {import("../lib/named.js").Kind<Api.Connection>} */
const CONNECTIONS = { section: "connections", body: bodyOf };

/** @param {Api.Connection} connection */
function stateOf({ last_error, token_expires_at }) {
  if (last_error) return badge("failed", "Failing");
  return token_expires_at && Date.parse(token_expires_at) > Date.now() ? badge("active", "Has a token") : badge("not run", "Idle");
}

export function connectionsPage() {
  return [
    heading("Connections", { about: "OAuth clients, whose tokens http steps send.", actions: button("New connection", () => connectionDialog(), { role: "admin", style: "primary" }) }),
    paged(watchPage("connections"), (/** @type {Api.Connection[]} */ all) => table(all, (c) => c.name, [
      ["Status", stateOf],
      ["Name", (c) => nameLink("connections", c.name)],
      ["Token URL", (c) => [html`<code class="line muted">${c.token_url}</code>`, c.last_error && html`<small class="line">${toned("bad", c.last_error.message)}</small>`], "grow"],
      ["Token expires", (c) => when(c.token_expires_at), "figure extra"],
    ]), empty("No connections", "A connection gets and renews the OAuth token that a service asks for, so that no flow has to.")),
  ];
}

/** @param {string} name */
export function connectionPage(name) {
  return loadedPage(watch(path`connections/${name}`), (/** @type {Api.Connection} */ c) => [
    heading(name, { section: "connections", beside: stateOf(c), actions: [
      deleteButton("connections", name, "Steps that name it begin to fail.", c),
      linkButton("Its changes", href("audit", "", { action: "connection", target: name })),
      button("Edit", () => connectionDialog(c), { role: "admin", style: "primary" }),
    ] }),
    facts([["Token URL", nameText(c.token_url)], ["Client id", nameText(c.client_id)], ["Client secret", nameLink("secrets", c.client_secret)],
      ["Sends the secret", own(CLIENT_AUTH, c.client_auth ?? "")], ["Scopes", chips(c.scopes ?? [])],
      ["Parameters", chips(Object.entries(c.params ?? {}).map((pair) => pair.join("=")))], ["Token expires", c.token_expires_at && when(c.token_expires_at)]]),
    c.last_error && notice("bad", "It got no token ", when(c.last_error.at), ": ", c.last_error.message),
    panel("In an http step", copyable("the line", `auth: ${JSON.stringify(name)}`), muted("The token is sent as ", code("Authorization"), ", and cannot be read back.")),
  ]);
}

/** @param {Api.Connection} [connection] none for a new one */
function connectionDialog(connection) {
  openDialog({
    title: connection ? `Edit ${connection.name}` : "New connection", verb: connection ? "Save" : "Create",
    body: () => [
      !connection && input("Name", "name", { required: true }),
      input("Token URL", "token_url", { required: true, value: connection?.token_url, placeholder: "https://login.example/token" }),
      row(input("Client id", "client_id", { required: true, value: connection?.client_id }),
        input("Client secret", "client_secret", { required: true, value: connection?.client_secret, list: "secrets", hint: "The name of a stored secret, not its value." })),
      suggestions("secrets", watch("secrets", { query: { limit: MAX_SUGGESTIONS } }, {}).value?.items.map((/** @type {Api.Secret} */ s) => s.name) ?? []),
      row(input("Scopes", "scopes", { value: connection?.scopes?.join(" "), hint: "With spaces between them." }),
        select("Sends the secret", "client_auth", CLIENT_AUTH, { value: connection?.client_auth ?? "" })),
      textarea("Parameters", "params", { rows: "2", value: connection?.params && JSON.stringify(connection.params), hint: 'JSON, such as {"audience": "https://crm.example"}.' }),
    ],
    submit: (values) => {
      const spec = {
        type: "oauth2_client_credentials", token_url: values.required("token_url"), client_id: values.required("client_id"), client_secret: values.required("client_secret"),
        client_auth: values.text("client_auth"), scopes: values.text("scopes")?.split(/\s+/), params: JSON.parse(values.json("params") ?? "null") ?? undefined,
      };
      return connection ? save(CONNECTIONS, values, connection, (base) => ({ ...base, ...spec })) : create(CONNECTIONS, values, bodyOf(spec));
    },
  });
}
