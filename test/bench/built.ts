import { readFileSync } from "node:fs";

/** The packs as the built game reads them, which is also the form that runs fastest. */
export const content = JSON.parse(readFileSync(new URL("../../dist/content.json", import.meta.url), "utf8"));
