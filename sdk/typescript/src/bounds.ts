// The server's bounds that this package must know.

/** A request's body. */
export const maxRequestBytes = 16 << 20;

/** An output, a checkpoint or a step's input. */
export const maxPayloadBytes = 4 << 20;

/** One frame of a stream. */
export const maxFrameBytes = 64 << 10;

/** A failure's message. */
export const maxMessageBytes = 16 << 10;

/** The tasks that one claim asks for. */
export const maxTasksPerClaim = 256;

/** The earlier exchanges that one may name as unanswered. */
export const maxUnanswered = 16;

/** How long the server holds a long poll. */
export const maxWaitMs = 60_000;

/** How long a task is deferred. */
export const maxDeferralMs = 24 * 60 * 60 * 1000;

/** Writes a size for an error message, such as "4 MiB". */
export function sizeText(bytes: number): string {
  return bytes >= 1 << 20 ? `${bytes >> 20} MiB` : `${bytes >> 10} KiB`;
}
