/** Parts that several stored forms share. */
import * as v from "valibot";

/**
 * A name that the library defines, such as a side or a variant. Any text passes, since a later
 * release may know more names than this one.
 */
export function libraryName<Name extends string>() {
  return v.custom<Name>((value) => typeof value === "string");
}

/** An object that the library checks when it is used, such as rule options. */
export function libraryObject<Value extends object>() {
  return v.custom<Value>((value) => v.is(v.object({}), value));
}

/** A list that loses only its damaged items. Anything but a list reads as an empty one. */
export function lenientList<Item>(item: v.GenericSchema<Item>) {
  const keepWhole = v.transform((items: unknown[]) => items.filter((value) => v.is(item, value)));
  return v.fallback(v.pipe(v.array(v.unknown()), keepWhole), () => []);
}

export const Texts = lenientList(v.string());

/** Milliseconds since 1970. */
export const Time = v.pipe(v.number(), v.finite());
