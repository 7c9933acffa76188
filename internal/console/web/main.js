// The frame around the pages.
import { flowPage } from "./flow/page.js";
import { call } from "./lib/api.js";
import { h, render } from "./lib/dom.js";
import { capital } from "./lib/format.js";
import { draw, keepDrawing, outage, use } from "./lib/live.js";
import { href, route } from "./lib/route.js";
import { session, signOut, takeKeyFromAddress } from "./lib/session.js";
import { budgetPage, budgetsPage } from "./pages/budgets.js";
import { definitionPage, definitionsPage } from "./pages/definitions.js";
import { deliveriesPage, deliveryPage } from "./pages/deliveries.js";
import { flowsPage } from "./pages/flows.js";
import { limitPage, limitsPage } from "./pages/limits.js";
import { schedulePage, schedulesPage } from "./pages/schedules.js";
import { brand, signInPage } from "./pages/signin.js";
import { workersPage } from "./pages/workers.js";
import { button } from "./ui/actions.js";
import { closeDialog, dialogView } from "./ui/dialog.js";
import { icon } from "./ui/icons.js";
import { empty, link, loaded } from "./ui/parts.js";

/** @import {View} from "./lib/dom.js" */

/** Each section's list, and its page for one name. @type {[import("./ui/icons.js").Icon, () => View, (name: string) => View][]} */
const SECTIONS = [
  ["flows", flowsPage, flowPage],
  ["definitions", definitionsPage, definitionPage],
  ["schedules", schedulesPage, schedulePage],
  ["limits", limitsPage, limitPage],
  ["budgets", budgetsPage, budgetPage],
  ["workers", workersPage, workersPage],
  ["deliveries", deliveriesPage, deliveryPage],
];

const pageId = () => href(route().section, route().name);
const focusPage = () => document.querySelector("main")?.focus({ preventScroll: true });

function page() {
  const { section, name } = route();
  document.title = `${name || capital(section)} · Sluice`;
  const [, list, detail] = SECTIONS.find(([id]) => id === section) ?? [];
  if (!list || !detail) return empty("No such page", link(href("flows"), "Go to the flows."));
  return name ? detail(name) : list();
}

/** @param {Api.Identity} identity */
function sidebar({ namespace, key_name, roles }) {
  return h("header.sidebar", null,
    brand(),
    h("nav", { "aria-label": "Sections" },
      SECTIONS.map(([id]) => h("a", { href: href(id), "aria-current": id === route().section && "page" }, icon(id), capital(id)))),
    h("div.identity", null,
      h("strong", { title: "Namespace" }, namespace),
      h("span.muted", { title: "Key and roles" }, `${key_name} · ${roles.join(", ")}`),
      h("div.actions", null, button("Sign out", signOut, { style: "small" }), h("a", { href: "../docs" }, "API reference"))));
}

function app() {
  if (!session.key) return signInPage();
  /** @type {import("./lib/live.js").Resource<Api.Identity>} */
  const whoami = use(`identity ${session.key}`, ({ signal }) => call("whoami", { signal }));
  session.identity = whoami.value;
  return loaded(whoami, (identity) => [
    button("Skip to the page", focusPage, { style: "skip" }),
    sidebar(identity),
    h("main", { key: pageId(), tabindex: "-1" }, page()),
    outage() && h("p.outage", { role: "alert" }, capital(outage()?.message ?? ""), " What you see may be out of date. Trying again…"),
    dialogView(),
  ]);
}

let shown = pageId();
addEventListener("hashchange", () => {
  takeKeyFromAddress();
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

takeKeyFromAddress();
keepDrawing(() => render(/** @type {Element} */ (document.getElementById("app")), app()));
