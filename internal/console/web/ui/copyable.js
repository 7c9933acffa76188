import { html } from "../lib/html.js";
import { copyButton } from "./actions.js";

/** Text that is to be pasted elsewhere, such as a key or a URL. @param {string} what @param {string} text */
export const copyable = (what, text) => html`<div class="copyable"><code>${text}</code>${copyButton(what, text)}</div>`;
