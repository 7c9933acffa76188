// A graph step, drawn as one.
import { duration } from "../lib/format.js";
import { html } from "../lib/html.js";
import { here } from "../lib/route.js";
import { mark, toneOf } from "../ui/status.js";
import { NODE } from "./graph-layout.js";
import { describe } from "./kinds.js";
import { isBeneath } from "./standing.js";

const ARROW = 4;

/** An edge leaves the bottom of a step, runs straight through the rows between, and ends in an arrow. @param {import("./graph-layout.js").Point[]} points */
function edgePath(points) {
  const curves = points.slice(1).map(({ x, y }, i) => {
    const middle = (points[i].y + NODE.height + y) / 2;
    return `V${points[i].y + NODE.height}C${points[i].x} ${middle} ${x} ${middle - ARROW} ${x} ${y - 2 * ARROW}`;
  });
  return `M${points[0].x} ${points[0].y + NODE.height}${curves.join("")}v${2 * ARROW - 1}m${-ARROW} ${-ARROW}l${ARROW} ${ARROW}l${ARROW} ${-ARROW}`;
}

/** Shows the middle of a graph that is wider than the page. @param {HTMLElement | null} frame */
const centre = (frame) => frame?.scrollTo((frame.scrollWidth - frame.clientWidth) / 2, 0);

/**
 * @param {import("./graph-layout.js").Layout} layout @param {string} parent the graph's path @param {string} selected
 * @param {(path: string, step: Api.Step) => import("./standing.js").Standing} standingOf
 */
export function graphView({ width, height, nodes, edges }, parent, selected, standingOf) {
  const isChosen = (/** @type {string} */ name) => selected === `${parent}.${name}` || isBeneath(selected, `${parent}.${name}`);
  /** @param {import("./graph-layout.js").Place} place */
  const node = ({ x, y, step }) => {
    if (!step) return null;
    const at = `${parent}.${step.name}`;
    const { state, from, to } = standingOf(at, step);
    const box = { left: `${x - NODE.width / 2}px`, top: `${y}px`, width: `${NODE.width}px`, height: `${NODE.height}px` };
    return html`
      <a key=${at} class=${["node", toneOf(state), state === "not run" && "unrun"]} style=${box} href=${here({ step: at })} data-step=${at}
        aria-current=${isChosen(step.name)} title="${step.name}: ${describe(step)}${step.needs?.length ? `, after ${step.needs.join(", ")}` : ""}">
        ${mark(state)}<span class="line step-name">${step.name}</span><small>${from !== undefined && to !== undefined && duration(to - from)}</small>
        <small class="line">${describe(step)}</small>
      </a>`;
  };
  return html`
    <li class="graph" ref=${centre}>
      <div style=${{ width: `${width}px`, height: `${height}px` }}>
        <svg width=${width} height=${height} aria-hidden="true">
          ${edges.map(({ from, to, points }) => html`<path d=${edgePath(points)} class=${[(isChosen(from) || isChosen(to)) && "chosen"]} data-edge="${from} ${to}" />`)}
        </svg>
        ${nodes.map(node)}
      </div>
    </li>`;
}
