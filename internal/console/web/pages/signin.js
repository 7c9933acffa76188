import { html } from "../lib/html.js";
import { session, signIn } from "../lib/session.js";
import { checkbox, input } from "../ui/fields.js";
import { form, submitButton } from "../ui/form.js";
import { brand, code } from "../ui/parts.js";

/** `autofocus` works only once a page. @param {HTMLElement | null} page */
const focusField = (page) => page?.querySelector("input")?.focus();

export function signInPage() {
  document.title = "Sign in · Sluice";
  return html`
    <main class="signin" key="sign in" ref=${focusField}>
      ${form({ style: "fields", submit: (values) => signIn(values.required("key"), values.checked("lasting")) }, html`
        ${brand()}
        <h1>Sign in</h1>
        ${input("API key", "key", { type: "password", required: true, hint: [code("SLUICE_API_KEY"), ", or a key made with it."] })}
        ${checkbox("Stay signed in on this browser", "lasting")}
        ${session.notice && html`<p class="notice bad" role="alert">${session.notice}</p>`}
        ${submitButton("Sign in")}`)}
    </main>`;
}
