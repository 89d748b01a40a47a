import { printable } from "../../base/printable.ts";
import { remembered } from "../../base/remembered.ts";
import { capitalised, duration, noteOf, percent, signed } from "../../base/words.ts";
import type { Ability } from "../../content/schema/terms.ts";
import { ABILITIES } from "../../content/schema/terms.ts";
import { ABILITY_NAMES, checkOdds } from "../../rules/creature/checks.ts";
import { stakesIn } from "../../rules/effects/stakes.ts";
import type { World } from "../../rules/game.ts";
import { heroesOf } from "../../rules/game.ts";
import { kindOfItem } from "../../rules/party/items.ts";
import type { Hero } from "../../rules/state/creatures.ts";
import type { Attempt } from "../../rules/things/attempt.ts";
import { attemptAt, carryOutAttempt, oddsWithPrice } from "../../rules/things/attempt.ts";
import type { Subject } from "../../rules/things/subject.ts";
import { has, PEBBLE } from "../../rules/things/subject.ts";
import type { VerbName } from "../../rules/things/verbs.ts";
import { isVerbName, ruleOn, VERB_NAMES, whyNotNow, wishFor } from "../../rules/things/verbs.ts";
import type { Purpose } from "../../rules/things/winging.ts";
import { aimOf, PURPOSE_NAMES, wingIt } from "../../rules/things/winging.ts";
import { subjectsOf } from "../../rules/things/within-reach.ts";
import type { Choice, Offer } from "../choice.ts";
import { choiceOf } from "../choice.ts";
import { besideMenace } from "../choices/menace.ts";

export const MAX_SENTENCE = 500;

/** An attempt as the player asked for it. With `words` it is winged, and `verb` is what it is for. */
export interface Asked {
  verb: VerbName | Purpose;
  target: Subject;
  tool?: Subject;
  hero?: Hero;
  winged?: { ability: Ability; words: string };
}

/** An attempt that the DM allows. */
export interface Allowed {
  asked: Asked;
  attempt: Attempt;
  offer: Offer;
}

export const aroundOf = remembered(subjectsOf);

export const isSayable = (words: string): boolean =>
  words !== "" && [...words].length <= MAX_SENTENCE && words === printable(words);

const NOBODY = "-";

/** Attempts are too many to list, so each one's id says all that it takes to rule on it again. */
function idOf({ verb, target, tool, hero, winged }: Asked): string {
  const parts = [target.id, tool?.id ?? NOBODY, hero?.id ?? NOBODY];
  return (winged ? ["wing", verb, ...parts, winged.ability, winged.words] : ["do", verb, ...parts]).join(":");
}

function askedBy(world: World, id: string): Asked | undefined {
  const [way, verb = "", ...rest] = id.split(":");
  const [target, tool] = rest.slice(0, 2).map((part) => aroundOf(world).find((subject) => subject.id === part));
  const hero = heroesOf(world).find((each) => each.id === rest[2]);
  const ability = ABILITIES.find((each) => each === rest[3]);
  const purpose = PURPOSE_NAMES.find((each) => each === verb);
  const words = rest.slice(4).join(":");
  const asked =
    way === "wing"
      ? target &&
        purpose &&
        ability &&
        isSayable(words) && { verb: purpose, target, tool, hero, winged: { ability, words } }
      : target && isVerbName(verb) && { verb, target, tool, hero };
  return asked && idOf(asked) === id ? asked : undefined;
}

function termsOf(world: World, { deed, check }: Attempt): string[] {
  const [odds, nearly] = check ? [checkOdds(world, check), oddsWithPrice(world, check)] : [1, 1];
  const ease = check?.modifier ? `, ${check.modifier > 0 ? "hard" : "easy"} (${signed(check.modifier)})` : "";
  return [
    ...(check
      ? [
          `${ABILITY_NAMES[check.ability]} check${ease}, ${percent(odds)}${nearly > odds ? `, or ${percent(nearly)} with a near miss` : ""}`,
        ]
      : []),
    noteOf(
      deed.minutes > 0 ? duration(deed.minutes) : check || deed.told === "" ? "at once" : "free",
      deed.noisy && "noisy",
    ),
  ];
}

/** What the DM says before anything is spent: who, what, the odds, the time and the stakes. */
export const termsInWords = (world: World, attempt: Attempt): string =>
  [
    ...[`${attempt.hero.name}: ${attempt.deed.does}`, ...termsOf(world, attempt)].map(
      (part) => `${capitalised(part)}.`,
    ),
    attempt.deed.stakes,
  ]
    .filter(Boolean)
    .join(" ");

/** Rules on an attempt. Returns the reason, if it cannot be made. */
export function consider(world: World, asked: Asked, strictly = false): Allowed | string {
  const { verb, target, tool, hero, winged } = asked;
  const wish = wishFor(world, aroundOf(world), target, tool);
  const ruling =
    whyNotNow(world) ??
    (winged ? wingIt(verb as Purpose, winged.ability, winged.words, wish) : ruleOn(verb as VerbName, wish, strictly));
  const key = winged
    ? `${verb} ${aimOf(verb as Purpose, wish).id}`
    : `${verb} ${target.id} ${typeof ruling === "string" ? "" : (ruling.tool?.name ?? "")}`;
  const attempt = attemptAt(world, ruling, target, key, hero);
  if (typeof attempt === "string") return attempt;
  const { deed, check } = attempt;
  attempt.words = winged?.words;
  const offer: Offer = {
    id: idOf(asked),
    kind: "attempt",
    label: capitalised(deed.does),
    note: [
      noteOf(check && `${attempt.hero.name} ${percent(checkOdds(world, check))}`, termsOf(world, attempt).at(-1)),
      deed.stakes,
    ]
      .filter(Boolean)
      .join(". "),
    odds: check ? checkOdds(world, check) : 1,
    minutes: deed.minutes,
    hero: attempt.hero.id,
    at: target.at,
    resolve: (game) => carryOutAttempt(game, attempt),
  };
  if (target.trap && verb !== "examine")
    offer.stakes = {
      pass: deed.noisy ? ["noise"] : [],
      fail: check ? stakesIn(world, target.trap.effects) : [],
      maybe: [],
    };
  return { asked, attempt, offer: deed.minutes > 0 ? besideMenace(world, offer) : offer };
}

/** The attempt that an id stands for, if it can be made now. */
export function attemptOffer(world: World, id: string): Offer | undefined {
  const asked = askedBy(world, id);
  const allowed = asked && consider(world, asked);
  return typeof allowed === "object" ? allowed.offer : undefined;
}

/** The verbs that one thing can be the means of, against a door, a trap or monsters. */
const WITH_A_THING: VerbName[] = ["block", "bridge", "plug", "spike", "tie", "throw", "topple", "pour"];

/** A menu leaves out what another line covers, or what is allowed but has no point. */
function isWorthListing(verb: VerbName, subject: Subject): boolean {
  if (verb === "douse") return has(subject, "lit") || subject.thing?.secret?.hazard !== undefined;
  return verb !== "open" && verb !== "go" && !(subject.thing && (verb === "listen" || verb === "mark"));
}

/** Everything that can be done to a subject, or with it to whatever is in the way. */
export function attemptsOn(world: World, subject: Subject): Allowed[] {
  const obstacles =
    subject.thing || subject.item
      ? aroundOf(world).filter(
          ({ exit, trap, foes, thing }) => exit ?? trap ?? foes ?? (thing && subject.holder && has(subject, "liquid")),
        )
      : [];
  const asked: Asked[] = [
    ...VERB_NAMES.filter((verb) => isWorthListing(verb, subject)).map((verb) => ({ verb, target: subject })),
    ...obstacles.flatMap((target) =>
      WITH_A_THING.filter((verb) => (target.thing ? verb === "pour" : !target.exit || verb !== "throw")).map(
        (verb) => ({ verb, target, tool: subject }),
      ),
    ),
  ];
  const byLabel = new Map<string, Allowed>();
  for (const allowed of asked.map((each) => consider(world, each, true))) {
    const own = typeof allowed === "object" && (!allowed.asked.tool || allowed.attempt.deed.tool === subject);
    if (own && !byLabel.has(allowed.offer.label)) byLabel.set(allowed.offer.label, allowed);
  }
  return [...byLabel.values()];
}

/** Every attempt that can be picked from a menu, under the thing that it concerns. A feature's own options come first. */
export function attemptMenu(world: World, listed: readonly Choice[]): Choice[] {
  const subjects = aroundOf(world).filter(
    (subject) =>
      !subject.hero &&
      subject !== PEBBLE &&
      (!subject.holder || subject.item?.thing || kindOfItem(world, subject.item ?? { kind: "" }).is),
  );
  const seen = new Set<string>();
  return subjects.flatMap((subject) => {
    const name = capitalised(subject.holder ? `${subject.name} (carried)` : subject.name);
    if (seen.has(name)) return [];
    seen.add(name);
    const own = listed.filter(({ id }) => id.startsWith(`feature:${subject.thing?.feature}:`));
    const choices = [...own, ...attemptsOn(world, subject).map(({ offer }) => choiceOf(offer))];
    return choices.map((choice) => ({
      ...choice,
      menu: ["Try something", name],
      about: subject.thing?.states.at(-1) ?? subject.exit?.barrier?.by,
    }));
  });
}
