// OpenTelemetry's API keeps what a program registers under a global symbol, so that all of its 1.x copies share it.
// Reading it there needs no dependency, and works in a bundle.

interface Context {
  getValue(key: symbol): unknown;
  setValue(key: symbol, value: unknown): Context;
  deleteValue(key: symbol): Context;
}

type Carrier = Record<string, string | undefined>;

interface Registered {
  context?: { with<T>(context: Context, body: () => T): T };
  propagation?: { extract(context: Context, carrier: Carrier, reader: typeof carrierReader): Context };
}

const registry = Symbol.for("opentelemetry.js.api.1");

const carrierReader = {
  keys: (carrier: Carrier) => Object.keys(carrier),
  get: (carrier: Carrier, key: string) => carrier[key],
};

function contextOf(values: ReadonlyMap<symbol, unknown>): Context {
  return {
    getValue: (key) => values.get(key),
    setValue: (key, value) => contextOf(new Map(values).set(key, value)),
    deleteValue: (key) => contextOf(new Map([...values].filter(([other]) => other !== key))),
  };
}

// A task may be claimed by another's request, so it must not inherit the active context.
const empty = contextOf(new Map());

/** Runs a task's code with its span as the active one, if the program has set OpenTelemetry up. */
export function inTrace<T>({ traceparent, tracestate }: { traceparent?: string; tracestate?: string }, body: () => T): T {
  const api = (globalThis as Record<symbol, Registered | undefined>)[registry];
  if (!api?.context || !api.propagation) return body();
  return api.context.with(api.propagation.extract(empty, { traceparent, tracestate }, carrierReader), body);
}
