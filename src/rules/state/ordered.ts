import * as z from "zod";

/** A record whose order matters to play. JSON tools may sort keys, so the order is restored on reading. */
export function orderedRecord<Value>(
  value: z.ZodType<Value>,
  place: (value: Value) => number,
): z.ZodType<Record<string, Value>> {
  return z
    .record(z.string(), value)
    .transform((record) => Object.fromEntries(Object.entries(record).sort(([, a], [, b]) => place(a) - place(b))));
}
