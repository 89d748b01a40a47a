import { noteOf, percent, plural } from "../base/words.ts";
import type { Chart, FoeView, HeroView, View } from "../dm/dm.ts";

/** A chance of falling is shown from this much. */
const WORTH_SHOWING = 0.05;

export const riskShown = ({ risk = 0 }: HeroView): number | undefined => (risk >= WORTH_SHOWING ? risk : undefined);

/** What no intent shows: a gaze, a touch that does lasting harm, and foes on their way. */
export function warningsOf({ foes, comingIn }: View): string[] {
  const [gazer, spoiler] = [foes.find(({ gazes }) => gazes), foes.find(({ ruins }) => ruins)];
  return [
    gazer && `${gazer.mark} GAZES too: order eyes away`,
    spoiler && `${spoiler.mark} ${spoiler.ruins}`,
    comingIn !== null && `More foes in ${plural(comingIn, "round")}`,
  ].flatMap((words) => words || []);
}

/** What there is to know of a foe at a glance, besides its intent. */
export const foeStates = ({ wounds, conditions, leads }: FoeView): string[] => [
  ...conditions,
  ...(wounds === "unhurt" ? [] : [wounds]),
  ...(leads ? ["leader"] : []),
];

/** The plan for the round in whole words: what the battle view shows, for a reader who cannot see it. */
export function planLines(view: View, { battle }: Chart): string[] {
  if (!battle) return [];
  const footing = (id: string): string[] => {
    const [at] = [...battle.standing].find(([, ids]) => ids.includes(id)) ?? [];
    return battle.ground.get(at ?? -1)?.words ?? [];
  };
  const told = (who: string, states: (string | false | undefined)[], what: string | undefined): string =>
    `${who}${noteOf(...states) && ` (${noteOf(...states)})`}${what ? `: ${what}` : ""}.`;
  const withOdds = (text: string, odds?: number | null): string => noteOf(text, odds != null && percent(odds));
  const heroes = view.heroes.filter(({ id }) => view.groups[view.active]?.includes(id));
  const ground = [...battle.ground].flatMap(([at, { name, words }]) =>
    words.length > 0 && battle.stage.includes(at) ? `${name} (${words.join(", ")})` : [],
  );
  return [
    ...heroes.map((hero) => {
      const { mark, name, id, order } = hero;
      const risk = riskShown(hero);
      return told(
        `${mark} ${name}`,
        [...footing(id), risk !== undefined && `${percent(risk)} to fall`],
        order && withOdds(order.brief, order.odds),
      );
    }),
    ...view.foes.map((foe) =>
      told(
        `${foe.mark} ${foe.title ?? foe.name}`,
        [...foeStates(foe), ...footing(foe.id)],
        foe.intent && withOdds(foe.intent.text, foe.intent.odds),
      ),
    ),
    ...(ground.length > 0 ? [`Ground: ${[...new Set(ground)].join("; ")}.`] : []),
    ...warningsOf(view).map((words) => `${words}.`),
  ];
}
