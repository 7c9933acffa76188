// The frames that a flow's tasks write, as they arrive.
import { path, send, unreachable } from "../lib/api.js";
import { count } from "../lib/format.js";
import { html } from "../lib/html.js";
import { parse } from "../lib/json.js";
import { use } from "../lib/live.js";
import { empty, loaded, muted, notice, panel } from "../ui/parts.js";

/** @typedef {{text: string, frames: number, lengths: number[], attempt: number, cut: boolean}} Written lengths are those of the latest frames */
/** @typedef {{steps: Map<string, Written>, after: string, gap: string, ended: boolean}} Stream */

const MAX_CHARS_A_STEP = 100_000;
const MAX_STEPS = 20;
const RECONNECT_MS = 1000;

/** @param {import("./data.js").Flow} flow */
export function streamTab({ id, replays }) {
  /** @type {import("../lib/live.js").Loader<Stream>} */
  const load = async ({ signal, previous, publish }) => {
    const stream = previous ?? { steps: new Map(), after: "", gap: "", ended: false };
    if (stream.ended) return stream;
    // EventSource cannot send the key, and stream_url may be on another origin.
    const response = await send(path`flows/${id}/stream`, { query: { after: stream.after }, signal });
    const reader = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = ""; ; ) {
      publish(stream);
      const { done, value } = await reader.read().catch(() => Promise.reject(unreachable()));
      if (done) return stream;
      const events = (rest + value).split("\n\n");
      rest = events.pop() ?? "";
      for (const event of events) apply(stream, event);
    }
  };
  return loaded(use(`stream ${id}/${replays}`, load, { every: RECONNECT_MS, held: true }), ({ steps, gap, ended }) => [
    gap && notice("warn", gap),
    steps.size === 0 && empty(ended ? "No frames" : "No frames yet", "What tasks stream, such as a model’s tokens, appears here as it is written."),
    [...steps].map(([step, { text, frames, attempt, cut }]) => panel(
      [step, muted(`attempt ${attempt} · ${count(frames, "frame")}${cut ? " · only the end is shown" : ""}`)], html`<pre class="frames" tabindex="0">${text}</pre>`)),
  ]);
}

/** @param {Stream} stream @param {string} event the lines of one server-sent event */
function apply(stream, event) {
  const fields = new Map(event.split("\n").map((line) => [line.slice(0, line.indexOf(":")), line.slice(line.indexOf(":") + 1).trim()]));
  const type = fields.get("event");
  stream.after = fields.get("id") ?? stream.after;
  stream.ended ||= type === "end";
  if (!type || type === "end" || type === "progress") return;
  const { step, attempt, data, detail, keep = 0 } = parse(fields.get("data") ?? "{}", { data: true });
  if (type === "reset") reset(stream, step, Number(keep));
  else if (type === "frame") append(stream, step, attempt, data);
  else stream.gap = `Some frames are missing: ${detail}`;
}

/** Discards a step's frames after the first `keep`. @param {Stream} stream @param {string} step @param {number} keep */
function reset(stream, step, keep) {
  const old = stream.steps.get(step);
  // After a gap, the frames that we have are not the step's first.
  if (!old || keep === 0 || stream.gap) return void stream.steps.delete(step);
  const dropped = old.lengths.splice(Math.max(old.lengths.length - Math.max(old.frames - keep, 0), 0));
  const end = dropped.reduce((rest, length) => rest - length, old.text.length);
  stream.steps.set(step, { ...old, text: old.text.slice(0, Math.max(end, 0)), frames: Math.min(old.frames, keep) });
}

/** Strings join up into running text, and any other frame takes a line. @param {Stream} stream @param {string} step @param {number} attempt @param {Api.Raw} data */
function append(stream, step, attempt, data) {
  const old = stream.steps.get(step) ?? { text: "", frames: 0, lengths: /** @type {number[]} */ ([]), cut: false };
  const text = old.text + (data[0] === '"' ? JSON.parse(data) : `${data}\n`);
  const { lengths } = old;
  if (lengths.push(text.length - old.text.length) > 2 * MAX_CHARS_A_STEP) lengths.splice(0, MAX_CHARS_A_STEP);
  stream.steps.set(step, { text: text.slice(-MAX_CHARS_A_STEP), frames: old.frames + 1, lengths, attempt, cut: old.cut || text.length > MAX_CHARS_A_STEP });
  if (stream.steps.size <= MAX_STEPS) return;
  stream.steps.delete(stream.steps.keys().next().value ?? "");
  stream.gap = `Only the latest ${MAX_STEPS} steps that wrote frames are shown.`;
}
