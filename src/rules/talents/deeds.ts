import { best } from "../../base/lists.ts";
import { heroStrikes } from "../combat/attack.ts";
import { inReach } from "../combat/field.ts";
import { knockDown, stagger } from "../combat/hazards.ts";
import { meleeWeapon } from "../combat/weapons.ts";
import { isFreeToAct } from "../creature/conditions.ts";
import { isGone } from "../creature/harm.ts";
import { exitsToListenAt, hearBehind } from "../exploring/senses.ts";
import { currentArea, currentFight, type Game, heroesOf } from "../game.ts";
import { alarmLevel, lowerAlarm, raiseAlarm } from "../inhabitants/alarm.ts";
import { spellOf } from "../magic/spellbook.ts";
import { addItem, spend } from "../party/items.ts";
import { addStrain, ease, strainOf } from "../pressure/strain.ts";
import type { Creature, Hero } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";
import { isInDoubt, settleLead } from "../trail/leads.ts";
import { defineDeeds } from "./hooks.ts";

const inFight =
  (act: (game: Game, fight: Fight, target: Creature) => void) =>
  (game: Game, _: Hero, target: Creature): void => {
    const fight = currentFight(game);
    if (fight && !isGone(target)) act(game, fight, target);
  };

const EASED = 2;

defineDeeds(
  {
    strike(game, hero, target) {
      if (!isGone(target) && isFreeToAct(game, hero) && inReach(hero, target))
        heroStrikes(game, hero, target, meleeWeapon(game, hero));
    },
    stagger: inFight(stagger),
    floor: inFight(knockDown),
    ease(_, __, target) {
      if (target.side === "party") ease(target, EASED);
    },
    strain(game, _, target) {
      if (target.side === "party") addStrain(game, "horror", [target]);
    },
    hush: (game) => lowerAlarm(game, 1),
    din: (game) => raiseAlarm(game, "noise"),
    lead(game, hero) {
      if (isInDoubt(game)) settleLead(game, "tracks", hero);
    },
    listen(game, hero) {
      for (const exit of exitsToListenAt(game)) hearBehind(game, hero, exit, true);
    },
    recall(game, _, target) {
      const spent = target.side === "party" ? target.spells.filter((slot) => slot.spent) : [];
      const slot = best(spent, ({ id }) => -spellOf(game, id).level);
      if (slot) slot.spent = false;
    },
    forage: (_, hero) => addItem(hero.items, { kind: "ration", count: 2 }),
    hunger: (game) => spend(heroesOf(game), "ration", 1),
    kindle: (_, hero) => addItem(hero.items, { kind: "torch", count: 2 }),
    gutter: (game) => spend(heroesOf(game), "torch", 1),
    beacon({ state }) {
      for (const group of state.groups) delete group.astray;
    },
    secure(game) {
      if (currentArea(game).kind === "room") currentArea(game).safe = true;
    },
  },
  {
    ease: (_, target) => target.side === "party" && strainOf(target) > 0,
    hush: (world) => alarmLevel(world) > 0,
    lead: isInDoubt,
    listen: (world) => exitsToListenAt(world).length > 0,
    recall: (_, target) => target.side === "party" && target.spells.some(({ spent }) => spent),
  },
);
