// The key that the console calls with. All of a browser's tabs share one sign-in.
//
// A key is written to disk only if the user asks to stay signed in. Otherwise localStorage holds
// just the id of the sign-in, each tab keeps the key in its sessionStorage, and a tab that lacks
// it asks the others. Signing out removes the id, which voids the key of a sleeping tab too.
import { drafts } from "./drafts.js";
import { forgetAll, redraw } from "./live.js";

// Two deployments can share an origin behind different path prefixes.
const [LASTING_KEY, SIGN_IN_ID, TAB_KEY] = ["key", "sign-in", "tab-key"].map((name) => `sluice-${name}:${location.pathname}`);
const otherTabs = new BroadcastChannel(SIGN_IN_ID);

export const session = {
  key: "",
  /** @type {Api.Identity | undefined} */
  identity: undefined,
  /** Why the last key was dropped. */
  notice: "",
};

/** Makes this tab follow what is stored. */
function follow() {
  const id = localStorage.getItem(SIGN_IN_ID);
  const held = JSON.parse(sessionStorage.getItem(TAB_KEY) ?? "{}");
  if (held.id !== id) sessionStorage.removeItem(TAB_KEY);
  const key = localStorage.getItem(LASTING_KEY) ?? (held.id === id ? held.key : "");
  if (id && !key) otherTabs.postMessage({ id });
  if (key === session.key) return;
  Object.assign(session, { key, identity: undefined, notice: "" });
  drafts.clear();
  forgetAll();
}

/** A message without a key asks for it. @param {MessageEvent} message */
otherTabs.onmessage = ({ data: { id, key } }) => {
  if (id !== localStorage.getItem(SIGN_IN_ID)) return;
  const held = sessionStorage.getItem(TAB_KEY);
  if (key) {
    sessionStorage.setItem(TAB_KEY, JSON.stringify({ id, key }));
    follow();
  } else if (held && JSON.parse(held).id === id) {
    otherTabs.postMessage(JSON.parse(held));
  }
};
for (const event of ["storage", "pageshow", "focus"]) addEventListener(event, follow);
follow();

/** @param {string} key @param {boolean} lasting whether the key outlives the browser's tabs */
export function signIn(key, lasting) {
  // Anything else cannot be sent in a header.
  if (!/^[ -~]+$/.test(key)) return signOut("That is not a key: a key has only ASCII letters, digits and punctuation.");
  if (key === session.key) return;
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  sessionStorage.setItem(TAB_KEY, JSON.stringify({ id, key }));
  if (lasting) localStorage.setItem(LASTING_KEY, key);
  else localStorage.removeItem(LASTING_KEY);
  localStorage.setItem(SIGN_IN_ID, id);
  follow();
}

/** Forgets the key and all unsaved work, in every tab. @param {string} [notice] */
export function signOut(notice = "") {
  localStorage.removeItem(LASTING_KEY);
  localStorage.removeItem(SIGN_IN_ID);
  follow();
  session.notice = notice;
  redraw();
}

/** Signs in with the key of a `#key=` link, and takes it out of the address bar and the history. @param {string} home the address to show */
export function takeKeyFromAddress(home) {
  if (!location.hash.startsWith("#key=")) return;
  const key = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("key") ?? "";
  history.replaceState(null, "", home);
  signIn(key, false);
}

/** @param {Api.Role} role */
export const can = (role) => session.identity?.roles.some((held) => held === role || held === "admin") ?? false;
