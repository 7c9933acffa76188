// The address holds everything that chooses what is shown: #/section/name?query.
import { search } from "./api.js";

/** @import {Query} from "./api.js" */
/** @typedef {{section: string, name: string, query: URLSearchParams}} Route */

/** The section that an address without one shows. */
export const HOME = "overview";

/** @returns {Route} */
export function route() {
  const [, section = "", name = "", query = ""] = /^#\/([^/?]*)\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { section: section || HOME, name: decode(name), query: new URLSearchParams(query) };
}

/** @param {string} name */
function decode(name) {
  try {
    return decodeURIComponent(name);
  } catch {
    return name; // typed by hand, with a bare %
  }
}

/** @param {string} section @param {string} [name] @param {Query} [query] */
export const href = (section, name, query) => `#/${section}${name ? "/" + encodeURIComponent(name) : ""}${search(query)}`;

/** Returns this page's address with some of its query changed, on the first page of any list. @param {Query} changes */
export function here(changes) {
  const { section, name, query } = route();
  const kept = Object.fromEntries([...query.keys()].map((key) => [key, query.getAll(key)]));
  return href(section, name, { ...kept, cursor: "", ...changes });
}

/** @param {string} name */
export const param = (name) => route().query.get(name) ?? "";

/** @param {string} address */
export function go(address) {
  location.hash = address;
}
