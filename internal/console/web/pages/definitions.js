// Definitions and their versions.
import { startDialog } from "../flow/commands.js";
import { path, watch } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { here, href, go, param } from "../lib/route.js";
import { button } from "../ui/actions.js";
import { deleteButton } from "../ui/dialog.js";
import { empty, heading, link, loaded, muted, nameLink, panel, when } from "../ui/parts.js";
import { paged, table, watchPage } from "../ui/table.js";
import { editorPage, sourceView } from "./editor.js";

const EXAMPLE = `description: Greet someone.
steps:
  - name: greet
    activity:
      name: echo
      input: Hello, \${input.name}
`;

export function definitionsPage() {
  if (param("edit")) return editorPage("", EXAMPLE);
  return [
    heading("Definitions", { actions: button("New definition", () => go(here({ edit: true })), { role: "admin", style: "primary" }) }),
    paged(watchPage("definitions"), (/** @type {Api.DefinitionSummary[]} */ definitions) => table(definitions, (d) => d.name, [
      ["Name", (d) => nameLink("definitions", d.name)],
      ["Description", (d) => h("span.line", null, d.description), "grow"],
      ["Version", (d) => d.version, "figure"],
      ["Changed", (d) => when(d.created_at), "figure extra"],
      ["", (d) => link(href("flows", "", { definition: d.name }), "Flows"), "figure"],
    ]), empty("No definitions yet", "A definition describes a flow’s steps. Write one here, or register a file with sluice apply.")),
  ];
}

/** @param {string} name */
export function definitionPage(name) {
  const editing = Boolean(param("edit"));
  // Under an editor the source must hold still.
  const definition = watch(path`definitions/${name}`, { query: { version: param("version") } }, editing ? {} : undefined);
  return loaded(definition, (/** @type {Api.Definition} */ d) => (editing ? editorPage(name, d.source) : [
    heading(name, { section: "definitions", beside: h("span.chip", null, `v${d.version}`), actions: [
      h("a.button", { href: href("flows", "", { definition: name }) }, "Flows"),
      deleteButton("definitions", name, "No new flow can start from any of its versions. Flows that have started go on."),
      button("Edit", () => go(here({ edit: true })), { role: "admin" }),
      button("Start a flow", () => startDialog(name, Number(param("version")) || undefined), { role: "start", style: "primary" }),
    ] }),
    d.description && h("p.muted", null, d.description),
    h("div.split.slim", null,
      sourceView(d.source),
      panel("Versions", paged(watchPage(path`definitions/${name}/versions`), (/** @type {Api.DefinitionSummary[]} */ versions) =>
        h("nav.versions", { "aria-label": "Versions" }, versions.map(({ version, created_at }) =>
          h("a", { href: here({ version, cursor: param("cursor") }), "aria-current": version === d.version && "true" }, `Version ${version}`, muted(when(created_at))))), null))),
  ]));
}
