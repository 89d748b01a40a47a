import type { World } from "../../rules/game.ts";
import { currentArea, heroesOf } from "../../rules/game.ts";
import type { Subject } from "../../rules/things/subject.ts";
import { liveFeature } from "../../rules/things/things.ts";
import type { ChoiceKind, Offer } from "../choice.ts";
import { isGrammar, phraseAt, shares, tokensOf } from "./lexicon.ts";
import type { Clause } from "./sentence.ts";

/** Choices that are known by their own labels, since a table's row wrote them. */
const SELF_NAMED: ChoiceKind[] = ["feature", "option", "attempt", "answer", "trade", "delay", "backtrack", "back"];
/** Choices that are nothing without the name of a spell, an item, a place or a hero. */
const NEED_A_NAME: ChoiceKind[] = ["travel", "take", "march", "use", "cast"];
/** A misreading that moves the party costs the most, so these are meant only by words that name nothing else. */
export const MOVES_THE_PARTY: (string | null)[] = ["explore", "home", "leave", "travel", "rejoin"];
const [FOR_THE_VERB, FOR_ITS_LIKE] = [4, 3];

/** The listed choices that a clause fits best. `target` is what it was found to name. */
export function offersMeant(
  world: World,
  offers: readonly Offer[],
  clause: Clause,
  target: Subject | undefined,
): Offer[] {
  const { action, senses, tokens } = clause;
  const said = tokens.filter(
    (token) => token !== action && !isGrammar(world.content, token) && !/ly$/.test(token.text),
  );
  const feature =
    target?.thing && liveFeature(currentArea(world), target.thing) ? `feature:${target.thing.feature}:` : undefined;

  function scoreOf(offer: Offer): number {
    const { id, kind, label, menu = [], gist } = offer;
    if (
      (kind === "back" && !senses.includes("command.back")) ||
      kind === "step" ||
      kind === "order" ||
      id.startsWith("do:")
    )
      return 0;
    if (MOVES_THE_PARTY.includes(kind) && (target?.item || (senses.includes("verb.drop") && clause.objects.length > 1)))
      return 0;
    const labelled = tokensOf(label);
    const words = [...labelled, ...tokensOf(menu.slice(1).join(" "))];
    const overlap = said.filter((token) => shares(token, words)).length;
    const commanded = [kind, id, gist?.role].some((name) => senses.includes(`command.${name}`));
    const own = SELF_NAMED.includes(kind) && action !== undefined;
    const alike =
      own &&
      labelled.some(
        (_, at) =>
          (at === 0 || labelled[at - 1]?.text === "and") &&
          phraseAt(world.content, labelled, at, (sense) => sense.startsWith("verb.") && senses.includes(sense)),
      );
    const verb =
      commanded || (own && shares(action, labelled.slice(0, 1)))
        ? FOR_THE_VERB
        : alike || (own && shares(action, labelled))
          ? FOR_ITS_LIKE
          : 0;
    if (kind === "feature")
      return (feature
        ? id.startsWith(feature)
        : (!target?.thing || tokensOf(target.name).some((word) => shares(word, labelled))) &&
          !target?.exit &&
          (overlap > 0 || said.length === 0)) &&
        (verb > 0 || overlap > 1)
        ? verb + overlap
        : 0;
    if (kind === "exit")
      return commanded && (target?.exit ? id === `exit:${target.exit.id}` : said.length === 0 && menu.length === 0)
        ? verb + 1
        : 0;
    if (
      kind === "answer" ||
      (kind === "explore" && target?.exit) ||
      (gist && target?.hero && offer.target !== target.hero.id)
    )
      return 0;
    // Nobody talks to a statue, or attacks it, by a choice that is meant for monsters.
    if (verb === 0 || (target?.thing && kind !== "cast" && kind !== "camp" && kind !== "use")) return 0;
    // A label names only the target of a spell or an item.
    const names = gist ? tokensOf(menu.slice(1).join(" ")) : words;
    const named = said.some(
      (token) => shares(token, names) && !heroesOf(world).some(({ name }) => name.toLowerCase() === token.text),
    );
    if (
      NEED_A_NAME.includes(kind) &&
      !(kind === "march" ? overlap > 0 : named) &&
      !senses.includes(`command.${gist?.role}`)
    )
      return 0;
    return verb + overlap;
  }

  const scores = offers.map(scoreOf);
  const top = Math.max(...scores);
  const fitting = offers.filter((_, index) => top > 0 && scores[index] === top);
  // A spell's targets are listed best first, so one that is not aimed goes to the first.
  return fitting.filter(
    (offer, index) => !offer.gist || fitting.findIndex(({ menu }) => menu?.join() === offer.menu?.join()) === index,
  );
}
