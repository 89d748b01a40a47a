// Traits that decide what can hurt a monster, and what comes of it.

import * as z from "zod";
import { listed } from "../../base/words.ts";
import { amountSchema, countSchema, modifierSchema, tagSchema } from "../../content/schema/terms.ts";
import { endConditions, hasCondition, isHelpless, putUnder } from "../creature/conditions.ts";
import { removeMonster, slayMonster } from "../creature/harm.ts";
import { numberMonsters } from "../creature/monsters.ts";
import { shares } from "../creature/stats.ts";
import { who } from "../events.ts";
import { currentFight, newId, rule } from "../game.ts";
import { inDaylight } from "../light.ts";
import { announced, itselfIf } from "./announcing.ts";
import { THIS_FIGHT } from "./hooks.ts";
import { defineTrait } from "./registry.ts";

const tags = z.array(tagSchema);
const WORTH_OF_A_KILL = 40;
const PLACED_IN = `${THIS_FIGHT}placed-in`;
const HAS_BITTEN = `${THIS_FIGHT}has-bitten`;
const OUT_OF_PHASE = `${THIS_FIGHT}out-of-phase`;

/** Anything that also carries a tag in `except` gets through. */
defineTrait("immune", { to: tags, except: tags.optional() }, ({ to, except }) => ({
  words: `immune to ${listed(to)}${except ? `, but not to ${listed(except)}` : ""}`,
  immunity: (of) => (shares(except, of) ? false : shares(to, of) || undefined),
}));

defineTrait("resists", { to: tags }, ({ to }) => ({
  words: `half damage from ${listed(to)}`,
  halves: (of) => shares(to, of),
}));

defineTrait("needs-magic", { plus: countSchema.default(1) }, ({ plus }) => ({
  words: `only fire, spells and +${plus} weapons hurt it`,
  plusNeeded: plus,
}));

/** With `halved`, silver that is not also enchanted does half. */
defineTrait("needs-silver", { halved: z.boolean().optional() }, ({ halved }) => ({
  words: `only silver${halved ? " (for half)" : ""}, fire, spells and +1 weapons hurt it`,
  plusNeeded: 1,
  silverServes: true,
  ...(halved && { halves: (of, plus) => plus < 1 && of.includes("silver") }),
}));

defineTrait("armoured-front", { ac: modifierSchema }, ({ ac }) => ({
  words: `AC ${ac} from the front`,
  armour: (monster, attacker) => (attacker && monster.facing === attacker.id ? ac : undefined),
}));

defineTrait("invisible", {}, () => ({ words: "invisible", unseen: true }));

/** A blow that hits finds only its image, `chance` times in 6, until one has shown where it stands this round. */
defineTrait("displaced", { chance: z.int().min(1).max(5) }, ({ chance }) => ({
  words: "not where it seems, until a blow lands each round",
  absorbs(game, monster, { by, plus }) {
    const round = currentFight(game)?.round;
    if (!by || plus === undefined || monster.tally[PLACED_IN] === round || isHelpless(game, monster)) return false;
    if (game.roll("1d6", `only its image on ${chance} or less`, "ruling", by.id) > chance) {
      monster.tally[PLACED_IN] = round ?? 0;
      return false;
    }
    game.emit({ type: "ability", variant: "displaced", who: who(monster), ruling: "displacement" });
    return true;
  },
}));

/** It spends the turn after a bite leaving the world, and nothing can hurt it until it bites again. */
defineTrait("phases", {}, () => ({
  words: "out of reach between bites; strike just after one",
  beforeStrike({ tally }) {
    tally[HAS_BITTEN] = 1;
    tally[OUT_OF_PHASE] = 0;
  },
  ...announced("phases", {
    marks: (schemer) => itselfIf(schemer, schemer.monster.tally[HAS_BITTEN] === 1),
    intent: () => ({ kind: "other", name: "slips out of the world" }),
    perform({ game, monster }) {
      monster.tally[HAS_BITTEN] = 0;
      monster.tally[OUT_OF_PHASE] = 1;
      game.emit({ type: "ability", variant: "phases", who: who(monster), ruling: "phasing" });
    },
  }),
  absorbs(game, monster) {
    if (!monster.tally[OUT_OF_PHASE] || isHelpless(game, monster)) return false;
    game.emit({ type: "ability", variant: "out-of-phase", who: who(monster), ruling: "phasing" });
    return true;
  },
}));

defineTrait("splits", { on: tags, above: countSchema }, ({ on, above }) => ({
  words: "weapons split it in two",
  torch: "best",
  wastes: (of) => shares(on, of),
  absorbs(game, monster, source) {
    const fight = currentFight(game);
    if (!fight || monster.hp <= above || !shares(on, source.tags)) return false;
    const share = Math.floor(monster.hp / 2);
    monster.hp -= share;
    monster.maxHp = monster.hp;
    const id = newId(game.state, "m");
    fight.band.monsters.push({ ...structuredClone(monster), id, hp: share, maxHp: share, xp: 0, at: null });
    game.emit({ type: "ability", variant: "splits", who: who(monster), ruling: "pudding" });
    numberMonsters(fight.band);
    if (monster.at !== null) fight.entries.monsters = monster.at;
    return true;
  },
}));

defineTrait(
  "regenerates",
  { points: amountSchema, after: amountSchema, risesAt: countSchema },
  ({ points, after, risesAt }) => ({
    words: `mends ${points} a round; burn it once it is down`,
    undying: true,
    onHurt(game, monster, source) {
      monster.tally.woundedIn ??= currentFight(game)?.round ?? 0;
      const down = hasCondition(monster, "down");
      if (down && source.tags.includes("fire")) {
        game.emit({ type: "ability", variant: "burns", who: who(monster), ruling: "regeneration" });
        removeMonster(game, monster, "dead");
      } else if (monster.hp === 0 && !down) {
        putUnder(game, monster, "down");
        game.emit({ type: "condition", variant: "down", who: who(monster), name: "down", ruling: "regeneration" });
      }
    },
    endOfRound({ game, fight, monster }) {
      const { woundedIn } = monster.tally;
      if (woundedIn === undefined || fight.round < woundedIn + after || monster.hp === monster.maxHp) return;
      monster.hp = Math.min(monster.maxHp, monster.hp + points);
      const rises = monster.hp >= risesAt && endConditions(game, monster, ({ id }) => id === "down");
      game.emit({ type: "ability", variant: rises ? "rises" : "mends", who: who(monster), ruling: "regeneration" });
    },
    afterFight(monster) {
      if (monster.tally.woundedIn !== undefined) monster.hp = monster.maxHp;
    },
  }),
);

defineTrait("light-shy", {}, () => ({
  words: "falters in daylight",
  daylightWorth: 2,
  toHit: (world) => (inDaylight(world) ? rule(world, "attack.daylight") : 0),
  morale: (world) => (inDaylight(world) ? rule(world, "morale.daylight") : 0),
}));

defineTrait("sun-slain", {}, () => ({
  words: "daylight destroys it",
  daylightWorth: WORTH_OF_A_KILL,
  onDaylight: (game, monster) => slayMonster(game, monster, "sun-slain"),
}));
