import { fileURLToPath } from "node:url";
import { setupFrom } from "../../src/play/setup.ts";
import { loadPacks } from "../../src/rules/load-packs.ts";

/** Through JSON, as the build does it, which leaves objects that are quicker to read. */
export const content = JSON.parse(JSON.stringify(loadPacks(fileURLToPath(new URL("../../data", import.meta.url)))));

export const setupOf = (wishes = {}) => setupFrom(content, { seed: "test", oneShot: true, ...wishes });
