import { AsyncLocalStorage } from "node:async_hooks";

/** Lets a test harness watch the steps of a flow as code, and stand in for their functions. */
export interface StepHook {
  /** Is told of each name that the flow's function gives a step or a race. */
  named(name: string): void;
  /** Gives the outcome of a step that has none saved. It need not call the step's function. */
  run(name: string, body: () => unknown): unknown;
}

/** Holds the hook of a worker that a harness runs. */
export const stepHooks = new AsyncLocalStorage<StepHook>();

/** Runs a step's function, through the hook if there is one. */
export function runStep(name: string, body: () => unknown): unknown {
  const hook = stepHooks.getStore();
  return hook ? hook.run(name, body) : body();
}
