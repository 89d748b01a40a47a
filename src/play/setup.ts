import { InputError } from "../base/input-error.ts";
import { UNPRINTABLE } from "../base/printable.ts";
import type { Content } from "../content/content.ts";
import { findNamed } from "../content/names.ts";
import type { Pack } from "../content/packs/source.ts";
import { changesFrom } from "../content/rule-values.ts";
import type { Rules, RuleWishes } from "../content/ruleset.ts";
import { DIFFICULTIES, MAX_LEVEL, MAX_PARTY, RULE_SETS, RULES_VERSION, rulesFor } from "../content/ruleset.ts";
import type { ReadyHero } from "../content/schema/heroes.ts";
import { seedFrom } from "../dice/seed.ts";
import { openStream } from "../dice/stream.ts";
import { PREPARED_ROOMS, rollHero, type Setup } from "../dm/dm.ts";

export { MAX_LEVEL, MAX_PARTY };
export const MAX_HERO_NAME = 12;
const GRADES = Object.fromEntries(DIFFICULTIES.map((id) => [id, { id }]));
const RULES = Object.fromEntries(RULE_SETS.map((id) => [id, { id }]));

/** What a player can ask of a new game. Anything left out gets the default. */
export interface Wishes {
  seed?: string;
  style?: string;
  theme?: string;
  /** Each is a ready-made hero's id, or `Name:class` for one to be rolled. */
  party?: string[];
  rules?: string;
  level?: number;
  depth?: number;
  ownDice?: boolean;
  referee?: boolean;
  prepared?: boolean;
  rooms?: number;
  difficulty?: string;
  oneShot?: boolean;
  asPrinted?: boolean;
  /** Each is `NAME=VALUE`. */
  set?: string[];
}

export const starterParty = (content: Content): string[] =>
  Object.values(content.heroes)
    .filter((hero) => hero.starter)
    .map((hero) => hero.id);

/** `brann@3` is Brann at level 3. */
function splitLevel(wish: string): [wish: string, level?: number] {
  const [, hero = wish, level] = /^(.*)@(\d+)\s*$/s.exec(wish) ?? [];
  return level === undefined ? [wish] : [hero, Number(level)];
}

function sheetFor(content: Content, rules: Rules, seed: string, wish: string, place: number): ReadyHero {
  const colon = wish.lastIndexOf(":");
  if (colon < 0) return findNamed(content.heroes, "hero", wish);
  const name = wish.slice(0, colon).trim();
  if (name === "" || [...name].length > MAX_HERO_NAME || UNPRINTABLE.test(name)) {
    throw new InputError(`A hero's name is 1 to ${MAX_HERO_NAME} characters of printable text, as in Wren:thief.`);
  }
  const callings = Object.entries(content.classes).filter(([, { bystander }]) => !bystander);
  const { id: calling } = findNamed(Object.fromEntries(callings), "class", wish.slice(colon + 1));
  return rollHero(content, rules, openStream(seed, "hero", place), { id: `own-${place + 1}`, name, class: calling });
}

export const ruleWishesFrom = ({
  rules = "classic",
  difficulty = "standard",
  asPrinted = false,
  set = [],
}: Wishes): Pick<Setup, keyof RuleWishes> => ({
  rules: findNamed(RULES, "rule set", rules).id,
  asPrinted,
  ...(difficulty !== "standard" && { difficulty: findNamed(GRADES, "difficulty", difficulty).id }),
  ...(set.length > 0 && { set: changesFrom(set) }),
});

export function setupFrom(content: Content, wishes: Wishes): Setup {
  const seed = seedFrom(wishes.seed);
  const ruleWishes = ruleWishesFrom(wishes);
  const rules = rulesFor(content, ruleWishes);
  const { "hero.most-in-party": most, "hero.most-level": highest } = rules;
  const party = (wishes.party ?? starterParty(content)).map(splitLevel);
  const sheets = party.map(([wish], place) => sheetFor(content, rules, seed, wish, place));
  const levels = Object.fromEntries(
    sheets.flatMap(({ id }, place) => (party[place]?.[1] === undefined ? [] : [[id, party[place][1]]])),
  );
  const names = sheets.map(({ name }) => name.toLowerCase());
  const twice = sheets.find((_, index) => names.indexOf(names[index] ?? "") !== index);
  if (twice) throw new InputError(`"${twice.name}" is in the party twice. Each hero can come once.`);
  if (sheets.length === 0) throw new InputError("A party needs at least one hero.");
  if (sheets.length > most) throw new InputError(`A party has at most ${most} heroes.`);
  if (Object.values(levels).includes(0)) throw new InputError("A hero's level is 1 or more, as in brann@3.");
  if (Math.max(wishes.level ?? 1, ...Object.values(levels)) > highest)
    throw new InputError(`By these rules, heroes stop at level ${highest}.`);
  return {
    seed,
    style: findNamed(content.styles, "style", wishes.style ?? "mixed").id,
    theme: wishes.theme === undefined ? null : findNamed(content.themes, "theme", wishes.theme).id,
    party: sheets.map(({ id }) => id),
    rolled: sheets.filter(({ id }) => !Object.hasOwn(content.heroes, id)),
    ...ruleWishes,
    // Unless the player says otherwise, heroes are a match for the depth that they start at.
    level: wishes.level ?? Math.min(wishes.depth ?? 1, highest),
    ...((wishes.depth ?? 1) > 1 && { depth: wishes.depth }),
    ...(wishes.ownDice && { ownDice: true }),
    ...(wishes.referee && { referee: true }),
    ...(wishes.prepared && { prepared: wishes.rooms ?? PREPARED_ROOMS }),
    ...(Object.keys(levels).length > 0 && { levels }),
    rulesVersion: RULES_VERSION,
    oneShot: wishes.oneShot ?? false,
  };
}

/** What to call a member of a party that is still being chosen. */
export const nameOfWish = (content: Content, wish: string): string =>
  wish.includes(":")
    ? wish.slice(0, wish.lastIndexOf(":")).trim()
    : findNamed(content.heroes, "hero", splitLevel(wish)[0]).name;

export const withPacks = (setup: Setup, packs: readonly Pack[]): Setup =>
  packs.length > 0 ? { ...setup, packs: packs.map(({ name }) => name) } : setup;
