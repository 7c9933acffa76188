import type { LosslessNumber } from "lossless-json";

type Json = string | number | boolean | null | readonly Json[] | { readonly [name: string]: Json | undefined };

/** What JSON leaves out of an object, and writes as null anywhere else. */
type Unwritten = undefined | symbol | ((...args: never[]) => unknown);

/**
 * What a value of type T is once it has been saved as JSON and read again. A Date is a string, methods are gone, and a
 * small bigint is a number. What cannot be saved, such as a Map, is `never`.
 */
export type Saved<T> = IsVoid<T> extends true ? T : Read<T>;

// The value of a function that returns nothing is not looked at.
type IsVoid<T> = [T] extends [undefined] ? false : [T] extends [ReturnType<() => void>] ? true : false;

type Read<T> = unknown extends T
  ? T
  : T extends Json
    ? T
    : T extends Unwritten
      ? null
      : T extends bigint
        ? bigint | number
        : T extends LosslessNumber
          ? LosslessNumber | bigint | number
          : T extends { toJSON(): infer Written }
            ? Read<Written>
            : T extends ReadonlyMap<unknown, unknown> | ReadonlySet<unknown> | Promise<unknown>
              ? never
              : T extends readonly unknown[]
                ? SavedArray<T>
                : [keyof T] extends [never]
                  ? T
                  : SavedObject<T>;

// A mapped array is worked out at once, which a recursive type would not survive. So only tuples are mapped.
type SavedArray<T extends readonly unknown[]> = T[number][] extends T
  ? T extends unknown[]
    ? Read<T[number]>[]
    : readonly Read<T[number]>[]
  : { [I in keyof T]: Read<T[I]> };

// A member that is undefined is left out, and so reads as undefined again.
type SavedObject<T> = {
  [Name in keyof T as IsMethod<T[Name]> extends true ? never : Name]: SavedMember<T[Name]>;
};

type SavedMember<T> = unknown extends T ? T : T extends Unwritten ? undefined : Read<T>;

type IsMethod<T> = unknown extends T ? false : [T] extends [Exclude<Unwritten, undefined>] ? true : false;

/** Accepts anything if T is a known type, and nothing while T depends on a type parameter. */
export type IfKnown<T> = [Saved<T>] extends [infer Known] ? (Known[] extends unknown[] ? unknown : never) : never;
