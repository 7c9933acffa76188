// Buttons, and telling how what they did turned out.
import { capital } from "../lib/format.js";
import { html } from "../lib/html.js";
import { refreshAll } from "../lib/live.js";
import { can } from "../lib/session.js";
import { icon } from "./icons.js";
import { useOnce } from "./once.js";

/** @import {View} from "../lib/html.js" */
/**
 * @typedef {object} ButtonOptions
 * @property {Api.Role} [role] that the key must have
 * @property {string | false} [off] any other reason why it cannot be used now
 * @property {string} [style] any of primary, danger and small
 */

const TOAST_MS = { good: 4000, bad: 10_000 };
/** A quick answer can relabel a button, as Pause becomes Resume, before a second press lands on it. */
const LINGER_MS = 400;

/** @param {string} text @param {"good" | "bad"} [tone] */
export function toast(text, tone = "good") {
  const note = Object.assign(document.createElement("div"), { className: `toast ${tone}`, textContent: capital(text) });
  document.getElementById("toasts")?.append(note);
  setTimeout(() => note.remove(), TOAST_MS[tone]);
}

/**
 * The props of a button. One that is off stays in reach of the keyboard, and says why when it is pointed at or pressed.
 * @param {ButtonOptions} options @param {boolean} busy @param {() => void} [act]
 */
export function buttonProps({ role, off, style }, busy, act) {
  const refusal = (role && !can(role) && `This needs a key with the ${role} role.`) || off || undefined;
  /** @param {Event} event */
  const refuse = (event) => [event.preventDefault(), toast(refusal ?? "", "bad")];
  return { class: ["button", style], title: refusal, "aria-disabled": busy || Boolean(refusal), "aria-busy": busy, onClick: refusal ? refuse : act };
}

/** @param {{text: View, act: () => unknown, options: ButtonOptions}} props */
function Button({ text, act, options }) {
  const [busy, once] = useOnce(LINGER_MS);
  return html`<button type="button" ...${buttonProps(options, busy, () => once(act))}>${text}</button>`;
}

/** @param {View} text @param {() => unknown} act if it returns a promise, the button waits for that @param {ButtonOptions} [options] */
export const button = (text, act, options = {}) => html`<${Button} text=${text} act=${act} options=${options} />`;

/** @param {View} text @param {string} address @param {string} [style] */
export const linkButton = (text, address, style) => html`<a class=${["button", style]} href=${address}>${text}</a>`;

/** @param {import("./icons.js").Icon} name @param {string} label @param {() => unknown} act */
export const iconButton = (name, label, act) => html`<button type="button" class="button plain" aria-label=${label} title=${label} onClick=${act}>${icon(name)}</button>`;

/** Awaits a change that needs no dialog. @param {Promise<unknown>} change @param {string} done */
export function report(change, done) {
  return change.then(() => toast(done), (error) => toast(error.message, "bad")).finally(refreshAll);
}

/** @param {string} what @param {string} text */
export function copyButton(what, text) {
  const copy = () => navigator.clipboard.writeText(text).then(() => toast("Copied."), () => toast("The browser refused to copy.", "bad"));
  // Browsers have a clipboard only over HTTPS and on localhost.
  return isSecureContext && iconButton("copy", `Copy ${what}`, copy);
}
