import type { components, operations } from "./api.gen.js";

/** Every schema of openapi.yaml, by name. */
export type Schemas = components["schemas"];

/** What starts a flow. */
export type Start = Schemas["Start"];

/** One run of a definition. `Output` is the type that you expect of its output. It is not checked. */
export type Flow<Output = unknown> = Omit<Schemas["Flow"], "output"> & { output: Output | null };

/** What publishes an event. */
export type NewEvent = Schemas["NewEvent"];

/** An event that has been published. `Data` is the type that you expect of its data. It is not checked. */
export type PublishedEvent<Data = unknown> = Omit<Schemas["PublishedEvent"], "data"> & { data: Data };

/** The filters of a list of events. `limit` is the size of a page. */
export type EventFilter = NonNullable<operations["listEvents"]["parameters"]["query"]>;

/** The filters of the audit log. `limit` is the size of a page. */
export type AuditFilter = NonNullable<operations["listAudit"]["parameters"]["query"]>;

/** Why a flow or a step failed. */
export type Failure = Schemas["Failure"];

/** The filters of a list of flows. `limit` is the size of a page. */
export type FlowFilter = NonNullable<operations["listFlows"]["parameters"]["query"]>;

/** The filters of a count of flows, and what to group them by. */
export type CountFilter = Omit<FlowFilter, "limit" | "cursor"> & { group_by?: readonly (keyof Schemas["FlowGroup"])[] | undefined };

/** Which figures `Client.stats` gives. */
export type StatsQuery = NonNullable<operations["getStats"]["parameters"]["query"]>;

/** What begins an operation. */
export type NewOperation = Schemas["NewOperation"];

/** One action on many flows, and how far it has come. */
export type Operation = Schemas["Operation"];

/** The filters of a list of operations. `limit` is the size of a page. */
export type OperationFilter = NonNullable<operations["listOperations"]["parameters"]["query"]>;

/** One page of any list. */
export interface Page<Item> {
  items: Item[];
  next_cursor: string | null;
}

/** What every call accepts. */
export interface CallOptions {
  /** Ends the call with the signal's reason. The request may still take effect. */
  signal?: AbortSignal | undefined;
}
