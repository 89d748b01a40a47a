import * as z from "zod";
import { idSchema } from "./terms.ts";

export type Reference = [section: string, id: string];

const namings = new WeakMap<z.core.$ZodType, (text: string) => Reference[]>();

/** A field that names an entry of a section. `idsOf` gives the ids that must be there, if not the text itself. */
export function naming(section: string, idsOf = (text: string): string[] => [text], form = idSchema): z.ZodString {
  const schema = form.clone(form.def);
  namings.set(schema, (text) => idsOf(text).map((id) => [section, id]));
  return schema;
}

/** A key of the prose, or with `families`, the end of one in each of them. */
export const proseKey = (form: z.ZodString, ...families: string[]): z.ZodString =>
  naming("prose", (key) => (families.length > 0 ? families.map((family) => `${family}.${key}`) : [key]), form);

/** Every entry that a value names, however deep. The value may lack any of its fields. */
export function referencesIn(schema: z.core.$ZodType, value: unknown): Reference[] {
  if (value === undefined) return [];
  if (typeof value === "string" && namings.has(schema)) return namings.get(schema)?.(value) ?? [];
  const fields = value as Record<string, unknown>;
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodLazy)
    return referencesIn(schema.unwrap(), value);
  if (schema instanceof z.ZodPipe) return referencesIn(schema.in, value);
  if (schema instanceof z.ZodArray) return (value as unknown[]).flatMap((item) => referencesIn(schema.element, item));
  if (schema instanceof z.ZodObject)
    return Object.entries(schema.shape).flatMap(([name, field]) => referencesIn(field, fields[name]));
  if (schema instanceof z.ZodRecord)
    return Object.entries(fields).flatMap(([key, inner]) => [
      ...referencesIn(schema.keyType, key),
      ...referencesIn(schema.valueType, inner),
    ]);
  if (!(schema instanceof z.ZodDiscriminatedUnion)) return [];
  const { discriminator } = schema.def;
  const option = (schema.options as z.ZodObject[]).find(
    ({ shape }) => (shape[discriminator] as z.ZodLiteral).value === fields[discriminator],
  );
  return option ? referencesIn(option, value) : [];
}
