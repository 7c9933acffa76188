import assert from "node:assert/strict";
import { test } from "node:test";
import { LosslessNumber, parseJSON, stringifyJSON } from "../src/index.js";

test("a number is a number unless that would change it", () => {
  const cases: [string, unknown][] = [
    ["9007199254740991", 9007199254740991],
    ["9007199254740992", 9007199254740992n],
    ["-731902846571930467", -731902846571930467n],
    ["0.30000000000000004", 0.1 + 0.2],
    ["1.50", 1.5],
    ["1e17", 1e17],
    ["1E+300", 1e300],
    ["0.1234567890123456789", new LosslessNumber("0.1234567890123456789")],
    ["1e400", new LosslessNumber("1e400")],
    ["1e-400", new LosslessNumber("1e-400")],
  ];
  for (const [text, value] of cases) {
    assert.deepEqual(parseJSON(text), value, text);
    // A long number nearby takes the other parser.
    assert.deepEqual(parseJSON(`[${text},12345678901234567890]`), [value, 12345678901234567890n], text);
  }
});

test("members with special names stay data", () => {
  const text = '{"__proto__":{"a":1},"isLosslessNumber":true,"toJSON":1,"id":731902846571930467}';
  assert.equal(stringifyJSON(parseJSON(text)), text);
});

test("what JSON would lose is refused by name", () => {
  const loop: unknown[] = [];
  loop.push(loop);
  const cases: [unknown, RegExp][] = [
    [{ a: NaN }, /NaN/],
    [[new Map([[1, 2]])], /Map/],
    [{ a: Promise.resolve(1) }, /await it/],
    [loop, /contains itself/],
  ];
  for (const [value, message] of cases) assert.throws(() => stringifyJSON(value), { name: "SluiceError", message });
});
