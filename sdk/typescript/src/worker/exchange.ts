import { randomUUID } from "node:crypto";
import { maxUnanswered } from "../bounds.js";
import { type Connection, isTransient, type SendOptions } from "../connection.js";
import { ProblemError } from "../errors.js";
import { stringifyJSON } from "../json.js";
import { clock } from "../time.js";
import type { Schemas } from "../types.js";

const path = "/v1/tasks/exchange";

// The bounds of one exchange. A larger report goes on its own route, where it holds up no other.
const maxReports = 256;
const maxChars = 1 << 20;
const maxReportChars = 64 << 10;
// So many are under way at once, so that the server works on one while we work on another.
const maxExchanges = 2;
// One that takes longer no longer counts among them, so a far or slow server gets more.
const stallMs = 25;
// How long reports go on their own routes after a server refused an exchange, as the first release's does.
const refusalPauseMs = 60_000;

/** A worker's slots, as exchanges see them. A `Holder` is what occupies one. */
export interface Slots<Holder> {
  /** Reports whether a task may be claimed for the slot that this one is giving up. */
  mayFill(holder: Holder): boolean;
  claim(maxTasks: number): Schemas["Claim"];
  /** Starts a task in the holder's slot. */
  fill(holder: Holder, task: Schemas["Task"], sentAt: number, headers: Headers): void;
}

/** One try of a report. */
export interface Outgoing<Holder> {
  /** The report as JSON. */
  text: string;
  /** Set if it frees a slot. */
  frees: Holder | undefined;
  idleTimeoutMs: number;
}

/** Says that a report must go on its own route. */
export const sendAlone = Symbol("send alone");

/** A report on its way. */
export interface Sending {
  result: Promise<Schemas["ReportResult"] | typeof sendAlone>;
  /** Rejects the result, if there is none yet. */
  abort(reason: unknown): void;
}

interface Pending<Holder> extends Outgoing<Holder> {
  resolve: (result: Awaited<Sending["result"]>) => void;
  reject: (error: unknown) => void;
  aborted: boolean;
  onAbort?: () => void;
}

/**
 * Group commit for reports: those of one turn of the event loop share a request, as do those that arrive while others
 * are being sent. No report waits for a timer.
 */
export class Exchanger<Holder> {
  readonly #connection: Connection;
  readonly #slots: Slots<Holder>;
  readonly #queue: Pending<Holder>[] = [];
  #senders = 0;
  #scheduled = false;
  /** The ids of failed exchanges that had a claim. */
  #unanswered: string[] = [];
  #refusedAt = -Infinity;

  constructor(connection: Connection, slots: Slots<Holder>) {
    this.#connection = connection;
    this.#slots = slots;
  }

  /** Queues a report. It gives nothing for one that must go on its own route. */
  send({ text, frees, idleTimeoutMs }: Outgoing<Holder>): Sending | undefined {
    if (text.length > maxReportChars || clock.now() - this.#refusedAt < refusalPauseMs) return undefined;
    let pending!: Pending<Holder>;
    const result: Sending["result"] = new Promise((resolve, reject) => {
      pending = { text, frees, idleTimeoutMs, resolve, reject, aborted: false, onAbort: undefined };
    });
    this.#queue.push(pending);
    this.#schedule();
    const abort = (reason: unknown) => {
      pending.aborted = true;
      pending.reject(reason);
      pending.onAbort?.();
    };
    return { result, abort };
  }

  #schedule(): void {
    if (this.#scheduled || this.#queue.length === 0 || this.#senders >= maxExchanges) return;
    this.#scheduled = true;
    setImmediate(() => {
      this.#scheduled = false;
      while (this.#queue.length > 0 && this.#senders < maxExchanges) void this.#sendNext();
    });
  }

  async #sendNext(): Promise<void> {
    let count = 0;
    for (let chars = 0; count < Math.min(this.#queue.length, maxReports) && chars < maxChars; count++) {
      chars += this.#queue[count]?.text.length ?? 0;
    }
    const reports = this.#queue.splice(0, count).filter((report) => !report.aborted);
    if (reports.length === 0) return;

    let counted = true;
    const countOut = () => {
      if (counted) this.#senders--;
      counted = false;
      this.#schedule();
    };
    this.#senders++;
    const cancelStall = clock.after(stallMs, countOut);
    const call = new AbortController();
    let callers = reports.length;
    const onAbort = () => {
      if (--callers === 0) call.abort();
    };
    for (const report of reports) report.onAbort = onAbort;
    const idleTimeoutMs = Math.max(...reports.map((report) => report.idleTimeoutMs));
    await this.#exchange(reports, { signal: call.signal, idleTimeoutMs });
    cancelStall();
    countOut();
  }

  /** Sends one request, and answers its reports. It never rejects. */
  async #exchange(reports: Pending<Holder>[], options: SendOptions): Promise<void> {
    const filling = reports.filter(({ frees }) => frees !== undefined && this.#slots.mayFill(frees));
    const id = filling.length > 0 ? randomUUID() : undefined;
    const unanswered = this.#unanswered.splice(0);
    const claim = id === undefined ? undefined : this.#slots.claim(filling.length);
    const rest = stringifyJSON({ claim, id, unanswered } satisfies Schemas["Exchange"]);
    const text = `{"reports":[${reports.map((report) => report.text).join()}],${rest.slice(1)}`;
    const sentAt = clock.now();
    try {
      const { data, headers } = await this.#connection.send({ method: "post", path, text }, options);
      const { results, tasks } = data as Schemas["ExchangeResult"];
      if (results.length !== reports.length) throw new TypeError("the answer does not match the request");

      const present = filling.filter((report) => !report.aborted);
      if (present.length === 0 && tasks.length > 0) this.#giveUp([id]);
      tasks.forEach((task, i) => {
        const holder = (present[i] ?? present.at(-1))?.frees;
        if (holder !== undefined) this.#slots.fill(holder, task, sentAt, headers);
      });
      results.forEach((result, i) => {
        const { status, problem } = result;
        if (status === 200) reports[i]?.resolve(result);
        else if (!problem || problem.code === "busy") reports[i]?.resolve(sendAlone);
        else reports[i]?.reject(new ProblemError(problem));
      });
    } catch (error) {
      this.#giveUp([...unanswered, id]);
      const mayPass = isTransient(error) || options.signal?.aborted;
      if (!mayPass) this.#refusedAt = clock.now();
      for (const report of reports) {
        if (mayPass) report.reject(error);
        else report.resolve(sendAlone); // its own route will say whether the fault is in it
      }
    }
  }

  /** Has the next exchange tell the server that these answers never came. */
  #giveUp(ids: (string | undefined)[]): void {
    // The oldest are kept. Those after them most likely met an outage, and leased nothing.
    this.#unanswered = [...this.#unanswered, ...ids.filter((id) => id !== undefined)].slice(0, maxUnanswered);
  }
}
