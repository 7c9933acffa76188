// The editor of a definition, which the server checks as you type.
import { ApiError, call, path } from "../lib/api.js";
import { drafts } from "../lib/drafts.js";
import { count } from "../lib/format.js";
import { html } from "../lib/html.js";
import { redraw, remember, use } from "../lib/live.js";
import { create, save } from "../lib/named.js";
import { go, here, href, param } from "../lib/route.js";
import { button } from "../ui/actions.js";
import { confirm } from "../ui/dialog.js";
import { input, valueOf } from "../ui/fields.js";
import { form, formProblem, submitButton } from "../ui/form.js";
import { heading, loaded, notice, panel, toned } from "../ui/parts.js";
import { findingList, numbered } from "../ui/source.js";

/** @typedef {{name: string, source: string, seen?: Api.Definition}} Draft seen was the newest version when it was begun */
/** @typedef {import("../ui/source.js").Findings & {version?: number}} Verdict */

const TYPING_PAUSE_MS = 300;
const EXAMPLE = `description: Greet someone.
steps:
  - name: greet
    activity:
      name: echo
      input: Hello, \${input.name}
`;

/** @type {import("../lib/named.js").Kind<Api.Definition>} */
const DEFINITIONS = { section: "definitions", type: "application/yaml", body: ({ source }) => source };

/** @param {Draft} draft @param {AbortSignal} signal @returns {Promise<Verdict>} */
async function check({ seen, source }, signal) {
  try {
    return await call(path`definitions/${seen?.name ?? "unnamed"}`, { method: "PUT", query: { dry_run: true }, body: source, signal, headers: { "Content-Type": "application/yaml" } });
  } catch (error) {
    if (!(error instanceof ApiError) || error.passing) throw error;
    return { faults: error.problem.faults ?? [{ line: error.problem.line, message: error.message }] };
  }
}

/** @param {Draft} draft @param {Verdict} verdict */
function verdictView({ seen }, verdict) {
  const { version, faults, warnings = [] } = verdict;
  const outcome = seen && (version === seen.version ? ` It says the same as version ${version}.` : ` This is version ${version} once saved.`);
  return [
    faults ? html`<p>${toned("bad", count(faults.length, "fault"))}</p>` : notice("good", "No faults.", outcome),
    warnings.length > 0 && html`<p>${toned("warn", count(warnings.length, "warning"))}</p>`,
    findingList(verdict),
  ];
}

export const newDefinitionPage = () => editor("", { name: "", source: EXAMPLE });

/** @param {string} name */
export function editorPage(name) {
  // Under an editor the source must hold still, so these are read once.
  const read = (/** @type {string} */ version) => use(`edited ${name}@${version}`, ({ signal }) => call(path`definitions/${name}`, { query: { version }, signal }));
  const [newest, shown] = [read(""), read(param("version"))];
  return loaded(newest, (seen) => loaded(shown, ({ source }) => editor(`${name}@${param("version")}`, { name, source, seen })));
}

/** @param {string} id of the draft @param {Draft} untouched */
function editor(id, untouched) {
  const state = remember(`editor ${id}`, () => ({ draft: /** @type {Draft} */ (drafts.get(id) ?? { ...untouched }), edits: 0, timer: 0 }));
  const { draft } = state;
  /** @type {import("../lib/live.js").Resource<Verdict>} */
  const verdict = use(`verdict ${id}`, ({ signal }) => check(draft, signal), { version: state.edits });
  /** @param {"name" | "source"} part */
  const edit = (part) => (/** @type {Event} */ event) => {
    draft[part] = valueOf(event);
    drafts.set(id, draft);
    clearTimeout(state.timer);
    state.timer = setTimeout(() => [state.edits++, redraw()], TYPING_PAUSE_MS);
    redraw();
  };
  /** @param {import("../lib/values.js").Values} values */
  const submit = async (values) => {
    const { seen, source } = draft;
    const told = await (seen ? save(DEFINITIONS, values, seen, (base) => ({ ...base, source })) : create(DEFINITIONS, values, source));
    drafts.delete(id);
    if (seen) go(href("definitions", seen.name));
    return told;
  };
  const leave = async () => void [drafts.delete(id), go(here({ edit: "" }))];
  const discard = () => (drafts.has(id) ? confirm("Discard your changes?", "They have not been saved, and cannot be brought back.", "Discard", leave) : leave());
  return form({ submit, style: "stack" },
    heading(draft.seen ? `Edit ${draft.seen.name}` : "New definition", { section: "definitions", actions: [button("Discard", discard), submitButton("Save", { role: "admin" })] }),
    formProblem(),
    !draft.seen && html`<div class="filters">${input("Name", "name", { required: true, value: draft.name, onInput: edit("name") })}</div>`,
    html`
      <div class="split">
        ${numbered(draft.source, verdict.value ?? {}, html`
          <textarea class="text" name="source" aria-label="Source, in YAML or JSON" wrap="off" spellcheck=${false} value=${draft.source} onInput=${edit("source")} />`)}
        ${panel("Check", html`<div class="fields" aria-live="polite">${loaded(verdict, (value) => verdictView(draft, value))}</div>`)}
      </div>`);
}
