import { html } from "../lib/html.js";

const RING = "M8 1.75a6.25 6.25 0 1 0 0 12.5a6.25 6.25 0 0 0 0-12.5";

const PATHS = {
  check: `${RING}M5.3 8.2l1.9 1.9 3.5-3.9`,
  cross: `${RING}M5.9 5.9l4.2 4.2M10.1 5.9l-4.2 4.2`,
  clock: `${RING}M8 4.8V8l2.2 1.4`,
  pause: `${RING}M6.5 5.8v4.4M9.5 5.8v4.4`,
  stop: `${RING}M3.7 12.3l8.6-8.6`,
  dash: `${RING}M5.5 8h5`,
  alert: `${RING}M8 5v3.4M8 10.9v.1`,
  play: `${RING}M6.7 5.7v4.6L10.4 8z`,
  ring: RING,
  undo: "M5.5 3L2.5 6l3 3M2.5 6h7a3.6 3.6 0 0 1 0 7.2H6.5",
  copy: "M5.5 5.5h8v8h-8zM10.5 3.5v-1h-8v8h1",
  menu: "M2.5 4h11M2.5 8h11M2.5 12h11",
  sun: "M8 5.2a2.8 2.8 0 1 0 0 5.6a2.8 2.8 0 0 0 0-5.6M8 1.5v1.2M8 13.3v1.2M1.5 8h1.2M13.3 8h1.2M3.4 3.4l.9.9M11.7 11.7l.9.9M3.4 12.6l.9-.9M11.7 4.3l.9-.9",
  moon: "M13.5 9.6A5.8 5.8 0 0 1 6.4 2.5a5.8 5.8 0 1 0 7.1 7.1",
  overview: "M1.5 8.5h3l2-5.5 3 10 2-4.5h3",
  operations: "M8 2l6 3-6 3-6-3zM2 8l6 3 6-3M2 11l6 3 6-3",
  events: "M8 7a1 1 0 1 0 0 2a1 1 0 0 0 0-2M5.2 5.2a4 4 0 0 0 0 5.6M10.8 5.2a4 4 0 0 1 0 5.6M3.2 3.2a6.8 6.8 0 0 0 0 9.6M12.8 3.2a6.8 6.8 0 0 1 0 9.6",
  triggers: "M9 1.5L3 9h4.5L7 14.5L13 7H8.5z",
  sources: "M8 2v7.5M5 6.8l3 3 3-3M2.5 10v3.5h11V10",
  keys: "M5.2 8a2.8 2.8 0 1 0 0 5.6a2.8 2.8 0 0 0 0-5.6M7.2 8.8l6-6M11.2 4.8l2 2",
  secrets: "M3.5 7h9v6.5h-9zM5.5 7V5a2.5 2.5 0 0 1 5 0v2M8 9.6v1.4",
  connections: "M6 1.75v3M10 1.75v3M4 4.75h8V8a4 4 0 0 1-8 0zM8 12v2.25",
  audit: "M8 1.75l5.25 2v4c0 3-2.1 5.3-5.25 6.5C4.85 13.05 2.75 10.75 2.75 7.75v-4zM5.8 8l1.6 1.6 2.9-3.2",
  flows: "M2 4h6M5 8h7M8 12h6",
  definitions: "M4 2h5.5L12.5 5v9H4zM6.5 8h3.5M6.5 11h3.5",
  schedules: "M2.5 3.5h11v10h-11zM2.5 6.8h11M5.5 2v2.5M10.5 2v2.5",
  limits: "M2 3h12L9.5 8.5v4l-3 1.5V8.5z",
  budgets: `${RING}M8 1.75V8l5 3.7`,
  workers: "M2.5 2.5h11v4.5h-11zM2.5 9h11v4.5h-11zM5 4.75h.1M5 11.25h.1",
  deliveries: "M14 2L2 6.8l4.8 2.4L9.2 14zM6.8 9.2L14 2",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export const icon = (name) => html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
