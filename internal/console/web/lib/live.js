// Data that lives as long as the page draws it. A view asks for what it needs on every
// draw; whatever a draw no longer asks for is aborted and forgotten.

/** How often a list or a detail is read again, in milliseconds. */
export const REFRESH_MS = 4000;
const RETRY_MS = 2000;
/** A slow load rests this many times as long as it took, so an open console never hogs the server. */
const REST_FACTOR = 4;
const MAX_REST_MS = 30_000;
/** A load that is costly for the database rests this many times as long again. */
const COSTLY_FACTOR = 4;

/**
 * @template T
 * @typedef {(context: {signal: AbortSignal, previous: T | undefined, publish: (partial: T) => void}) => Promise<T>} Loader
 */
/**
 * @typedef {object} Options
 * @property {number} [every] milliseconds between loads; without it there is one
 * @property {unknown} [version] a change loads again, while the old value stays on show
 * @property {boolean} [costly] its time is spent in the database, as a count of many flows is
 * @property {boolean} [held] the load is a connection that stays open, so its length says nothing of its cost
 */

/** @template T */
export class Resource {
  /** @type {T | undefined} */
  value;
  /** Why the latest load failed. @type {(Error & {passing?: boolean}) | undefined} */
  error;
  #stop = new AbortController();
  #timer = 0;
  #loading = false;
  #again = false;

  /** @param {Loader<T>} load @param {Options} options */
  constructor(load, options) {
    this.load = load;
    this.options = options;
  }

  async refresh() {
    this.#again = this.#loading;
    if (this.#loading) return;
    clearTimeout(this.#timer);
    this.#loading = true;
    const { signal } = this.#stop;
    const began = performance.now();
    /** @param {T} value */
    const publish = (value) => {
      [this.value, this.error] = [value, undefined];
      redraw();
    };
    try {
      publish(await this.load({ signal, previous: this.value, publish }));
    } catch (error) {
      this.error = /** @type {Error} */ (error);
      redraw();
    }
    this.#loading = false;
    if (signal.aborted) return;
    const rest = this.options.held ? 0 : Math.min(REST_FACTOR * (performance.now() - began), MAX_REST_MS) * (this.options.costly ? COSTLY_FACTOR : 1);
    const delay = this.#again ? 0 : this.error?.passing ? RETRY_MS : this.options.every && Math.max(this.options.every, rest);
    if (delay !== undefined) this.#timer = setTimeout(() => document.hidden || this.refresh(), delay);
  }

  close() {
    clearTimeout(this.#timer);
    this.#stop.abort();
  }
}

/** @type {Map<string, any>} */
const kept = new Map();
const asked = new Set();
let paint = () => {};
let scheduled = false;

/**
 * Returns a view's own state, which is made on first use.
 * @template T @param {string} key @param {() => T} make @returns {T}
 */
export function remember(key, make) {
  asked.add(key);
  if (!kept.has(key)) kept.set(key, make());
  return kept.get(key);
}

/**
 * Returns data that loads by itself and keeps fresh.
 * @template T @param {string} key names everything that the load depends on
 * @param {Loader<T>} load @param {Options} [options] @returns {Resource<T>}
 */
export function use(key, load, options = {}) {
  const fresh = !kept.has(key);
  const resource = remember(key, () => new Resource(load, options));
  const due = fresh || resource.options.version !== options.version;
  Object.assign(resource, { load, options });
  if (due) resource.refresh();
  return resource;
}

/** @returns {Resource<unknown>[]} */
const resources = () => [...kept.values()].filter((thing) => thing instanceof Resource);

/** Loads everything on show again. */
export function refreshAll() {
  for (const resource of resources()) resource.refresh();
}

/** Returns why data on show is out of date, if any is. */
export const outage = () => resources().find((r) => r.value !== undefined && r.error?.passing)?.error;

/** Draws now, for a caller that needs the new elements. */
export function draw() {
  scheduled = false;
  asked.clear();
  paint();
  forgetUnasked();
}

function forgetUnasked() {
  for (const [key, thing] of kept) {
    if (asked.has(key)) continue;
    kept.delete(key);
    if (thing instanceof Resource) thing.close();
  }
}

/** Drops all that was loaded or remembered, so that another key sees none of it. */
export function forgetAll() {
  asked.clear();
  forgetUnasked();
  redraw();
}

/** Draws soon, once for any number of calls. */
export function redraw() {
  if (!scheduled) setTimeout(draw);
  scheduled = true;
}

/** Starts drawing: now, on every change, and each second for the times on show. @param {() => void} painter */
export function keepDrawing(painter) {
  paint = painter;
  setInterval(() => document.hidden || redraw(), 1000);
  addEventListener("online", refreshAll);
  document.addEventListener("visibilitychange", () => document.hidden || refreshAll());
  draw();
}
