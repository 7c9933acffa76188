import { h } from "../lib/dom.js";
import { session, signIn } from "../lib/session.js";
import { checkbox, Form, input } from "../ui/form.js";
import { code } from "../ui/parts.js";

export const brand = () => h("div.brand", null, h("img", { src: "logo.svg", alt: "", width: "22", height: "22" }), "Sluice");

export function signInPage() {
  document.title = "Sign in · Sluice";
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const form = new Form(event);
    signIn(form.text("key") ?? "", form.checked("lasting"));
  };
  return h("main.signin", { key: "sign in" }, h("form.fields", { onsubmit },
    brand(),
    h("h1", null, "Sign in"),
    input("API key", "key", {
      type: "password", required: true, mounted: (/** @type {HTMLElement} */ field) => field.focus(),
      hint: [code("SLUICE_API_KEY"), ", or a key made with it."],
    }),
    checkbox("Stay signed in on this browser", "lasting"),
    session.notice && h("p.notice.bad", { role: "alert" }, session.notice),
    h("button.button.primary", null, "Sign in")));
}
