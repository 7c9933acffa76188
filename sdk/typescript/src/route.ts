import type { ParamsOption, RequestBodyOption } from "openapi-fetch";
import type { paths } from "./api.gen.js";

/** The methods that the API uses. */
export type Method = "get" | "put" | "post" | "delete";

/** The paths under /v1 that have this method. */
export type Path<M extends Method> = {
  [P in keyof paths & `/v1/${string}`]: paths[P] extends Record<M, object> ? P : never;
}[keyof paths & `/v1/${string}`];

/** A route's `params` and `body`. */
export type Input<M extends Method, P extends Path<M>> = ParamsOption<paths[P][M]> & RequestBodyOption<paths[P][M]>;

/** What a route answers when it succeeds. */
export type Answer<M extends Method, P extends Path<M>> = paths[P][M] extends { responses: infer Responses }
  ? Body<Responses[keyof Responses & (200 | 201 | 202 | 204)]>
  : never;

type Body<Response> = Response extends { content: { "application/json": infer JSON } } ? JSON : undefined;
