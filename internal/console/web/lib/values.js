// Reading what was entered in a form.
import { parseDuration } from "./format.js";

/** Thrown while a form is submitted, it is shown beside the field. */
export class FieldError extends Error {
  /** @param {string} field the control's name @param {string} message */
  constructor(field, message) {
    super(message);
    this.field = field;
  }
}

/** A form's fields, by name. An empty one reads as undefined, and a wrong one throws a FieldError. */
export class Values {
  /** @param {HTMLFormElement} form @param {any} [theirs] someone else's change, which the user has been shown and now saves over */
  constructor(form, theirs) {
    this.data = new FormData(form);
    this.theirs = theirs;
  }

  /** Returns a field as it was typed, spaces included. @param {string} name */
  exact(name) {
    return String(this.data.get(name) ?? "");
  }

  /** Returns a field without the spaces around it. @param {string} name */
  text(name) {
    return this.exact(name).trim() || undefined;
  }

  /** Like text, but refuses an empty field. @param {string} name */
  required(name) {
    const text = this.text(name);
    if (text === undefined) throw new FieldError(name, "Fill this in.");
    return text;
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
    if (text && ms === undefined) throw new FieldError(name, `“${text}” is not a duration. Write one such as 500ms, 30s, 1h30m or 7d.`);
    return ms;
  }

  /** Returns JSON as it was typed. @param {string} name */
  json(name) {
    const text = this.text(name);
    try {
      if (text) JSON.parse(text);
    } catch (error) {
      throw new FieldError(name, `This is not JSON: ${/** @type {Error} */ (error).message}`);
    }
    return text;
  }

  /** Refuses fields of which some are filled in and some are not. @param {string[]} names @param {string} message shown at the first empty one */
  together(names, message) {
    const empty = names.filter((name) => this.text(name) === undefined);
    if (empty.length > 0 && empty.length < names.length) throw new FieldError(empty[0], message);
    return empty.length === 0;
  }
}
