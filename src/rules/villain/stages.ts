import type { Secret } from "../../content/schema/story.ts";
import { addCondition } from "../creature/conditions.ts";
import type { World } from "../game.ts";
import { currentArea, type Game, rule } from "../game.ts";
import type { Band, Monster } from "../state/creatures.ts";
import type { Area } from "../state/dungeon.ts";
import type { Fight } from "../state/fight.ts";
import type { Thing } from "../state/things.ts";
import { addThing, hasFireIn, thingsIn } from "../things/things.ts";
import { defineTrait, hookOf } from "../traits/registry.ts";

const STAGE = "stage";
const SHADOWED = 4;

/** The villain, if he is in this fight, and how far it has got: 0, 1 once he is hurt, and 2 once he is desperate. */
export function villainIn(world: World, { band }: Fight): { monster: Monster; stage: number } | undefined {
  const monster = band.monsters.find((each) => !each.gone && hookOf(world, each, "isVillain"));
  return monster && { monster, stage: monster.tally[STAGE] ?? 0 };
}

export const coffinIn = (area: Area): Thing | undefined =>
  thingsIn(area).find(
    (thing) =>
      thing.kind === "coffin" &&
      !["broken", "burning", "burnt"].some((state) => thing.states.some((each) => each === state)),
  );

/** Whether the party knows the secret that answers a stage. */
export const knows = ({ content, state }: World, answers: Secret["answers"]): boolean =>
  state.campaign.secrets.some((id) => content.secrets[id]?.answers === answers);

const say = (game: Game, variant: string): void => game.emit({ type: "villain", variant, ruling: "stages" });

/** When he is first met, he is as strong as the campaign has let him grow. */
export function greetTheVillain(game: Game, band: Band): void {
  const monster = band.role === "guards" ? band.monsters.find((each) => hookOf(game, each, "isVillain")) : undefined;
  if (!monster) return;
  const { fed = 0, taken = [] } = game.state.campaign.villain ?? {};
  monster.maxHp = Math.round(
    (monster.maxHp + (fed + taken.length) * rule(game, "villain.fed")) * rule(game, "villain.vigour"),
  );
  monster.hp = monster.maxHp;
  monster.tally[STAGE] = 0;
  addThing(currentArea(game), "coffin", currentArea(game).heart);
  say(game, "greets");
}

function gatherShadows(game: Game, monster: Monster): void {
  const foiled = knows(game, "shadow") ? "mirror" : hasFireIn(game, currentArea(game)) ? "fire" : undefined;
  say(game, foiled ? `shadow-${foiled}` : "shadow");
  if (!foiled) addCondition(game, monster, { id: "warded", rounds: SHADOWED, source: null });
}

function reachForTheCoffin(game: Game, monster: Monster): void {
  const foiled = knows(game, "coffin") ? "earth" : coffinIn(currentArea(game)) ? undefined : "broken";
  say(game, foiled ? `coffin-${foiled}` : "coffin");
  if (!foiled) monster.hp = Math.min(monster.maxHp, monster.hp + rule(game, "villain.coffin"));
}

defineTrait("stages", {}, () => ({
  words: "hides in shadow once hurt, and goes to his coffin once desperate",
  isVillain: true,
  // A trial fight has no room and no campaign, so it never begins the count.
  endOfRound({ game, monster }) {
    const stage = monster.tally[STAGE];
    if (stage === undefined || stage > 1 || monster.hp <= 0 || 3 * monster.hp > (2 - stage) * monster.maxHp) return;
    monster.tally[STAGE] = stage + 1;
    (stage === 0 ? gatherShadows : reachForTheCoffin)(game, monster);
  },
}));
