// How the state of a flow, step or delivery looks. Each has a shape and a word besides its colour.
import { capital } from "../lib/format.js";
import { html } from "../lib/html.js";
import { icon } from "./icons.js";

/** @typedef {"good" | "bad" | "warn" | "busy" | "quiet"} Tone */

/** @satisfies {Record<string, [Tone, import("./icons.js").Icon]>} */
const LOOKS = {
  running: ["busy", "play"],
  active: ["good", "play"],
  waiting: ["warn", "clock"],
  pending: ["warn", "clock"],
  paused: ["warn", "pause"],
  stuck: ["bad", "alert"],
  spent: ["bad", "alert"],
  started: ["good", "play"],
  woke: ["good", "check"],
  collected: ["busy", "clock"],
  completed: ["good", "check"],
  delivered: ["good", "check"],
  caught: ["warn", "check"],
  failed: ["bad", "cross"],
  cancelled: ["quiet", "stop"],
  cancelling: ["warn", "undo"],
  failing: ["bad", "undo"],
  "some items failed": ["warn", "alert"],
  "breaker open": ["bad", "alert"],
  "not undone": ["bad", "undo"],
  probing: ["warn", "play"],
  "held back": ["warn", "pause"],
  skipped: ["quiet", "dash"],
  compensating: ["busy", "undo"],
  compensated: ["warn", "undo"],
  "compensation failed": ["bad", "undo"],
  loading: ["quiet", "ring"],
  "not run": ["quiet", "ring"],
};

/** @typedef {keyof typeof LOOKS} State */

/** @param {State} state */
export const toneOf = (state) => LOOKS[state][0];

/** @param {State} state @param {string} [text] */
export const badge = (state, text = capital(state)) => html`<span class="badge ${toneOf(state)}">${icon(LOOKS[state][1])}${text}</span>`;

/** The badge's icon alone. @param {State} state */
export const mark = (state) => html`<span class="mark ${toneOf(state)}" role="img" aria-label=${state} title=${capital(state)}>${icon(LOOKS[state][1])}</span>`;
