import { watch } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { param } from "../lib/route.js";
import { bound, input } from "../ui/form.js";
import { chips, code, empty, heading, loaded, muted, when } from "../ui/parts.js";
import { table } from "../ui/table.js";

export function workersPage() {
  const activity = param("activity");
  return [
    heading("Workers"),
    h("div.filters", { role: "search" }, input("Activity", "activity", { type: "search", ...bound("activity") })),
    loaded(watch("workers"), (/** @type {Api.Page<Api.Worker>} */ { items }) => {
      const serving = items.filter((worker) => !activity || worker.activities.includes(activity));
      if (items.length === 0) return empty("No worker has asked for work lately", "Tasks wait until one does. Start Sluice’s worker process, and your own workers.");
      return [
        serving.length === 0 && h("p.notice.bad", null, "No worker serves ", code(activity), ". Start one that does, or look for a misspelling among the workers below."),
        workerTable(serving.length ? serving : items),
      ];
    }),
  ];
}

/** @param {Api.Worker[]} workers */
function workerTable(workers) {
  // One name has a row for each sort of claim that it makes.
  return table(workers, (worker) => [worker.name, worker.activities, worker.capabilities, worker.locality, worker.isolation_level].join("\n"), [
    ["Name", (worker) => [h("span.name", { title: worker.name }, worker.name), worker.built_in && muted(" built in")]],
    ["Activities", (worker) => chips(worker.activities), "grow"],
    ["Capabilities", (worker) => chips(worker.capabilities)],
    ["Locality", (worker) => worker.locality, "extra"],
    ["Isolation", (worker) => worker.isolation_level, "extra"],
    ["Running", (worker) => number(worker.running), "figure"],
    ["Last seen", (worker) => when(worker.seen_at), "figure"],
  ]);
}
