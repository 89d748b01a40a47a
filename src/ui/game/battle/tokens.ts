import type { FoeView, HeroView, View } from "../../../dm/dm.ts";
import type { Style } from "../../theme.ts";

/** A creature as the battle map draws it. */
export interface Token {
  mark: string;
  /** One character, for the most pressing thing about it. */
  sign: string;
  /** The same in a word, for a view with room for it. */
  word: string;
  /** Two characters beneath: whom a foe is after, or how likely a hero is to fall. */
  note: string;
  style: Style;
  noteStyle: Style;
}

const WOUND_SIGNS = { unhurt: " ", hurt: "-", "badly hurt": "=" };
const INTENT_SIGNS: Partial<Record<string, string>> = { help: "!?", flee: "<<", power: "**" };

const conditionSign = (conditions: readonly string[]): string | undefined =>
  conditions.length === 0 ? undefined : conditions.includes("prone") ? "_" : conditions.includes("asleep") ? "z" : "?";

export const foeStyle = ({ wounds, intent, conditions }: FoeView): Style =>
  conditions.length > 0 && intent?.kind === "wait" ? "magic" : wounds === "badly hurt" ? "bad" : "foe";

export const heroStyle = ({ hp, maxHp }: HeroView): Style => (hp <= 0 ? "bad" : hp * 2 <= maxHp ? "hurt" : "hero");

function foeToken(foe: FoeView, heroes: readonly HeroView[]): Token {
  const { mark, wounds, conditions, intent } = foe;
  const aim = intent?.victims.length === 1 ? heroes.find(({ id }) => id === intent.target)?.mark.charAt(1) : undefined;
  return {
    mark,
    sign: conditionSign(conditions) ?? WOUND_SIGNS[wounds],
    word: conditions[0] ?? { unhurt: "", hurt: "hurt", "badly hurt": "maimed" }[wounds],
    note: aim ? `${intent?.windUp ? "!" : ">"}${aim}` : (INTENT_SIGNS[intent?.kind ?? ""] ?? ""),
    style: foeStyle(foe),
    noteStyle: intent?.windUp ? "target" : "bad",
  };
}

function heroToken(hero: HeroView): Token {
  const { mark, hp, maxHp, conditions, blessings, risk = 0 } = hero;
  const troubles = conditions.filter((name) => !blessings.includes(name) && name !== "unarmed" && name !== "burdened");
  return {
    mark: hp > 0 ? mark : `%${mark.charAt(1)}`,
    sign:
      hp <= 0
        ? " "
        : (conditionSign(troubles) ?? WOUND_SIGNS[hp === maxHp ? "unhurt" : hp * 2 > maxHp ? "hurt" : "badly hurt"]),
    word: troubles[0] ?? `${hp}/${maxHp}`,
    note: risk > 0.1 ? "!!" : "",
    style: heroStyle(hero),
    noteStyle: "hurt",
  };
}

export const tokensIn = ({ heroes, foes }: View): Map<string, Token> =>
  new Map([
    ...heroes.map((hero) => [hero.id, heroToken(hero)] as const),
    ...foes.map((foe) => [foe.id, foeToken(foe, heroes)] as const),
  ]);
