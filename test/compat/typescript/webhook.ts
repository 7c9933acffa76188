// A shop's webhook receivers, written for the last release. It is compiled, never run.
import type { IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";

import { verifyWebhook, WebhookError, type WebhookEvent } from "@sluiceflow/sluice";

function record({ type, timestamp, data }: WebhookEvent): string {
  const outcome = type === "flow.completed" ? JSON.stringify(data.output) : (data.error?.message ?? data.status);
  return `${timestamp} ${data.id} ${data.definition} ${data.version} ${data.replays} ${data.labels["shop"] ?? ""} ${outcome}`;
}

export async function receiveFromNode(request: IncomingMessage): Promise<string> {
  return record(verifyWebhook(process.env["WEBHOOK_SECRET"], request.headers, await buffer(request)));
}

export async function receiveFromFetch(request: Request): Promise<Response> {
  try {
    return new Response(record(verifyWebhook("whsec_secret", request.headers, await request.text())));
  } catch (error) {
    if (error instanceof WebhookError) return new Response(error.message, { status: 400 });
    throw error;
  }
}
