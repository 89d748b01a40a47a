import { remembered } from "../../base/remembered.ts";
import type { World } from "../../rules/game.ts";
import { currentArea, currentFight } from "../../rules/game.ts";
import { bandsIn } from "../../rules/meeting/bands.ts";
import type { Creature } from "../../rules/state/creatures.ts";
import { glyphsAmong } from "./glyphs.ts";

const DIGITS = "123456789abcdefghijklmnopqrstuvwxyz";
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** A letter for each hero: the first of their name that no earlier hero has. */
export const initialsOf = remembered(({ state }: World): Map<string, string> => {
  const initials = new Map<string, string>();
  for (const { id, name } of Object.values(state.heroes)) {
    const taken = [...initials.values()];
    const letters = `${name.normalize("NFD").toUpperCase()}${LETTERS}`.replace(/[^A-Z]/g, "");
    initials.set(id, [...letters].find((letter) => !taken.includes(letter)) ?? "?");
  }
  return initials;
});

/** The two characters that stand for each creature here: `@B` for Brann, and `o2` for the second orc. */
export const marksIn = remembered((world: World): ((creature: Creature) => string) => {
  const fight = currentFight(world);
  const bands = fight ? [fight.band] : bandsIn(world, currentArea(world));
  const glyphOf = glyphsAmong(world, bands);
  const monsters = bands.flatMap((band) => band.monsters);
  return (creature) => {
    if (creature.side === "party") return `@${initialsOf(world).get(creature.id)}`;
    return (
      glyphOf(creature) +
      (DIGITS[monsters.filter((other) => glyphOf(other) === glyphOf(creature)).indexOf(creature)] ?? "+")
    );
  };
});

export const numbered = (creature: Creature): string =>
  creature.side === "party"
    ? creature.name
    : (creature.title ?? (creature.ordinal ? `${creature.name} ${creature.ordinal}` : creature.name));
