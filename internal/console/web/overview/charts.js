// Starts, failures and durations over time.
import { flowsAt } from "../lib/filter.js";
import { duration } from "../lib/format.js";
import { html } from "../lib/html.js";
import { chart } from "../ui/chart.js";

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });
const COUNT_STEPS = Array.from({ length: 10 }, (_, power) => [1, 2, 5].map((n) => n * 10 ** power)).flat();
/** Round in milliseconds, seconds, minutes, hours and days. */
const DURATION_STEPS = [
  ...COUNT_STEPS.filter((ms) => ms <= 20_000), 30_000, ...[1, 2, 5, 10, 15, 30].map((n) => n * 60_000),
  ...[1, 2, 3, 6, 12].map((n) => n * 3_600_000), ...COUNT_STEPS.map((n) => n * 86_400_000),
];

/** @param {Api.Stats} stats @param {import("./scope.js").Scope} scope */
export function charts({ total, buckets, bucket_ms: bucketMs }, scope) {
  const counts = { times: buckets.map(({ at }) => Date.parse(at)), bucketMs, format: compact.format, steps: COUNT_STEPS };
  const values = (/** @type {"started" | "completed" | "failed"} */ name) => buckets.map((bucket) => bucket[name]);
  const percentile = (/** @type {"p50" | "p95" | "p99"} */ name) => buckets.map((bucket) => bucket.duration_ms?.[name] ?? null);
  /** @param {Api.Status} status @returns {(from: string, to: string) => string} */
  const endedIn = (status) => (from, to) => flowsAt({ ...scope.ended(status), finished_after: from, finished_before: to });
  return html`
    <div class="charts">
      ${chart({ ...counts, title: "Starts", none: total.started + total.completed === 0 && "No starts", address: (from, to) => flowsAt({ ...scope.started, created_after: from, created_before: to }), series: [
        { name: "Started", colour: "--chart-soft", bars: true, values: values("started") },
        { name: "Completed", colour: "--accent", growing: true, values: values("completed") },
      ] })}
      ${chart({ ...counts, title: "Failures", none: total.failed === 0 && "No failures", address: endedIn("failed"), series: [
        { name: "Failed", colour: "--chart-bad", bars: true, values: values("failed") },
      ] })}
      ${chart({ ...counts, title: "Duration", none: !total.duration_ms && "No flow has completed", format: duration, steps: DURATION_STEPS, address: endedIn("completed"), series: [
        { name: "Median", colour: "--accent", values: percentile("p50") },
        { name: "95%", colour: "--chart-warn", values: percentile("p95") },
        { name: "99%", colour: "--chart-faint", values: percentile("p99") },
      ] })}
    </div>`;
}

/** Small bars of a definition's starts, with its failures in front. @param {Api.Stats} stats @param {Api.Bucket[]} buckets only those that are not empty */
export function sparkline({ from, bucket_ms: bucketMs, buckets: all }, buckets) {
  const most = Math.max(1, ...buckets.map(({ started, failed }) => Math.max(started, failed)));
  const bars = (/** @type {"started" | "failed"} */ name) => buckets.filter((bucket) => bucket[name] > 0)
    .map((bucket) => `M${(Date.parse(bucket.at) - Date.parse(from)) / bucketMs + 0.5} 1v${-Math.max(0.08, bucket[name] / most)}`).join("");
  return html`
    <svg class="sparkline" viewBox="0 0 ${all.length} 1" preserveAspectRatio="none" aria-hidden="true">
      <path d=${bars("started")} /><path class="failed" d=${bars("failed")} />
    </svg>`;
}
