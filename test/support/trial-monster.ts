import { onTestFinished } from "vitest";
import { monsterSchema } from "../../src/content/schema/monsters.ts";
import { content } from "./scene.ts";

let made = 0;

/** Adds a plain one-die creature, with these differences, for the length of one test. Returns its id. */
export function trial(block = {}, name = "beast") {
  // The rules remember a kind by its id, so no two trials share one.
  const id = `trial/${name}-${++made}`;
  const names = { id, name, plural: `${name}s`, glyph: "b", sign: "beast", about: "" };
  const numbers = { ac: 9, hitDice: "1", thac0: 19, save: 17, move: 12, xp: 10, ehd: 1 };
  const nature = { type: "monster", mind: "low", attitude: "hostile", onlyByName: true };
  content.monsters[id] = { ...monsterSchema.parse({ ...names, ...numbers, ...nature, ...block }), source: "trial" };
  onTestFinished(() => {
    delete content.monsters[id];
  });
  return id;
}
