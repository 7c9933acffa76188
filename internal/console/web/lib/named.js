// Storing what has a name, such as a limit or a definition, without undoing someone else's change.
import { ApiError, call, path } from "./api.js";
import { indent } from "./json.js";
import { go, href } from "./route.js";
import { FieldError } from "./values.js";

/**
 * How to read and write one sort of named thing.
 * @template T
 * @typedef {object} Kind
 * @property {string} section its route under /v1/, and its page
 * @property {(value: T) => string} body the body of a PUT that would store a value as it is
 * @property {import("./json.js").Shape} [shape] where its payloads are
 * @property {string} [type] the body's media type, if that is not JSON
 */

/** Someone else has saved since the editor was opened. A form shows what they changed, and offers to save over it. */
export class Conflict extends Error {
  /** @param {Api.Named} theirs @param {string} before @param {string} after */
  constructor(theirs, before, after) {
    super(`Someone else changed ${theirs.name} while you were editing it. Nothing of yours has been saved.`);
    this.theirs = theirs;
    this.before = before;
    this.after = after;
  }
}

/** @param {string} section @param {string} name */
export const routeOf = (section, name) => `${section}/${path`${name}`}`;

/** Whether a request was refused because of its If-Match or If-None-Match. @param {unknown} error */
export const isStale = (error) => error instanceof ApiError && error.status === 412;

/** The header that makes a request apply only to a value as it was read. @param {Api.Named} seen @returns {Record<string, string>} */
export const ifUnchanged = ({ etag }) => (etag ? { "If-Match": etag } : {});

/** @template T @param {Kind<T>} kind @param {string} name @returns {Promise<T | undefined>} */
const find = ({ section, shape }, name) =>
  call(routeOf(section, name), { shape }).catch((error) => (error.status === 404 ? undefined : Promise.reject(error)));

/** @template T @param {Kind<T>} kind @param {string} name @param {string} body @param {Record<string, string>} condition */
const put = ({ section, type = "application/json" }, name, body, condition) =>
  call(routeOf(section, name), { method: "PUT", body, headers: { "Content-Type": type, ...condition } });

/**
 * Stores something new under the form's field `name`, and shows it.
 * @template T @param {Kind<T>} kind @param {import("./values.js").Values} values @param {string} body
 */
export async function create(kind, values, body) {
  const name = values.required("name");
  const taken = new FieldError("name", `There is already one named ${name}. Open it to change it, or choose another name.`);
  // The condition alone would pass if the one that exists has the same body.
  if (await find(kind, name)) throw taken;
  await put(kind, name, body, { "If-None-Match": "*" }).catch((error) => {
    if (isStale(error)) throw taken;
    // The name is in the URL, so its refusal has no pointer.
    throw error.status === 422 && !error.problem.pointer && /^the \w+ name /.test(error.message) ? new FieldError("name", error.message) : error;
  });
  go(href(kind.section, name));
  return `Created ${name}.`;
}

/**
 * Saves an editor, or throws a Conflict.
 * @template {Api.Named} T @param {Kind<T>} kind @param {import("./values.js").Values} values
 * @param {T} seen what the editor was opened on
 * @param {(base: T) => T} edit applies the form to what is stored
 */
export async function save(kind, values, seen, edit) {
  /** @type {T} */
  const base = values.theirs ?? seen;
  try {
    await put(kind, seen.name, kind.body(edit(base)), ifUnchanged(base));
  } catch (error) {
    if (!isStale(error)) throw error;
    const theirs = await find(kind, seen.name);
    if (!theirs) throw new Error(`Someone deleted ${seen.name} while you were editing it. Nothing has been saved.`);
    const text = (/** @type {T} */ value) => (kind.type ? kind.body(value) : indent(kind.body(value)));
    throw new Conflict(theirs, text(seen), text(theirs));
  }
  return `Saved ${seen.name}.`;
}

/**
 * Changes a few members of what is stored now, for a button such as Pause that has no editor.
 * @template T @param {Kind<T>} kind @param {string} name @param {Partial<T>} changes
 */
export async function amend(kind, name, changes) {
  const current = await call(routeOf(kind.section, name), { shape: kind.shape });
  await put(kind, name, kind.body({ ...current, ...changes }), ifUnchanged(current));
}
