// A form: it is submitted once, keeps what was typed, and shows what went wrong where it belongs.
import { ApiError } from "../lib/api.js";
import { sentence } from "../lib/format.js";
import { html } from "../lib/html.js";
import { refreshAll } from "../lib/live.js";
import { Conflict } from "../lib/named.js";
import { FieldError, Values } from "../lib/values.js";
import { useContext, useState } from "../vendor/hooks.js";
import { createContext } from "../vendor/preact.js";
import { buttonProps, toast } from "./actions.js";
import { difference } from "./difference.js";
import { useOnce } from "./once.js";

/** @import {View} from "../lib/html.js" */
/** @import {ButtonOptions} from "./actions.js" */
/**
 * @typedef {object} FormOptions
 * @property {(values: Values) => Promise<string | void> | void} submit may return what to tell
 * @property {string} [style]
 * @property {(event: Event) => void} [onInput]
 */

/** A conflict is on show for this long before the form can be submitted again, so that a second Enter does not save over it unseen. */
const CONFLICT_PAUSE_MS = 600;

/** How the form around a field or a button stands. */
export const FormState = createContext(/** @type {{busy: boolean, error?: Error, conflict?: Conflict}} */ ({ busy: false }));

/** @param {HTMLFormElement} element */
const controlsOf = (element) => /** @type {HTMLInputElement[]} */ ([...element.querySelectorAll("[name]")]);

/** Applies the rules that controls declare, such as `required` and `min`. @param {HTMLFormElement} element */
function checkControls(element) {
  const invalid = controlsOf(element).find((control) => !control.validity.valid || (control.required && !control.value.trim()));
  if (invalid) throw new FieldError(invalid.name, invalid.value.trim() || invalid.validity.badInput ? invalid.validationMessage : "Fill this in.");
}

/** Turns the server's refusal of a member into an error of the field that is nearest to it. @param {HTMLFormElement} element @param {Error} error */
function placed(element, error) {
  const pointer = error instanceof ApiError && error.problem.pointer;
  if (!pointer) return error;
  const pointerOf = (/** @type {HTMLInputElement} */ control) => control.dataset.pointer ?? "";
  const [nearest] = controlsOf(element).filter((control) => pointerOf(control) && `${pointer}/`.startsWith(`${pointerOf(control)}/`))
    .sort((a, b) => pointerOf(b).length - pointerOf(a).length);
  return nearest ? new FieldError(nearest.name, error.message) : error;
}

/** Brings the field of an error into view. Without such a field the error is the whole form's. @param {HTMLFormElement} element @param {Error} error */
function revealed(element, error) {
  if (!(error instanceof FieldError)) return error;
  const control = controlsOf(element).find(({ name }) => name === error.field);
  control?.closest("details")?.setAttribute("open", "");
  control?.focus();
  return control?.dataset.pointer === undefined ? new FieldError("", error.message) : error;
}

/** @param {FormOptions & {children: View}} props */
function Form({ submit, style, onInput, children }) {
  const [busy, once] = useOnce();
  const [error, setError] = useState(/** @type {Error | undefined} */ (undefined));
  const [conflict, setConflict] = useState(/** @type {Conflict | undefined} */ (undefined));

  /** @param {Conflict} found */
  const showConflict = (found) => {
    setConflict(found);
    return new Promise((resume) => setTimeout(resume, CONFLICT_PAUSE_MS));
  };
  /** @param {HTMLFormElement} element */
  const send = async (element) => {
    setError(undefined);
    try {
      checkControls(element);
      const told = await submit(new Values(element, conflict?.theirs));
      if (told) toast(told);
    } catch (thrown) {
      const failure = /** @type {Error} */ (thrown);
      if (!element.isConnected) toast(failure.message, "bad");
      else if (failure instanceof Conflict) await showConflict(failure);
      else setError(revealed(element, placed(element, failure)));
    }
    refreshAll();
  };
  /** @param {SubmitEvent} event */
  const onSubmit = (event) => {
    event.preventDefault();
    once(() => send(/** @type {HTMLFormElement} */ (event.target)));
  };
  /** @param {Event} event */
  const edited = (event) => {
    if (error instanceof FieldError) setError(undefined);
    onInput?.(event);
  };
  return html`
    <form class=${style} novalidate onSubmit=${onSubmit} onInput=${edited}>
      <${FormState.Provider} value=${{ busy, error, conflict }}>${children}<//>
    </form>`;
}

/** Its children should include a formProblem and a submitButton. @param {FormOptions} options @param {View[]} children */
export const form = (options, ...children) => html`<${Form} ...${options}>${children}<//>`;

/** In a long dialog it would appear behind the buttons. @param {HTMLElement | null} problem */
const bringIntoView = (problem) => problem?.scrollIntoView({ block: "nearest" });

function Problem() {
  const { error, conflict } = useContext(FormState);
  const kept = error instanceof ApiError && error.passing && " What you entered is kept, so you can try again.";
  return html`
    ${conflict && html`
      <div class="fields conflict" ref=${bringIntoView}>
        <p class="notice warn" role="alert">${conflict.message} This is what they changed:</p>
        ${difference(conflict.before, conflict.after)}
      </div>`}
    ${error && !(error instanceof FieldError && error.field) && html`<p class="notice bad" role="alert" ref=${bringIntoView}>${sentence(error.message)}${kept}</p>`}`;
}

/** The place for what went wrong with a form as a whole. */
export const formProblem = () => html`<${Problem} />`;

/** @param {{verb: string, options: ButtonOptions}} props */
function Submit({ verb, options }) {
  const { busy, conflict } = useContext(FormState);
  return html`<button ...${buttonProps({ ...options, style: conflict ? "danger" : options.style ?? "primary" }, busy)}>${conflict ? `${verb} over their change` : verb}</button>`;
}

/** @param {string} verb @param {ButtonOptions} [options] */
export const submitButton = (verb, options = {}) => html`<${Submit} verb=${verb} options=${options} />`;
