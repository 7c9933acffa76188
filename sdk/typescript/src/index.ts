export { LosslessNumber } from "lossless-json";
export { Client, type ClientOptions, type DefineOptions, type FlowDefinition, paginate, type SignalOptions, type StartOptions } from "./client.js";
export { FlowError, ProblemError, SluiceError, UnreachableError, WebhookError } from "./errors.js";
export { parseJSON, stringifyJSON } from "./json.js";
export type { StreamEvent } from "./stream.js";
export type {
  AuditFilter,
  CallOptions,
  CountFilter,
  EventFilter,
  Failure,
  Flow,
  FlowFilter,
  NewEvent,
  NewOperation,
  Operation,
  OperationFilter,
  Page,
  PublishedEvent,
  Schemas,
  Start,
  StatsQuery,
} from "./types.js";
export { verifyWebhook, type WebhookEvent } from "./webhook.js";
export { ActivityError, type ActivityErrorOptions, Deferral, Interruption } from "./worker/errors.js";
export type { Duration, EventMatch, FlowFunction, FlowRun, Future, Taken, WaitFor, Winner } from "./worker/flow.js";
export type { HttpReply, HttpRequest, Secret } from "./worker/http.js";
export type { Log } from "./worker/log.js";
export type { Saved } from "./worker/saved.js";
export type { Activity, Task } from "./worker/task.js";
export { Worker, type WorkerOptions } from "./worker/worker.js";
