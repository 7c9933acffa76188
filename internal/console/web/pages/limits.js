// Limits, and their use by key.
import { call, path } from "../lib/api.js";
import { count, exactDuration, number } from "../lib/format.js";
import { html } from "../lib/html.js";
import { own } from "../lib/json.js";
import { button, report } from "../ui/actions.js";
import { deleteButton } from "../ui/dialog.js";
import { chips, empty, heading, loadedPage, meter, muted, nameLink, tiles, toned, when } from "../ui/parts.js";
import { badge } from "../ui/status.js";
import { paged, table, watchPage } from "../ui/table.js";
import { keyFilter, keyName, keyTable, overrideList, SMALL, waiting, watchRule } from "./keyed.js";
import { editDialog, LIMITS, overrideDialog } from "./limit-editor.js";

/** @param {NonNullable<Api.Figures["rate"]>} rate */
const rateText = (rate) => `${number(rate.count)} per ${exactDuration(rate.per_ms)}`;
/** @param {Api.Breaker} breaker */
const breakerText = ({ failures, per_ms }) => `${count(failures, "failure")} in ${exactDuration(per_ms)}`;

/** @param {Api.Figures} figures */
const figureChips = ({ concurrency, rate, breaker }) =>
  chips([concurrency !== undefined && `${number(concurrency)} at once`, rate && rateText(rate), breaker && `breaker: ${breakerText(breaker)}`].filter((text) => typeof text === "string"));

export function limitsPage() {
  return [
    heading("Limits", {
      about: "Caps on how many tasks run at once or start, and breakers that stop them while a service is down.",
      actions: button("New limit", () => editDialog(), { role: "admin", style: "primary" }),
    }),
    paged(watchPage("limits"), (/** @type {Api.Limit[]} */ limits) => table(limits, (limit) => limit.name, [
      ["Name", (limit) => nameLink("limits", limit.name)],
      ["For each key", figureChips, "grow"],
      ["", ({ open_breakers }) => open_breakers !== undefined && badge("breaker open", `${count(open_breakers, "breaker")} open`)],
      ["In use", (limit) => number(limit.in_use), "figure"],
      ["Waiting", (limit) => waiting("limit", limit, limit), "figure"],
    ]), empty("No limits", "A limit caps how many tasks run at once, or how often they start, for each key.")),
  ];
}

/** @param {string} name */
export function limitPage(name) {
  return loadedPage(watchRule("limits", name), (/** @type {Api.Limit} */ limit) => {
    const { concurrency, rate, breaker, open_breakers = 0 } = limit;
    const figuresOf = (/** @type {Api.LimitUse} */ use) => ({ ...limit, ...own(limit.overrides, use.key) });
    return [
      heading(name, { section: "limits", actions: [
        deleteButton("limits", name, "Steps that wait on it, or ask for it later, will fail.", limit),
        button("Add an override", () => overrideDialog(limit), { role: "admin" }),
        button("Edit", () => editDialog(limit), { role: "admin", style: "primary" }),
      ] }),
      tiles([
        ["In use", number(limit.in_use), "across all keys"],
        ["Waiting", waiting("limit", limit, limit), "across all keys"],
        concurrency !== undefined && ["Concurrency", number(concurrency), "for each key"],
        rate && ["Rate", rateText(rate), "for each key"],
        breaker && ["Open breakers", toned(open_breakers > 0 && "bad", number(open_breakers)), `for ${exactDuration(breaker.open_ms)} after ${breakerText(breaker)}`],
      ]),
      keyFilter(),
      keyTable(limit, [
        ["Key", (use) => keyName(limit, use.key)],
        ["State", stateOf, "grow"],
        ["In use", (use) => gauge(use.in_use, figuresOf(use).concurrency), "headed"],
        ["Started in this window", (use) => gauge(use.admitted, figuresOf(use).rate?.count), "extra"],
        ["Waiting", (use) => waiting("limit", limit, use), "figure"],
        ["", (use) => html`<span class="actions">${releaseButton(limit, use)}${use.key && button("Override", () => overrideDialog(limit, use.key), SMALL)}</span>`, "figure"],
      ], empty("Not in use", "Keys appear here while tasks hold this limit or wait for it.")),
      overrideList(LIMITS, limit, figureChips, (key) => overrideDialog(limit, key)),
    ];
  });
}

/** @param {Api.LimitUse} use */
function stateOf({ breaker, probe_at, held_until, waiting: tasks }) {
  if (breaker === "open") return [badge("breaker open"), probe_at && muted(" tries one task ", when(probe_at))];
  if (breaker) return [badge("probing"), muted(" one task decides")];
  if (held_until) return [badge("held back"), muted(" opens ", when(held_until))];
  return tasks > 0 ? badge("waiting", "Full") : badge("active");
}

/** @param {Api.Limit} limit @param {Api.LimitUse} use */
function releaseButton({ name }, { key, breaker, held_until }) {
  const release = () => report(call(path`limits/${name}/release`, { method: "POST", body: JSON.stringify({ key }) }), `Released ${key || name}.`);
  return Boolean(breaker || held_until) && button("Release", release, { role: "admin", style: "small primary" });
}

/** @param {number} used @param {number | undefined} most */
function gauge(used, most) {
  if (most === undefined) return muted(used ? number(used) : "–");
  return html`<span class="gauge">${meter(most, [[used >= most ? "warn" : "busy", used]])}${number(used)} of ${number(most)}</span>`;
}
