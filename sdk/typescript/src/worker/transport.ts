import type { Connection } from "../connection.js";
import { Exchanger, sendAlone, type Slots } from "./exchange.js";
import type { Stop } from "./stop.js";

/** The calls on a lease. */
export type Verb = "heartbeat" | "complete" | "fail" | "release" | "defer" | "checkpoint" | "await" | "frames";

/** A call on a lease, with its body as JSON, so that every repeat sends the same bytes. */
export interface Call {
  lease: string;
  verb: Verb;
  text: string;
}

/** The calls after which a task's slot can go to the next. A worker that releases a task does not want it back. */
const freeingVerbs = new Set<Verb>(["complete", "fail", "defer", "await"]);

/** Sends a worker's calls on its leases: in exchanges where it can, and otherwise on their own routes. */
export class Transport<Holder> {
  readonly #connection: Connection;
  readonly #reports: Exchanger<Holder>;
  /** Heartbeats have exchanges of their own, so that no slow result costs a lease. */
  readonly #heartbeats: Exchanger<Holder>;

  constructor(connection: Connection, slots: Slots<Holder>) {
    this.#connection = connection;
    this.#reports = new Exchanger(connection, slots);
    this.#heartbeats = new Exchanger(connection, slots);
  }

  /** Makes one try of a call, and returns what its own route answers. */
  async send(holder: Holder, call: Call, stop: Stop, idleTimeoutMs: number): Promise<unknown> {
    const { lease, verb, text } = call;
    const exchanger = verb === "frames" ? undefined : verb === "heartbeat" ? this.#heartbeats : this.#reports;
    const sending = exchanger?.send({
      text: `{"lease":${JSON.stringify(lease)},"${verb}":${text}}`,
      frees: freeingVerbs.has(verb) ? holder : undefined,
      idleTimeoutMs,
    });
    if (sending) {
      const stopListening = stop.onAbort((reason) => sending.abort(reason));
      const result = await sending.result.finally(stopListening);
      if (result !== sendAlone) return verb === "checkpoint" ? result.checkpoint : result;
    }
    const request = { method: "post", path: `/v1/leases/{lease}/${verb}`, params: { path: { lease } }, text } as const;
    return (await this.#connection.send(request, { signal: stop.signal, idleTimeoutMs })).data;
  }
}
