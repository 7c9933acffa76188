// Definitions and their versions.
import { startDialog } from "../flow/start.js";
import { path, watch } from "../lib/api.js";
import { html } from "../lib/html.js";
import { go, here, href, param } from "../lib/route.js";
import { button, linkButton } from "../ui/actions.js";
import { deleteButton } from "../ui/dialog.js";
import { chip, empty, heading, link, loaded, muted, nameLink, panel, when } from "../ui/parts.js";
import { sourceView } from "../ui/source.js";
import { paged, table, watchPage } from "../ui/table.js";
import { editorPage, newDefinitionPage } from "./editor.js";

export function definitionsPage() {
  if (param("edit")) return newDefinitionPage();
  return [
    heading("Definitions", { about: "The steps that flows follow, by version.", actions: button("New definition", () => go(here({ edit: true })), { role: "admin", style: "primary" }) }),
    paged(watchPage("definitions"), (/** @type {Api.DefinitionSummary[]} */ definitions) => table(definitions, (d) => d.name, [
      ["Name", (d) => nameLink("definitions", d.name)],
      ["Description", (d) => d.description && html`<span class="line muted">${d.description}</span>`, "grow"],
      ["Version", (d) => d.version, "figure"],
      ["Changed", (d) => when(d.created_at), "figure extra"],
      ["", (d) => link(href("flows", "", { definition: d.name }), "Flows"), "figure"],
    ]), empty("No definitions yet", "A definition describes a flow’s steps. Write one here, or register a file with sluice apply.")),
  ];
}

/** @param {string} name */
export function definitionPage(name) {
  if (param("edit")) return editorPage(name);
  return loaded(watch(path`definitions/${name}`, { query: { version: param("version") } }), (/** @type {Api.Definition} */ d) => [
    heading(name, { section: "definitions", beside: chip(`v${d.version}`), about: d.description, actions: [
      linkButton("Flows", href("flows", "", { definition: name })),
      deleteButton("definitions", name, "No new flow can start from any of its versions. Flows that have started go on."),
      button("Edit", () => go(here({ edit: true })), { role: "admin" }),
      button("Start a flow", () => startDialog(name, Number(param("version")) || undefined), { role: "start", style: "primary" }),
    ] }),
    html`<div class="split slim">${sourceView(d.source)}${versionsPanel(d)}</div>`,
  ]);
}

/** @param {Api.Definition} shown */
function versionsPanel(shown) {
  return panel("Versions", paged(watchPage(path`definitions/${shown.name}/versions`), (/** @type {Api.DefinitionSummary[]} */ versions) => html`
    <nav class="versions" aria-label="Versions">
      ${versions.map(({ version, created_at }) => html`
        <a href=${here({ version, cursor: param("cursor") })} aria-current=${version === shown.version}>Version ${version}${muted(when(created_at))}</a>`)}
    </nav>`, null));
}
