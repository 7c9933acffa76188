// Copies the libraries that the console runs on from node_modules into web/vendor, which is
// committed, so that building the server needs no Node. `make generate` runs it.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const PACKAGES = ["preact", "htm", "uplot", "diff", "@fontsource-variable/inter"];
const target = join(import.meta.dirname, "web/vendor");

const read = (name) => readFileSync(join(import.meta.dirname, "node_modules", name));
const script = (name) => `${read(name).toString().replace(/^\/\/# sourceMappingURL=.*$/m, "").trimEnd()}\n`;

function licence(name) {
  const { version } = JSON.parse(read(`${name}/package.json`));
  return `${name} ${version}\n\n${read(`${name}/LICENSE`).toString().trim()}\n`;
}

// A .d.ts file gives the type checker a script's types, and keeps it from checking the script.
const files = {
  "preact.js": script("preact/dist/preact.mjs"),
  "preact.d.ts": 'export * from "preact";\n',
  // An import map would be an inline script, which the content policy forbids.
  "hooks.js": script("preact/hooks/dist/hooks.mjs").replace('from"preact"', 'from"./preact.js"'),
  "hooks.d.ts": 'export * from "preact/hooks";\n',
  "htm.js": script("htm/dist/htm.mjs"),
  "htm.d.ts": 'export { default } from "htm";\n',
  "uplot.js": `${script("uplot/dist/uPlot.iife.min.js")}export default uPlot;\n`,
  "uplot.d.ts": 'import uPlot from "uplot";\nexport default uPlot;\n',
  "uplot.css": read("uplot/dist/uPlot.min.css"),
  "diff.js": 'export { diffLines } from "./diff/diff/line.js";\n',
  "diff.d.ts": 'export { diffLines } from "diff";\n',
  ...Object.fromEntries(["diff/line.js", "diff/base.js", "util/params.js", "util/yield.js"].map((name) => [`diff/${name}`, script(`diff/libesm/${name}`)])),
  "inter.woff2": read("@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"),
  "LICENSES.txt": PACKAGES.map(licence).join(`\n${"-".repeat(80)}\n\n`),
};

rmSync(target, { recursive: true, force: true });
for (const [name, content] of Object.entries(files)) {
  mkdirSync(dirname(join(target, name)), { recursive: true });
  writeFileSync(join(target, name), content);
}
