// What the console knows of the kinds of step.

const HOLDERS = /** @type {const} */ (["switch", "parallel", "for_each", "loop", "graph", "steps"]);
const KINDS = ["activity", "http", "sleep", "wait", "flow", "fail", ...HOLDERS, "annotate", "publish", "return", "continue", "set"];

/** @param {Api.Step} step */
export const holdsSteps = (step) => HOLDERS.some((kind) => kind in step);

/** Says what a step does, such as "activity charge-card". @param {Api.Step} step */
export function describe(step) {
  const kind = KINDS.find((name) => name in step) ?? "";
  const subject = step.activity?.name ?? step.http?.url ?? step.sleep ?? step.wait?.signal ?? step.wait?.event ?? step.flow?.definition ?? step.parallel?.need;
  return typeof subject === "string" ? `${kind} ${subject}` : kind;
}
