// The frame around the pages.
import { call } from "./lib/api.js";
import { capital, sentence } from "./lib/format.js";
import { html } from "./lib/html.js";
import { draw, keepDrawing, outage, use } from "./lib/live.js";
import { HOME, href, route } from "./lib/route.js";
import { session, takeKeyFromAddress } from "./lib/session.js";
import { signInPage } from "./pages/signin.js";
import { GROUPS } from "./sections.js";
import { Sidebar } from "./sidebar.js";
import { button } from "./ui/actions.js";
import { closeDialog, dialogView } from "./ui/dialog.js";
import { empty, link, loaded } from "./ui/parts.js";
import { render } from "./vendor/preact.js";

const pageId = () => href(route().section, route().name);
const focusPage = () => document.querySelector("main")?.focus({ preventScroll: true });

function page() {
  const { section, name } = route();
  const found = GROUPS.flatMap(([, sections]) => sections).find(({ id }) => id === section);
  document.title = `${name || found?.title || capital(section)} · Sluice`;
  if (!found) return empty("No such page", link(href(HOME), "Go to the first page."));
  return name && found.detail ? found.detail(name) : found.list();
}

function app() {
  if (!session.identity) closeDialog(); // it was opened with another key
  if (!session.key) return signInPage();
  /** @type {import("./lib/live.js").Resource<Api.Identity>} */
  const whoami = use("identity", ({ signal }) => call("whoami", { signal }));
  session.identity = whoami.value;
  return loaded(whoami, (identity) => html`
    ${button("Skip to the page", focusPage, { style: "skip" })}
    <${Sidebar} identity=${identity} />
    <main key=${pageId()} tabindex="-1">${page()}</main>
    ${outage() && html`<p class="outage" role="alert">${sentence(outage()?.message ?? "")} What you see may be out of date. Trying again…</p>`}
    ${dialogView()}`);
}

let shown = pageId();
addEventListener("hashchange", () => {
  takeKeyFromAddress(href(HOME));
  const moved = shown !== pageId();
  shown = pageId();
  if (moved) closeDialog();
  draw();
  if (!moved) return;
  scrollTo(0, 0);
  focusPage();
});

addEventListener("keydown", (event) => {
  const typing = event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
  const field = document.querySelector("input[type=search]");
  if (event.key !== "/" || event.ctrlKey || event.metaKey || typing || !(field instanceof HTMLElement)) return;
  event.preventDefault();
  field.focus();
});

takeKeyFromAddress(href(HOME));
keepDrawing(() => render(app(), /** @type {Element} */ (document.getElementById("app"))));
