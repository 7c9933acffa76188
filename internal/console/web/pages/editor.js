// A definition's source, and its editor, which the server checks as you type.
import { ApiError, call, path } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { capital, count } from "../lib/format.js";
import { redraw, remember, use } from "../lib/live.js";
import { go, here, href, param } from "../lib/route.js";
import { button, toast } from "../ui/actions.js";
import { input, valueOf } from "../ui/form.js";
import { heading, loaded, muted, panel } from "../ui/parts.js";

/** @typedef {{name: string, source: string}} Draft */
/** @typedef {{version?: number, faults: Api.Fault[]}} Verdict */

const TYPING_PAUSE_MS = 300;
const MAX_FAULTS_SHOWN = 100;

/** Unsaved work outlives a visit to another page. @type {Map<string, Draft>} */
const drafts = new Map();
addEventListener("beforeunload", (event) => drafts.size > 0 && event.preventDefault());

/** @param {string} source @param {Api.Fault[]} faults */
function gutter(source, faults) {
  const numbers = source.split("\n").map((_, i) => i + 1).join("\n");
  return [
    h("pre.gutter", { "aria-hidden": "true" }, numbers),
    faults.map(({ line }) => line && h("div.faulty", { style: { "--at": line } })),
  ];
}

/** @param {string} source */
export const sourceView = (source) => h("div.source", null, gutter(source.trimEnd(), []), h("pre", { tabindex: "0" }, source.trimEnd()));

/** @param {Draft} draft @param {boolean} dry_run @param {AbortSignal} [signal] @returns {Promise<{version: number}>} */
function put({ name, source }, dry_run, signal) {
  return call(path`definitions/${name || "unnamed"}`, { method: "PUT", query: { dry_run }, body: source, signal, headers: { "Content-Type": "application/yaml" } });
}

/** @param {Draft} draft @param {AbortSignal} signal @returns {Promise<Verdict>} */
async function check(draft, signal) {
  try {
    return { ...(await put(draft, true, signal)), faults: [] };
  } catch (error) {
    if (!(error instanceof ApiError) || error.passing) throw error;
    return { faults: error.problem.faults ?? [{ line: error.problem.line, message: error.message }] };
  }
}

/** @param {number} line */
function jumpTo(line) {
  const area = /** @type {HTMLTextAreaElement} */ (document.querySelector(".source textarea"));
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.focus({ preventScroll: true });
  scrollTo(0, area.getBoundingClientRect().top + scrollY + (area.offsetHeight * line) / lines.length - innerHeight / 2);
}

/** @param {Verdict} verdict */
function verdictView({ version, faults }) {
  if (faults.length === 0) return h("p.notice.good", null, `No faults. This is version ${version} once saved.`);
  return [
    h("p.toned.bad", null, count(faults.length, "fault")),
    faults.slice(0, MAX_FAULTS_SHOWN).map(({ line, pointer, message }) =>
      h("button.fault", { type: "button", onclick: () => jumpTo(line ?? 1) }, line && h("strong", null, `Line ${line} `), muted(pointer), h("div", null, capital(message)))),
  ];
}

/** @param {string} name empty for a new definition @param {string} source */
export function editorPage(name, source) {
  const id = `${name}@${param("version")}`;
  const editor = remember(`editor ${id}`, () => ({ draft: drafts.get(id) ?? { name, source }, edits: 0, timer: 0 }));
  const { draft } = editor;
  /** @type {import("../lib/live.js").Resource<Verdict>} */
  const verdict = use(`verdict ${id}`, ({ signal }) => check(draft, signal), { version: editor.edits });
  /** @param {keyof Draft} part */
  const edit = (part) => (/** @type {Event} */ event) => {
    draft[part] = valueOf(event);
    drafts.set(id, draft);
    clearTimeout(editor.timer);
    editor.timer = setTimeout(() => [editor.edits++, redraw()], TYPING_PAUSE_MS);
    redraw();
  };
  const save = async () => {
    if (!draft.name) throw new Error("Give the definition a name.");
    const { version } = await put(draft, false);
    drafts.delete(id);
    toast(`Saved ${draft.name} as version ${version}.`);
    go(href("definitions", draft.name, { version }));
  };
  return [
    heading(name ? `Edit ${name}` : "New definition", { section: "definitions", actions: [
      button("Discard", () => [drafts.delete(id), go(here({ edit: "" }))]),
      button("Save", () => save().catch((error) => toast(error.message, "bad")), { role: "admin", style: "primary" }),
    ] }),
    !name && h("div.filters", null, input("Name", "name", { value: draft.name, oninput: edit("name") })),
    h("div.split", null,
      h("div.source", null, gutter(draft.source, verdict.value?.faults ?? []),
        h("textarea", { name: "source", "aria-label": "Source, in YAML or JSON", wrap: "off", spellcheck: "false", value: draft.source, oninput: edit("source") })),
      panel("Check", h("div.fields", { "aria-live": "polite" }, loaded(verdict, verdictView)))),
  ];
}
