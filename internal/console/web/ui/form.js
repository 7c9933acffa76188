// Labelled fields, and reading what was entered in them.
import { watch } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { parseDuration } from "../lib/format.js";
import { go, here, param } from "../lib/route.js";

/** @import {Props, View} from "../lib/dom.js" */

const MAX_SUGGESTIONS = 1000;
const LITERAL = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

/** @param {string} label @param {View} control @param {View} [hint] */
const field = (label, control, hint) => h("label.field", null, h("span", null, label), control, hint && h("small", null, hint));

/** @param {string} label @param {string} name @param {Props & {hint?: View}} [props] */
export const input = (label, name, { hint, ...props } = {}) => field(label, h("input", { name, ...LITERAL, ...props }), hint);

/** @param {string} label @param {string} name @param {number | undefined} value @param {Props} [props] */
export const numberInput = (label, name, value, props) => input(label, name, { type: "number", min: "0", value: String(value ?? ""), ...props });

/** @param {string} label @param {string} name @param {Props & {hint?: View}} [props] */
export const textarea = (label, name, { hint, ...props } = {}) => field(label, h("textarea", { name, rows: "5", ...LITERAL, ...props }), hint);

/** @param {string} label @param {string} name @param {Record<string, string>} options text by value @param {Props} [props] */
export function select(label, name, options, props) {
  return field(label, h("select", { name, ...props }, Object.entries(options).map(([value, text]) => h("option", { value }, text))));
}

/** @param {string} label @param {string} name @param {string} [hint] */
export const checkbox = (label, name, hint) => h("label.check", null, h("input", { type: "checkbox", name }), h("span", null, label, hint && h("small", null, hint)));

/** @param {View[]} fields */
export const row = (...fields) => h("div.row", null, fields);

/** Names for an input's `list`. @param {string} id @param {string[]} names */
export const suggestions = (id, names) => h("datalist", { id }, names.map((value) => h("option", { value })));

/** A field for a definition's name. @param {string} id of its suggestions @param {Props} props */
export function definitionInput(id, props) {
  /** @type {Api.Page<Api.DefinitionSummary> | undefined} */
  const page = watch("definitions", { query: { limit: MAX_SUGGESTIONS } }, {}).value;
  return [input("Definition", "definition", { list: id, ...props }), suggestions(id, page?.items.map((d) => d.name) ?? [])];
}

/** The props that tie a field to a parameter of the address. @param {string} name */
export const bound = (name) => ({ value: param(name), onchange: (/** @type {Event} */ event) => go(here({ [name]: valueOf(event) })) });

/** @param {Event} event */
export const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** A submitted form. An empty field reads as undefined, and a wrong one throws. */
export class Form {
  /** @param {SubmitEvent} event */
  constructor(event) {
    this.data = new FormData(/** @type {HTMLFormElement} */ (event.target));
  }

  /** Returns a field as it was typed, spaces included. @param {string} name */
  exact(name) {
    return String(this.data.get(name) ?? "");
  }

  /** @param {string} name */
  text(name) {
    return this.exact(name).trim() || undefined;
  }

  /** @param {string} name */
  checked(name) {
    return this.data.has(name);
  }

  /** @param {string} name */
  number(name) {
    return this.text(name) === undefined ? undefined : Number(this.text(name));
  }

  /** Returns milliseconds. @param {string} name */
  duration(name) {
    const text = this.text(name);
    const ms = text === undefined ? undefined : parseDuration(text);
    if (text && ms === undefined) throw new Error(`“${text}” is not a duration. Write one such as 500ms, 30s, 1h30m or 7d.`);
    return ms;
  }

  /** Returns JSON as it was typed. @param {string} name */
  json(name) {
    const text = this.text(name);
    try {
      if (text) JSON.parse(text);
    } catch (error) {
      throw new Error(`The ${name} is not JSON: ${/** @type {Error} */ (error).message}`);
    }
    return text;
  }
}
