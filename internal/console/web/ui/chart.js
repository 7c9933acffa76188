// A chart over time. A click, a drag, or the arrow keys and Enter lead to what is behind a part of it.
import { dateTime } from "../lib/format.js";
import { html } from "../lib/html.js";
import { go } from "../lib/route.js";
import { theme } from "../lib/theme.js";
import { useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import uPlot from "../vendor/uplot.js";

/**
 * @typedef {object} Series
 * @property {string} name
 * @property {string} colour a CSS variable
 * @property {(number | null)[]} values one for each bucket
 * @property {boolean} [bars] it is a line otherwise
 * @property {boolean} [growing] its last value is still growing, and would draw a false plunge
 */
/**
 * @typedef {object} ChartProps
 * @property {string} title
 * @property {number[]} times when each bucket begins, in milliseconds
 * @property {number} bucketMs
 * @property {Series[]} series
 * @property {(value: number) => string} format
 * @property {number[]} steps the distances that the grid's lines may have
 * @property {string | false} none what to say, if there is nothing to draw
 * @property {(from: string, to: string) => string} address of what is behind a span of time
 */

const HEIGHT = 148;
const DAY_MS = 86_400_000;
const FONT = '11px "Inter Variable", system-ui, sans-serif';
/** A shorter drag is a click. */
const MIN_DRAG_PX = 4;

/** A canvas cannot read CSS variables. @param {HTMLElement} element @param {string} variable */
function resolved(element, variable) {
  element.style.color = `var(${variable})`;
  return getComputedStyle(element).color;
}

/** Each value stands in the middle of its bucket. @param {ChartProps} props @returns {uPlot.AlignedData} */
const dataOf = ({ times, bucketMs, series }) =>
  [times.map((at) => at + bucketMs / 2), ...series.map(({ values, growing }) => (growing ? values.with(-1, null) : values))];

/** @param {number} at @param {number} step */
const tick = (at, step) => (step >= DAY_MS ? new Date(at).toLocaleDateString("en", { month: "short", day: "numeric" }) : dateTime(new Date(at).toISOString()).slice(11, 16));

/**
 * @param {HTMLElement} element @param {() => ChartProps} latest
 * @param {(bucket: number | undefined) => void} point @param {(first: number, last: number) => void} open
 */
function plotIn(element, latest, point, open) {
  const axis = { stroke: resolved(element, "--muted"), font: FONT, ticks: { show: false } };
  const plot = new uPlot({
    width: element.clientWidth, height: HEIGHT, ms: 1, padding: [8, 14, 0, 0], legend: { show: false },
    cursor: { y: false, points: { show: false }, drag: { setScale: false, dist: MIN_DRAG_PX } },
    scales: {
      x: { range: (_, min, max) => [min - latest().bucketMs / 2, max + latest().bucketMs / 2] },
      y: { range: (_, min, max) => [0, Math.max(max * 1.08, 2)] },
    },
    axes: [
      { ...axis, size: 22, space: 64, grid: { show: false }, values: (_, ticks, index, space, step) => ticks.map((at) => tick(at, step)) },
      { ...axis, size: 48, space: 28, incrs: latest().steps, grid: { stroke: resolved(element, "--line"), width: 1 }, values: (_, ticks) => ticks.map((n) => (n === 0 ? "0" : latest().none ? "" : latest().format(n))) },
    ],
    series: [{}, ...latest().series.map(({ colour, bars }) => (bars
      ? { fill: resolved(element, colour), width: 0, paths: uPlot.paths.bars?.({ size: [0.72, 24, 1] }), points: { show: false } }
      : { stroke: resolved(element, colour), width: 1.5, points: { show: true, size: 4, width: 0, fill: resolved(element, colour), filter: lonePoints } }))],
    hooks: {
      setCursor: [({ cursor }) => point(cursor.idx ?? undefined)],
      setSelect: [({ select, posToIdx }) => open(posToIdx(select.left), posToIdx(select.left + select.width))],
    },
  }, dataOf(latest()), element);
  plot.over.addEventListener("click", ({ offsetX }) => plot.select.width > 0 || open(plot.posToIdx(offsetX), plot.posToIdx(offsetX)));
  return plot;
}

/** A value with none beside it has no line, so it gets a dot. @param {uPlot} plot @param {number} series */
function lonePoints(plot, series) {
  const values = [...plot.data[series]];
  return values.flatMap((value, i) => (value !== null && (values[i - 1] ?? values[i + 1] ?? null) === null ? [i] : []));
}

/** @param {ChartProps} props */
function Chart(props) {
  const { title, times, bucketMs, series, format, none } = props;
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const plot = useRef(/** @type {uPlot | undefined} */ (undefined));
  const latest = useRef(props);
  latest.current = props;
  const [bucket, setBucket] = useState(/** @type {number | undefined} */ (undefined));

  /** @param {number} first @param {number} last */
  const open = (first, last) => {
    const now = latest.current;
    go(now.address(new Date(now.times[first]).toISOString(), new Date(now.times[last] + now.bucketMs).toISOString()));
  };
  useLayoutEffect(() => {
    const holder = /** @type {HTMLElement} */ (element.current);
    const made = (plot.current = plotIn(holder, () => latest.current, setBucket, open));
    const sizes = new ResizeObserver(() => made.width === holder.clientWidth || made.setSize({ width: holder.clientWidth, height: HEIGHT }));
    sizes.observe(holder);
    return () => [sizes.disconnect(), made.destroy()];
  }, [theme()]);
  useLayoutEffect(() => plot.current?.setData(dataOf(props)), [JSON.stringify(dataOf(props))]);

  /** @param {number | undefined} to */
  const moveTo = (to) => plot.current?.setCursor({ left: to === undefined ? -10 : plot.current.valToPos(times[to] + bucketMs / 2, "x"), top: 1 });
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by) moveTo(Math.max(0, Math.min(times.length - 1, bucket === undefined ? Infinity : bucket + by)));
    else if (event.key === "Enter" && bucket !== undefined) open(bucket, bucket);
  };
  const pointed = bucket !== undefined && bucket < times.length;
  const reading = (/** @type {number | null} */ value) => html`<strong>${value === null ? "–" : format(value)}</strong>`;
  return html`
    <section class="panel chart">
      <h2>${title}<span class="muted">${pointed && dateTime(new Date(times[bucket]).toISOString()).slice(5, 16)}</span></h2>
      <div class="plot" tabindex="0" role="group" onKeyDown=${onKeyDown} onBlur=${() => moveTo(undefined)}
        aria-label="${title} over time. The left and right arrows choose a time, and Enter shows its flows.">
        <div ref=${element} />
        ${none && html`<p class="muted">${none}</p>`}
      </div>
      <ul class="legend" aria-live="polite">
        ${series.map(({ name, colour, values }) => html`<li><i style=${{ background: `var(${colour})` }} />${name}${pointed && reading(values[bucket])}</li>`)}
      </ul>
    </section>`;
}

/** @param {ChartProps} props */
export const chart = (props) => html`<${Chart} ...${props} />`;
