import { createParser, type EventSourceMessage } from "eventsource-parser";
import type { Bounds, Connection } from "./connection.js";
import { UnreachableError } from "./errors.js";
import { parseJSON } from "./json.js";
import type { Schemas } from "./types.js";

/** One event of a flow's stream. `id` is what to give as `after` to resume behind it. */
export type StreamEvent<Frame = unknown> = { id: string } & (
  | { type: "frame"; step: string; attempt: number; data: Frame }
  | { type: "reset"; step: string; attempt: number }
  | { type: "progress"; step: string; progress: unknown }
  | { type: "trimmed" | "lost"; detail: string }
  | ({ type: "end" } & Pick<Schemas["Flow"], "status" | "output" | "error">)
);

/** Yields the events of one connection, calling `alive` at each sign of life. It throws unless it reaches the end. */
export async function* follow<Frame>(
  connection: Connection,
  flowId: string,
  after: string,
  bounds: Bounds,
  alive: () => void,
): AsyncGenerator<StreamEvent<Frame>, void> {
  const messages: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (message) => messages.push(message), onComment: alive });
  const params = { path: { id: flowId }, header: { "Last-Event-ID": after || undefined } };
  let id = after;
  for await (const text of connection.read({ method: "get", path: "/v1/flows/{id}/stream", params }, bounds)) {
    parser.feed(text);
    for (const message of messages.splice(0)) {
      alive();
      id = message.id ?? id;
      yield { ...(parseJSON(message.data) as object), id, type: message.event } as StreamEvent<Frame>;
      if (message.event === "end") return;
    }
  }
  throw new UnreachableError(connection.url, "the stream stopped before the flow's end");
}
