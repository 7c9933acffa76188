// Writes src/api.gen.ts from openapi.yaml.
import { readFile, writeFile } from "node:fs/promises";
import { URL } from "node:url";
import openapiTS, { astToString } from "openapi-typescript";
import { parse } from "yaml";

const source = await readFile(new URL("../../openapi.yaml", import.meta.url), "utf8");
const types = await openapiTS(source, { defaultNonNullable: false, emptyObjectsUnknown: true });
const repeatable = Object.entries(parse(source).paths)
  .filter(([, route]) => route.post?.["x-repeatable"])
  .map(([path]) => path);

await writeFile(
  new URL("src/api.gen.ts", import.meta.url),
  `// Code generated from openapi.yaml by generate.js. DO NOT EDIT.

${astToString(types)}
/** The POSTs that are safe to send again. */
export const repeatablePosts: ReadonlySet<string> = new Set(${JSON.stringify(repeatable, null, 4)});
`,
);
