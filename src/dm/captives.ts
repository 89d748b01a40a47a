import { entry } from "../content/content.ts";
import type { EffectOf } from "../content/schema/effects.ts";
import { pickFrom } from "../dice/stream.ts";
import { activeGroup, type Game, heroesOf, newId } from "../rules/game.ts";
import { awardXp, createHero, livingHeroes } from "../rules/party/heroes.ts";
import { MAX_PARTY, XP_FOR_A_CAPTIVE } from "../rules/tuning.ts";

/** A freed adventurer joins at the rear if there is room: armed, but with no supplies and no spells until a rest. */
export function freeAdventurer(game: Game, effect: EffectOf<"recruit">): void {
  const { content, state } = game;
  const model = pickFrom(
    game.dice,
    Object.values(content.heroes).filter((sheet) => sheet.class === (effect.class ?? sheet.class)),
  );
  const names = entry(content.prose, "captive.names");
  const unused = names.filter((name) => !Object.values(state.heroes).some((hero) => hero.name === name));
  const name = pickFrom(game.dice, unused.length > 0 ? unused : names);
  const joins = livingHeroes(game).length < MAX_PARTY;
  game.emit({
    type: "captive",
    variant: joins ? "joins" : "goes-home",
    name,
    calling: model.class,
    ruling: "captives-join",
  });
  if (!joins) {
    awardXp(game, heroesOf(game), XP_FOR_A_CAPTIVE, "deeds");
    return;
  }
  const hero = createHero(game, {
    ...model,
    id: newId(state, "captive-"),
    name,
    about: pickFrom(game.dice, entry(content.prose, "captive.about")),
  });
  hero.items = hero.items.filter(({ equipped }) => equipped);
  for (const spell of hero.spells) spell.spent = true;
  if (effect.wounds) hero.hp = Math.max(1, hero.hp - game.roll(effect.wounds, "wounds"));
  state.heroes[hero.id] = hero;
  const group = activeGroup(game);
  group.heroes = [...group.heroes, hero.id];
}
