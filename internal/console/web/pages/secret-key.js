// How far a rotation of the secret key has come.
import { watch } from "../lib/api.js";
import { count, number } from "../lib/format.js";
import { chip, code, facts, loaded, muted, nameText, notice, when } from "../ui/parts.js";
import { badge } from "../ui/status.js";
import { table } from "../ui/table.js";

/** @type {Record<Api.SecretKeyStatus["state"], [import("../ui/status.js").State, string]>} */
const STATES = {
  single: ["completed", "One key"],
  adding: ["waiting", "Adding the new key"],
  added: ["completed", "Ready to swap"],
  swapping: ["waiting", "Swapping"],
  encrypting: ["running", "Encrypting again"],
  rotated: ["completed", "The old key may go"],
};

/** @param {Api.SecretKeyStatus} status @param {string | undefined} id */
const key = (status, id) => (id ? [code(id), " ", id === status.key_id && chip("the database’s")] : muted("–"));

export const secretKeyState = () => loaded(watch("secret-key"), (/** @type {Api.SecretKeyStatus} */ s) => [
  facts([["State", badge(...STATES[s.state])], ["The database’s key", code(s.key_id)], ["Last rotated", s.rotated_at && when(s.rotated_at)],
    ["Secrets encrypted again", s.rotated_at && number(s.secrets_encrypted)]]),
  notice("quiet", s.detail),
  s.older_live_flows > 0 && notice("warn", `${count(s.older_live_flows, "live flow")} began before the rotation, and may have handed out URLs that need the old key.`),
  s.secrets_unreadable > 0 && notice("bad", `Neither key could decrypt ${count(s.secrets_unreadable, "secret")}. The log names each: put it again.`),
  table(s.processes, (p) => `${p.program} ${p.name}`, [
    ["Process", (p) => nameText(p.name), "grow"],
    ["Program", (p) => p.program],
    ["Key", (p) => key(s, p.key_id)],
    ["Previous key", (p) => key(s, p.previous_key_id)],
    ["Seen", (p) => when(p.seen_at), "figure extra"],
  ]),
]);
