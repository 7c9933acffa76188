// The details of one step or one entry of history.
import { dateTime, elapsed } from "../lib/format.js";
import { html } from "../lib/html.js";
import { own } from "../lib/json.js";
import { here, href, param } from "../lib/route.js";
import { facts, link, loaded, muted, when } from "../ui/parts.js";
import { failure, payload } from "../ui/payload.js";
import { badge, mark } from "../ui/status.js";
import { addressOf, isLive, watchEntry } from "./data.js";
import { countFacts } from "./items.js";
import { stepButtons } from "./mend.js";
import { headline } from "./waits.js";

/** @import {View} from "../lib/html.js" */
/** @import {Flow} from "./data.js" */

/** @type {Record<string, [import("../ui/status.js").State, string]>} */
const EVENTS = {
  flow_started: ["running", "Flow started"],
  flow_paused: ["paused", "Flow paused"],
  flow_resumed: ["running", "Flow resumed"],
  flow_replayed: ["running", "Flow replayed"],
  flow_migrated: ["running", "Moved to another version"],
  step_mended: ["running", "Mended by hand"],
  cancel_requested: ["cancelled", "Cancel requested"],
  flow_completed: ["completed", "Flow completed"],
  flow_failed: ["failed", "Flow failed"],
  flow_cancelled: ["cancelled", "Flow cancelled"],
  step_completed: ["completed", "Completed"],
  step_failed: ["failed", "Failed"],
  step_skipped: ["skipped", "Skipped"],
  step_cancelled: ["cancelled", "Cancelled"],
  attempt_failed: ["failed", "Attempt failed"],
  task_reclaimed: ["stuck", "Lease expired"],
  task_deferred: ["waiting", "Deferred"],
  task_suspended: ["waiting", "Awaiting steps"],
  checkpoint_saved: ["completed", "Checkpoint saved"],
  step_compensated: ["compensated", "Compensated"],
  compensation_failed: ["compensation failed", "Compensation failed"],
  signal_received: ["running", "Signal received"],
  soft_budget_reached: ["pending", "Soft budget reached"],
};

/** Returns how an entry looks and what it is called. @param {Api.Entry} entry */
export const eventOf = (entry) => EVENTS[entry.type] ?? ["not run", entry.type];

/** @param {View} title @param {View} beside @param {View[]} children */
const inspector = (title, beside, ...children) => html`<aside class="panel inspector" aria-label="Details"><h2><span>${title}</span>${beside}</h2>${children}</aside>`;

/** On a narrow screen the details are beneath the list, so a tap on a line would seem to do nothing. @param {MouseEvent} event */
export function revealInspector({ target, detail }) {
  const details = document.querySelector(".inspector");
  const tapped = detail > 0 && target instanceof Element && target.closest("a");
  if (tapped && details && getComputedStyle(details).position === "static") details.scrollIntoView({ behavior: "smooth" });
}

/** @param {Flow} flow @param {Api.Entry} entry */
function entryDetails(flow, entry) {
  // A child's id is its parent's, then any later generation, then the step.
  const isChild = entry.name === `${flow.id}:${flow.generation > 1 ? `g${flow.generation}:` : ""}${entry.step}`;
  return [
    facts([
      ["At", dateTime(entry.at)], ["Duration", entry.started_at && elapsed(entry.started_at, entry.at)],
      ["Attempt", entry.attempt && [`#${entry.attempt}`, entry.worker && [muted(" by "), entry.worker]]],
      [isChild ? "Child" : "Name", isChild ? link(href("flows", entry.name), entry.name) : entry.name], ["Dimension", entry.dimension], ["Due again", entry.until && when(entry.until)],
      ["Version", entry.version && `${entry.from_version} to ${entry.version}`], ["By the key", entry.key],
      ["Not retried", entry.retry_if_error && `retry_if could not be worked out: ${entry.retry_if_error}`],
      ["Masked", entry.masked && "The reply held a secret, which became [secret]."],
    ]),
    entry.error && failure(entry.error),
    loaded(watchEntry(flow, entry.seq), ({ items: [whole] }) => [payload("Input", whole?.input), payload("Output", whole?.output)]),
  ];
}

/** @param {Flow} flow @param {Api.Entry} entry */
export function entryInspector(flow, entry) {
  return inspector(entry.step || eventOf(entry)[1], entry.step && link(addressOf(flow, { step: entry.step }), "Show in steps"), entryDetails(flow, entry));
}

/** @param {Flow} flow @param {string} step @param {import("./standing.js").Standing | undefined} standing */
export function stepInspector(flow, step, standing) {
  if (!standing) return inspector("Details", null, muted("Choose a step."));
  const { state, entries, wait, ending, counts } = standing;
  const shown = entries.find((entry) => String(entry.seq) === param("entry")) ?? ending ?? entries.at(-1);
  return inspector(step, badge(state),
    wait && html`<p>${headline(wait)}${muted(` · for ${elapsed(wait.since)}`)}</p>`,
    stepButtons(flow, step, standing),
    counts ? facts(countFacts(counts)) : payload("Progress", own(flow.progress, step)),
    entries.length > 1 && html`
      <nav class="attempts" aria-label="Attempts">
        ${entries.map((entry) => html`
          <a href=${here({ step, entry: entry.seq })} aria-current=${entry === shown}>
            ${mark(eventOf(entry)[0])}${eventOf(entry)[1]}
            <span class="line muted">${entry.error?.message ?? entry.name}</span>${muted(entry.attempt && `#${entry.attempt}`)}
          </a>`)}
      </nav>`,
    shown ? entryDetails(flow, shown) : !wait && muted(unrecorded(flow, state)),
    html`<p>${link(addressOf(flow, { tab: "timeline", step }), "Show in the timeline")}</p>`);
}

/** Explains a step that has no entries. @param {Flow} flow @param {string} state */
function unrecorded(flow, state) {
  if (state === "loading") return "Reading the history…";
  if (state !== "not run") return "The steps inside it are under way.";
  return isLive(flow) ? "Nothing is recorded of this step yet." : "This step did not run.";
}
