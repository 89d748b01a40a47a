const PREFIX = "#/definitions/";
const STRUCTURAL = ["properties", "items", "anyOf", "oneOf", "allOf", "additionalProperties", "propertyNames"];

/** Renames each shared definition of a JSON Schema after the first field that uses it. */
export function withReadableNames(schema: object): object {
  const { definitions = {}, ...root } = schema as { definitions?: Record<string, unknown> };
  const names = new Map<string, string>();
  const waiting: [node: unknown, field: string][] = [[root, "pack"]];
  for (const [node, field] of waiting) {
    if (typeof node !== "object" || node === null) continue;
    for (const [key, inner] of Object.entries(node)) {
      const id = key === "$ref" && typeof inner === "string" ? inner.slice(PREFIX.length) : undefined;
      if (id === undefined)
        waiting.push([
          inner,
          key === "items" ? `${field}-entry` : STRUCTURAL.includes(key) || /^\d+$/.test(key) ? field : key,
        ]);
      else if (!names.has(id)) {
        const alike = [...names.values()].filter((name) => name.replace(/-\d+$/, "") === field).length;
        names.set(id, alike === 0 ? field : `${field}-${alike + 1}`);
        waiting.push([definitions[id], field]);
      }
    }
  }
  return JSON.parse(JSON.stringify(schema).replace(/__schema\d+/g, (id) => names.get(id) ?? id)) as object;
}
