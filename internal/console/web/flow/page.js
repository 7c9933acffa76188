// One flow.
import { capital, elapsed } from "../lib/format.js";
import { html } from "../lib/html.js";
import { own } from "../lib/json.js";
import { href, param } from "../lib/route.js";
import { deliveryList } from "../pages/deliveries.js";
import { flowList, labelLinks } from "../pages/flows.js";
import { copyButton } from "../ui/actions.js";
import { choiceLinks, code, empty, facts, heading, link, loaded, muted, nameLink, panel, statusLinks, when } from "../ui/parts.js";
import { failure, payload } from "../ui/payload.js";
import { badge } from "../ui/status.js";
import { commandButtons } from "./commands.js";
import { isLive, watchFlow } from "./data.js";
import { stepsTab } from "./steps.js";
import { streamTab } from "./stream.js";
import { timelineTab } from "./timeline.js";
import { why } from "./waits.js";

/** @import {Flow} from "./data.js" */

/** @type {Record<string, (flow: Flow) => import("../lib/html.js").View>} */
const TABS = { steps: stepsTab, timeline: timelineTab, data: dataTab, stream: streamTab, children: childrenTab, deliveries: deliveriesTab };

/** @param {string} id */
export function flowPage(id) {
  const tab = own(TABS, param("tab")) ? param("tab") : "steps";
  return loaded(watchFlow(id), (flow) => [
    heading(id, { section: "flows", beside: [copyButton("the id", id), html`<span role="status">${badge(flow.status)}</span>`], actions: commandButtons(flow) }),
    facts([
      ["Definition", link(href("definitions", flow.definition, { version: flow.version }), flow.definition, muted(` v${flow.version}`))],
      ["Started", when(flow.created_at)],
      ["Duration", elapsed(flow.created_at, flow.finished_at)],
      ["Generation", flow.generation > 1 && flow.generation],
      ["Replays", flow.replays],
      ["Parent", flow.parent && nameLink("flows", flow.parent)],
      ["Labels", labelLinks(flow.labels)],
    ]),
    why(flow),
    flow.summary && flow.summary !== "null" && payload("Summary", flow.summary),
    choiceLinks("tabs", "Views of the flow", Object.keys(TABS).map((name) =>
      [name === "data" ? "Input and output" : capital(name), href("flows", id, { tab: name }), name === tab])),
    html`<div class="stack" key=${tab}>${TABS[tab](flow)}</div>`,
  ]);
}

/** @param {Flow} flow */
function dataTab(flow) {
  return html`
    <div class="columns">
      ${panel("Started with", payload("Input", flow.input), payload("Policy", flow.policy))}
      ${panel("Ended with", isLive(flow) ? muted("The flow has not ended.") : flow.error ? failure(flow.error) : payload("Output", flow.output))}
    </div>`;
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
