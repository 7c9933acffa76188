// The one modal dialog. The browser traps the focus in it and gives it back afterwards.
import { call, path } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { capital } from "../lib/format.js";
import { draw, redraw, refreshAll } from "../lib/live.js";
import { go, href } from "../lib/route.js";
import { button, toast } from "./actions.js";
import { Form } from "./form.js";

/**
 * @typedef {object} Dialog
 * @property {string} title
 * @property {() => import("../lib/dom.js").View} body
 * @property {string} [verb] the text of the button that submits
 * @property {(form: Form) => Promise<string>} [submit] returns what to tell; an error keeps the dialog open
 * @property {boolean} [danger]
 * @property {boolean} [wide]
 */

/** @type {Dialog & {id: number, busy?: boolean, error?: string} | undefined} */
let current;
let opened = 0;

/** @param {Dialog} dialog */
export function openDialog(dialog) {
  current = { ...dialog, id: ++opened };
  draw();
}

export function closeDialog() {
  document.querySelector("dialog")?.close();
  current = undefined;
  redraw();
}

export function dialogView() {
  const dialog = current;
  if (!dialog) return null;
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (dialog.busy || !dialog.submit) return;
    Object.assign(dialog, { busy: true, error: "" });
    redraw();
    try {
      toast(await dialog.submit(new Form(event)));
      if (current === dialog) closeDialog();
    } catch (error) {
      dialog.error = /** @type {Error} */ (error).message;
      if (current !== dialog) toast(dialog.error, "bad");
    }
    dialog.busy = false;
    refreshAll();
    redraw();
  };
  const mounted = (/** @type {HTMLDialogElement} */ element) => element.showModal();
  const onclose = () => current === dialog && closeDialog();
  return h("dialog", { key: dialog.id, class: dialog.wide && "wide", "aria-labelledby": "dialog-title", mounted, onclose },
    h("form", { onsubmit },
      h("h2", { id: "dialog-title" }, dialog.title),
      h("div.fields", null, dialog.body()),
      dialog.error && h("p.notice.bad", { role: "alert" }, capital(dialog.error)),
      h("footer.actions", null,
        button("Close", closeDialog),
        dialog.verb && h("button.button", { class: dialog.danger ? "danger" : "primary", "aria-disabled": dialog.busy && "true" }, dialog.verb))));
}

/** A button that deletes the thing on show, after asking. @param {string} section @param {string} name @param {string} consequence */
export function deleteButton(section, name, consequence) {
  const submit = async () => {
    await call(`${section}/${path`${name}`}`, { method: "DELETE" });
    go(href(section));
    return `Deleted ${name}.`;
  };
  const ask = () => openDialog({ title: `Delete ${name}?`, body: () => h("p", null, consequence), verb: "Delete", danger: true, submit });
  return button("Delete", ask, { role: "admin" });
}
