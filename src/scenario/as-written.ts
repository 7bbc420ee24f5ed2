import * as z from 'zod';

export type Fields = Record<string, unknown>;

function isDefault(schema: z.core.$ZodType, written: unknown): boolean {
  if (!(schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault)) return false;
  return JSON.stringify(written) === JSON.stringify(asWritten(schema, schema.parse(undefined)));
}

/** A copy with its fields in the schema's order, less those that the schema would fill in. Nothing is checked. */
export function asWritten(schema: z.core.$ZodType, value: unknown): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    return asWritten(schema.unwrap(), value);
  }
  if (schema instanceof z.ZodArray && Array.isArray(value)) return value.map((item) => asWritten(schema.element, item));
  if (!(schema instanceof z.ZodObject) || typeof value !== 'object' || value === null) return value;
  const fields = Object.entries<z.core.$ZodType>(schema.shape).flatMap(([name, field]) => {
    const written = asWritten(field, (value as Fields)[name]);
    return written === undefined || isDefault(field, written) ? [] : [[name, written]];
  });
  return Object.fromEntries(fields);
}
