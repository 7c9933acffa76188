// How far an operation or its dry run has come.
import { capital, count, number } from "../lib/format.js";
import { html } from "../lib/html.js";
import { code, meter, muted, nameLink, tiles, toned } from "../ui/parts.js";
import { table } from "../ui/table.js";
import { ACTIONS } from "./actions.js";

/** The options hold payloads. */
export const SHAPE = /** @type {const} */ ({ options: true });

/** @param {Api.Operation} operation */
export const handled = ({ done, skipped, failed }) => done + skipped + failed;

/** @param {Api.Operation} o */
export const progressText = (o) => (o.selecting ? `${count(o.total, "flow")} found so far` : `${number(handled(o))} of ${count(o.total, "flow")}`);

/** @param {Api.Operation} o */
export const progressMeter = (o) => meter(o.total, [["good", o.done], ["quiet", o.skipped], ["bad", o.failed]]);

/** @param {Api.Operation} o @param {boolean} [brief] */
export function outcome(o, brief) {
  const { done, skips } = ACTIONS[o.action];
  const label = (/** @type {string} */ word) => (o.dry_run ? `Would be ${word}` : capital(word));
  return html`
    <div class="outcome">
      ${tiles([
        !brief && ["Chosen", number(o.total), o.selecting && "So far"],
        [label(done), number(o.done)],
        [label("skipped"), number(o.skipped), o.skipped > 0 && skips],
        [label("refused"), toned(o.failed > 0 && "bad", number(o.failed))],
      ])}
    </div>`;
}

/** @param {Api.Operation["problems"]} problems */
export const problemTable = (problems) => table(problems, (p) => p.flow_id, [
  ["Flow", (p) => nameLink("flows", p.flow_id)],
  ["Reason for the refusal", (p) => [capital(p.detail), " ", muted(code(p.code))], "grow"],
]);
