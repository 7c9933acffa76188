// The workers that have asked for work lately.
import { watch } from "../lib/api.js";
import { number } from "../lib/format.js";
import { param } from "../lib/route.js";
import { bound, filters, input } from "../ui/fields.js";
import { chip, chips, code, empty, heading, loaded, muted, nameText, notice, tiles, when } from "../ui/parts.js";
import { table } from "../ui/table.js";

export function workersPage() {
  const activity = param("activity");
  return [
    heading("Workers", { about: "The processes that have asked for work lately." }),
    loaded(watch("workers"), (/** @type {Api.Page<Api.Worker>} */ { items }) => {
      if (items.length === 0) return empty("No worker has asked for work lately", "Tasks wait until one does. Start Sluice’s worker process, and your own workers.");
      const serving = items.filter((worker) => worker.activities.some((name) => name.includes(activity)));
      const exact = items.some((worker) => worker.activities.includes(activity));
      return [
        totals(items),
        filters(input("Activity", "activity", { type: "search", ...bound("activity") })),
        activity && !exact && notice("bad", "No worker serves ", code(activity), ". Start one that does, or look for a misspelling among the workers below."),
        workerTable(serving.length ? serving : items),
      ];
    }),
  ];
}

/** @param {Api.Worker[]} workers */
function totals(workers) {
  const running = new Map(workers.map((worker) => [worker.name, worker.running]));
  return tiles([
    ["Workers", number(running.size)],
    ["Activities served", number(new Set(workers.flatMap((worker) => worker.activities)).size)],
    ["Tasks running", number([...running.values()].reduce((sum, tasks) => sum + tasks, 0))],
  ]);
}

/** @param {Api.Worker[]} workers */
function workerTable(workers) {
  // One name has a row for each sort of claim that it makes.
  return table(workers, (worker) => [worker.name, worker.activities, worker.capabilities, worker.locality, worker.isolation_level].join("\n"), [
    ["Name", (worker) => [nameText(worker.name), worker.built_in && muted(" built in")]],
    ["Activities", (worker) => chips(worker.activities), "grow"],
    ["Capabilities", (worker) => chips(worker.capabilities)],
    ["Locality", (worker) => worker.locality && chip(worker.locality), "extra"],
    ["Isolation", (worker) => worker.isolation_level && chip(worker.isolation_level), "extra"],
    ["Running", (worker) => number(worker.running), "figure"],
    ["Last seen", (worker) => when(worker.seen_at), "figure"],
  ]);
}
