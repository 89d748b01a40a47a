import { forgeBond } from "../../party/marks.ts";
import { strainOf } from "../../pressure/strain.ts";

// Verbs that happen to one creature at once. Spells, items, bites and rows share them.

import { best } from "../../../base/lists.ts";
import { listed, noteOf, plural } from "../../../base/words.ts";
import { entry } from "../../../content/content.ts";
import type { CreatureEffect, EffectOf } from "../../../content/schema/effects.ts";
import type { Tag } from "../../../content/schema/terms.ts";
import { mean } from "../../../dice/odds.ts";
import { kindOfCondition } from "../../conditions/registry.ts";
import { resists } from "../../creature/checks.ts";
import { addCondition, conditionWith, endConditions, hasCondition, isFreeToAct } from "../../creature/conditions.ts";
import { harm, heal, slayMonster, strikeDown } from "../../creature/harm.ts";
import type { Source } from "../../creature/source.ts";
import { half, isResistant, strengthOf } from "../../creature/stats.ts";
import { who } from "../../events.ts";
import type { World } from "../../game.ts";
import { heroesOf, rule } from "../../game.ts";
import { isStuck, liftCurses } from "../../party/equipment.ts";
import { loseLevel } from "../../party/heroes.ts";
import { addMarker, liftMarkers, markerCount } from "../../pressure/stress.ts";
import type { Condition, Hero } from "../../state/creatures.ts";
import { hookOf } from "../../traits/registry.ts";
import type { Occasion } from "../hooks.ts";
import { applyEffect, defineVerb } from "../registry.ts";
import { leaveRemains } from "../remains.ts";
import type { Assault } from "../resisting.ts";
import { isTooGreat, oddsOfTaking, passesBy, qualified, withRelief, withstands } from "../resisting.ts";

const touchTargets = ({ game, scope, targets }: Occasion, effect: CreatureEffect): void => {
  for (const hero of targets) applyEffect(game, effect, hero, { cause: scope.cause, tags: [], deadly: scope.deadly });
};

/** Help that is not aimed at anyone goes to whoever needs it most. */
function help(occasion: Occasion, effect: EffectOf<"heal" | "remove">, need: (hero: Hero) => number): void {
  const { game, scope, targets } = occasion;
  const neediest = best(heroesOf(game), need);
  const helped = (
    targets.length === 1 && neediest && (scope.targets.length === 0 || need(occasion.subject) === 0)
      ? [neediest]
      : targets
  ).filter((hero) => need(hero) > 0 || hero.conditions.length > 0);
  touchTargets({ ...occasion, targets: helped }, effect);
  if (helped.length === 0) game.emit({ type: "note", key: `unneeded.${effect.do}`, who: who(occasion.subject) });
}

/** How many times the dice are rolled for a caster of this level. */
const timesRolled = ({ scales }: EffectOf<"damage" | "heal">, level = 1): number =>
  scales ? Math.min(scales.most, Math.ceil(level / scales.every)) : 1;

const repeated = (dice: string, times: number): string =>
  /^1d\d+$/.test(dice) ? times + dice.slice(1) : Array(times).fill(dice).join("+");

const tagged = (source: Source, { tags }: Assault): Source =>
  tags ? { ...source, tags: [...source.tags, ...tags] } : source;

const kindsOf = ({ tags = [] }: Assault): Tag[] => tags.filter((tag) => tag !== "spell");
const timesByDepth = ({ state }: World): number => Math.ceil(state.level.depth / 2);
const isMerciless = (world: World): boolean => world.state.level.depth > rule(world, "mercy.depth");

defineVerb("damage", {
  run: touchTargets,
  apply(game, effect, target, source) {
    if (passesBy(game, effect, target)) return;
    const immune = isTooGreat(game, effect, target);
    const saved = !immune && effect.resist && resists(game, target, effect.resist, effect.bonus, source.by);
    if (immune || (saved && !effect.half)) {
      game.emit({ type: "unharmed", variant: immune ? "immune" : "resisted", who: who(target) });
      return;
    }
    const times = (effect.byDepth ? timesByDepth(game) : timesRolled(effect, source.level)) * (source.times ?? 1);
    const rolled = game.roll(repeated(effect.dice, times), "damage", "damage", source.by?.id) * (source.deadly ? 2 : 1);
    harm(game, target, saved ? half(rolled) : rolled, tagged(source, effect));
  },
  stake: "harm",
  role: "harm",
  expect(world, effect, target, { level, tags }) {
    const odds = oddsOfTaking(world, effect, target, tags);
    if (odds === undefined || hookOf(world, target, "wastes")?.(effect.tags ?? [])) return 0;
    const share = (effect.half ? (1 + odds) / 2 : odds) / (isResistant(world, target, effect.tags ?? []) ? 2 : 1);
    return mean(effect.dice) * timesRolled(effect, level) * share;
  },
  words: (_, effect) => withRelief([effect.dice, ...kindsOf(effect)].join(" "), effect),
  key({ game, deadly, say }, effect) {
    const dice = repeated(effect.dice, effect.byDepth ? timesByDepth(game) : 1);
    say(qualified([dice, ...kindsOf(effect), deadly ? "damage, doubled" : "damage"].join(" "), effect));
  },
});

defineVerb("condition", {
  run: touchTargets,
  apply(game, effect, target, source) {
    if (passesBy(game, effect, target) || target.hp <= 0 || withstands(game, effect, target, source)) return;
    const { id, name, onStart } = kindOfCondition(game, effect);
    const fresh = !hasCondition(target, id);
    const rounds = effect.rounds ? game.roll(effect.rounds, `rounds ${name}`) : null;
    const condition: Condition = { id, rounds, source: source.by?.id ?? null };
    onStart?.(game, condition);
    if (effect.resist === "grapple" && source.by) condition.grip = strengthOf(game, source.by);
    addCondition(game, target, condition);
    if (fresh) game.emit({ type: "condition", variant: id, who: who(target), name });
  },
  introduces: true,
  stake: (world, effect) => (kindOfCondition(world, effect).good ? "boon" : "harm"),
  role: "disable",
  expect: (world, effect, target, { tags }) =>
    hasCondition(target, effect.id) || !isFreeToAct(world, target)
      ? 0
      : (oddsOfTaking(world, effect, target, tags) ?? 0),
  words: ({ conditions }, effect) => withRelief(entry(conditions, effect.id).name, effect),
  key({ game, say, explain }, effect) {
    explain(effect.id);
    say(qualified(kindOfCondition(game, effect).name + (effect.rounds ? ` for ${effect.rounds} rounds` : ""), effect));
  },
});

/** For a key: the death, and what goes with being spared it. */
const FATES = {
  body: ["killed", ""],
  statue: ["turned to stone", " and given a marker of exhaustion"],
  dust: ["disintegrated with all their gear", " and one item turned to dust"],
  nothing: ["gone for good with all their gear", " and their pack lost"],
} as const;

defineVerb("slay", {
  run: touchTargets,
  apply(game, effect, target, source) {
    if (passesBy(game, effect, target) || withstands(game, effect, target, source)) return;
    if (target.side === "monsters") slayMonster(game, target, "slain");
    else {
      strikeDown(game, target, tagged(source, effect), isMerciless(game), effect.leaves);
      if (effect.leaves) leaveRemains(game, target, effect.leaves);
    }
  },
  stake: "death",
  role: "disable",
  expect: (world, effect, target, { tags }) => oddsOfTaking(world, effect, target, tags) ?? 0,
  words: (_, effect) => withRelief(effect.tags?.includes("stone") ? "turns to stone" : "kills", effect),
  key({ game, say }, effect) {
    const [death, spared] = FATES[effect.leaves ?? "body"];
    const outright = effect.tags?.includes("stone") ? "turned to stone" : death;
    say(qualified(isMerciless(game) ? outright : `dropped to 0 hit points${spared}`, effect));
  },
});

defineVerb("drain", {
  run: touchTargets,
  apply(game, effect, target, source) {
    if (target.side === "party" && !withstands(game, effect, target, source)) loseLevel(game, target);
  },
  stake: "harm",
  words: (_, effect) => withRelief("drains a level", effect),
  key: ({ say }, effect) => say(qualified("loses a level", effect)),
});

defineVerb("heal", {
  run: (occasion, effect) => help(occasion, effect, ({ hp, maxHp }) => maxHp - hp),
  apply(game, effect, target, { level, by }) {
    if (target.side !== "party") return;
    const fallen = target.hp <= 0;
    heal(
      game,
      target,
      game.roll(repeated(effect.dice, timesRolled(effect, level)), "healing", "healing", by?.id),
      effect.cures,
    );
    if (fallen && target.hp > 0 && by?.side === "party") forgeBond(game, by, target);
  },
  stake: "healing",
  role: "heal",
  expect(world, effect, target, { level }) {
    if (target.side !== "party") return 0;
    if (conditionWith(world, target, "blocksHealing")) return effect.cures ? 1 : 0;
    return Math.min(mean(effect.dice) * timesRolled(effect, level), target.maxHp - Math.max(0, target.hp));
  },
  words: (_, { dice }) => `heals ${dice}`,
  key: ({ say }, { dice, cures }) => say(`heals ${dice} hit points${cures ? " or cures a disease" : ""}`),
});

defineVerb("cleanse", {
  run: touchTargets,
  apply(game, { conditions, curses }, target) {
    endConditions(game, target, ({ id, name }) => {
      if (conditions.includes(id)) game.emit({ type: "recovered", who: who(target), name });
      return conditions.includes(id);
    });
    if (curses && target.side === "party") liftCurses(game, target);
  },
  role: "cleanse",
  expect(world, { conditions, curses }, target) {
    if (target.side !== "party") return 0;
    const stuck = curses ? target.items.filter((item) => isStuck(world, item)).length : 0;
    return stuck + conditions.filter((id) => hasCondition(target, id)).length;
  },
  words: (content, { conditions, curses }) =>
    `ends ${listed([...conditions.map((id) => `being ${entry(content.conditions, id).name}`), ...(curses ? ["curses"] : [])])}`,
  key({ game, say }, { conditions, curses }) {
    const names = conditions.map((id) => kindOfCondition(game, { id }).name);
    say(noteOf(names.length > 0 && `ends being ${listed(names)}`, curses && "frees cursed gear"));
  },
});

defineVerb("adjust", {
  run: touchTargets,
  apply(game, { marker }, target) {
    if (target.side === "party") addMarker(game, target, marker);
  },
  midFight: true,
  stake: "stress",
  words: (_, { marker }) => `stress: ${marker}`,
  key: ({ say }, { marker }) => say(`a marker of ${marker}`),
});

defineVerb("remove", {
  run: (occasion, effect) => help(occasion, effect, (hero) => markerCount(hero) + Math.sign(strainOf(hero))),
  apply(game, { markers }, target) {
    if (target.side === "party") liftMarkers(game, target, markers);
  },
  stake: "calm",
  expect: (_, { markers }, target) =>
    target.side === "party" ? Math.min(markers, markerCount(target) + Math.sign(strainOf(target))) : 0,
  words: () => "lifts stress",
  key: ({ say }, { markers }) => say(`lifts ${plural(markers, "stress marker")}`),
});
