// A flow drawn as the tree of its definition. A fan-out or a loop shows one item at a time.
import { path, watch } from "../lib/api.js";
import { duration, number } from "../lib/format.js";
import { html } from "../lib/html.js";
import { remember } from "../lib/live.js";
import { go, here, param } from "../lib/route.js";
import { numberInput, valueOf } from "../ui/fields.js";
import { link, loaded, muted, notice } from "../ui/parts.js";
import { mark, toneOf } from "../ui/status.js";
import { addressOf, watchOutline } from "./data.js";
import { graphView } from "./graph.js";
import { layoutOf } from "./graph-layout.js";
import { revealInspector, stepInspector } from "./inspector.js";
import { itemLines, watchCounts } from "./items.js";
import { describe, holdsSteps } from "./kinds.js";
import { span } from "./span.js";
import { compensationOf, isBeneath, itemOf, standingOf } from "./standing.js";
import { causes } from "./waits.js";

/** @import {View} from "../lib/html.js" */
/** @import {Flow, Outline} from "./data.js" */

const MAX_ROWS = 1000;
const MAX_AWAITED = 50;
/** Each open item is one more read of the history, so the rest open when their step is chosen. */
const MAX_OPEN_ITEMS = 4;
/** Likewise for the counts of each for_each. */
const MAX_COUNTED = 30;

/** @param {Flow} flow */
export function stepsTab(flow) {
  /** Nothing says which version an earlier generation was on. @type {import("../lib/live.js").Resource<Api.Definition> | undefined} */
  const definition = flow.earlier ? undefined : watch(path`definitions/${flow.definition}`, { query: { version: flow.version } }, {});
  const gone = definition?.error && !definition.error.passing;
  return loaded(watchOutline(flow, ""), (top) => {
    const selected = param("step") || stepOfInterest(flow, top);
    const tree = new Tree(flow, top, selected);
    return html`
      <div class="split">
        <div class="tree" onKeyDown=${moveByArrow} onClick=${revealInspector}>
          ${gone && notice("warn", "Its definition has been deleted, so these are only the steps that have run.")}
          ${definition && !gone ? loaded(definition, ({ body }) => html`<ul aria-label="Steps">${tree.list(body.steps, "")}</ul>`) : html`<ul>${tree.recorded("", [])}</ul>`}
          ${tree.rows > MAX_ROWS && notice("warn", `Only the first ${number(MAX_ROWS)} steps are drawn. The timeline has them all.`)}
        </div>
        ${stepInspector(flow, selected, selected ? tree.standing(selected) : undefined)}
      </div>`;
  });
}

/** Chooses the step to show until the user does: what failed, what waits, or what ended last. @param {Flow} flow @param {Outline} top */
function stepOfInterest(flow, top) {
  const wait = causes(flow.waiting_on)[0]?.[0];
  // Busy items come and go too fast to follow, so their fan-out stands for them.
  const waiting = wait && (["running", "queued", "limit"].includes(wait.reason) ? wait.step.split("[")[0] : wait.step);
  return flow.error?.step || waiting || ([...top.steps.keys()].at(-1) ?? "");
}

/** @param {KeyboardEvent} event */
function moveByArrow(event) {
  const rows = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("a.step, a.node")]);
  const at = rows.indexOf(/** @type {HTMLElement} */ (event.target));
  const next = at >= 0 && rows[at + ({ ArrowDown: 1, ArrowUp: -1 }[event.key] ?? NaN)];
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.click();
}

/** @param {import("./standing.js").Standing} standing */
const hasBegun = ({ state }) => !["not run", "loading", "skipped"].includes(state);

/** A line of the tree that is no step. @param {View[]} children */
const note = (...children) => html`<li><div class="group">${children}</div></li>`;

/** @param {Api.Step[]} steps */
const namesOf = (steps) => html`<span class="line muted">${steps.map((step) => step.name).join(", ")}</span>`;

/** One drawing of the tree. */
class Tree {
  rows = 0;
  openItems = 0;
  /** The counts of the for_each steps that have been drawn. @type {Map<string, Api.Counts | undefined>} */
  counted = new Map();

  /** @param {Flow} flow @param {Outline} top @param {string} selected */
  constructor(flow, top, selected) {
    this.flow = flow;
    this.top = top;
    this.selected = selected;
  }

  /** @param {string} step */
  outline(step) {
    return watchOutline(this.flow, itemOf(step)).value;
  }

  /** @param {string} at @param {Api.Step} [step] @returns {import("./standing.js").Standing} */
  standing(at, step) {
    const standing = standingOf(this.flow, at, this.outline(at), this.top);
    if (step?.for_each && hasBegun(standing) && (this.counted.size < MAX_COUNTED || at === this.selected)) {
      this.counted.set(at, watchCounts(this.flow, at, standing.ending?.seq));
    }
    const counts = this.counted.get(at);
    return { ...standing, counts, state: standing.state === "completed" && counts?.failed ? "some items failed" : standing.state };
  }

  /** Beneath the drawing, a step that has more to show is also a line of the tree. @param {Api.Step[]} steps @param {string} parent @returns {View} */
  graph(steps, parent) {
    const layout = layoutOf(steps);
    if (!layout) return this.list(steps, parent, false);
    this.rows += steps.length;
    const known = this.known(parent);
    const hasMore = (/** @type {Api.Step} */ step) => holdsSteps(step) || known.some((at) => isBeneath(at, `${parent}.${step.name}`));
    return [graphView(layout, parent, this.selected, (at, step) => this.standing(at, step)), this.list(steps.filter(hasMore), parent, false)];
  }

  /** @param {Api.Step[]} steps @param {string} parent @param {boolean} inOrder false in a graph @returns {View} */
  list(steps, parent, inOrder = true) {
    let lastEnd = parent || this.top.replayed || this.flow.generation > 1 ? undefined : Date.parse(this.flow.created_at);
    return steps.map((step) => {
      if (++this.rows > MAX_ROWS) return null;
      const at = parent ? `${parent}.${step.name}` : step.name;
      const standing = this.standing(at, step);
      // History has no entry for the beginning of a step that holds others, but it follows the step before.
      if (standing.state === "running" && !standing.wait) standing.from = lastEnd ?? standing.from;
      lastEnd = inOrder && standing.ending && standing.ending.seq > this.top.replayed ? standing.to : undefined;
      const repeated = step.for_each ?? step.loop;
      const compensations = step.compensate ? this.compensations(at) : [];
      const inside = [
        step.steps && this.list(step.steps, at),
        step.graph && this.graph(step.graph, at),
        step.switch?.map((choice) => this.group(choice.when === undefined ? "otherwise" : `when ${choice.when}`, choice.steps, at)),
        Object.entries(step.parallel?.branches ?? {}).map(([name, branch]) => this.group(name, branch, `${at}.${name}`)),
        standing.counts && itemLines(this.flow, at, standing.counts),
        repeated && this.items(repeated.steps, at, step.loop ? "Iteration" : "Item", hasBegun(standing)),
        step.activity && this.recorded(at, ["catch", ...compensations].map((name) => `${at}.${name}`)),
        step.catch && this.handler("catch", step.catch, at),
        compensations.map((name) => this.handler(name, step.compensate ?? [], at)),
      ];
      const what = step.needs?.length ? `${describe(step)}, after ${step.needs.join(", ")}` : describe(step);
      return html`<li key=${step.name}>${this.row(at, step.name, what, standing)}<ul>${inside}</ul></li>`;
    });
  }

  /** @param {string} title @param {Api.Step[]} steps @param {string} at */
  group(title, steps, at) {
    return html`<li><div class="group"><span class="line">${title}</span></div><ul>${this.list(steps, at)}</ul></li>`;
  }

  /** A catch or compensate list takes one line until it runs or is chosen. @param {string} name @param {Api.Step[]} steps @param {string} owner */
  handler(name, steps, owner) {
    const at = `${owner}.${name}`;
    if (isBeneath(this.selected, at) || steps.some((step) => hasBegun(this.standing(`${at}.${step.name}`)))) return this.group(name, steps, at);
    return note(name, namesOf(steps));
  }

  /** Lists the paths that history or a wait has named in a step's item. @param {string} step */
  known(step) {
    return [...new Set([...(this.outline(step)?.steps.keys() ?? []), ...this.flow.waiting_on.map((wait) => wait.step)])];
  }

  /** Names a step's compensate lists: one for each of its runs that has been compensated. @param {string} step */
  compensations(step) {
    const names = new Set(["compensate", ...this.known(step).flatMap((at) => compensationOf(at, step) ?? [])]);
    return [...names].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  }

  /** Draws the steps that only history knows: those that a task awaited. @param {string} parent @param {string[]} except */
  recorded(parent, except) {
    const inside = this.known(parent).filter((at) => at && (!parent || isBeneath(at, parent)) && itemOf(at) === itemOf(parent) && !except.some((list) => isBeneath(at, list)));
    return [
      inside.length > MAX_AWAITED && note(link(addressOf(this.flow, { tab: "timeline", step: parent }), "Earlier steps")),
      inside.slice(-MAX_AWAITED).map((at) => html`<li key=${at}>${this.row(at, at.slice(parent ? parent.length + 1 : 0), "", this.standing(at))}</li>`),
    ];
  }

  /** @param {Api.Step[]} steps @param {string} at @param {string} noun @param {boolean} begun */
  items(steps, at, noun, begun) {
    const { flow, selected } = this;
    const indexIn = (/** @type {string | undefined} */ step) => (step?.startsWith(`${at}[`) ? parseInt(step.slice(at.length + 1)) : undefined);
    const open = selected === at || isBeneath(selected, at) || (begun && this.openItems++ < MAX_OPEN_ITEMS);
    if (!open) return note(namesOf(steps));

    const waited = causes(flow.waiting_on).flat().map((wait) => indexIn(wait.step)).find((index) => index !== undefined);
    const shown = remember(`item ${flow.id}/${at}`, () => ({ index: indexIn(flow.error?.step) ?? waited ?? 0 }));
    shown.index = indexIn(selected) ?? shown.index;
    const counts = this.counted.get(at);
    const onChange = (/** @type {Event} */ event) => {
      const index = Math.min(Math.max(parseInt(valueOf(event)) || 0, 0), (counts?.total ?? Infinity) - 1);
      go(here({ step: `${at}[${index}].${steps[0]?.name}` }));
    };
    const failures = addressOf(flow, { tab: "timeline", step: at, failures: true });
    return html`
      <li>
        <div class="group">${numberInput(noun, at, shown.index, { max: counts && String(counts.total - 1), onChange })}${!counts && link(failures, "Find failures")}</div>
        <ul>${this.list(steps, `${at}[${shown.index}]`)}</ul>
      </li>`;
  }

  /** @param {string} at @param {string} name @param {string} what @param {import("./standing.js").Standing} standing */
  row(at, name, what, { state, entries, from, to }) {
    const attempts = Math.max(0, ...entries.map((entry) => entry.attempt ?? 0));
    const timed = from !== undefined && to !== undefined;
    return html`
      <a class=${["step", state === "not run" && "unrun"]} href=${here({ step: at })} data-step=${at} aria-current=${at === this.selected}>
        ${mark(state)}
        <span class="line"><span class="step-name">${name}</span>${muted(what)}</span>
        <span class="toned warn">${attempts > 1 && `${attempts} attempts`}</span>
        <span class="track">${timed && span(this.flow, from, to, toneOf(state))}</span>
        <span class="figure muted">${timed && duration(to - from)}</span>
      </a>`;
  }
}
