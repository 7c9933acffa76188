// How the reference shows a schema.
import { html } from "../lib/html.js";
import { resolved } from "./openapi.js";

/** @import {View} from "../lib/html.js" */
/** @import {Part} from "./openapi.js" */

/** Code spans are all the Markdown that a paragraph of the file uses. @param {string} [text] */
export const inline = (text = "") => text.split("`").map((piece, i) => (i % 2 ? html`<code>${piece}</code>` : piece));

/** @param {Part} part */
export const prose = ({ description }) => description?.trim().split("\n\n").map((/** @type {string} */ text) => html`<p>${inline(text)}</p>`);

/** Names a schema's type, with links to named schemas. @param {Part} [schema] @returns {View} */
export function shape(schema = {}) {
  const name = schema.$ref?.split("/").at(-1);
  if (name) return html`<a href="#${name}">${name}</a>`;
  /** @type {View[]} */
  const choices = schema.enum?.map((/** @type {string} */ value) => html`<code>${value}</code>`)
    ?? schema.anyOf?.map(shape) ?? [schema.type ?? "any JSON"].flat().map((type) => typeName(schema, type));
  return choices.map((choice, i) => [i > 0 && " | ", choice]);
}

/** @param {Part} schema @param {string} type @returns {View} */
function typeName({ items, additionalProperties: values, format }, type) {
  if (type === "array") return ["list of ", shape(items)];
  if (type === "object" && values) return ["map of ", shape(values === true ? {} : values)];
  return type === "string" && format === "date-time" ? "time" : type;
}

/** One parameter, member or answer. @param {string} name @param {View} note @param {Part | undefined} schema @param {string} [description] */
export function entry(name, note, schema, description) {
  const { default: usual, maximum } = resolved(schema);
  return html`
    <div class="entry">
      <dt><code>${name}</code> <small>${note}</small> <span class="shape">${schema && shape(schema)}</span></dt>
      <dd>${inline(description)}${usual !== undefined && ` Default ${usual}.`}${maximum !== undefined && ` At most ${maximum}.`}</dd>
    </div>`;
}

/** Lists an object's members, or else names the type. @param {Part} schema */
export function members(schema) {
  const { properties, required = [] } = resolved(schema);
  if (!properties) return html`<p>${shape(schema)}</p>`;
  return html`<dl>${Object.entries(properties).map(([name, member]) => entry(name, required.includes(name) && "required", member, resolved(member).description))}</dl>`;
}

/** @param {string} title @param {Part | undefined} schema */
export function example(title, schema) {
  const [first] = resolved(schema).examples ?? [];
  return first !== undefined && html`<figure><figcaption>${title}</figcaption><pre>${JSON.stringify(first, null, 2)}</pre></figure>`;
}
