// JSON handled as text. JSON.parse would round 731902846571930467 and reorder members,
// and a payload must be shown and sent on exactly as it is.

/**
 * Says where a document's payloads are: `true` keeps that value as text. The member "*" stands
 * for every member of an object or item of a list.
 * @typedef {true | {[member: string]: Shape}} Shape
 */

const SPACE = " \t\r\n";
const PUNCTUATION = "{}[],:";

/** Returns where the token that begins at `start` ends. @param {string} text @param {number} start */
function tokenEnd(text, start) {
  let at = start + 1;
  if (text[start] === '"') {
    while (at < text.length && text[at] !== '"') at += text[at] === "\\" ? 2 : 1;
    return at + 1;
  }
  if (PUNCTUATION.includes(text[start])) return at;
  while (at < text.length && !PUNCTUATION.includes(text[at]) && !SPACE.includes(text[at])) at++;
  return at;
}

/** Splits valid JSON into its tokens. @param {string} text */
export function* tokens(text) {
  for (let at = 0; at < text.length; ) {
    const start = at;
    if (SPACE.includes(text[at])) at++;
    else yield text.slice(start, (at = tokenEnd(text, at)));
  }
}

/** Splits an object or a list into the text of its names and values. @param {string} text */
function parts(text) {
  const found = [];
  for (let at = 1, start = 1, depth = 0; at < text.length; at++) {
    const c = text[at];
    if (c === '"') at = tokenEnd(text, at) - 1;
    else if (c === "{" || c === "[") depth++;
    else if (depth > 0) depth -= c === "}" || c === "]" ? 1 : 0;
    else if (PUNCTUATION.includes(c)) {
      found.push(text.slice(start, at).trim());
      start = at + 1;
    }
  }
  return found.filter(Boolean);
}

/** Parses valid JSON, except for the payloads. @param {string} text @param {Shape} [shape] @returns {any} */
export function parse(text, shape) {
  text = text.trim();
  if (shape === true) return text;
  if (!shape || !"{[".includes(text[0])) return JSON.parse(text);
  const inside = parts(text);
  if (text[0] === "[") return inside.map((item) => parse(item, shape["*"]));
  const members = [];
  for (let i = 0; i < inside.length; i += 2) {
    const name = JSON.parse(inside[i]);
    members.push([name, parse(inside[i + 1], own(shape, name) ?? shape["*"])]);
  }
  return Object.fromEntries(members);
}

/**
 * Reads a member that a user named, which may well be "constructor".
 * @template T @param {Record<string, T> | undefined} object @param {string} name
 */
export const own = (object, name) => (object && Object.hasOwn(object, name) ? object[name] : undefined);

/** Indents valid JSON, and stops once it has `most` characters. @param {string} text */
export function indent(text, most = Infinity) {
  let out = "";
  let depth = 0;
  let opened = false;
  const newline = () => "\n" + "  ".repeat(depth);
  for (const token of tokens(text)) {
    if (token === "}" || token === "]") {
      depth--;
      out += opened ? token : newline() + token;
    } else {
      if (opened) out += newline();
      out += token === "," ? "," + newline() : token === ":" ? ": " : token;
    }
    opened = token === "{" || token === "[";
    if (opened) depth++;
    if (out.length > most) break;
  }
  return out;
}

/** Writes an object whose members are JSON already. Undefined ones are left out. @param {Record<string, string | undefined>} members */
export function objectOf(members) {
  const given = Object.entries(members).filter(([, value]) => value !== undefined);
  return `{${given.map(([name, value]) => `${JSON.stringify(name)}:${value}`).join(",")}}`;
}
