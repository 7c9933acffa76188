// Labelled fields. Each shows its own error.
import { watch } from "../lib/api.js";
import { capital, local } from "../lib/format.js";
import { html } from "../lib/html.js";
import { go, here, param } from "../lib/route.js";
import { FieldError } from "../lib/values.js";
import { useContext, useId, useLayoutEffect, useRef } from "../vendor/hooks.js";
import { FormState } from "./form.js";

/** @import {Props, View} from "../lib/html.js" */
/**
 * A control's props, and these: `value` is set only when it changes, so a redraw never undoes typing. `hint` goes beneath it.
 * `pointer` names the member of the request whose refusal is shown here, and is "/" and the field's name by default.
 * @typedef {Props & {value?: string, hint?: View, pointer?: string}} FieldProps
 */

const MAX_SUGGESTIONS = 1000;
const LITERAL = { autocomplete: "off", autocapitalize: "off", spellcheck: false };

/** @param {FieldProps & {tag: string, label: string, name: string, children: View}} props */
function Field({ tag, label, name, value, hint, pointer = `/${name}`, children, ...props }) {
  const id = useId();
  const control = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    if (control.current && value !== undefined && control.current.value !== value) control.current.value = value;
  }, [value]);
  const { error } = useContext(FormState);
  const message = error instanceof FieldError && error.field === name && capital(error.message);
  return html`
    <div class="field">
      <label for=${id}>${label}</label>
      <${tag} id=${id} ref=${control} name=${name} data-pointer=${pointer} aria-invalid=${Boolean(message)}
        aria-describedby=${Boolean(message || hint) && `${id}-note`} ...${props}>${children}<//>
      ${message ? html`<small key="error" id="${id}-note" class="toned bad" role="alert">${message}</small>` : hint && html`<small id="${id}-note">${hint}</small>`}
    </div>`;
}

/** @param {string} label @param {string} name @param {FieldProps} [props] */
export const input = (label, name, props) => html`<${Field} key=${name} tag="input" label=${label} name=${name} ...${LITERAL} ...${props} />`;

/** @param {string} label @param {string} name @param {number | undefined} value @param {FieldProps} [props] */
export const numberInput = (label, name, value, props) => input(label, name, { type: "number", min: "0", value: String(value ?? ""), ...props });

/** @param {string} label @param {string} name @param {FieldProps} [props] */
export const textarea = (label, name, props) => html`<${Field} key=${name} tag="textarea" label=${label} name=${name} rows="5" ...${LITERAL} ...${props} />`;

/** @param {string} label @param {string} name @param {Record<string, string> | [string, string][]} options text by value @param {FieldProps} [props] */
export function select(label, name, options, props) {
  const choices = (Array.isArray(options) ? options : Object.entries(options)).map(([value, text]) => html`<option key=${value} value=${value}>${text}</option>`);
  return html`<${Field} key=${name} tag="select" label=${label} name=${name} ...${props}>${choices}<//>`;
}

/** @param {string} label @param {string} name @param {View} [hint] @param {Props} [props] such as `defaultChecked` */
export const checkbox = (label, name, hint, props) => html`
  <label class="check"><input type="checkbox" name=${name} ...${props} /><span>${label}${hint && html`<small>${hint}</small>`}</span></label>`;

/** Puts fields side by side. @param {View[]} fields */
export const row = (...fields) => html`<div class="row">${fields}</div>`;

/** The fields above a list that narrow it. @param {View[]} fields */
export const filters = (...fields) => html`<div class="filters" role="search">${fields}</div>`;

/** Names for an input's `list`. @param {string} id @param {string[]} names */
export const suggestions = (id, names) => html`<datalist id=${id}>${names.map((value) => html`<option value=${value} />`)}</datalist>`;

/** A field for a definition's name. @param {string} id of its suggestions @param {FieldProps} props */
export function definitionInput(id, props) {
  /** @type {Api.Page<Api.DefinitionSummary> | undefined} */
  const page = watch("definitions", { query: { limit: MAX_SUGGESTIONS } }, {}).value;
  return [input("Definition", "definition", { list: id, ...props }), suggestions(id, page?.items.map((d) => d.name) ?? [])];
}

/** @param {Event} event */
export const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** The props that tie a field to a parameter of the address. @param {string} name */
export const bound = (name) => ({ value: param(name), onChange: (/** @type {Event} */ event) => go(here({ [name]: valueOf(event).trim() })) });

/** A field for a time in the address. @param {string} label @param {string} name */
export function timeFilter(label, name) {
  const onChange = (/** @type {Event} */ event) => go(here({ [name]: valueOf(event) && new Date(valueOf(event)).toISOString() }));
  return input(label, name, { type: "datetime-local", max: "9999-12-31T00:00", value: local(param(name)).slice(0, 16), onChange });
}
