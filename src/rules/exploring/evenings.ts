import { best } from "../../base/lists.ts";
import { conditionWith } from "../creature/conditions.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { type Game, heroesOf, rule, standing } from "../game.ts";
import { ease, strainOf } from "../pressure/strain.ts";
import { crackIn, noMarkers } from "../pressure/stress.ts";
import type { Evening, Hero } from "../state/creatures.ts";
import { EVENINGS } from "../state/creatures.ts";
import { showTheWay } from "../trail/leads.ts";

/** What each hero will do: what they were last told to, or else what they most need. Someone fit takes the watch. */
export function eveningsOf(world: World): Map<Hero, Evening> {
  const heroes = standing(world);
  const need = (hero: Hero): Evening => (crackIn(hero) ? "talk" : hero.hp < hero.maxHp ? "mend" : "study");
  const plan = new Map(heroes.map((hero) => [hero, hero.evening ?? need(hero)]));
  const spare = heroes.filter((hero) => !hero.evening && !crackIn(hero));
  const sentry = best(spare, (hero) => hero.hp - hero.maxHp - strainOf(hero));
  if (sentry && heroes.length > 1 && ![...plan.values()].includes("watch")) plan.set(sentry, "watch");
  return plan;
}

export function planEvening(game: Game, hero: Hero, evening: Evening | undefined): void {
  if (evening) hero.evening = evening;
  else delete hero.evening;
  game.emit({ type: "pace", variant: "evening", who: who(hero), ruling: "rest" });
}

/** What an unbroken night does for the nerves. The watch gets no ease from it. */
export function spendEvening(game: Game): void {
  const plan = eveningsOf(game);
  for (const variant of EVENINGS) {
    const heroes = [...plan.keys()].filter((hero) => plan.get(hero) === variant);
    if (heroes.length > 0) game.emit({ type: "evening", variant, heroes: heroes.map(who), ruling: "rest" });
  }
  for (const hero of heroesOf(game)) {
    const evening = plan.get(hero);
    hero.markers = evening === "talk" ? noMarkers() : { ...hero.markers, exhaustion: 0 };
    if (evening !== "watch") ease(hero);
    if (evening === "mend" && !conditionWith(game, hero, "blocksHealing"))
      hero.hp = Math.min(hero.maxHp, hero.hp + rule(game, "camp.mending"));
  }
  const students = [...plan.values()].filter((evening) => evening === "study").length;
  if (students > 0) showTheWay(game, { by: "study", forks: students });
}
