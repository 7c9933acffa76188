import { createParser, type EventSourceMessage } from "eventsource-parser";
import type { Connection, SendOptions } from "./connection.js";
import { UnreachableError } from "./errors.js";
import { parseJSON } from "./json.js";
import type { Schemas } from "./types.js";

/** One event of a flow's stream. `id` is what to give as `after` to resume after it. */
export type StreamEvent<Frame = unknown> = { id: string } & (
  | { type: "frame"; step: string; attempt: number; data: Frame }
  | { type: "reset"; step: string; attempt: number; keep: number }
  | { type: "progress"; step: string; progress: unknown }
  | { type: "trimmed" | "lost"; detail: string }
  | ({ type: "end" } & Pick<Schemas["Flow"], "status" | "output" | "error">)
);

/** It is not a StreamEvent, because programs switch over every type of those. */
interface SummaryEvent {
  id: string;
  type: "summary";
  summary: unknown;
}

/**
 * Yields the events of one connection, and calls `onReceive` for each event or keep-alive comment. It throws if the
 * connection ends before the flow.
 */
export async function* readEvents<Frame>(
  connection: Connection,
  flowId: string,
  after: string,
  options: SendOptions,
  onReceive: () => void,
): AsyncGenerator<StreamEvent<Frame> | SummaryEvent, void> {
  const messages: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (message) => messages.push(message), onComment: onReceive });
  const params = { path: { id: flowId }, header: { "Last-Event-ID": after || undefined } };
  let id = after;
  for await (const text of connection.read({ method: "get", path: "/v1/flows/{id}/stream", params }, options)) {
    parser.feed(text);
    for (const message of messages.splice(0)) {
      onReceive();
      id = message.id ?? id;
      const defaults = message.event === "reset" ? { keep: 0 } : {}; // the first release's server sends no keep
      yield { ...defaults, ...(parseJSON(message.data) as object), id, type: message.event } as StreamEvent<Frame>;
      if (message.event === "end") return;
    }
  }
  throw new UnreachableError(connection.url, "the stream stopped before the flow's end");
}
