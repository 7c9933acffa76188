// The one modal dialog. The browser traps the focus in it and gives it back afterwards.
import { call } from "../lib/api.js";
import { html } from "../lib/html.js";
import { draw, redraw } from "../lib/live.js";
import { ifUnchanged, isStale, routeOf } from "../lib/named.js";
import { go, href } from "../lib/route.js";
import { useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import { button } from "./actions.js";
import { form, formProblem, submitButton } from "./form.js";

/**
 * @typedef {object} Dialog
 * @property {string} title
 * @property {() => import("../lib/html.js").View} body is called on every draw, so it may watch data
 * @property {string} [verb] the text of the button that submits
 * @property {(values: import("../lib/values.js").Values) => Promise<string | void>} [submit] returns what to tell; an error keeps the dialog open
 * @property {() => string | false | undefined} [off] why it cannot be submitted now
 * @property {boolean} [danger]
 * @property {boolean} [wide]
 */

/** @type {Dialog & {id: number} | undefined} */
let current;
let opened = 0;

/** Opens a dialog, in place of any that is open. @param {Dialog} dialog */
export function openDialog(dialog) {
  closeDialog();
  current = { ...dialog, id: ++opened };
  draw();
}

export function closeDialog() {
  if (!current) return;
  current = undefined;
  document.querySelector("dialog")?.close();
  redraw();
}

/** @param {{dialog: Dialog, body: import("../lib/html.js").View, off: string | false | undefined}} props */
function Modal({ dialog, body, off }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const typed = useRef(false);
  const [asking, setAsking] = useState(false);
  useLayoutEffect(() => element.current?.showModal(), []);
  useLayoutEffect(() => {
    if (typed.current) /** @type {HTMLElement | undefined} */ (element.current?.querySelector("footer button"))?.focus();
  }, [asking]);

  const close = () => current === dialog && closeDialog();
  const leave = () => (typed.current ? setAsking(!asking) : close());
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => event.key === "Escape" && [event.preventDefault(), leave()];
  /** @param {Event} event */
  const onInput = ({ target }) => (typed.current ||= target instanceof Element && target.matches("textarea, input:not([type=checkbox], [type=radio])"));
  /** @param {import("../lib/values.js").Values} values */
  const submit = async (values) => {
    const told = await dialog.submit?.(values);
    close();
    return told;
  };
  return html`
    <dialog ref=${element} class=${[dialog.wide && "wide"]} aria-labelledby="dialog-title" onClose=${close} onKeyDown=${onKeyDown}>
      ${form({ submit, onInput }, html`
        <h2 id="dialog-title">${dialog.title}</h2>
        <div class="fields">${body}</div>
        ${formProblem()}
        <footer class="actions" key=${asking}>
          ${asking
            ? [html`<strong role="alert">Discard what you typed?</strong>`, button("Keep editing", leave), button("Discard", close, { style: "danger" })]
            : [button("Close", leave), dialog.verb && submitButton(dialog.verb, { off, style: dialog.danger ? "danger" : "primary" })]}
        </footer>`)}
    </dialog>`;
}

export const dialogView = () => current && html`<${Modal} key=${current.id} dialog=${current} body=${current.body()} off=${current.off?.()} />`;

/**
 * Asks before something that cannot be undone.
 * @param {string} title @param {import("../lib/html.js").View} consequence @param {string} verb @param {NonNullable<Dialog["submit"]>} submit
 */
export const confirm = (title, consequence, verb, submit) => openDialog({ title, body: () => html`<p>${consequence}</p>`, verb, danger: true, submit });

/**
 * A button that deletes the thing on show, after asking.
 * @param {string} section @param {string} name @param {string} consequence @param {Api.Named} [seen] what is on show; a change since then stops the deletion
 */
export function deleteButton(section, name, consequence, seen) {
  const submit = async () => {
    await call(routeOf(section, name), { method: "DELETE", headers: seen && ifUnchanged(seen) }).catch((error) => {
      throw isStale(error) ? new Error(`Someone else has just changed ${name}, so it was not deleted. Close this and look at it again.`) : error;
    });
    go(href(section));
    return `Deleted ${name}.`;
  };
  return button("Delete", () => confirm(`Delete ${name}?`, consequence, "Delete", submit), { role: "admin" });
}
