import { percent } from "../../base/words.ts";
import { commandable } from "../../rules/combat/fighting-on.ts";
import type { Check } from "../../rules/creature/checks.ts";
import { checkOdds } from "../../rules/creature/checks.ts";
import { isFreeToAct } from "../../rules/creature/conditions.ts";
import type { World } from "../../rules/game.ts";
import { currentArea } from "../../rules/game.ts";
import type { Fight } from "../../rules/state/fight.ts";
import { hasFireIn } from "../../rules/things/things.ts";
import {
  layToRest,
  lightTheCandles,
  NAMED,
  namingCheck,
  smashCoffin,
  smashingCheck,
  takeHisTerms,
} from "../../rules/villain/last-fight.ts";
import { coffinIn, knows, villainIn } from "../../rules/villain/stages.ts";
import type { Offer } from "../choice.ts";

/** The room, his name and his terms. */
export function* lastFightOffers(world: World, fight: Fight): Generator<Offer> {
  const villain = villainIn(world, fight);
  const hand = commandable(world).at(-1);
  if (!villain || !hand || villain.monster.tally.stage === undefined) return;
  const { monster, stage } = villain;
  const base = { kind: "gambit", menu: ["Desperate measures"] } satisfies Partial<Offer>;
  const by = (check: Check): string => `${check.hero.name} ${percent(checkOdds(world, check))}, for an action`;
  const coffin = coffinIn(currentArea(world));
  if (stage === 0 && !knows(world, "shadow") && !hasFireIn(world, currentArea(world)))
    yield {
      ...base,
      id: "candles",
      label: "Light his candles",
      note: `${hand.name}'s action: it leaves him no shadows to hide in`,
      resolve: (game) => lightTheCandles(game, fight, hand),
    };
  const smashing = smashingCheck(world);
  if (stage < 2 && coffin && !knows(world, "coffin") && isFreeToAct(world, smashing.hero))
    yield {
      ...base,
      id: "coffin",
      label: "Smash his coffin",
      note: `${by(smashing)}: he cannot heal from it`,
      odds: checkOdds(world, smashing),
      resolve: (game) => smashCoffin(game, fight, coffin, smashing),
    };
  const naming = namingCheck(world);
  if (stage === 2 && knows(world, "end") && !monster.tally[NAMED])
    yield {
      ...base,
      id: "lay-to-rest",
      label: "Call him home by his cradle name",
      note: `${by(naming)}: one try, and it would end this`,
      odds: checkOdds(world, naming),
      resolve: (game) => layToRest(game, fight, monster, naming),
    };
  if (stage > 0)
    yield {
      ...base,
      id: "terms",
      label: "Take his terms",
      note: "you all live, Haven pays rent for ever, and the game ends",
      resolve: takeHisTerms,
    };
}
