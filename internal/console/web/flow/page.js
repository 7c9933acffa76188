// One flow.
import { count, dateTime, elapsed } from "../lib/format.js";
import { html } from "../lib/html.js";
import { own } from "../lib/json.js";
import { href, param } from "../lib/route.js";
import { deliveryList } from "../pages/deliveries.js";
import { flowList, labelLinks } from "../pages/flows.js";
import { copyButton } from "../ui/actions.js";
import { choiceLinks, code, empty, facts, heading, link, loaded, loadedPage, muted, nameLink, notice, panel, statusLinks, when } from "../ui/parts.js";
import { failure, payload } from "../ui/payload.js";
import { badge } from "../ui/status.js";
import { commandButtons } from "./commands.js";
import { isLive, watchFlow } from "./data.js";
import { earlierGeneration, generationPicker, watchGeneration } from "./generations.js";
import { itemsTab } from "./items.js";
import { watchVersions } from "./plan.js";
import { stepsTab } from "./steps.js";
import { streamTab } from "./stream.js";
import { summaryView } from "./summary.js";
import { timelineTab } from "./timeline.js";
import { why } from "./why.js";

/** @import {Flow} from "./data.js" */
/** @typedef {Record<string, [title: string, show: (flow: Flow) => import("../lib/html.js").View]>} Tabs */

/** All that is kept of an earlier generation. @type {Tabs} */
const HISTORY_TABS = { steps: ["Steps", stepsTab], timeline: ["Timeline", timelineTab], data: ["Input and output", dataTab] };
/** @type {Tabs} */
const TABS = { ...HISTORY_TABS, stream: ["Stream", streamTab], children: ["Children", childrenTab], deliveries: ["Deliveries", deliveriesTab] };

/** @param {string} id */
export function flowPage(id) {
  return loadedPage(watchFlow(id), (flow) => [
    heading(id, {
      section: "flows", actions: commandButtons(flow),
      beside: [copyButton("the id", id), html`<span role="status">${badge(flow.status === "running" ? flow.stopping ?? flow.status : flow.status)}</span>`],
    }),
    facts([
      ["Definition", definitionLink(flow)],
      ["Started", when(flow.created_at)],
      ["Duration", elapsed(flow.created_at, flow.finished_at)],
      ["Replays", flow.replays],
      ["Never read", flow.unread_signals && count(flow.unread_signals, "signal")],
      ["Parent", flow.parent && nameLink("flows", flow.parent)],
      ["Labels", labelLinks(flow.labels)],
    ]),
    why(flow),
    summaryView(flow.summary),
    tabbed(flow),
  ]);
}

/** @param {Flow} flow */
function definitionLink(flow) {
  const { definition, version } = flow;
  const newest = watchVersions(flow)[0]?.version ?? version;
  return [
    link(href("definitions", definition, { version }), definition, muted(` v${version}`)),
    newest > version && html` <a class="chip" href=${href("definitions", definition, { version: newest, compare: version })}>v${newest} is newer</a>`,
  ];
}

/** @param {Flow} flow */
function tabbed(flow) {
  const generation = earlierGeneration(flow);
  /** The failed items have a tab only while they are on show. @type {Tabs} */
  const tabs = generation ? HISTORY_TABS : param("tab") === "items" ? { ...TABS, items: ["Failed items", itemsTab] } : TABS;
  const tab = own(tabs, param("tab")) ? param("tab") : "steps";
  const [, show] = tabs[tab];
  const address = (/** @type {string} */ name) => href("flows", flow.id, { tab: name, generation, step: name === "items" && param("step") });
  return html`
    <div class="tab-bar">
      ${choiceLinks("tabs", "Views of the flow", Object.entries(tabs).map(([name, [title]]) => [title, address(name), name === tab]))}
      ${flow.generation > 1 && generationPicker(flow)}
    </div>
    <div class="stack" key=${tab}>
      ${generation ? loaded(watchGeneration(flow, generation), (earlier) => [
        notice("quiet", `Generation ${generation} began at ${dateTime(earlier.created_at)}, and continued after ${elapsed(earlier.created_at, earlier.finished_at)}.`),
        show(earlier),
      ]) : show(flow)}
    </div>`;
}

/** @param {Flow} flow */
function dataTab(flow) {
  const ending = flow.earlier ? muted(`It continued as generation ${flow.generation + 1}.`)
    : isLive(flow) ? muted("The flow has not ended.") : flow.error ? failure(flow.error) : payload("Output", flow.output);
  return html`<div class="columns">${panel("Started with", payload("Input", flow.input), payload("Policy", flow.policy))}${panel("Ended with", ending)}</div>`;
}

/** @param {Flow} flow */
function childrenTab(flow) {
  return [
    html`<div class="toolbar">${statusLinks(["", "running", "failed"])}</div>`,
    flowList({ parent: flow.id, status: param("status") }, empty("No children", "The flows that its steps start appear here.")),
  ];
}

/** @param {Flow} flow */
function deliveriesTab({ id, webhook }) {
  return deliveryList({ flow_id: id }, empty("No deliveries", webhook ? ["Its ending will be sent to ", code(webhook.url), "."] : "The flow was started without a webhook."));
}
