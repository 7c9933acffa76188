// Placing a graph's steps in rows, each below all that it needs, with few crossing edges.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, step?: Api.Step, above: Place[], below: Place[]}} Place a step, or a gap in its row for an edge to pass. x is its middle. */
/** @typedef {{width: number, height: number, nodes: Place[], edges: {from: string, to: string, points: Point[]}[]}} Layout */

export const NODE = { width: 164, height: 48 };
const GAP = { x: 14, y: 36 };
const PASSAGE_WIDTH = 8;
/** A larger graph is easier to read as a list. */
const MAX_STEPS = 150;
const MAX_PLACES = 2000;
const ORDERING_ROUNDS = 3;

/** @type {WeakMap<Api.Step[], Layout | undefined>} */
const layouts = new WeakMap();

/** Returns nothing for a graph that is too large to draw. @param {Api.Step[]} steps */
export function layoutOf(steps) {
  if (!layouts.has(steps)) layouts.set(steps, steps.length > 0 && steps.length <= MAX_STEPS ? layOut(steps) : undefined);
  return layouts.get(steps);
}

/** Returns each step's row, by name. Registration has refused cycles. @param {Api.Step[]} steps */
function depthsOf(steps) {
  const needs = new Map(steps.map((step) => [step.name, step.needs ?? []]));
  /** @type {Map<string, number>} */
  const depths = new Map();
  /** @param {string} name @returns {number} */
  const depth = (name) => {
    if (!depths.has(name)) depths.set(name, 1 + Math.max(-1, ...(needs.get(name) ?? []).map(depth)));
    return depths.get(name) ?? 0;
  };
  return depth;
}

/** @param {Api.Step[]} steps @returns {Layout | undefined} */
function layOut(steps) {
  const depth = depthsOf(steps);
  /** @type {Place[][]} */
  const rows = [];
  let places = 0;
  /** @param {number} row @param {Api.Step} [step] */
  const add = (row, step) => {
    /** @type {Place} */
    const place = { x: 0, y: row * (NODE.height + GAP.y), width: step ? NODE.width : PASSAGE_WIDTH, step, above: [], below: [] };
    (rows[row] ??= []).push(place);
    places++;
    return place;
  };
  const nodes = new Map(steps.map((step) => [step.name, add(depth(step.name), step)]));
  const edges = [];
  for (const [from, to] of steps.flatMap((step) => (step.needs ?? []).map((need) => [need, step.name]))) {
    const passages = Array.from({ length: depth(to) - depth(from) - 1 }, (_, i) => add(depth(from) + 1 + i));
    const points = /** @type {Place[]} */ ([nodes.get(from), ...passages, nodes.get(to)]);
    points.slice(1).forEach((place, i) => [place.above.push(points[i]), points[i].below.push(place)]);
    edges.push({ from, to, points });
    if (places > MAX_PLACES) return undefined;
  }

  for (const row of rows) arrange(row, "above");
  for (let round = 0; round < ORDERING_ROUNDS; round++) {
    for (const row of rows.toReversed()) arrange(row, "below");
    for (const row of rows) arrange(row, "above");
  }
  const left = Math.min(...rows.flat().map((place) => place.x - place.width / 2));
  for (const place of rows.flat()) place.x -= left;
  return {
    width: Math.max(...rows.flat().map((place) => place.x + place.width / 2)), height: rows.length * (NODE.height + GAP.y) - GAP.y,
    nodes: rows.flat().filter((place) => place.step), edges,
  };
}

/** Orders a row by where its neighbours are, and centres it. @param {Place[]} row @param {"above" | "below"} side */
function arrange(row, side) {
  const wanted = (/** @type {Place} */ place) => (place[side].length ? place[side].reduce((sum, { x }) => sum + x, 0) / place[side].length : place.x);
  row.sort((a, b) => wanted(a) - wanted(b));
  let x = -(row.reduce((sum, place) => sum + place.width + GAP.x, 0) - GAP.x) / 2;
  for (const place of row) {
    place.x = x + place.width / 2;
    x += place.width + GAP.x;
  }
}
