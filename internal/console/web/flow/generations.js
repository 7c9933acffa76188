// The earlier generations of a flow that continues.
import { number } from "../lib/format.js";
import { html } from "../lib/html.js";
import { use } from "../lib/live.js";
import { go, href, param } from "../lib/route.js";
import { linkButton } from "../ui/actions.js";
import { numberInput, valueOf } from "../ui/fields.js";
import { muted } from "../ui/parts.js";
import { readHistory } from "./data.js";

/** @import {Flow} from "./data.js" */

/** Returns the generation that the address names, unless that is the present one. @param {Flow} flow */
export function earlierGeneration(flow) {
  const wanted = Number(param("generation"));
  return Number.isInteger(wanted) && wanted >= 1 && wanted < flow.generation ? wanted : undefined;
}

/** Describes an earlier generation as a flow that has ended, from its first and last entries. @param {Flow} flow @param {number} generation */
export function watchGeneration(flow, generation) {
  /** @type {import("../lib/live.js").Loader<Flow>} */
  const load = async ({ signal }) => {
    const [first, last] = await Promise.all([{ order: "oldest", brief: false }, { order: "newest" }].map(async (query) =>
      (await readHistory(flow.id, { ...query, generation, limit: 1 }, signal)).items[0]));
    return {
      ...flow, earlier: true, generation, status: "completed", waiting_on: [], progress: {}, error: null, uncompensated: undefined,
      input: first.input ?? "null", created_at: first.at, finished_at: last.at, head: last.seq,
    };
  };
  return use(`generation ${flow.id}/${generation}`, load);
}

/** @param {Flow} flow */
export function generationPicker(flow) {
  const shown = earlierGeneration(flow) ?? flow.generation;
  const address = (/** @type {number} */ n) => href("flows", flow.id, { tab: param("tab"), generation: n < flow.generation && Math.max(n, 1) });
  const onChange = (/** @type {Event} */ event) => go(address(parseInt(valueOf(event)) || flow.generation));
  return html`
    <nav class="group generations" aria-label="Generations">
      ${numberInput("Generation", "generation", shown, { min: "1", max: String(flow.generation), onChange })}
      ${muted(`of ${number(flow.generation)}`)}
      ${shown > 1 && linkButton("Earlier", address(shown - 1), "small")}
      ${shown < flow.generation - 1 && linkButton("Later", address(shown + 1), "small")}
      ${shown < flow.generation && linkButton("Present", address(flow.generation), "small")}
    </nav>`;
}
