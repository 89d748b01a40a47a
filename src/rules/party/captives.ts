import { remove } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import type { EffectOf, Option } from "../../content/schema/effects.ts";
import { pickFrom } from "../../dice/stream.ts";
import { stakesIn } from "../effects/stakes.ts";
import { activeGroup, currentArea, type Game, heroesOf, newId, rule } from "../game.ts";
import type { Area } from "../state/dungeon.ts";
import { recruitLevel } from "../town/recruits.ts";
import { guideBy, showTheWay } from "../trail/leads.ts";
import { awardXp, createHero, livingHeroes } from "./heroes.ts";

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
  const joins = livingHeroes(game).length < rule(game, "hero.most-in-party");
  game.emit({
    type: "captive",
    variant: joins ? "joins" : "goes-home",
    name,
    calling: model.class,
    ruling: "captives-join",
  });
  showTheWay(game, guideBy(game, "captive"));
  if (!joins) {
    awardXp(game, heroesOf(game), rule(game, "xp.captive"), "deeds");
    return;
  }
  const hero = createHero(
    game,
    {
      ...model,
      id: newId(state, "captive-"),
      name,
      about: pickFrom(game.dice, entry(content.prose, "captive.about")),
    },
    effect.level ?? recruitLevel(game),
  );
  hero.items = hero.items.filter(({ equipped }) => equipped);
  for (const spell of hero.spells) spell.spent = true;
  if (effect.wounds) hero.hp = Math.max(1, hero.hp - game.roll(effect.wounds, "wounds"));
  state.heroes[hero.id] = hero;
  const group = activeGroup(game);
  group.heroes = [...group.heroes, hero.id];
}

/** A captive leaves the map once dealt with. One who is sent home will be met in Haven. */
export function releaseCaptive(game: Game, captive: Area["features"][number], { effects }: Option): void {
  const { folk } = game.state.campaign;
  remove(currentArea(game).features, captive);
  if (!stakesIn(game, effects).includes("experience")) return;
  showTheWay(game, guideBy(game, "captive"));
  if (game.state.setup.oneShot) return;
  const unused = entry(game.content.prose, "townsfolk.names").filter(
    (name) => !folk.some((other) => other.name === name),
  );
  if (unused.length > 0) folk.push({ name: pickFrom(game.dice, unused), greeted: false });
}
