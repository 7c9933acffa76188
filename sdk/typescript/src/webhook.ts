import { Webhook } from "standardwebhooks";
import { SluiceError, WebhookError } from "./errors.js";
import { messageOf } from "./thrown.js";
import { parseJSON } from "./json.js";
import type { Schemas } from "./types.js";

/** The body of a webhook. */
export type WebhookEvent = Schemas["WebhookEvent"];

/**
 * Checks that Sluice signed a body within the last five minutes, and decodes it. Give the body as it arrived, not
 * parsed. A webhook can arrive more than once, always with the same webhook-id header.
 */
export function verifyWebhook(
  secret: string | undefined,
  headers: Headers | Record<string, string | string[] | undefined>,
  body: string | Uint8Array,
): WebhookEvent {
  // These two are the receiver's mistakes rather than the sender's, so neither is a WebhookError.
  if (typeof body !== "string" && !(body instanceof Uint8Array)) {
    throw new SluiceError("a webhook is verified on its raw body: pass the text or the bytes, not parsed JSON");
  }
  let verifier: Webhook;
  try {
    verifier = new Webhook(secret ?? "");
  } catch {
    throw new SluiceError("the webhook secret must be whsec_ and base64, as GET /v1/webhook-secret gives it");
  }
  const entries = Symbol.iterator in headers ? [...headers] : Object.entries(headers);
  try {
    verifier.verify(body, Object.fromEntries(entries.map(([name, value]) => [name, [value].flat().join(" ")])), {
      jsonParse: false,
    });
    return parseJSON(typeof body === "string" ? body : new TextDecoder().decode(body)) as WebhookEvent;
  } catch (error) {
    throw new WebhookError(`the webhook is not verified: ${messageOf(error)}`);
  }
}
