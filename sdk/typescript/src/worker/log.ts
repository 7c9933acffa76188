import { stringifyJSON } from "../json.js";

/** Takes a worker's log lines. The fields of a line about a task include `flow_id`. */
export type Log = (
  level: "debug" | "info" | "warn" | "error",
  message: string,
  fields: Record<string, unknown>,
) => void;

/** Writes all but debug lines to standard error, one line each. */
export const defaultLog: Log = (level, message, fields) => {
  if (level === "debug") return;
  const pairs = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${stringifyJSON(value)}`,
  );
  console.error([`sluice: ${message}`, ...pairs].join(" "));
};
