// A user's TypeScript worker, as kinds.go describes it.
import { writeFile } from "node:fs/promises";
import { Session } from "node:inspector/promises";
import { Worker } from "../sdk/typescript/dist/index.js";

const steps = Number(process.env.BENCH_STEPS);
const worker = new Worker()
  .activity("copy", (order) => order)
  .flow("copies", async (order, flow) => {
    for (let i = 0; i < steps; i++) order = await flow.step(`s${i}`, () => order);
    return order;
  });

if (process.env.BENCH_PROFILE) {
  const session = new Session();
  session.connect();
  await session.post("Profiler.enable");
  await session.post("Profiler.start");
  await worker.run();
  const { profile } = await session.post("Profiler.stop");
  await writeFile(`${process.env.BENCH_PROFILE}.cpuprofile`, JSON.stringify(profile));
} else {
  await worker.run();
}
