import { listed, noteOf } from "../../base/words.ts";
import type { Content } from "../../content/content.ts";
import { entry } from "../../content/content.ts";
import type { CreatureEffect } from "../../content/schema/effects.ts";
import type { MonsterKind, Routine, Trait } from "../../content/schema/monsters.ts";
import type { TraitOf } from "../../rules/creature/monsters.ts";

function wordsFor({ conditions }: Content, effect: CreatureEffect): string {
  switch (effect.do) {
    case "damage":
      return [effect.dice, ...(effect.tags ?? []).filter((tag) => tag !== "spell")].join(" ");
    case "condition":
      return entry(conditions, effect.id).name;
    case "slay":
      return effect.tags?.includes("stone") ? "turns to stone" : "kills";
    case "drain":
      return "drains a level";
    case "heal":
      return `heals ${effect.dice}`;
    case "cleanse":
      return `ends ${listed([...effect.conditions.map((id) => `being ${entry(conditions, id).name}`), ...(effect.curses ? ["curses"] : [])])}`;
    case "adjust":
      return `stress: ${effect.marker}`;
    case "remove":
      return "lifts stress";
  }
}

function describeEffect(content: Content, effect: CreatureEffect): string {
  const resist = "resist" in effect && effect.resist;
  const relief =
    resist &&
    ("half" in effect && effect.half
      ? "save halves"
      : resist === "save" || resist === "grapple"
        ? resist
        : `${resist} check`);
  const what = wordsFor(content, effect);
  return relief ? `${what} (${relief})` : what;
}

const describeEffects = (content: Content, effects: readonly CreatureEffect[]): string =>
  listed(effects.map((effect) => describeEffect(content, effect)));

function describeRoutine(content: Content, { strikes, shots, slow }: Routine): string {
  const blows = strikes.map(({ name, damage, onHit }) =>
    [name, damage, onHit && `${damage ? "+ " : ""}${describeEffects(content, onHit)}`].filter(Boolean).join(" "),
  );
  const counted = [...new Set(blows)].map((blow) => {
    const times = blows.filter((other) => other === blow).length;
    return times > 1 ? `${times} x ${blow}` : blow;
  });
  return noteOf(...counted, shots !== undefined && "at range", slow && "every other round");
}

type Telling = { [Name in Trait["trait"]]: string | ((trait: TraitOf<Name>, content: Content) => string) };

const TRAITS: Telling = {
  immune: ({ to, except }) => `immune to ${listed(to)}${except ? `, but not to ${listed(except)}` : ""}`,
  "needs-magic": ({ plus }) => `only fire, spells and +${plus} weapons hurt it`,
  corrodes: "eats metal",
  resists: ({ to }) => `half damage from ${listed(to)}`,
  splits: "weapons split it in two",
  regenerates: ({ points }) => `mends ${points} a round; burn it once it is down`,
  airborne: ({ ac }) => `AC ${ac} on the wing`,
  "armoured-front": ({ ac }) => `AC ${ac} from the front`,
  "quick-start": "quick to strike",
  charges: ({ strike }) => `charges from afar for ${strike.damage}`,
  drops: "drops once from above",
  hugs: ({ damage }) => `hugs for ${damage}`,
  teleports: "teleports away when beaten",
  ambush: "always has the first blow",
  "acts-last": "always strikes last",
  stench: "reeks",
  gaze: ({ effects }, content) => `gaze ${describeEffects(content, effects)}`,
  unleashes: ({ name, effects, perHp }, content) =>
    `${name}: ${describeEffects(content, effects)}${perHp ? ` for each ${perHp} hit points` : ""}`,
  alarm: "raises the alarm",
  saps: "saps Constitution",
  fears: ({ tag }) => `fears ${tag}`,
  "gangs-up": "gangs up",
  "spreads-attacks": "attacks several heroes at once",
  spores: ({ clouds }) => listed(clouds.map(({ name }) => name)),
  webs: "webs its lair",
  feeds: "feeds on the paralysed",
  constricts: ({ damage }) => `does ${damage} a round to whoever it holds`,
  drains: ({ damage }) => `clings and drains ${damage} a round`,
  spawns: "its victims rise",
  sonar: "finds the unseen",
  skittish: "breaks early",
  timid: "fights only with the numbers",
  venal: "takes bribes",
  relentless: "always attacks",
  fearless: "never flees",
  undead: "can be turned",
  hates: ({ ancestries }) => `goes for any ${ancestries.join(" or ")} first`,
  befriends: "can be befriended",
  "light-shy": "falters in daylight",
  "sun-slain": "daylight destroys it",
  summons: "summons a pack",
  invisible: "invisible",
  "many-headed": "loses heads as it is hurt",
  draconic: "senses the hidden",
  led: "has a leader when in numbers",
};

/** A monster's attacks, in a line. */
export const attacksOf = (content: Content, kind: MonsterKind): string =>
  kind.routines.map((routine) => describeRoutine(content, routine)).join("; or ");

/** Each of a monster's traits, in a few words. */
export function waysOf(content: Content, kind: MonsterKind): string[] {
  return kind.traits.map((trait) => {
    const telling = TRAITS[trait.trait] as string | ((trait: Trait, content: Content) => string);
    return typeof telling === "string" ? telling : telling(trait, content);
  });
}
