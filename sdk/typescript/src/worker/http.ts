import type { Schemas } from "../types.js";

/** Has Sluice put a stored secret in a request, after `prefix`. `field` is a member of the form or the body. */
export type Secret = { name: string; prefix?: string } & ({ header: string } | { query: string } | { field: string });

type Fields = Record<string, string | number | boolean | null | undefined | readonly (string | number | boolean)[]>;

/** The members of an `http` step, and the step's policy and limits. */
export interface HttpRequest {
  url: string;
  /** GET, or POST when there is something to send. */
  method?: string;
  headers?: Fields;
  query?: Fields;
  body?: unknown;
  form?: Fields;
  body_base64?: string;
  multipart?: Record<string, unknown>;
  parse?: "json" | "bytes";
  /** The statuses that count as success, besides 2xx. */
  accept_status?: readonly number[];
  secrets?: readonly Secret[];
  /** A connection, whose token is sent. The definition must grant it, as it does a secret. */
  auth?: string;
  policy?: Schemas["Policy"];
  limits?: readonly { name: string; key?: string }[];
}

/** What a request was answered. `Body` is the type that you expect. It is not checked. */
export interface HttpReply<Body = unknown> {
  status: number;
  /** With names in lower case. */
  headers: Record<string, string>;
  cookies?: string[];
  body: Body;
  /** In place of a body that is neither JSON nor text. */
  body_base64?: string;
  /** Whether the reply held a secret, which became `[secret]`. */
  masked?: boolean;
}
