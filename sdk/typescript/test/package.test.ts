import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { Space } from "./harness.js";

const run = promisify(execFile);

test("the packed package installs elsewhere, where the README's examples compile and run", async (t) => {
  const { apiKey } = await Space.create(t);
  const cwd = await mkdtemp(join(tmpdir(), "sluice-package-"));
  t.after(() => rm(cwd, { recursive: true }));
  await run("npm", ["pack", "--pack-destination", cwd]);
  const [archive = ""] = await readdir(cwd);
  await writeFile(join(cwd, "package.json"), '{"type": "module"}');
  await run("npm", ["install", "--prefer-offline", "--no-audit", `./${archive}`], { cwd });

  // The examples that stand alone begin with their file's name.
  const examples = [...(await readFile("README.md", "utf8")).matchAll(/```ts\n(\/\/ (\w+\.ts)\n.*?)```/gs)];
  for (const [, source = "", name = ""] of examples) await writeFile(join(cwd, name), source);
  const options = ["--strict", "--module", "node20", "--skipDefaultLibCheck"];
  await run(process.execPath, [resolve("node_modules/typescript/bin/tsc"), ...options, "worker.ts", "start.ts"], {
    cwd,
  });

  const env = { ...process.env, SLUICE_API_KEY: apiKey };
  const worker = spawn(process.execPath, ["worker.js"], { cwd, env, stdio: ["ignore", "ignore", "inherit"] });
  t.after(() => worker.kill("SIGKILL"));
  const exited = once(worker, "exit");
  const { stdout } = await run(process.execPath, ["start.js"], { cwd, env, timeout: 60_000 });
  worker.kill("SIGTERM");

  assert.equal(stdout, "Hello, Ada\n");
  assert.deepEqual(await exited, [0, null]);
});
