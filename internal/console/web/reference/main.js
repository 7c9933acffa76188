// The API reference at /docs.
import { html } from "../lib/html.js";
import { useState } from "../vendor/hooks.js";
import { render } from "../vendor/preact.js";
import { api, resolved, routes, schemaOf } from "./openapi.js";
import { entry, example, inline, members, prose } from "./schema.js";

/** @import {Part, Route} from "./openapi.js" */

/** @type {Part[]} */
const tags = api.tags;

/** @param {Part} tag */
const routesOf = (tag) => routes.filter(({ spec }) => spec.tags.includes(tag.name));
/** @param {string} name */
const method = (name) => html`<b class=${["method", name.toLowerCase()]}>${name}</b>`;

function Contents() {
  const [wanted, setWanted] = useState("");
  const matches = (/** @type {Route} */ route) => `${route.method} ${route.path} ${route.spec.summary}`.toLowerCase().includes(wanted.trim().toLowerCase());
  const groups = tags.map((tag) => ({ tag, found: routesOf(tag).filter(matches) })).filter(({ found }) => found.length > 0);
  return html`
    <nav aria-label="Routes">
      <a class="brand" href="console/"><img src="console/logo.svg" alt="" width="22" height="22" />Sluice</a>
      <input type="search" aria-label="Find a route" placeholder="Find a route" onInput=${(/** @type {any} */ event) => setWanted(event.target.value)} />
      ${groups.length === 0 && html`<p class="muted">No route matches.</p>`}
      ${groups.map(({ tag, found }) => html`
        <a class="tag" href="#tag-${tag.name}">${tag.name}</a>
        ${found.map((route) => html`<a href="#${route.spec.operationId}">${method(route.method)}${route.spec.summary}</a>`)}`)}
      <a class="tag" href="#schemas">Schemas</a>
    </nav>`;
}

/** @param {Route} route */
function routeSection({ method: name, path, parameters, spec }) {
  const body = schemaOf(spec.requestBody);
  const answers = Object.entries(spec.responses).filter(([, answer]) => answer.$ref !== "#/components/responses/Problem");
  return html`
    <section id=${spec.operationId}>
      <div>
        <h3>${spec.summary}</h3>
        <div class="route">${method(name)} <code>${spec["x-role"] ? path : "your webhook URL"}</code>${spec["x-role"] && html`<small>role: ${spec["x-role"]}</small>`}</div>
        ${prose(spec)}
        ${parameters.length > 0 && html`<h4>Parameters</h4><dl>${parameters.map((p) => entry(p.name, p.in, p.schema, p.description))}</dl>`}
        ${body && html`<h4>Body${!resolved(spec.requestBody).required && " (optional)"}</h4>${members(body)}`}
        <h4>Answers</h4>
        <dl>${answers.map(([status, answer]) => entry(status, null, schemaOf(answer), resolved(answer).description))}</dl>
      </div>
      <div>${example("A request", body)}${example("An answer", schemaOf(answers[0]?.[1]))}</div>
    </section>`;
}

render(html`
  <${Contents} />
  <main>
    <h1>Sluice API</h1>
    ${prose(api.info)}
    <p>This page is made from <a href="openapi.yaml">openapi.yaml</a>.</p>
    ${tags.map((tag) => html`<h2 id="tag-${tag.name}">${tag.name}</h2>${prose(tag)}${routesOf(tag).map(routeSection)}`)}
    <h2 id="schemas">Schemas</h2>
    <p>Any route can also answer with a <a href="#Problem">Problem</a>: ${inline(api.components.responses.Problem.description)}</p>
    ${Object.entries(api.components.schemas).map(([name, schema]) => html`
      <section id=${name}>
        <div><h3>${name}</h3>${prose(schema)}${members(schema)}</div>
        <div>${example("An example", schema)}</div>
      </section>`)}
  </main>`, /** @type {Element} */ (document.getElementById("app")));

// The browser looked for the anchor before it existed.
document.getElementById(location.hash.slice(1))?.scrollIntoView();
