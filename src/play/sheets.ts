import { ABILITIES } from "../content/schema/terms.ts";
import type { FoeView, HeroView } from "../dm/view/creatures.ts";
import type { View } from "../dm/view/view.ts";
import { capitalised, duration, noteOf, percent, plural } from "../dm/words.ts";

const DANGERS: [below: number, word: string][] = [
  [0.45, "easy"],
  [0.85, "fair"],
  [1.3, "hard"],
  [Infinity, "deadly"],
];
const VERDICTS = { won: "Victory", retired: "A retreat", lost: "Lost in the dark" } as const;

export const dangerWord = ({ danger }: View): string => DANGERS.find(([below]) => danger < below)?.[1] ?? "deadly";

/** Conditions and stress markers. Two markers break a hero, except of exhaustion. */
export function statusWords({ conditions, markers }: HeroView): string[] {
  const marked = Object.entries(markers).map(
    ([marker, count]) => `${marker} ${count}${marker === "exhaustion" ? "" : "/2"}`,
  );
  return [...conditions, ...marked];
}

export function heroSheet(hero: HeroView): string[] {
  const title = `${hero.name}, level ${hero.level} ${hero.ancestry} ${hero.class}. ${hero.about}`;
  if (hero.dead) return [title, `Killed by ${hero.fate}.`];
  const status = statusWords(hero);
  return [
    title,
    `HP ${hero.hp}/${hero.maxHp}   AC ${hero.ac}   THAC0 ${hero.thac0}   Save ${hero.save}   Move ${hero.move}   XP ${hero.xp}/${hero.xpNeeded}   Load ${hero.load}/${hero.capacity} lb`,
    ABILITIES.map((ability) => `${capitalised(ability)} ${hero.scores[ability]}`).join("   "),
    ...(status.length > 0 ? [`Now: ${status.join(", ")}.`] : []),
    ...hero.items.filter(({ equipped }) => equipped).map(({ name, about }) => `${capitalised(name)}: ${about}`),
    `Carries: ${hero.items.flatMap(({ name, equipped }) => (equipped ? [] : [name])).join(", ") || "nothing else"}.`,
    ...hero.spells.map(
      ({ name, about, spent, next }) => `${name}${spent ? " (spent)" : ""}${next ? `, then ${next}` : ""}: ${about}`,
    ),
  ];
}

export function describeFoe({
  name,
  wounds,
  conditions,
  ac,
  hitDice,
  overcome,
  odds,
  about,
  learned,
}: FoeView): string {
  const facts = noteOf(
    wounds,
    ...conditions,
    `AC ${ac}`,
    `hit dice ${hitDice}`,
    overcome > 0 && `${overcome} beaten so far`,
  );
  return `${capitalised(name)}: ${facts}. ${odds.hero} hits it ${percent(odds.toHit)} of the time; it hits ${odds.hero} ${percent(odds.toBeHit)}. ${learned.length > 0 ? `Learned: ${learned.join("; ")}.` : about}`;
}

export const verdict = (outcome: keyof typeof VERDICTS): string => VERDICTS[outcome];

/** How a delve turned out. */
export function endingLines(view: View): string[] {
  return [
    ...view.heroes.map(
      (hero) =>
        `${hero.name} the ${hero.class}: ${hero.dead ? `killed by ${hero.fate}` : `came home with ${hero.xp} XP`}.`,
    ),
    "",
    `${plural(view.rooms, "room")} in ${duration(view.minutesUnderground)}, ${plural(view.overcome, "monster")} overcome, ${view.wealth} gp carried out.`,
    `To try this dungeon again: underhaven new --seed ${/^[\w-]+$/.test(view.seed) ? view.seed : JSON.stringify(view.seed)}`,
  ];
}
