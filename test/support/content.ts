import { fileURLToPath } from "node:url";
import { loadPacks } from "../../src/content/load.ts";
import { setupFrom } from "../../src/play/setup.ts";

export const content = loadPacks(fileURLToPath(new URL("../../data", import.meta.url)));

export const setupOf = (wishes = {}) => setupFrom(content, { seed: "test", oneShot: true, ...wishes });
