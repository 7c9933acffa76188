// Moving a live flow to another version, with the outcome shown first.
import { call, path, watch } from "../lib/api.js";
import { html } from "../lib/html.js";
import { redraw } from "../lib/live.js";
import { button } from "../ui/actions.js";
import { openDialog } from "../ui/dialog.js";
import { difference } from "../ui/difference.js";
import { select, valueOf } from "../ui/fields.js";
import { notice } from "../ui/parts.js";
import { notReady, otherVersions, passedOver, planView, watchPlan } from "./plan.js";

/** @import {Flow} from "./data.js" */

/** @param {Flow} flow @param {number} version */
function changes(flow, version) {
  const [before, after] = [flow.version, version].map((one) => watch(path`definitions/${flow.definition}`, { query: { version: one } }, {}).value?.source);
  return before && after && html`<div class="fields"><h3>From version ${flow.version} to ${version}</h3>${difference(before, after)}</div>`;
}

/** @param {Flow} flow @param {[string, string][]} versions */
function migrateDialog(flow, versions) {
  let version = Number(versions[0][0]);
  const plan = () => watchPlan(flow, "migrate", JSON.stringify({ version, dry_run: true }));
  openDialog({
    title: `Move ${flow.id} to another version?`, verb: "Migrate",
    body: () => [
      select("Move to", "version", versions, { onInput: (/** @type {Event} */ event) => [(version = Number(valueOf(event))), redraw()] }),
      planView(plan(), (/** @type {{passed_over: string[]}} */ { passed_over }) => [
        notice("good", "The flow fits. Steps that have ended keep their values, and all that has not begun comes from the new version."),
        passedOver(passed_over),
      ]),
      changes(flow, version),
    ],
    off: () => notReady(plan()),
    submit: async () => {
      await call(path`flows/${flow.id}/migrate`, { method: "POST", body: JSON.stringify({ version }) });
      return `Moved to version ${version}.`;
    },
  });
}

/** @param {Flow} flow */
export function migrateButton(flow) {
  const versions = otherVersions(flow);
  return button("Migrate", () => migrateDialog(flow, versions), { role: "admin", off: versions.length === 0 && "Its definition has no other version." });
}
