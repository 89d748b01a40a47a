import { heroesOf, openFrame, type World } from "../../rules/game.ts";
import { prepare, spellOf, spellsFor } from "../../rules/magic/spellbook.ts";
import type { Offer } from "../choice.ts";
import { backingOut } from "./backing-out.ts";

/** With the books open, each slot can be given the spell that it will hold after the next rest. */
export function* spellbookOffers(world: World): Generator<Offer> {
  for (const hero of heroesOf(world)) {
    for (const [index, slot] of hero.spells.entries()) {
      const { name, level, innate } = spellOf(world, slot.id);
      const next = slot.next && ` > ${spellOf(world, slot.next).name}`;
      for (const spell of innate ? [] : spellsFor(world, hero, level)) {
        yield {
          id: `prepare:${hero.id}:${index}:${spell.id}`,
          kind: "prepare",
          menu: [hero.name, `Slot ${index + 1}, level ${level}: ${name}${next ?? ""}`],
          label: spell.name,
          note: spell.about,
          hero: hero.id,
          resolve: () => prepare(slot, spell.id),
        };
      }
    }
  }
  yield backingOut("Close the books");
}

export function* openingTheBooks(world: World): Generator<Offer> {
  if (!heroesOf(world).some((hero) => hero.spells.some(({ id }) => !spellOf(world, id).innate))) return;
  yield {
    id: "spellbook",
    kind: "spellbook",
    label: "Choose spells",
    note: "for after the next rest",
    resolve: (game) => openFrame(game, { kind: "spellbook" }),
  };
}
