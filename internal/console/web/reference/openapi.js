// Reading openapi.yaml, which the server puts in the page as JSON.

/** Any part of the description. @typedef {Record<string, any>} Part */
/** @typedef {{method: string, path: string, parameters: Part[], spec: Part}} Route a route or a webhook */

const METHODS = ["get", "post", "put", "patch", "delete", "options"];

/** @type {Part} */
export const api = JSON.parse(document.getElementById("openapi")?.textContent ?? "");

/** Returns a part with the members of whatever its $ref names. @param {Part} [part] @returns {Part} */
export function resolved(part = {}) {
  const steps = /** @type {string[] | undefined} */ (part.$ref?.split("/").slice(1));
  return steps ? { ...resolved(steps.reduce((at, step) => at[step], api)), ...part } : part;
}

/** Returns the schema of a request's or an answer's body. @param {Part} part @returns {Part | undefined} */
export const schemaOf = (part) => Object.values(resolved(part).content ?? {})[0]?.schema;

/** @type {Route[]} */
export const routes = Object.entries({ ...api.paths, ...api.webhooks }).flatMap(([path, item]) =>
  Object.keys(item).filter((method) => METHODS.includes(method)).map((method) => ({
    method: method.toUpperCase(), path, spec: item[method],
    parameters: [...(item.parameters ?? []), ...(item[method].parameters ?? [])].map(resolved),
  })));
