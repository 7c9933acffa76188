// Markup: htm's templates, drawn by preact. A string in a template always becomes text.
import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

/** @typedef {import("../vendor/preact.js").ComponentChildren} View */
/** @typedef {Record<string, any>} Props */

/**
 * Preact keeps a place for null but not for "", which `text && view` gives. Without the
 * place, the view would take over a sibling's element when it appears.
 * @param {View} view @returns {View}
 */
const withPlaces = (view) => (Array.isArray(view) ? view.map(withPlaces) : view === "" ? null : view);

/** Besides preact's own rules: `class` may be a list with gaps, and an `aria-` attribute that is false or "" is left out. */
export const html = htm.bind((type, given, ...children) => {
  const props = { ...given };
  if (Array.isArray(props.class)) props.class = props.class.filter(Boolean).join(" ") || undefined;
  for (const name in props) if (name.startsWith("aria-")) props[name] ||= undefined;
  return h(type, props, ...children.map(withPlaces));
});
