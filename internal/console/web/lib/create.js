import { call, path } from "./api.js";
import { go, href } from "./route.js";

/** Stores something new and shows it. A PUT alone would replace one of the same name. @param {string} section @param {string} name @param {string} body */
export async function create(section, name, body) {
  const route = `${section}/${path`${name}`}`;
  const taken = await call(route).catch((error) => (error.status === 404 ? undefined : Promise.reject(error)));
  if (taken) throw new Error(`There is already one named ${name}. Open it to change it, or choose another name.`);
  await call(route, { method: "PUT", body });
  go(href(section, name));
  return `Created ${name}.`;
}
