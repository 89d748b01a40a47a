import { InputError } from "../../base/input-error.ts";
import { collect, without } from "../../base/lists.ts";
import { printable } from "../../base/printable.ts";
import { isEnglish } from "../../base/word-forms.ts";
import { capitalised } from "../../base/words.ts";
import type { World } from "../../rules/game.ts";
import { activeGroup, currentArea, heroesOf } from "../../rules/game.ts";
import type { Fight } from "../../rules/state/fight.ts";
import { isPortable } from "../../rules/things/deed.ts";
import { descriptionsOf } from "../../rules/things/furnishing.ts";
import type { Subject } from "../../rules/things/subject.ts";
import { has } from "../../rules/things/subject.ts";
import { whyNotNow } from "../../rules/things/verbs.ts";
import { PURPOSE_NAMES } from "../../rules/things/winging.ts";
import type { Offer } from "../choice.ts";
import { consider, MAX_SENTENCE } from "./attempts.ts";
import { answerToQuestion, byName } from "./by-name.ts";
import type { Reading } from "./clause-reading.ts";
import { readClause } from "./clause-reading.ts";
import { orderMeant, stuntMeant } from "./fight-orders.ts";
import { Hearing } from "./hearing.ts";
import type { Token } from "./lexicon.ts";
import { isGrammar, means, namesWebs, phraseAt, shares, tokensOf } from "./lexicon.ts";
import { subjectsNamed } from "./naming.ts";
import { withWordsPassedOver } from "./passed-over.ts";
import type { Proposal } from "./proposal.ts";
import { listedProposal, oneOf, proposalOf, puzzled, suggestion, withinReachInWords } from "./proposal.ts";
import { purposeOf, wing } from "./purposes.ts";
import type { Clause } from "./sentence.ts";

/** Clauses that only get ready for the next: "take the rope and tie it to the ring". */
const PREPARING = ["verb.take", "loosely.use", "loosely.approach", "loosely.light"];
/** What monsters can be asked for by any word of a sentence, the most particular first. */
const DEALINGS = ["retreat", "threaten", "bribe", "talk"];
/** A sentence with more words that count than this has an idea in it, which a bare refusal would waste. */
const PLAIN_ORDER = 3;

/** "Is it locked?" and "who is on the roster?" are answered by a look. */
function question(hearing: Hearing): Proposal | undefined {
  const { world, tokens, named, hero, here, topic } = hearing;
  if (!isGrammar(world.content, tokens[0], "question") || purposeOf(hearing)) return undefined;
  const [[spoken] = []] = subjectsNamed(
    hearing.around.filter((subject) => !subject.hero && (!subject.holder || !has(subject, "edible"))),
    tokens,
  );
  const pointed = tokens.some((token) => isGrammar(world.content, token, "pronoun")) || hearing.obstacle;
  const target = spoken ?? named.find(({ holder }) => !holder) ?? (pointed ? topic[0]?.[0] : undefined) ?? here;
  const rulings = (["read", "examine"] as const).map((verb) => consider(world, { verb, target, hero }));
  const allowed = rulings.find((ruling) => typeof ruling !== "string");
  if (typeof allowed !== "object") return undefined;
  const look = proposalOf(world, allowed);
  const pointless = target === here && tokens.slice(1).filter((token) => !isGrammar(world.content, token)).length > 1;
  const learning = pointless ? wing(hearing, ["learn"]) : undefined;
  return learning?.choice ? oneOf([learning, look], "A look will not answer that. The oracle might, or:") : look;
}

/** With monsters, what is said and shown matters more than the order of the words. */
function dealing(hearing: Hearing): Proposal | undefined {
  const { world, offers, around, clauses } = hearing;
  if (!around.some(({ foes }) => foes) || clauses[0]?.senses.includes("command.sneak")) return undefined;
  const [first] = clauses;
  const handling =
    first?.senses.some((sense) => sense.startsWith("verb.") && sense !== "verb.give") &&
    hearing.namedIn(first).first[0]?.[0]?.thing;
  const kinds = handling ? [] : DEALINGS.filter((kind) => hearing.says(`manner.${kind}`));
  const open = collect(kinds, (kind) =>
    offers.find((offer) => offer.kind === kind || (kind === "talk" && offer.kind === "hail")),
  );
  if (open[0]) return listedProposal(world, open[0], around[0]);
  const paying = kinds.includes("bribe") && hearing.says("manner.coin");
  return paying ? hearing.refusing("they cannot be bought with what you have", undefined, "bribe") : undefined;
}

/** Each word of a clause that could be its real verb, as in "give the bolt a tug" or "walk round it looking for writing". */
function* otherVerbs({ world }: Hearing, clause: Clause, light: boolean): Generator<Clause> {
  for (const [at, token] of clause.tokens.entries()) {
    const match =
      token === clause.action || (!light && isGrammar(world.content, clause.tokens[at - 1], "article"))
        ? undefined
        : phraseAt(world.content, clause.tokens, at, (sense) => /^(verb|command)\./.test(sense));
    const objects = clause.objects
      .map((object) => ({ ...object, tokens: without(object.tokens, token) }))
      .filter(({ tokens }) => tokens.length > 0);
    if (match) yield { ...clause, action: token, senses: match.senses, objects };
  }
}

/** The first clause that can be done, passing over those that only lead up to another. */
function mainClause(hearing: Hearing): Reading {
  const acting = hearing.clauses.filter(({ action, subordinate }) => action && !subordinate);
  const [first, ...later] = acting;
  if (!first) return {};
  const light = means(hearing.world.content, first.action, "loosely.light");
  const opening = readClause(hearing, first);
  const nouns = (clause: Clause): boolean =>
    subjectsNamed(hearing.around, clause.action ? [clause.action] : []).length === 0;
  const others =
    !opening.done && (light || (hearing.obstacle && !hearing.namedIn(first).unknown))
      ? acting.flatMap((clause) => [...otherVerbs(hearing, clause, light)]).filter(nouns)
      : [];
  const named = hearing.namedIn(first).first;
  if (named.length > 0 && !named[0]?.[0]?.hero) hearing.topic = named;
  const inHand = named.map((rank) => rank.filter(isPortable)).filter((rank) => rank.length > 0);
  const moving =
    first.senses.includes("verb.push") &&
    later.some(({ senses }) => senses.some((sense) => /^verb\.(block|bridge|plug)/.test(sense)));
  const preparing =
    moving || (first.senses.some((sense) => PREPARING.includes(sense)) && !opening.done?.choice?.startsWith("exit"));
  if (opening.done && !preparing) return opening;
  // What could not be taken up cannot then be thrown or used.
  const emptyHanded =
    first.senses.includes("verb.take") &&
    !opening.done &&
    first.objects.length > 0 &&
    inHand.length === 0 &&
    !named[0]?.[0]?.holder &&
    later.some(({ senses }) => senses.includes("verb.throw"));
  const it = { link: undefined, tokens: tokensOf("it") };
  const sequels = (emptyHanded || (opening.refused && !preparing) ? [] : later).map((clause) =>
    readClause(
      hearing,
      clause.objects.length > 0 || named.length === 0 ? clause : { ...clause, objects: [it] },
      inHand,
    ),
  );
  const readings = [
    ...sequels,
    opening,
    ...(emptyHanded ? [] : others).map((clause) => ({ done: readClause(hearing, clause).done })),
  ] as Reading[];
  return readings.find(({ done }) => done) ?? readings.find(({ refused }) => refused) ?? {};
}

/** A short rest is taken on the seat that is named, or on any. With none, it is a camp. */
function resting(hearing: Hearing): Proposal | undefined {
  const { world, offers, around, named, hero, obstacle } = hearing;
  if (obstacle || !hearing.says("manner.rest")) return undefined;
  const sitting = (seats: readonly Subject[]): Proposal[] =>
    collect(seats, (target) => {
      const ruling = consider(world, { verb: "sit", target, hero });
      return typeof ruling === "string" ? undefined : proposalOf(world, ruling);
    });
  const camps = offers.filter(({ kind }) => kind === "camp").map((offer) => listedProposal(world, offer));
  return (
    [...sitting(named), ...sitting(around), ...camps][0] ??
    hearing.refusing("there is nothing here to rest on, and it is too soon or too risky to camp", undefined, "sit")
  );
}

/** Whether a description of the place could have had this word in it. */
function isScenery(world: World, noun: Token): boolean {
  const area = currentArea(world);
  const keys = [...descriptionsOf(world, area), ...area.features.map(({ id }) => `feature.${id}`)];
  return keys.some((key) => world.content.prose[key]?.some((line) => shares(noun, tokensOf(line))));
}

/** An unknown verb may be one of the options that a thing's own row has worded. */
function wingOrOwnOption(hearing: Hearing): Proposal {
  const { world, offers, named } = hearing;
  const said = hearing.tokens.filter((token) => !isGrammar(world.content, token));
  const own = offers.filter(
    ({ id, kind, label }) =>
      named.some(({ thing }) => id.startsWith(`feature:${thing?.feature}:`)) ||
      (kind === "feature" && said.some((token) => shares(token, tokensOf(label)))) ||
      (kind === "search" && hearing.says("manner.seeking")),
  );
  const winged = wing(hearing, PURPOSE_NAMES);
  const options = [...own.map((offer) => listedProposal(world, offer)), ...(winged.options ?? [winged])];
  return (own.length > 0 && oneOf(options, "Is it one of these, or what is it for?")) || winged;
}

const OPENING_ORDERS = ["order.trip", "order.guard", "order.shove", "order.everyone"];

/** A spell, an item or a desperate measure by its name comes first, then an order, then fighting on or fleeing, and then a stunt. */
function inAFight(hearing: Hearing, fight: Fight): Proposal {
  // One order is given at a time, so a sentence stops where it turns to another hero.
  const names = heroesOf(hearing.world).map(({ name }) => name.toLowerCase());
  const turn = [...hearing.words.matchAll(/(?:[,;]| and| while| then) +(\p{L}+) \p{L}/giu)].find(([, word = ""]) =>
    names.includes(word.toLowerCase()),
  );
  if (turn && hearing.hero) {
    const first = inAFight(
      new Hearing(hearing.world, hearing.offers, hearing.words.slice(0, turn.index), undefined),
      fight,
    );
    return { ...first, text: `${first.text} Give the next hero's order after this one.` };
  }
  const { world, offers, hero } = hearing;
  const listedOne = byName(hearing) ?? (hearing.says("order.hold") ? undefined : mainClause(hearing).done);
  const bare =
    !hero && !hearing.says("order.everyone") && !hearing.named.some(({ foes }) => foes) && listedOne?.verb === "fight";
  if (listedOne && (bare || ["cast", "use", "gambit"].includes(listedOne.verb ?? ""))) return listedOne;
  const fleeing = hearing.says("manner.retreat") && !hero && !hearing.says("order.fall-back");
  const flight = fleeing && offers.find(({ kind }) => kind === "retreat");
  if (flight) return listedProposal(world, flight);
  return orderMeant(hearing, fight) ?? listedOne ?? stuntMeant(hearing, fight);
}

function answer(hearing: Hearing): Proposal {
  const { world, offers, tokens, clauses, obstacle } = hearing;
  const frame = activeGroup(world).frames.at(-1);
  const fight = frame?.kind === "fight" ? frame : undefined;
  if (fight && fight.round > 0) return inAFight(hearing, fight);
  // Before a fight, an order is meant only by a word that nothing else uses.
  const ordering = OPENING_ORDERS.some((sense) => hearing.says(sense)) || (fight?.webs.length && namesWebs(tokens));
  const order = fight && ordering && orderMeant(hearing, fight);
  if (order) return order;
  const first = clauses.find(({ action }) => action);
  const purpose = purposeOf(hearing);
  const winged = purpose && wing(hearing, [purpose]);
  // A ruse is a ruse, whatever it is done with.
  const ruse =
    obstacle?.foes && (purpose === "distract" || (purpose === "edge" && !hearing.named.some(({ thing }) => thing)))
      ? winged
      : undefined;
  const plain =
    byName(hearing) ??
    question(hearing) ??
    resting(hearing) ??
    ruse ??
    dealing(hearing) ??
    (hearing.says("manner.learn") ? wing(hearing, ["learn"]) : undefined);
  if (plain) return plain;
  const { done, refused } = mainClause(hearing);
  if (done) return done;
  const closed = whyNotNow(world);
  const asking = activeGroup(world).frames.at(-1)?.kind;
  const reply =
    closed && asking && asking !== "fight" && asking !== "town" && answerToQuestion(hearing, `${capitalised(closed)}.`);
  if (closed) return reply || hearing.refusing(closed, undefined, null);
  if (first?.senses.includes("loosely.impossible"))
    return hearing.refusing("that is beyond anyone here, without the magic for it", hearing.named[0], null);
  if (winged?.choice) return winged;
  if (!obstacle && first?.senses.includes("loosely.gesture")) return wing(hearing, ["story"]);
  const inventive =
    tokens.filter((token) => !isGrammar(world.content, token) && !hearing.heroBy(token)).length > PLAIN_ORDER;
  if (refused) return inventive ? { ...refused, options: wing(hearing, PURPOSE_NAMES).options } : refused;
  if (winged) return winged;
  const [[lone] = []] = first?.objects.length === 0 ? subjectsNamed(hearing.around, first.tokens) : [];
  const examining = lone && !lone.hero && consider(world, { verb: "examine", target: lone });
  if (typeof examining === "object") return proposalOf(world, examining);
  if (!tokens.some(({ text }) => text.length > 2 && isEnglish(text)))
    return puzzled(
      `The DM cannot make that out. Try a verb and a thing. ${suggestion(world, offers, undefined) || withinReachInWords(world)}`,
    );
  const unknown =
    first?.senses.some((sense) => sense.startsWith("verb.")) &&
    hearing.named.length === 0 &&
    hearing.namedIn(first).unknown;
  const noun = unknown ? unknown.tokens.at(-1) : undefined;
  if (!noun) return wingOrOwnOption(hearing);
  // What is no thing may still be what one of the room's own options is about.
  const about = offers.filter(({ kind, label }) => kind === "feature" && shares(noun, tokensOf(label)));
  const worded = oneOf(about.map((offer) => listedProposal(world, offer)));
  if (worded) return worded;
  const absent = isScenery(world, noun)
    ? `The DM grants you the ${noun.text}, but there is no more to find there than you were told.`
    : `The DM knows of no ${noun.text} here that would come to anything.`;
  return {
    ...wing(hearing, PURPOSE_NAMES),
    text: `${absent} ${suggestion(world, offers, undefined) || withinReachInWords(world)}`,
  };
}

/** Says what a sentence would do. It rolls nothing and changes nothing. `lastNamed` is the id that "it" stands for. */
export function propose(world: World, offers: readonly Offer[], typed: string, lastNamed?: string): Proposal {
  if (typed.length > 2 * MAX_SENTENCE || [...typed].length > MAX_SENTENCE)
    throw new InputError(`Say it in ${MAX_SENTENCE} characters or fewer.`);
  const hearing = new Hearing(world, offers, printable(typed.replace(/\s+/g, " ")).trim(), lastNamed);
  return withWordsPassedOver(hearing, answer(hearing));
}
