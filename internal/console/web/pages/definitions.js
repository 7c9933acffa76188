// Definitions, their versions, and the flows that are live on each.
import { startDialog } from "../flow/start.js";
import { call, path, watch } from "../lib/api.js";
import { count, number } from "../lib/format.js";
import { html } from "../lib/html.js";
import { go, here, href, param } from "../lib/route.js";
import { operationButton } from "../operation/dialog.js";
import { button, linkButton, report } from "../ui/actions.js";
import { deleteButton, openDialog } from "../ui/dialog.js";
import { difference } from "../ui/difference.js";
import { bound, numberInput } from "../ui/fields.js";
import { chip, choiceLinks, empty, heading, link, loaded, loadedPage, muted, nameLink, notice, panel, toned, when } from "../ui/parts.js";
import { findingList, sourceView } from "../ui/source.js";
import { badge } from "../ui/status.js";
import { paged, table, watchPage } from "../ui/table.js";
import { editorPage, newDefinitionPage } from "./editor.js";

/** Counting reads every live flow, so it is done seldom. */
const COUNT_EVERY_MS = 30_000;

/**
 * Counts live flows, and returns a function that links to those of one group.
 * @param {"definition" | "version"} by @param {string} [definition]
 */
function watchLiveFlows(by, definition) {
  /** @type {{items: {group: Record<string, unknown>, count: number}[], exact: boolean} | undefined} */
  const counts = watch("flow-counts", { query: { live: true, definition, group_by: by } }, { every: COUNT_EVERY_MS, costly: true }).value;
  return (/** @type {string | number} */ value) => {
    const found = counts?.items.find(({ group }) => group[by] === value);
    return found && link(href("flows", "", { definition, [by]: value, live: true }), `${number(found.count)}${counts?.exact ? "" : "+"} live`);
  };
}

export function definitionsPage() {
  if (param("edit")) return newDefinitionPage();
  const liveFlows = watchLiveFlows("definition");
  return [
    heading("Definitions", { about: "The steps that flows follow, by version.", actions: button("New definition", () => go(here({ edit: true })), { role: "admin", style: "primary" }) }),
    paged(watchPage("definitions"), (/** @type {Api.DefinitionSummary[]} */ definitions) => table(definitions, (d) => d.name, [
      ["Name", (d) => [nameLink("definitions", d.name), d.paused && [" ", badge("paused")]]],
      ["Description", (d) => d.description && html`<span class="line muted">${d.description}</span>`, "grow"],
      ["Flows", (d) => liveFlows(d.name) ?? link(href("flows", "", { definition: d.name }), muted("Show")), "figure"],
      ["Version", (d) => d.version, "figure"],
      ["Changed", (d) => when(d.created_at), "figure extra"],
    ]), empty("No definitions yet", "A definition describes a flow’s steps. Write one here, or register a file with sluice apply.")),
  ];
}

/** @param {string} name */
export function definitionPage(name) {
  if (param("edit")) return editorPage(name);
  const [versions, liveFlows] = [watchPage(path`definitions/${name}/versions`), watchLiveFlows("version", name)];
  return loadedPage(watch(path`definitions/${name}`, { query: { version: param("version") } }), (/** @type {Api.Definition} */ d) => {
    /** @type {Api.Fault[]} */
    const warnings = watch(path`definitions/${name}`, { query: { version: d.version, warnings: true } }, {}).value?.warnings ?? [];
    const comparing = Boolean(param("compare"));
    return [
      heading(name, { section: "definitions", beside: [chip(`v${d.version}`), d.paused && badge("paused")], about: d.description, actions: [
        linkButton("Flows", href("flows", "", { definition: name })),
        deleteButton("definitions", name, "No new flow can start from any of its versions. Flows that have started go on.", param("version") ? undefined : d),
        pauseButton(d),
        button("Edit", () => go(here({ edit: true })), { role: "admin" }),
        button("Start a flow", () => startDialog(name, Number(param("version")) || undefined), { role: "start", style: "primary" }),
      ] }),
      d.paused && notice("warn", "Paused ", when(d.paused_at), ". Starts are accepted and wait, and its live flows begin no new step or attempt."),
      d.version < (versions.value?.items[0]?.version ?? 0) && liveFlows(d.version) && html`
        <div class="notice busy toolbar">
          <p>This is not the newest version, and its flows still follow it: ${liveFlows(d.version)}.</p>
          ${operationButton("migrate", { filter: { definition: name, version: d.version, live: true } }, "small")}
        </div>`,
      html`
        <div class="tab-bar">
          ${choiceLinks("tabs", "Views of the version", [["Source", here({ compare: "" }), !comparing], ["Changes", here({ compare: Math.max(d.version - 1, 1) }), comparing]])}
          ${comparing && html`<div class="group">${numberInput("Since version", "compare", undefined, { min: "1", ...bound("compare") })}</div>`}
        </div>
        <div class="split slim">
          ${comparing ? changes(d) : sourceView(d.source, { warnings })}
          <div class="stack">
            ${warnings.length > 0 && !comparing && panel(toned("warn", count(warnings.length, "warning")), findingList({ warnings }))}
            ${panel("Versions", paged(versions, (items) => versionList(d, items, liveFlows), null))}
          </div>
        </div>`,
    ];
  });
}

/** @param {Api.Definition} shown */
function changes(shown) {
  if (param("compare") === String(shown.version)) return empty("Nothing to compare", shown.version === 1 ? "This is the first version." : "Choose another version.");
  return loaded(watch(path`definitions/${shown.name}`, { query: { version: param("compare") } }, {}), (other) => difference(other.source, shown.source));
}

/** @param {Api.Definition} shown @param {Api.DefinitionSummary[]} versions @param {ReturnType<typeof watchLiveFlows>} liveFlows */
function versionList(shown, versions, liveFlows) {
  const address = (/** @type {number} */ version) => here({ version, compare: param("compare") && Math.max(version - 1, 1), cursor: param("cursor") });
  return html`
    <ul class="versions" aria-label="Versions">
      ${versions.map(({ version, created_at }) => html`
        <li key=${version}>
          <a href=${address(version)} aria-current=${version === shown.version}>Version ${version} ${muted(when(created_at))}</a>${liveFlows(version)}
        </li>`)}
    </ul>`;
}

/** @param {Api.Definition} definition */
function pauseButton({ name, paused }) {
  const command = (/** @type {string} */ verb) => call(path`definitions/${name}/${verb}`, { method: "POST" });
  const ask = () => openDialog({
    title: `Pause ${name}?`, verb: "Pause",
    body: () => html`<p>Its live flows, on every version, begin no new step or attempt. Starts are accepted and wait. Running tasks finish.</p>`,
    submit: () => command("pause").then(() => `Paused ${name}.`),
  });
  return button(paused ? "Resume" : "Pause", paused ? () => report(command("resume"), `Resumed ${name}.`) : ask, { role: "admin" });
}
