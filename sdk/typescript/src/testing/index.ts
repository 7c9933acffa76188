export { Harness, type HarnessOptions, type HarnessStart } from "./harness.js";
export { type Call, type Condition, crashes, fails, type Outcome, returns, runs } from "./outcomes.js";
export { type Replayed, ReplayError, type ReplayOptions, type SavedHistory } from "./replay.js";
