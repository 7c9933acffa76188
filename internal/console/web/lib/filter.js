// A filter of flows, as an address has it and as an operation takes it.
import { href } from "./route.js";

/** @import {Query} from "./api.js" */

/** Each condition, by its name in the API. */
export const CONDITIONS = {
  status: "Status", live: "Live", definition: "Definition", version: "Version", label: "Label", parent: "Parent",
  id_contains: "Id contains", id_prefix: "Id begins with", error_category: "Error", step: "Step", waiting: "Waiting for",
  activity: "Activity", blocked_by: "Blocked by",
  created_after: "Started after", created_before: "Started before", finished_after: "Ended after", finished_before: "Ended before",
};

/** What a flow can wait for. @type {Record<string, string>} */
export const REASONS = {
  no_worker: "A worker to appear", retry: "A retry", limit: "A limit", budget: "A budget", paused: "A paused definition",
  queued: "A free worker", running: "A running step", deferred: "A deferred step", signal: "A signal", event: "An event",
  child: "A child", sleep: "A sleep", delay: "A delayed start",
};

/** Takes the conditions out of an address's query. @param {URLSearchParams} address @returns {Query} */
export function conditionsIn(address) {
  const given = Object.keys(CONDITIONS).map((name) => [name, name === "label" ? address.getAll(name).filter(Boolean) : address.get(name) ?? ""]);
  return Object.fromEntries(given.filter(([, value]) => value.length > 0));
}

/** Splits a label as the API does. @param {string} pair */
export function splitLabel(pair) {
  const at = pair.includes("=") ? pair.indexOf("=") : pair.indexOf(":");
  return at < 0 ? [pair, ""] : [pair.slice(0, at), pair.slice(at + 1)];
}

/** @param {Query} query @returns {Api.FlowFilter} */
export function filterOf({ label, version, live, ...others }) {
  /** @type {Api.FlowFilter} */
  const filter = Object.fromEntries(Object.entries(others).filter(([, value]) => value).map(([name, value]) => [name, String(value)]));
  if (label) filter.labels = Object.fromEntries([label].flat().map((pair) => splitLabel(String(pair))));
  if (version) filter.version = Number(version);
  if (String(live) === "true") filter.live = true;
  return filter;
}

/** @param {Api.FlowFilter} filter @returns {Query} */
export const queryOf = ({ labels = {}, ...others }) => ({ .../** @type {Query} */ (others), label: Object.entries(labels).map((pair) => pair.join("=")) });

/** A key of a limit or budget as `blocked_by` takes it. @param {string} name @param {string} key empty for any */
export const ruleKey = (name, key) => (key ? `${name}:${key}` : name);

/** The address of the flows that pass a filter. @param {Query} query */
export const flowsAt = (query) => href("flows", "", query);
