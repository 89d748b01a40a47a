import { capitalised } from "../base/words.ts";
import type { Choice, Proposal } from "../dm/dm.ts";

/** A line of a menu: one choice, or a submenu of them. */
export type MenuEntry = { label: string; note?: string } & ({ choice: Choice } | { within: Choice[] });

/** The entries at one depth of the choices' menu paths, in the order that they first appear. */
export function menuOf(choices: readonly Choice[], depth = 0): MenuEntry[] {
  const entries: MenuEntry[] = [];
  const submenus = new Map<string, Choice[]>();
  for (const choice of choices) {
    const label = choice.menu?.[depth];
    if (label === undefined) {
      entries.push({ label: choice.label, note: choice.note, choice });
    } else if (submenus.has(label)) {
      submenus.get(label)?.push(choice);
    } else {
      const within = [choice];
      submenus.set(label, within);
      entries.push({ label, within, note: depth > 0 ? choice.about : undefined });
    }
  }
  // A spell with only one target needs no menu of targets.
  return entries.map((entry) => {
    const [only, other] = "within" in entry && depth > 0 ? entry.within : [];
    if (only?.kind === "order" && depth > 1 && !other) return { label: only.label, note: only.note, choice: only };
    if (!only?.gist || other) return entry;
    const label = `${entry.label}, ${only.label.replace(/^./, (first) => first.toLowerCase())}`;
    return { label, note: only.note, choice: only };
  });
}

/** What a proposal leaves the player to pick: one thing to confirm, or its options. */
export function choicesIn({ choice, options = [] }: Proposal): Choice[] {
  if (choice) return [{ id: choice, kind: "attempt", label: "Do it" }];
  return options.map(({ choice: id, text }) => {
    const [, label = text, note] = /^(?:[^:"]*: )?(?:".*"(?:, to )?)?(.*?)\.(?: (.*))?$/s.exec(text) ?? [];
    return { id: id ?? "", kind: "attempt", label: capitalised(label || "just for the story"), note };
  });
}
