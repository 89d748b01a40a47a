import type { Content } from "../content.ts";
import type { ContentFault } from "../fault.ts";
import { effectsIn } from "./effects-in.ts";

const slotsIn = (lines: readonly string[]): string[] =>
  lines.flatMap((line) => [...line.matchAll(/\{(\w+)\}/g)].map(([, name = ""]) => name));

/** What a line under a key of a pack's own can name, by how the key begins. */
const FOR_NEW_KEYS = new Map(
  Object.entries({
    "trap-found": ["who", "trap"],
    "trap-sprung": ["who", "trap"],
    "guise-seen": ["who", "door"],
    "guise-found": ["who", "door"],
    "guise-missed": ["who", "door"],
    lair: ["foes", "theFoes"],
    feature: ["who"],
    remark: ["who"],
    ability: ["who"],
  }),
);
/** What is known where a row speaks a key. */
const IN_A_ROW = ["who", "leader"];

function slotsFor(base: Content, content: Content, key: string): string[] {
  const { themes } = content;
  const [family = "", ...rest] = key.split(".");
  if (Object.hasOwn(base.prose, key)) return [...new Set(slotsIn(base.prose[key] ?? []))];
  if (Object.hasOwn(themes, family) && rest.length > 0) return slotsFor(base, content, rest.join("."));
  // A new key in one of the game's own families may be spoken for an event that names nobody.
  const ours = Object.keys(base.prose).some((known) => known === family || known.startsWith(`${family}.`));
  return FOR_NEW_KEYS.get(family) ?? (ours ? [] : IN_A_ROW);
}

/** A row may speak one of the game's own keys, but not one that needs to be told of a fight, say. */
function borrowedKeys(base: Content, content: Content): ContentFault[] {
  const ours = new Set(effectsIn(base).map(({ effect }) => effect));
  return effectsIn(content).flatMap(({ effect, ...place }) => {
    const key = effect.do === "choose" ? effect.prompt : "key" in effect ? effect.key : "";
    if (ours.has(effect) || !Object.hasOwn(content.prose, key)) return [];
    const slot = slotsFor(base, content, key).find((name) => !IN_A_ROW.includes(name));
    return slot
      ? { ...place, text: key, message: `the prose under "${key}" uses {${slot}}, which a row cannot fill` }
      : [];
  });
}

/** A slot that the DM cannot fill would stop a game, so a pack may use only those that the game's own lines do. */
export function slotFaults(base: Content, content: Content): ContentFault[] {
  const check = (section: keyof Content, id: string, lines: string[], allowed: string[]): ContentFault[] =>
    slotsIn(lines)
      .filter((slot) => !allowed.includes(slot))
      .map((slot) => ({
        section,
        id,
        text: slot,
        message: `{${slot}} cannot be filled in here. This text can use ${allowed.map((name) => `{${name}}`).join(", ") || "no slots"}`,
      }));
  const changed = <Entry>(now: Record<string, Entry>, was: Record<string, Entry>): [string, Entry][] =>
    Object.entries(now).filter(([id, entry]) => entry !== was[id]);
  return [
    ...borrowedKeys(base, content),
    ...changed(content.prose, base.prose).flatMap(([key, lines]) =>
      check("prose", key, lines, slotsFor(base, content, key)),
    ),
    ...changed(content.scenes, base.scenes).flatMap(([id, { text }]) => check("scenes", id, [text], IN_A_ROW)),
    ...changed(content.quests, base.quests).flatMap(([id, { brief }]) => check("quests", id, [brief], ["heroes"])),
  ];
}
