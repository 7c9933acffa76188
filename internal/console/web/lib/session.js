// The key that the console calls with, and who it belongs to.
import { redraw } from "./live.js";

// Two deployments can share an origin behind different path prefixes.
const SLOT = `sluice-key:${location.pathname}`;

export const session = {
  key: sessionStorage.getItem(SLOT) ?? localStorage.getItem(SLOT) ?? "",
  /** @type {Api.Identity | undefined} */
  identity: undefined,
  /** Why the last key was dropped. */
  notice: "",
};

/** @param {string} key @param {boolean} lasting whether the key outlives this tab */
export function signIn(key, lasting) {
  // Anything else cannot be sent in a header.
  if (!/^[ -~]+$/.test(key)) return signOut("That is not a key: a key has only ASCII letters, digits and punctuation.");
  (lasting ? localStorage : sessionStorage).setItem(SLOT, key);
  Object.assign(session, { key, identity: undefined, notice: "" });
  redraw();
}

/** Forgets the key. @param {string} [notice] */
export function signOut(notice = "") {
  for (const storage of [sessionStorage, localStorage]) {
    if (storage.getItem(SLOT) === session.key) storage.removeItem(SLOT);
  }
  Object.assign(session, { key: "", identity: undefined, notice });
  redraw();
}

/** Signs in with the key of a `#key=` link, and takes it out of the address bar and the history. */
export function takeKeyFromAddress() {
  if (!location.hash.startsWith("#key=")) return;
  const key = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("key") ?? "";
  history.replaceState(null, "", "#/flows");
  signIn(key, false);
}

/** @param {Api.Role} role */
export const can = (role) => session.identity?.roles.some((held) => held === role || held === "admin") ?? false;
