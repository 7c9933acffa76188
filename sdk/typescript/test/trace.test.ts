import assert from "node:assert/strict";
import { test } from "node:test";
import { context, propagation, trace } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { W3CTraceContextPropagator } from "@opentelemetry/core";
import { Space } from "./harness.js";

test("a task's code runs in its own trace, and never in another's", async (t) => {
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  propagation.setGlobalPropagator(new W3CTraceContextPropagator());
  const active = () => {
    const headers = {};
    propagation.inject(context.active(), headers);
    return headers;
  };
  const space = await Space.create(t);
  const outer = { traceId: "1".repeat(32), spanId: "2".repeat(16), traceFlags: 1 };
  context.with(trace.setSpanContext(context.active(), outer), () =>
    space.work((worker) => worker.activity("plain", active).flow("code", (_, flow) => flow.step("one", active))),
  );

  const headers = { traceparent: "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01", tracestate: "shop=1" };
  for (const definition of ["plain", "code"]) {
    await space.defineActivity(definition);
    assert.deepEqual(await space.client.run({ definition }, headers), headers);
    assert.deepEqual(await space.client.run({ definition }), {});
  }
});
