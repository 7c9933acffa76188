/** What the console reads of openapi.yaml. */
declare namespace Api {
  /** The JSON text of a payload. It is never parsed, so its numbers keep their digits. */
  type Raw = string;
  type Role = "read" | "start" | "work" | "admin";
  type Status = "running" | "paused" | "completed" | "failed" | "cancelled";
  type Labels = Record<string, string>;

  interface Page<T> { items: T[]; next_cursor: string | null }
  /** Something that is stored under a name. */
  interface Named { name: string; etag?: string }
  interface Identity { namespace: string; key_name: string; roles: Role[] }
  interface Fault { pointer?: string; line?: number; message: string }
  interface Problem { code: string; detail: string; pointer?: string; line?: number; faults?: Fault[]; problems?: { step: string; detail: string }[] }

  interface DefinitionSummary extends Named { version: number; description: string; created_at: string; paused?: boolean; paused_at?: string }
  interface Definition extends DefinitionSummary { source: string; body: { steps: Step[]; input_schema?: unknown } }
  /** Members that an expression may stand in for are `any`. */
  interface Step {
    name: string;
    activity?: any; http?: any; sleep?: any; wait?: any; flow?: any; fail?: any; set?: any;
    annotate?: any; return?: any; continue?: any;
    needs?: string[];
    graph?: Step[];
    steps?: Step[];
    switch?: { when?: unknown; steps: Step[] }[];
    parallel?: { need?: unknown; branches: Record<string, Step[]> };
    for_each?: { steps: Step[] };
    loop?: { steps: Step[] };
    catch?: Step[];
    compensate?: Step[];
  }

  interface Failure {
    category: string; message: string; step: string; status?: number;
    details?: Raw; body?: Raw; compensation_failures?: Failure[];
  }
  type Reason = "paused" | "delay" | "sleep" | "signal" | "event" | "child" | "retry" | "deferred" | "limit" | "budget" | "queued" | "no_worker" | "running";
  interface Wait { step: string; reason: Reason; detail: string; options?: { signal?: string; event?: string; key?: string }[]; since: string; until?: string }
  interface Counts { total: number; running: number; succeeded: number; failed: number }
  interface FailedItem { index: number; error: Failure }
  interface ReplayPlan { steps: string[]; total: number; passed_over?: string[] }
  interface FlowState { status: Status; stopping?: "cancelling" | "failing"; generation: number; summary: Raw; waiting_on: Wait[]; progress: Record<string, Raw> }
  interface FlowSummary {
    id: string; definition: string; version: number; status: Status; labels: Labels; parent: string | null;
    replays: number; created_at: string; finished_at: string | null;
  }
  interface Flow extends FlowSummary {
    compensation_failures?: Failure[]; uncompensated?: string[]; unread_signals?: number;
    input: Raw; output: Raw; policy: Raw; error: Failure | null; webhook: { url: string } | null;
  }
  interface Entry {
    seq: number; type: string; step: string; at: string; started_at?: string; until?: string; attempt?: number;
    worker?: string; name?: string; dimension?: string; masked?: boolean; retry_if_error?: string;
    key?: string; from_version?: number; version?: number; input?: Raw; output?: Raw; error?: Failure;
  }

  interface Breaker { failures: number; per_ms: number; open_ms: number }
  interface Figures { concurrency?: number; rate?: { count: number; per_ms: number }; breaker?: Breaker }
  interface LimitUse { key: string; in_use: number; waiting: number; admitted: number; held_until?: string; breaker?: "open" | "half_open"; probe_at?: string }
  interface Limit extends Named, Figures {
    overrides?: Record<string, Figures>; in_use: number; waiting: number; open_breakers?: number; keys: LimitUse[]; next_cursor?: string;
  }

  type Dimensions = Record<string, { hard?: number; soft?: number }>;
  interface BudgetUse { key: string; usage: Record<string, number>; waiting: number; exhausted: boolean }
  interface Budget extends Named {
    dimensions: Dimensions; reset_every_ms?: number; on_exhausted: string; resets_at?: string;
    overrides?: Record<string, { dimensions?: Dimensions }>; waiting: number; keys: BudgetUse[]; more_keys: boolean; next_cursor?: string;
  }

  interface Schedule extends Named {
    cron: string; timezone: string; start: Raw; overlap: string; catch_up: string; paused: boolean;
    next_at: string | null; last_at: string | null; last_flow_id: string | null;
    last_error: { at: string; detail: string } | null;
  }
  interface Worker {
    name: string; built_in: boolean; activities: string[]; capabilities: string[]; locality: string;
    isolation_level: string; running: number; seen_at: string;
  }
  interface DeliveryAttempt { at: string; duration_ms: number; status?: number; error?: string; body?: string }
  interface Delivery {
    id: string; flow_id: string; type: string; url: string; status: "pending" | "delivered" | "failed";
    attempts: DeliveryAttempt[]; next_attempt_at: string | null; created_at: string;
  }
}
