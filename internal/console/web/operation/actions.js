// The actions that an operation can take, and the options of each.
import { objectOf } from "../lib/json.js";
import { checkbox, input, numberInput, row, textarea } from "../ui/fields.js";

/**
 * @typedef {object} Action
 * @property {string} verb
 * @property {string} done what has happened to a flow
 * @property {string} about
 * @property {string} skips which flows it leaves alone
 * @property {Api.Status[]} fits the statuses that it applies to
 * @property {boolean} [danger]
 * @property {() => import("../lib/html.js").View} [fields]
 * @property {(values: import("../lib/values.js").Values) => string} [options] reads the fields as JSON
 * @property {string} [dryOptions] stand in for the options in the dry run, if its count does not depend on them
 */

/** @type {Api.Status[]} */
export const LIVE = ["running", "paused"];
/** @type {Api.Status[]} */
const ENDED = ["failed", "completed", "cancelled"];

/** @param {string} placeholder */
const versionInput = (placeholder) => numberInput("Version", "version", undefined, { min: "1", placeholder, pointer: "/options/version" });

/** @type {Record<Api.Action, Action>} */
export const ACTIONS = {
  replay: {
    verb: "Replay", done: "replayed", fits: ENDED, skips: "Live, or reached by the replay of an ancestor",
    about: "Each flow runs again from where it failed. So do steps that were compensated, and those after a for_each whose items failed.",
    fields: () => [
      row(input("From the step", "from_step", { placeholder: "Where it failed", pointer: "/options/from_step" }), versionInput("Its own")),
      textarea("Values for steps", "outputs", { rows: "2", placeholder: '{"charge": {"id": "ch_1"}}', hint: "JSON. These steps take the value and do not run.", pointer: "/options/outputs" }),
      checkbox("From the start", "start", "Run every step again, and repeat what they did."),
    ],
    options: (values) => objectOf({
      from: values.checked("start") ? '"start"' : undefined, from_step: JSON.stringify(values.text("from_step")),
      version: JSON.stringify(values.number("version")), outputs: values.json("outputs"),
    }),
  },
  retry: { verb: "Retry now", done: "retried", fits: LIVE, skips: "Ended, or with no step to retry", about: "Steps in a backoff or a deferral try again at once." },
  signal: {
    verb: "Signal", done: "signalled", fits: LIVE, skips: "Ended", about: "Each flow gets the same signal.", dryOptions: '{"name":"dry-run"}',
    fields: () => [
      input("Name", "name", { required: true, pointer: "/options/name" }),
      textarea("Payload", "payload", { rows: "3", placeholder: "null", hint: "JSON.", pointer: "/options/payload" }),
    ],
    options: (values) => objectOf({ name: JSON.stringify(values.required("name")), payload: values.json("payload") }),
  },
  pause: { verb: "Pause", done: "paused", fits: ["running"], skips: "Ended, or paused already", about: "Nothing new starts in these flows until they are resumed." },
  resume: { verb: "Resume", done: "resumed", fits: ["paused"], skips: "Ended, or not paused", about: "These flows go on from where they were paused." },
  migrate: {
    verb: "Migrate", done: "migrated", fits: LIVE, skips: "Ended, or on that version", about: "Each flow moves to another version of its definition, if its steps so far fit that version.",
    fields: () => versionInput("Newest"),
    options: (values) => JSON.stringify({ version: values.number("version") }),
  },
  cancel: {
    verb: "Cancel", done: "cancelled", fits: LIVE, danger: true, skips: "Ended, or being cancelled",
    about: "Their work and their children stop. Then they compensate for what they have done, and end.",
    fields: () => checkbox("Force", "force", "Skip compensation, or abandon it if it has begun."),
    options: (values) => JSON.stringify({ force: values.checked("force") || undefined }),
  },
  resend: { verb: "Resend webhooks", done: "resent", fits: ENDED, skips: "With nothing to resend", about: "Their failed and pending deliveries are sent again." },
  delete: { verb: "Delete", done: "deleted", fits: ENDED, danger: true, skips: "Live", about: "These flows and their descendants are erased for good, with their history and payloads." },
};
