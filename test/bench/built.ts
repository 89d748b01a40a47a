import { readFileSync } from "node:fs";
import { openCompiled } from "../../src/content/compiled.ts";

/** The packs as the built game reads them. */
export const content = openCompiled(readFileSync(new URL("../../dist/content.jsonl", import.meta.url), "latin1"));
