// Numbers, durations and times in words.

/** @type {[string, number][]} */
const UNITS = [["d", 86_400_000], ["h", 3_600_000], ["m", 60_000], ["s", 1000], ["ms", 1]];
const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 6 });

/** @param {number} n */
export const number = (n) => numbers.format(n);

/** @param {number} n @param {string} noun */
export const count = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Makes a message a sentence, so that another can follow it. @param {string} text */
export const sentence = (text) => capital(text) + (/[.?!…]$/.test(text) ? "" : ".");

/** Splits a duration into units, the largest first. @param {number} ms */
function inUnits(ms) {
  return UNITS.map(([unit, size]) => {
    const whole = Math.floor(ms / size);
    ms -= whole * size;
    return whole ? whole + unit : "";
  });
}

/** Writes a duration exactly, as the definition language does: 1h30m. @param {number} ms */
export const exactDuration = (ms) => inUnits(ms).join("");

/** Reads what exactDuration writes. @param {string} text @returns {number | undefined} */
export function parseDuration(text) {
  const sizes = Object.fromEntries([...UNITS, ["w", 7 * 86_400_000]]);
  if (!/^(\d+\s*(ms|[smhdw])\s*)+$/.test(text)) return undefined;
  return [...text.matchAll(/(\d+)\s*([a-z]+)/g)].reduce((sum, [, n, unit]) => sum + Number(n) * sizes[unit], 0);
}

/** Writes a duration to two units at most. @param {number} ms */
export function duration(ms) {
  if (ms < 1000) return `${Math.max(0, Math.round(ms))}ms`;
  if (ms < 10_000) return `${(ms / 1000).toFixed(1)}s`;
  const units = inUnits(ms - (ms % 1000));
  const first = units.findIndex(Boolean);
  return units.slice(first, first + 2).join(" ").trim();
}

/** Writes the time between two moments, or since one. @param {string} from @param {string | null} [to] */
export const elapsed = (from, to) => duration((to ? Date.parse(to) : Date.now()) - Date.parse(from));

/** Writes "5m ago" or "in 2d". @param {string} at */
export function relative(at) {
  const ms = Date.parse(at) - Date.now();
  if (Math.abs(ms) < 1000) return "just now";
  const [unit, size] = UNITS.find(([, least]) => Math.abs(ms) >= least) ?? UNITS[0];
  const rough = Math.round(Math.abs(ms) / size) + unit;
  return ms < 0 ? `${rough} ago` : `in ${rough}`;
}

/** Writes a time as the reader's clock shows it, to the millisecond: 2027-03-14T08:30:00.000. @param {string} at */
export function local(at) {
  const date = new Date(at);
  return Number.isNaN(date.getTime()) ? "" : new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, -1);
}

/** @param {string} at */
export const dateTime = (at) => local(at).slice(0, 19).replace("T", " ");

/** Writes a time as a zone's clocks show it: Mon 2027-03-15 09:00. @param {string} at @param {string} timeZone */
export function inZone(at, timeZone) {
  const date = new Date(at);
  try {
    // The Swedish way to write a date is ISO 8601's.
    return `${date.toLocaleString("en", { timeZone, weekday: "short" })} ${date.toLocaleString("sv", { timeZone, dateStyle: "short", timeStyle: "short" })}`;
  } catch {
    return at; // the server knows a zone that this browser does not
  }
}
