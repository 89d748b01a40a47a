import { boundsOf } from "../../dice/formula.ts";
import { isDice, parseDice } from "../../dice/notation.ts";
import { type Content, MOST_MONSTERS } from "../content.ts";
import { findAmongOutcomes } from "../effect-tree.ts";
import type { ContentFault } from "../fault.ts";
import type { Effect } from "../schema/effects.ts";
import { questSchema } from "../schema/story.ts";
import type { Style } from "../schema/tables.ts";
import { traitType } from "../schema/traits.ts";
import { effectsIn } from "./effects-in.ts";

const MOST_STARTERS = 8;
const DEEPEST = 99;
/** The highest level of spell on a scroll found at the first depth. */
const FIRST_SCROLLS = 3;
const MOST_WORTH = 1_000_000;
const NO_PRIZE = 'its prize must be an item of the kind "prize"';
const NO_ROOM = 'its "room" slot never leads to a "shape", so no room is built and the goal cannot be reached';

/** A fault with no id is a lack in its whole section. */
const faultIf = (wrong: unknown, section: keyof Content, id: string, message: string, text?: string): ContentFault[] =>
  wrong ? [{ section, id, message, text }] : [];

function heroFaults(base: Content, { heroes, classes }: Content): ContentFault[] {
  const sheets = Object.values(heroes);
  const starters = sheets.filter(({ starter }) => starter);
  const newest = starters.findLast(({ id }) => !base.heroes[id]?.starter)?.id ?? "";
  const miscount = `a party needs 1 to ${MOST_STARTERS} starters, and there are ${starters.length}`;
  const named = new Map(sheets.toReversed().map(({ id, name }) => [name.toLowerCase(), id]));
  return [
    ...faultIf(starters.length < 1 || starters.length > MOST_STARTERS, "heroes", newest, miscount, "starter"),
    ...sheets.flatMap(({ id, name, class: calling }) => [
      ...faultIf(named.get(name.toLowerCase()) !== id, "heroes", id, `another hero is called "${name}"`, name),
      ...faultIf(classes[calling]?.bystander, "heroes", id, `"${calling}" is not a class to play`, calling),
      ...faultIf(/^own-\d$/.test(id), "heroes", id, "this id is kept for the heroes that a player rolls"),
    ]),
  ];
}

function classFaults({ heroes, classes, spells }: Content): ContentFault[] {
  const callings = Object.values(classes);
  const known = Object.values(spells).filter(({ innate }) => !innate);
  const ofEach = callings.flatMap(({ id, bystander, slots = [] }) => {
    const hasHero = Object.values(heroes).some((hero) => hero.class === id);
    const levels = new Set(slots.flatMap((counts) => counts.map((_, index) => index + 1)));
    const lacks = (level: number): boolean => !known.some((spell) => spell.class === id && spell.level === level);
    return [
      ...faultIf(!bystander && !hasHero, "classes", id, "a class needs a ready-made hero, for recruits to take after"),
      ...[...levels].flatMap((level) =>
        faultIf(lacks(level), "classes", id, `it has slots for spells of level ${level}, but no such spell`, "slots"),
      ),
    ];
  });
  const hasBystanders = callings.some(({ bystander }) => bystander);
  return [...ofEach, ...faultIf(!hasBystanders, "classes", "", "one class must be for bystanders")];
}

function temperamentFaults({ temperaments }: Content): ContentFault[] {
  const natures = Object.values(temperaments);
  const virtues = natures.filter(({ bears }) => bears);
  const hasFlaw = (bears: unknown): boolean => natures.some(({ turns }) => turns && turns[0] !== bears);
  const lacking = virtues.length === 0 || !virtues.every(({ bears }) => hasFlaw(bears));
  const message = 'a rolled hero needs one that "bears" a marker, and one that "turns" another';
  return faultIf(lacking, "temperaments", "", message);
}

function questFaults({ quests, items }: Content): ContentFault[] {
  const all = Object.values(quests);
  const at = (depth: number) => all.filter(({ depths: [from, to] }) => from <= depth && depth <= to);
  const bare = Array.from({ length: DEEPEST }, (_, index) => index + 1).find((depth) => at(depth).length === 0);
  const isNoPrize = (id?: string) => id && (items[id]?.kind ?? "prize") !== "prize";
  return [
    ...all.flatMap((quest) => [
      // An extension is checked field by field, so the rules between fields are checked again here.
      ...(questSchema.safeParse(quest).error?.issues ?? []).flatMap(({ message }) =>
        faultIf(true, "quests", quest.id, message),
      ),
      ...faultIf(isNoPrize(quest.prize), "quests", quest.id, NO_PRIZE, quest.prize),
    ]),
    ...faultIf(!at(1).some(({ kind }) => kind === "recover"), "quests", "", "depth 1 needs a quest to recover"),
    ...faultIf(bare, "quests", "", `no quest can be set at depth ${bare}`),
  ];
}

function itemFaults(base: Content, { items, spells }: Content): ContentFault[] {
  return Object.values(items).flatMap(({ id, kind, weapon, ac, power, spellOf }) => {
    const wrong = (when: unknown, message: string): ContentFault[] => faultIf(when, "items", id, message);
    const was = base.items[id];
    const writable = (): boolean =>
      Object.values(spells).some((spell) => spell.class === spellOf && spell.level <= FIRST_SCROLLS);
    return [
      ...wrong(was && was.kind !== kind, `it must stay of the kind "${was?.kind}". Add a new item instead`),
      ...wrong((kind === "weapon" || id === "torch") && !weapon, 'it needs "weapon", with its damage'),
      ...wrong((kind === "armour" || kind === "shield") && ac === undefined, 'it needs "ac"'),
      ...wrong(id === "salve" && power?.effects[0]?.do !== "heal", 'its first effect must be "heal"'),
      ...wrong(spellOf && !writable(), `"${spellOf}" has no spell of level ${FIRST_SCROLLS} or less to put on it`),
    ];
  });
}

const mostOf = (dice: string): number => (isDice(dice) ? boundsOf(parseDice(dice))[1] : Infinity);

function effectFault({ classes }: Content, effect: Effect): Pick<ContentFault, "message" | "text"> | undefined {
  if (effect.do === "encounter" && effect.count && mostOf(effect.count) > MOST_MONSTERS)
    return { message: `at most ${MOST_MONSTERS} monsters come at once`, text: effect.count };
  if (effect.do === "recruit" && classes[effect.class ?? ""]?.bystander)
    return { message: `"${effect.class}" is not a class to play`, text: effect.class };
  if (effect.do === "give" && effect.worth?.includes("/") === false && mostOf(effect.worth) > MOST_WORTH)
    return { message: `"worth" takes dice of up to ${MOST_WORTH}, or a table with / in its id`, text: effect.worth };
  if (effect.do !== "choose" && effect.do !== "feature") return undefined;
  const ids = (effect.options ?? []).map(({ id }) => id);
  const taken = ids.find((id, index) => id === "auto" || ids.indexOf(id) < index);
  return taken ? { message: `the option id "${taken}" is already in use`, text: taken } : undefined;
}

function summoningFaults({ monsters }: Content): ContentFault[] {
  const summoned = (id: string): string[] =>
    monsters[id]?.traits?.flatMap((trait) => traitType(trait.trait).hooksFor(trait).summons ?? []) ?? [];
  return Object.keys(monsters).flatMap((id) => {
    const summoner = summoned(id).find((other) => summoned(other).length > 0);
    return faultIf(summoner, "monsters", id, `it summons "${summoner}", which summons more`, summoner);
  });
}

const selfRollingSlots = (content: Content): ContentFault[] =>
  (["styles", "themes"] as const).flatMap((section) =>
    Object.values(content[section]).flatMap(({ id, slots }) =>
      Object.entries<Effect[]>(slots).flatMap(([slot, effects]) => {
        const endless = effects.some((effect) => effect.do === "roll" && effect.table === `@${slot}`);
        return faultIf(endless, section, id, `the slot "${slot}" always rolls itself`, `@${slot}`);
      }),
    ),
  );

/** What the rules take for granted of the game's own content, and a pack could undo. */
export const playFaults = (base: Content, content: Content): ContentFault[] => [
  ...heroFaults(base, content),
  ...classFaults(content),
  ...temperamentFaults(content),
  ...questFaults(content),
  ...itemFaults(base, content),
  ...summoningFaults(content),
  ...selfRollingSlots(content),
  ...faultIf(
    !Object.values(content.scenes).some(({ size }) => size === "any"),
    "scenes",
    "",
    'one must be of "any" size',
  ),
  ...effectsIn(content).flatMap(({ effect, ...place }) => {
    const fault = effectFault(content, effect);
    return fault ? { ...place, ...fault } : [];
  }),
];

/** Whether some fall of the dice takes the `room` slot to a room. */
function canMakeRoom(content: Content, slots: Record<string, Effect[]>): boolean {
  const sources = { content, slot: (name: string) => slots[name] };
  return findAmongOutcomes(sources, slots.room ?? [], (effect) => effect.do === "shape" || undefined).length > 0;
}

/** The goal comes after a quota of rooms, and the DM's own doors lead to the `room` slot. */
export function goallessStyles(content: Content): ContentFault[] {
  const { styles, themes } = content;
  const check = (section: keyof Content, id: string, slots: Style["slots"]): ContentFault[] =>
    faultIf(!canMakeRoom(content, slots), section, id, NO_ROOM, "room");
  const ofStyles = Object.values(styles).flatMap(({ id, slots }) => check("styles", id, slots));
  if (ofStyles.length > 0) return ofStyles;
  return Object.values(themes).flatMap((theme) =>
    Object.values(styles)
      .flatMap(({ slots }) => check("themes", theme.id, { ...slots, ...theme.slots }))
      .slice(0, 1),
  );
}
