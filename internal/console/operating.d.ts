/** What the console reads of openapi.yaml about many flows at once, events, and access. */
declare namespace Api {
  interface Identity { operator: boolean }
  interface FlowSummary { error: Failure | null; waiting_on: Wait[] }
  interface FlowFilter { labels?: Labels; [condition: string]: string | number | boolean | Labels | undefined }
  interface Groups { items: { group: Record<string, string | null>; count: number }[]; total: number; exact: boolean }

  interface Tally {
    started: number; completed: number; failed: number; cancelled: number;
    duration_ms: { mean: number; p50: number; p95: number; p99: number } | null;
  }
  interface Bucket extends Tally { at: string }
  interface DefinitionStats extends Tally { definition: string; buckets: Bucket[] }
  interface FailureCause { definition: string; error_category: string; step: string; count: number }
  interface Stats {
    at: string; from: string; bucket_ms: number; exact: boolean; total: Tally; buckets: Bucket[]; definitions: DefinitionStats[];
    failures: FailureCause[]; live: number; waiting: { reason: string; count: number }[];
    backlog: { activity: string; reason: string; count: number; since: string }[];
    no_worker: { activity: string; count: number; since: string }[];
    deliveries: { failed: number; retrying: number }; failing_schedules: { name: string; error: Refusal }[];
  }
  interface BlockedKey { type: "breaker" | "budget"; name: string; key: string; detail: string; until?: string }

  type Action = "replay" | "retry" | "signal" | "pause" | "resume" | "migrate" | "cancel" | "resend" | "delete";
  interface Operation {
    id: string; action: Action; status: "running" | "completed" | "cancelled"; filter?: FlowFilter; options?: Raw; per_second?: number;
    dry_run: boolean; selecting: boolean; total: number; done: number; skipped: number; failed: number;
    problems: { flow_id: string; code: string; detail: string }[]; key: string; created_at: string; finished_at: string | null;
  }

  interface Refusal { at: string; code: string; detail: string }
  interface Published { id: string; name: string; key: string; data: Raw; at: string }
  interface Effect { kind: "started" | "woke" | "collected" | "skipped" | "failed"; trigger: string; flow_id: string; detail: string }
  interface EventDetail extends Published { effects: Effect[]; effect_counts: Record<string, number>; pending_triggers: number }
  interface TriggerSpec {
    event: string; if?: string | boolean; key?: string; start: Raw; overlap: string; paused: boolean;
    window?: { quiet_ms?: number; max_wait_ms?: number; max_size?: number };
  }
  interface Trigger extends Named, TriggerSpec { last_error: Refusal | null; updated_at: string }
  interface OpenWindow { key: string; size: number; opened_at: string; due_at: string | null }
  interface SourceSpec {
    verify: string; secret?: string; header?: string; algorithm?: string; encoding?: string; prefix?: string;
    event?: { name?: string; key?: string; id?: string };
  }
  interface Source extends Named, SourceSpec { url: string; last_refusal: Refusal | null; updated_at: string }

  interface Key { id: string; name: string; roles: Role[]; created_at: string }
  interface Namespace { name: string; created_at: string }
  /** The API never gives `value`. It is there only on the way in. */
  interface Secret extends Named { version: number; created_at: string; updated_at: string; value?: string }
  interface AuditEntry { at: string; key: string; action: string; target: string; detail?: Record<string, unknown> }
}
