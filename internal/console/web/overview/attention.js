// What will not mend itself, or is being mended: each with the way to its flows and to its remedy.
import { call, watch } from "../lib/api.js";
import { flowsAt, ruleKey } from "../lib/filter.js";
import { capital, count, elapsed, number } from "../lib/format.js";
import { html } from "../lib/html.js";
import { use } from "../lib/live.js";
import { href } from "../lib/route.js";
import { ACTIONS } from "../operation/actions.js";
import { progressText } from "../operation/progress.js";
import { linkButton } from "../ui/actions.js";
import { code, link, muted, when } from "../ui/parts.js";
import { mark, toneOf } from "../ui/status.js";

/** @import {View} from "../lib/html.js" */

const EVERY_MS = 10_000;
const MAX_BLOCKED_KEYS = 200;
/** A page of blocked keys looks through 100,000 keys of budgets, and may be empty before the end. */
const MAX_BLOCKED_PAGES = 10;
/** Of each kind. The rest are one line. */
const MAX_SHOWN = 4;

/** @param {import("../ui/status.js").State} state @param {View} title @param {View} text @param {View[]} remedies */
const item = (state, title, text, ...remedies) => html`
  <li class=${toneOf(state)}>${mark(state)}<div><strong>${title}</strong> ${muted(text)}</div><div class="actions">${remedies}</div></li>`;

/** @param {string} text @param {string} address */
const action = (text, address) => linkButton(text, address, "small");

/** @template T @param {T[]} things @param {(thing: T) => View} show @param {string} section where the rest are */
const some = (things, show, section) => [
  ...things.slice(0, MAX_SHOWN).map(show),
  ...(things.length > MAX_SHOWN ? [html`<li class="more">${link(href(section), `${number(things.length - MAX_SHOWN)} more like this`)}</li>`] : []),
];

/** @param {Api.Page<Api.BlockedKey> | undefined} page @param {Api.BlockedKey["type"]} type */
function blocked(page, type) {
  const [rule, title, opens] = type === "breaker" ? ["limit", "Open breaker", "A probe goes"] : ["budget", "Spent budget", "It resets"];
  const keys = page?.items.filter((key) => key.type === type) ?? [];
  return some([...new Set(keys.map(({ name }) => name))], (name) => {
    const [{ key, detail, until }, ...others] = keys.filter((one) => one.name === name);
    return item("stuck", [title, " ", code(ruleKey(name, key)), others.length > 0 && ` and ${page?.next_cursor ? "at least " : ""}${count(others.length, "more key")}`],
      [`${capital(detail)}.`, until && Date.parse(until) > Date.now() && [` ${opens} `, when(until), "."]],
      action("Flows", flowsAt({ live: true, waiting: rule, blocked_by: ruleKey(name, others.length ? "" : key) })), action(`Open the ${rule}`, href(`${rule}s`, name, { key: others.length ? "" : key })));
  }, `${rule}s`);
}

/** Reads the blocked keys, less often the more pages that takes. */
function watchBlockedKeys() {
  /** @type {import("../lib/live.js").Loader<Api.Page<Api.BlockedKey> & {pages: number}>} */
  const load = async ({ signal }) => {
    const items = [];
    for (let cursor = "", pages = 1; ; pages++) {
      /** @type {Api.Page<Api.BlockedKey>} */
      const page = await call("blocked-keys", { query: { limit: MAX_BLOCKED_KEYS, cursor }, signal });
      items.push(...page.items);
      if (!page.next_cursor || pages === MAX_BLOCKED_PAGES) return { ...page, items, pages };
      cursor = page.next_cursor;
    }
  };
  /** @type {import("../lib/live.js").Options} */
  const options = { costly: true };
  const resource = use("blocked keys", load, options);
  options.every = EVERY_MS * (resource.value?.pages ?? 1);
  return resource;
}

/** @param {number} n */
const deliveries = (n) => `${number(n)} webhook ${n === 1 ? "delivery" : "deliveries"}`;

/** @param {Api.Stats} stats @param {import("./scope.js").Scope} scope */
export function attention(stats, scope) {
  const keys = watchBlockedKeys();
  /** @type {Api.Operation[]} */
  const operations = watch("operations", { query: { status: "running" } }, { every: EVERY_MS }).value?.items ?? [];
  const paused = stats.waiting.find(({ reason }) => reason === "paused");
  const { failed, retrying } = stats.deliveries;
  const items = [
    ...some(stats.no_worker, (a) => item("stuck", ["No worker for ", code(a.activity)], `${count(a.count, "task")} waiting, the oldest for ${elapsed(a.since)}.`,
      action("Flows", flowsAt({ live: true, waiting: "no_worker", activity: a.activity })), action("See workers", href("workers", "", { activity: a.activity }))), "workers"),
    ...blocked(keys.value, "breaker"),
    ...blocked(keys.value, "budget"),
    keys.value?.next_cursor && item("waiting", "Breakers and budgets were not all checked", "There are too many keys.", action("See limits", href("limits")), action("See budgets", href("budgets"))),
    keys.error && item("waiting", "Breakers and budgets could not be checked", capital(keys.error.message)),
    ...some(stats.failing_schedules, ({ name, error }) => item("failed", ["The schedule ", code(name), " starts no flows"], [`${capital(error.detail)}, `, when(error.at), "."],
      action("Open the schedule", href("schedules", name))), "schedules"),
    failed > 0 && item("failed", `${deliveries(failed)} failed`, "Given up, and not resent.", action("See deliveries", href("deliveries", "", { status: "failed" }))),
    retrying > 0 && item("pending", `${deliveries(retrying)} being retried`, "An attempt has failed.", action("See deliveries", href("deliveries", "", { status: "pending" }))),
    paused && item("paused", `${count(paused.count, "flow")} held by a paused definition`, "", action("Flows", flowsAt(scope.waiting("paused"))), action("See definitions", href("definitions"))),
    ...some(operations.filter((o) => !o.dry_run), (o) => item("running", `${ACTIONS[o.action].verb} is under way`, `${progressText(o)}, for ${o.key}.`,
      action("Follow it", href("operations", o.id))), "operations"),
  ].filter(Boolean);
  if (items.length > 0) return html`<ul class="attention" aria-label="Needs attention">${items}</ul>`;
  return keys.value && stats.failures.length === 0 && html`
    <ul class="attention">${item("completed", "Nothing needs attention", "No failed flows, missing workers, open breakers, spent budgets, or failing schedules or deliveries.")}</ul>`;
}
