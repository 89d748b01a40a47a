import { capitalised, listed } from "../../base/words.ts";
import { isUnexplored } from "../../rules/dungeon/routes.ts";
import type { World } from "../../rules/game.ts";
import { activeGroup } from "../../rules/game.ts";
import type { Subject } from "../../rules/things/subject.ts";
import { HERE, the } from "../../rules/things/subject.ts";
import type { Offer } from "../choice.ts";
import { shownId } from "../view/items.ts";
import type { Allowed } from "./attempts.ts";
import { aroundOf, attemptsOn, termsInWords } from "./attempts.ts";

/** What the DM understood of a sentence, said before anything is spent. */
export interface Proposal {
  /** It found both an action and what that is aimed at. */
  understood: boolean;
  verb: string | null;
  hero: string | null;
  /** A thing's, foe's, hero's or item's id, or an exit's letter. */
  target: string | null;
  tool: string | null;
  text: string;
  odds: number | null;
  minutes: number | null;
  /** The id that does it. With none, `text` says why, or asks which of the `options` is meant. */
  choice: string | null;
  options?: Proposal[];
}

const MOST_SUGGESTED = 3;
const MOST_OPTIONS = 8;

const lowered = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

export function publicId(world: World, subject: Subject | undefined): string | null {
  if (!subject || subject.id === HERE) return null;
  const { exit, item, hero, id } = subject;
  if (exit) return (isUnexplored(world.state.level, exit) && exit.letter) || id;
  return item ? shownId(world, item) : (hero?.id ?? id);
}

export const puzzled = (text: string): Proposal => ({
  understood: false,
  verb: null,
  hero: null,
  target: null,
  tool: null,
  text,
  odds: null,
  minutes: null,
  choice: null,
});

export const proposalOf = (world: World, { asked, attempt, offer }: Allowed): Proposal => ({
  understood: true,
  verb: asked.verb,
  hero: attempt.hero.id,
  target: publicId(world, asked.target),
  tool: attempt.deed.tool === asked.target ? null : publicId(world, attempt.deed.tool),
  text: termsInWords(world, attempt) + (offer.obstructed ? " It may rouse the monster." : ""),
  odds: offer.odds ?? 1,
  minutes: offer.minutes ?? 0,
  choice: offer.id,
});

export function listedProposal(world: World, offer: Offer, target?: Subject): Proposal {
  const { id, kind, label, menu = [], note, hero, odds, minutes } = offer;
  const within = menu.length > 1 ? `${menu.at(-1)}, ${lowered(label)}` : label;
  const what =
    kind === "exit" ? `Go through the ${label.toLowerCase()}` : kind === "travel" ? `Go to ${label}` : within;
  return {
    understood: true,
    verb: kind,
    hero: hero ?? null,
    target: offer.target ?? publicId(world, target),
    tool: null,
    text: `${what}.${note ? ` ${capitalised(note.replace(/\.$/, ""))}.` : ""}`,
    odds: odds ?? null,
    minutes: minutes ?? null,
    choice: id,
  };
}

/** One reading, or a question about which. */
export function oneOf(proposals: readonly Proposal[], question = "Which do you mean?"): Proposal | undefined {
  const [first, another] = proposals;
  return another
    ? { ...puzzled(question), verb: first?.verb ?? null, options: proposals.slice(0, MOST_OPTIONS) }
    : first;
}

/** What would work instead: with this subject, or else anywhere here. */
export function suggestion(world: World, offers: readonly Offer[], subject: Subject | undefined): string {
  const own = offers.filter(({ id }) => id.startsWith(`feature:${subject?.thing?.feature}:`));
  const pressing = offers.filter(
    ({ kind, menu }) => activeGroup(world).frames.length > 0 && !menu && kind !== "fight-on" && kind !== "answer",
  );
  const attempts = subject
    ? attemptsOn(world, subject)
        .filter(({ asked }) => asked.verb !== "examine")
        .map(({ offer }) => offer)
    : [];
  const labels = [...new Set([...own, ...attempts, ...pressing].map(({ label }) => lowered(label)))];
  const name = subject && the(subject);
  const ideas = labels
    .slice(0, MOST_SUGGESTED)
    .map((label, index) =>
      name && index > 0 && !label.includes(`${name}'`)
        ? label.replace(name, subject.plural ? "them" : "it").replace(/^(\w+) (down|up|out) (it|them)\b/, "$1 $3 $2")
        : label,
    );
  return ideas.length > 0 ? `You could ${ideas.join(", or ")}.` : "";
}

export function withinReachInWords(world: World): string {
  const here = aroundOf(world).filter(({ thing, trap, foes }) => thing ?? trap ?? foes);
  return here.length > 0 ? `Within reach: ${listed(here.map(the))}.` : "There is nothing here but the ways on.";
}
