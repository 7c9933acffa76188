// The first page: whether all is well, and if not, where to look.
import { watch } from "../lib/api.js";
import { flowsAt } from "../lib/filter.js";
import { duration, number } from "../lib/format.js";
import { html } from "../lib/html.js";
import { own } from "../lib/json.js";
import { here, href, param } from "../lib/route.js";
import { startDialog } from "../flow/start.js";
import { button } from "../ui/actions.js";
import { choiceLinks, heading, link, loaded, notice, tiles, toned, when } from "../ui/parts.js";
import { attention } from "./attention.js";
import { charts } from "./charts.js";
import { backlogPanel, definitionsPanel, failuresPanel, waitingPanel } from "./panels.js";
import { scopeOf } from "./scope.js";

const HOUR_MS = 3_600_000;
const WINDOWS = { "1h": HOUR_MS, "6h": 6 * HOUR_MS, "24h": 24 * HOUR_MS, "7d": 168 * HOUR_MS, "30d": 720 * HOUR_MS };
const EVERY_MS = 5000;
/** Figures older than this say how old they are. */
const FRESH_MS = 20_000;

export function overviewPage() {
  const span = own(WINDOWS, param("window")) ? param("window") : "1h";
  const definition = param("definition");
  const resource = watch("stats", { query: { window_ms: own(WINDOWS, span), definition } }, { every: EVERY_MS });
  return [
    heading("Overview", {
      beside: definition && html`<a class="chip" href=${here({ definition: "" })} aria-label="Remove the filter ${definition}">${definition} ×</a>`,
      actions: [
        choiceLinks("segments", "Time", Object.keys(WINDOWS).map((name) => [name, here({ window: name }), name === span])),
        button("Start a flow", () => startDialog(definition), { role: "start" }),
      ],
    }),
    loaded(resource, (/** @type {Api.Stats} */ stats) => {
      const scope = scopeOf(stats, definition);
      return [
        !stats.exact && notice("warn", "There was too much to count in the time allowed, so some figures are too low."),
        figures(stats, scope),
        charts(stats, scope),
        attention(stats, scope),
        failuresPanel(stats, scope),
        (stats.waiting.length > 0 || stats.backlog.length > 0) && html`<div class="columns">${waitingPanel(stats, scope)}${backlogPanel(stats)}</div>`,
        definitionsPanel(stats),
        stats.total.started + stats.live === 0 && html`
          <p class="muted">No flow has started in this time. Register a ${link(href("definitions"), "definition")}, then start a flow from it.</p>`,
        Date.now() - Date.parse(stats.at) > FRESH_MS && html`<p class="muted">These figures were gathered ${when(stats.at)}.</p>`,
      ];
    }),
  ];
}

/** @param {Api.Stats} stats @param {import("./scope.js").Scope} scope */
function figures({ total, live, waiting, at, from }, scope) {
  const perHour = Math.round((total.started * HOUR_MS) / (Date.parse(at) - Date.parse(from)));
  const ended = total.completed + total.failed + total.cancelled;
  const share = (/** @type {number} */ n) => ended > 0 && `${n > 0 && n < ended / 1000 ? "Under 0.1" : number(Math.floor((1000 * n) / ended) / 10)}% of endings`;
  const retrying = waiting.find(({ reason }) => reason === "retry")?.count;
  return tiles([
    ["Started", link(flowsAt(scope.started), number(total.started)), perHour > 0 && `About ${perHour < 600 ? `${perHour} an hour` : `${number(Math.round(perHour / 60))} a minute`}`],
    ["Completed", link(flowsAt(scope.ended("completed")), number(total.completed)), share(total.completed)],
    ["Failed", link(flowsAt(scope.ended("failed")), toned(total.failed > 0 && "bad", number(total.failed))), share(total.failed)],
    ["Cancelled", link(flowsAt(scope.ended("cancelled")), number(total.cancelled)), share(total.cancelled)],
    ["Live now", link(flowsAt(scope.live), number(live)), Boolean(retrying) && link(flowsAt(scope.waiting("retry")), `${number(retrying ?? 0)} waiting to retry`)],
    ["Median duration", total.duration_ms ? link(flowsAt(scope.ended("completed")), duration(total.duration_ms.p50)) : "–",
      total.duration_ms && `95% within ${duration(total.duration_ms.p95)}`],
  ]);
}
