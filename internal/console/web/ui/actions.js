// Buttons, and telling how what they did turned out.
import { h } from "../lib/dom.js";
import { capital } from "../lib/format.js";
import { refreshAll } from "../lib/live.js";
import { can } from "../lib/session.js";
import { icon } from "./icons.js";

const TOAST_MS = { good: 4000, bad: 10_000 };

/** @param {string} text @param {"good" | "bad"} [tone] */
export function toast(text, tone = "good") {
  const note = Object.assign(document.createElement("div"), { className: `toast ${tone}`, textContent: capital(text) });
  document.getElementById("toasts")?.append(note);
  setTimeout(() => note.remove(), TOAST_MS[tone]);
}

/**
 * A button that the key lacks the role for stays in reach of the keyboard, and says why it does nothing.
 * @param {string} text @param {() => unknown} act @param {{role?: Api.Role, style?: string}} [options]
 */
export function button(text, act, { role, style } = {}) {
  const refusal = role && !can(role) && `This needs a key with the ${role} role.`;
  const onclick = refusal ? () => toast(refusal, "bad") : () => act();
  return h("button.button", { type: "button", class: style, title: refusal, "aria-disabled": refusal && "true", onclick }, text);
}

/** Awaits a change that needs no dialog. @param {Promise<unknown>} change @param {string} done */
export function report(change, done) {
  return change.then(() => toast(done), (error) => toast(error.message, "bad")).finally(refreshAll);
}

/** @param {string} what @param {string} text */
export function copyButton(what, text) {
  const onclick = () => navigator.clipboard.writeText(text).then(() => toast("Copied."), () => toast("The browser refused to copy.", "bad"));
  // Browsers have a clipboard only over HTTPS and on localhost.
  return isSecureContext && h("button.button.plain", { type: "button", "aria-label": `Copy ${what}`, title: `Copy ${what}`, onclick }, icon("copy"));
}
