// A filter of flows in words.
import { CONDITIONS, REASONS } from "../lib/filter.js";
import { dateTime } from "../lib/format.js";
import { own } from "../lib/json.js";
import { chips } from "./parts.js";

/** @param {string} name @param {string} value */
export function conditionText(name, value) {
  if (name === "live") return "Running or paused";
  const shown = /_(after|before)$/.test(name) ? dateTime(value).replace(/:00$/, "") : name === "waiting" && own(REASONS, value)?.toLowerCase();
  return `${own(CONDITIONS, name) ?? name}: ${shown || value}`;
}

/** Lists a query's conditions one by one, a label each. @param {import("../lib/api.js").Query} query */
export const eachCondition = (query) =>
  Object.entries(query).flatMap(([name, values]) => [values].flat().filter(Boolean).map((value) => [name, String(value)]));

/** @param {import("../lib/api.js").Query} query */
export const conditionChips = (query) => chips(eachCondition(query).map(([name, value]) => conditionText(name, value)));
