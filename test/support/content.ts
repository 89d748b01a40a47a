import { fileURLToPath } from "node:url";
import { setupFrom } from "../../src/play/setup.ts";
import { loadPacks } from "../../src/rules/load-packs.ts";

export const content = loadPacks(fileURLToPath(new URL("../../data", import.meta.url)));

export const setupOf = (wishes = {}) => setupFrom(content, { seed: "test", oneShot: true, ...wishes });
