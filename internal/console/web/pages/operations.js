// Operations: one action on many flows.
import { PAGE_ITEMS, call, path, watch } from "../lib/api.js";
import { flowsAt, queryOf } from "../lib/filter.js";
import { count, duration, elapsed, number } from "../lib/format.js";
import { html } from "../lib/html.js";
import { REFRESH_MS, use } from "../lib/live.js";
import { here, href, param } from "../lib/route.js";
import { ACTIONS } from "../operation/actions.js";
import { SHAPE, handled, outcome, problemTable, progressMeter, progressText } from "../operation/progress.js";
import { button, linkButton } from "../ui/actions.js";
import { conditionChips } from "../ui/conditions.js";
import { confirm } from "../ui/dialog.js";
import { chip, empty, facts, heading, link, loadedPage, muted, nameText, panel, statusLinks, toned, when } from "../ui/parts.js";
import { payload } from "../ui/payload.js";
import { badge } from "../ui/status.js";
import { paged, table } from "../ui/table.js";

const RUNNING_EVERY_MS = 1000;

/** @param {Api.Operation} o */
const flowsOf = (o) => (o.filter ? conditionChips(queryOf(o.filter)) : muted("Chosen by id"));

export function operationsPage() {
  const query = { status: param("status"), cursor: param("cursor"), limit: PAGE_ITEMS };
  const withDryRuns = Boolean(param("dry_runs"));
  /** @type {import("../lib/live.js").Resource<Api.Page<Api.Operation>>} */
  const page = use(`operations ${here(query)}`, async ({ signal }) => {
    /** @type {Api.Page<Api.Operation>} */
    const all = await call("operations", { query, signal, shape: { items: { "*": SHAPE } } });
    return { ...all, items: all.items.filter((o) => withDryRuns || !o.dry_run) };
  }, { every: REFRESH_MS });
  return [
    heading("Operations", { about: "One action on many flows, each exactly once.", actions: linkButton("Choose flows", href("flows"), "primary") }),
    html`<div class="toolbar">${statusLinks(["", "running", "completed", "cancelled"])}${link(here({ dry_runs: !withDryRuns }), `${withDryRuns ? "Hide" : "Show"} dry runs`)}</div>`,
    paged(page, (operations) => table(operations, (o) => o.id, [
      ["Status", (o) => badge(o.status)],
      ["Action", (o) => [html`<a class="name" href=${href("operations", o.id)}>${ACTIONS[o.action].verb}</a>`, o.dry_run && [" ", chip("dry run")]]],
      ["Flows", flowsOf, "grow"],
      ["Progress", (o) => html`<span class="gauge">${progressMeter(o)}${progressText(o)}</span>`],
      ["Refused", (o) => (o.failed ? toned("bad", number(o.failed)) : muted("0")), "figure"],
      ["By", (o) => nameText(o.key), "extra short"],
      ["Started", (o) => when(o.created_at), "figure"],
    ]), empty("No operations", "Select ", link(href("flows"), "flows"), ", or all that match a filter, to replay, cancel or mend them together.")),
  ];
}

/** Goes by the pace so far, or by the one that was asked for if that is slower. @param {Api.Operation} o */
function timeLeft(o) {
  if (o.status !== "running" || o.selecting || handled(o) === 0) return "";
  const msEach = Math.max((Date.now() - Date.parse(o.created_at)) / handled(o), o.per_second && !o.dry_run ? 1000 / o.per_second : 0);
  return `About ${duration(msEach * (o.total - handled(o)))} left`;
}

/** @param {Api.Operation} o */
function stopButton(o) {
  const stop = () => call(path`operations/${o.id}/cancel`, { method: "POST" }).then(({ status }) => (status === "cancelled" ? "Stopped." : "It had already finished."));
  return button("Stop", () => confirm("Stop this operation?", "What it has done stands. The other flows are left as they are.", "Stop", stop), { role: "admin" });
}

/** @param {string} id */
export function operationPage(id) {
  const resource = watch(path`operations/${id}`, { shape: SHAPE }, { every: RUNNING_EVERY_MS });
  if (resource.value?.finished_at) resource.options.every = undefined;
  return loadedPage(resource, (/** @type {Api.Operation} */ o) => [
    heading(ACTIONS[o.action].verb, { section: "operations", beside: [badge(o.status), o.dry_run && chip("dry run")], actions: [
      o.filter && linkButton("Flows that match now", flowsAt(queryOf(o.filter))),
      o.status === "running" && stopButton(o),
    ] }),
    facts([["Flows", flowsOf(o)], ["By", o.key], ["Started", when(o.created_at)], ["Duration", elapsed(o.created_at, o.finished_at)],
      ["Pace", o.per_second && `${count(o.per_second, "flow")} a second at most`], ["Id", o.id]]),
    html`
      <section class="panel progress">
        <h2>${progressText(o)}${muted(o.status === "cancelled" ? `${number(o.total - handled(o))} left untouched` : timeLeft(o))}</h2>
        ${progressMeter(o)}
      </section>`,
    outcome(o),
    o.problems.length > 0 && [problemTable(o.problems), o.failed > o.problems.length && muted(`The first ${o.problems.length} of ${number(o.failed)}.`)],
    o.options && o.options !== "{}" && panel("Options", payload("Options", o.options)),
  ]);
}
