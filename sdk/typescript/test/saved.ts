// The type of a step's value is what JSON gives back. `npm run typecheck` compiles this file, and nothing runs it.
import type { FlowRun, Saved } from "../src/index.js";

type Same<A, B> = [A, B] extends [B, A] ? true : false;
const same = <A, B>(proof: Same<A, B>) => proof;

interface Order {
  id: string & { brand: "order" };
  note?: string;
  coupon: string | undefined;
  lines: readonly [number, string][];
  parent: Order | null;
  extra: unknown;
}
type Json = string | number | boolean | null | Json[] | { [name: string]: Json };
type Dates = Date | Dates[];
declare class Money {
  cents: number;
  format(): string;
}

same<Saved<Order>, Order>(true);
same<Saved<Json>, Json>(true);
same<Saved<Record<string, unknown>>, Record<string, unknown>>(true);
same<Saved<object>, object>(true);
same<Saved<{ at: Date; on?: Date[]; pair: [Date, 1] }>, { at: string; on?: string[]; pair: [string, 1] }>(true);
same<Saved<Money>, { cents: number }>(true);
same<Saved<string | undefined>, string | null>(true);
same<Saved<(number | undefined)[]>, (number | null)[]>(true);
same<Saved<bigint>, bigint | number>(true);
same<Saved<Map<string, number>>, never>(true);
export const nested: Saved<Dates> = [["2030-01-01"]];

export async function known(flow: FlowRun, order: Order): Promise<unknown[]> {
  const at: string = await flow.step("a", () => new Date());
  const viaTask: { at: string } = await flow.step("b", (task) => Promise.resolve({ at: new Date(task.attempt) }));
  // @ts-expect-error It is a string.
  const wrong: Date = await flow.step("c", () => new Date());
  // @ts-expect-error It is a string, whatever is asked for.
  const asked: Date = await flow.step<Date>("d", () => new Date());
  const kept: Order = await flow.step("e", () => order);
  const literal: "yes" | "no" = await flow.step("f", () => (order.note ? "yes" : "no"));
  const shaped: { kind: "a" | "b" } = await flow.step("g", () => ({ kind: "a" }));
  return [at, viaTask, wrong, asked, kept, literal, shaped];
}

export const nothing = (flow: FlowRun): Promise<void> => flow.step("a", () => Promise.resolve());

export const generic = <T>(flow: FlowRun, body: () => Promise<T>): Promise<T> => flow.step("a", body);
export const explicit = <T>(flow: FlowRun, value: T): Promise<T> => flow.step<T>("a", () => value);
export const list = <T>(flow: FlowRun, items: T[]): Promise<T[]> => flow.step("a", () => items);
export const bounded = <T extends { id: string }>(flow: FlowRun, item: T): Promise<T> => flow.step("a", () => item);
export async function wrapped<T>(flow: FlowRun, item: T): Promise<T> {
  const saved = await flow.step("a", (task) => ({ item, attempt: task.attempt }));
  return saved.item;
}
