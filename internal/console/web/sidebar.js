// The navigation, and who is signed in. On a phone it folds into a menu.
import { capital } from "./lib/format.js";
import { html } from "./lib/html.js";
import { href, route } from "./lib/route.js";
import { signOut } from "./lib/session.js";
import { switchTheme, theme } from "./lib/theme.js";
import { GROUPS } from "./sections.js";
import { button, iconButton } from "./ui/actions.js";
import { icon } from "./ui/icons.js";
import { brand } from "./ui/parts.js";
import { useState } from "./vendor/hooks.js";

/** @param {{identity: Api.Identity}} props */
export function Sidebar({ identity: { namespace, key_name, roles } }) {
  const [open, setOpen] = useState(false);
  const dark = theme() === "dark";
  return html`
    <header class=${["sidebar", open && "open"]}>
      <div class="masthead">
        ${brand()}
        <span class="chip" title="The namespace ${namespace}">${namespace}</span>
        <button type="button" class="button menu" aria-expanded=${String(open)} onClick=${() => setOpen(!open)}>${icon("menu")}Menu</button>
      </div>
      <nav aria-label="Sections" onClick=${() => setOpen(false)}>
        ${GROUPS.map(([heading, sections]) => html`
          <div>
            ${heading && html`<small>${heading}</small>`}
            ${sections.map(({ id, title = capital(id) }) => html`<a href=${href(id)} aria-current=${id === route().section && "page"}>${icon(id)}${title}</a>`)}
          </div>`)}
      </nav>
      <div class="identity">
        <div><strong>${key_name}</strong> <span class="muted" title="The key’s roles">${roles.join(", ")}</span></div>
        <div class="actions">
          ${button("Sign out", signOut, { style: "small" })}
          <a href="../docs">API reference</a>
          ${iconButton(dark ? "sun" : "moon", dark ? "Switch to light" : "Switch to dark", switchTheme)}
        </div>
      </div>
    </header>`;
}
