import type { Content } from "../content.ts";
import type { ContentFault } from "../fault.ts";

const slotsIn = (lines: readonly string[]): string[] =>
  lines.flatMap((line) => [...line.matchAll(/\{(\w+)\}/g)].map(([, name = ""]) => name));

/** What a line under a key of a pack's own can name, by how the key begins. */
const FOR_NEW_KEYS: Record<string, string[]> = {
  "trap-found": ["who", "trap"],
  "trap-sprung": ["who", "trap"],
  lair: ["foes", "theFoes"],
  clue: [],
};

function slotsFor(base: Content, { themes }: Content, key: string): string[] {
  const [family = "", ...rest] = key.split(".");
  const known = base.prose[key] ?? (Object.hasOwn(themes, family) ? base.prose[rest.join(".")] : undefined);
  return known ? [...new Set(slotsIn(known))] : (FOR_NEW_KEYS[family] ?? ["who"]);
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
    ...changed(content.prose, base.prose).flatMap(([key, lines]) =>
      check("prose", key, lines, slotsFor(base, content, key)),
    ),
    ...changed(content.scenes, base.scenes).flatMap(([id, { text }]) => check("scenes", id, [text], ["who", "leader"])),
    ...changed(content.quests, base.quests).flatMap(([id, { brief }]) => check("quests", id, [brief], ["heroes"])),
  ];
}
