import { best, collect } from "../../base/lists.ts";
import { survivors } from "../../rules/creature/monsters.ts";
import { currentArea, currentFight, heroesOf } from "../../rules/game.ts";
import { powerOf } from "../../rules/magic/casting.ts";
import { spellOf } from "../../rules/magic/spellbook.ts";
import { livingHeroes } from "../../rules/party/heroes.ts";
import { has, the } from "../../rules/things/subject.ts";
import type { Offer } from "../choice.ts";
import { shownId } from "../view/items.ts";
import { foesNamed } from "./foes-named.ts";
import type { Hearing } from "./hearing.ts";
import type { Token } from "./lexicon.ts";
import { isGrammar, means, phraseAt, shares, tokensOf, wordsIn } from "./lexicon.ts";
import { subjectsNamed } from "./naming.ts";
import type { Proposal } from "./proposal.ts";
import { listedProposal, oneOf } from "./proposal.ts";

// Choices that a sentence gives away by their own names, whatever its grammar.

/** The choice among some with one menu that names whom the sentence does, or else the first, which is the best. */
function aimed(hearing: Hearing, offers: readonly Offer[]): Offer | undefined {
  const { world, tokens, hero, around } = hearing;
  const others = tokens.filter(
    ({ text }) => text !== hero?.name.toLowerCase() || tokens.some((token) => /self$/.test(token.text)),
  );
  const [[whom] = []] = subjectsNamed(
    around.filter((subject) => subject.hero ?? subject.foes),
    others,
  );
  const drinker = !whom && hero && tokens.some((token) => means(world.content, token, "verb.drink"));
  const fight = currentFight(world);
  const foes = fight ? foesNamed(hearing, survivors(fight.band)) : (whom?.foes ?? []);
  const ids = drinker ? [hero.id] : whom?.hero ? [whom.hero.id] : foes.map(({ id }) => id);
  const covers = (area: Offer["area"]): boolean =>
    !whom?.hero && foes.some(({ at }) => at !== null && area?.includes(at));
  const onTarget = offers.filter(
    ({ target = "", area }) => ids.includes(target) || (area?.[1] !== undefined && covers(area)),
  );
  // What is meant for one friend is not given to another.
  const forAnother =
    (drinker || (whom?.hero && whom.hero !== hero)) && offers.every(({ target = "" }) => target in world.state.heroes);
  const fitting = onTarget.length > 0 || forAnother ? onTarget : offers;
  return fitting.find((offer) => offer.hero === hero?.id) ?? fitting[0];
}

const saysAll = (tokens: readonly Token[], name: string): boolean =>
  tokensOf(name).every((word) => shares(word, tokens));

function spell(hearing: Hearing): Proposal | undefined {
  const { world, offers, tokens, hero, obstacle } = hearing;
  const casting = hearing.says("command.cast");
  const known = heroesOf(world).flatMap((caster) => caster.spells.map(({ id }) => ({ caster, ...spellOf(world, id) })));
  // "Sleep" and "knock" are ordinary words too.
  const named = known.find(({ name }) => saysAll(tokens, name) && (casting || name.includes(" ") || obstacle?.foes));
  const fitting = offers.filter(
    ({ id, kind }) => kind === "cast" && (named ? id.split(":")[2] === named.id : casting && obstacle?.exit),
  );
  const offer = aimed(hearing, fitting);
  if (offer) {
    const proposal = listedProposal(world, offer);
    return hero && offer.hero !== hero.id
      ? { ...proposal, text: `${hero.name} has no such spell. ${proposal.text}` }
      : proposal;
  }
  return named && hearing.refusing(`${named.name} is spent, or would do nothing just now`, undefined, "cast");
}

/** Salve, a potion or brandy, unless it is being put to some other use. */
function remedy(hearing: Hearing): Proposal | undefined {
  const { world, offers, clauses, named } = hearing;
  const otherwise = clauses.some(
    ({ senses }) =>
      senses.some((sense) =>
        /^verb\.(pour|throw|drop|examine|burn|light|give|break|search|push|topple)$/.test(sense),
      ) && !senses.includes("command.use"),
  );
  const carried = named.find(({ holder, item }) => holder && item && powerOf(world, item) !== undefined);
  const item = carried?.item;
  const elsewhere = named.some(({ thing, exit, trap }) => thing ?? exit ?? trap);
  if (
    !item ||
    otherwise ||
    elsewhere ||
    (hearing.says("verb.give") && !hearing.says("command.heal") && !has(carried, "liquid"))
  )
    return undefined;
  const offer = aimed(
    hearing,
    offers.filter(({ id, kind }) => kind === "use" && id.split(":")[2] === shownId(world, item)),
  );
  if (offer) return listedProposal(world, offer);
  return hearing.says("command.use") && !hearing.says("verb.throw")
    ? hearing.refusing(`${the(carried)} would be wasted just now`, undefined, "use")
    : undefined;
}

/** A puzzle's answer, or an option that a table's row has worded, whose own verb is in the sentence. */
function option(hearing: Hearing): Proposal | undefined {
  const { world, offers, tokens, named, words } = hearing;
  const said = ` ${wordsIn(words).join(" ")} `;
  const answer = best(
    offers.filter(({ kind, label }) => kind === "answer" && said.includes(` ${wordsIn(label).join(" ")} `)),
    ({ label }) => label.length,
  );
  const scored = collect(offers, (offer) => {
    const [verb, ...rest] = offer.kind === "feature" || offer.kind === "option" ? tokensOf(offer.label) : [];
    const things = named.filter(({ thing }) => thing);
    const aimedAt = things.some(({ thing }) => offer.id.startsWith(`feature:${thing?.feature}:`));
    const overlap = rest.filter((word) => !isGrammar(world.content, word) && shares(word, tokens)).length;
    return verb && shares(verb, tokens) && (aimedAt || overlap > 0 || things.length === 0)
      ? { offer, overlap }
      : undefined;
  });
  const offer = answer ?? best(scored, ({ overlap }) => overlap)?.offer;
  return offer && listedProposal(world, offer);
}

/** A desperate measure is known by the last word of its label, such as his coffin, unless something else is done with it. */
function gambit(hearing: Hearing): Proposal | undefined {
  const { world, offers, tokens, hero } = hearing;
  const verbsIn = (words: readonly Token[]): string[] =>
    words.flatMap(
      (_, at) => phraseAt(world.content, words, at, (sense) => /^(verb|order)\./.test(sense))?.senses ?? [],
    );
  const named = offers.filter(({ kind, label }) => {
    const words = kind === "gambit" ? tokensOf(label) : [];
    const noun = words.pop();
    if (!noun || !shares(noun, tokens)) return false;
    const said = verbsIn(tokens);
    const echoed = words.some(
      (word) => !isGrammar(world.content, word) && !hearing.heroBy(word) && shares(word, tokens),
    );
    return echoed || said.length === 0 || verbsIn(words).some((sense) => said.includes(sense));
  });
  const offer = named.find((each) => each.hero === hero?.id) ?? named[0];
  return offer && listedProposal(world, offer);
}

/** Opening what holds a captive means one of the ways to deal with the captive. */
function release(hearing: Hearing): Proposal | undefined {
  const { world, offers, named } = hearing;
  if (!hearing.says("verb.open") && !hearing.says("verb.break")) return undefined;
  const { features } = currentArea(world);
  const held = named.find(({ thing }) => features[thing?.feature ?? -1]?.captive)?.thing;
  const ways = offers.filter(({ id }) => held && id.startsWith(`feature:${held.feature}:`));
  return oneOf(
    ways.map((offer) => listedProposal(world, offer)),
    "There is somebody in it. Which will it be?",
  );
}

/** A hero who is told to attack is given the order, and the round is still the player's to start. */
function order(hearing: Hearing): Proposal | undefined {
  const { world, offers, hero } = hearing;
  const turning = hearing.says("command.turn") && offers.find(({ id }) => /^order:.*:turn$/.test(id));
  const attacking =
    hero &&
    (hearing.says("command.fight") || hearing.says("order.attack")) &&
    !hearing.says("purpose.edge") &&
    !hearing.says("command.threaten") &&
    !hearing.named.some(({ thing }) => thing);
  const offer =
    turning ||
    (attacking &&
      aimed(
        hearing,
        offers.filter(({ id }) => id.startsWith(`order:${hero.id}:attack:`)),
      ));
  if (!offer) return undefined;
  const proposal = listedProposal(world, offer);
  return { ...proposal, text: `${proposal.text} It is done when you fight the round.` };
}

function tending(hearing: Hearing): Proposal | undefined {
  const healing =
    hearing.clauses.some(({ senses }) => senses.includes("command.heal")) &&
    !hearing.named.some(({ thing, exit }) => thing ?? exit);
  const offer =
    healing &&
    aimed(
      hearing,
      hearing.offers.filter(({ gist }) => gist?.role === "heal"),
    );
  return offer ? listedProposal(hearing.world, offer) : undefined;
}

/** Naming a hero who is elsewhere means calling to them, or else looking for them. */
function missing(hearing: Hearing): Proposal | undefined {
  const { world, offers, tokens } = hearing;
  const away = livingHeroes(world).filter((hero) => !heroesOf(world).includes(hero));
  const named = tokens.some(({ text }) => text === "others" || away.some(({ name }) => wordsIn(name)[0] === text));
  const offer = named && offers.find(({ id }) => id === (hearing.says("command.call") ? "call" : "rejoin"));
  return offer ? listedProposal(world, offer) : undefined;
}

/** With a question waiting, the answer that shares most words with the sentence, or else all of them. */
export function answerToQuestion({ world, offers, tokens }: Hearing, asking: string): Proposal | undefined {
  const said = tokens.filter((token) => !isGrammar(world.content, token));
  const overlap = ({ label }: Offer): number => said.filter((token) => shares(token, tokensOf(label))).length;
  const open = offers.filter(({ menu }) => !menu);
  const most = Math.max(...open.map(overlap));
  return oneOf(
    open.filter((offer) => overlap(offer) === most).map((offer) => listedProposal(world, offer)),
    asking,
  );
}

export const byName = (hearing: Hearing): Proposal | undefined =>
  spell(hearing) ??
  gambit(hearing) ??
  missing(hearing) ??
  option(hearing) ??
  release(hearing) ??
  remedy(hearing) ??
  tending(hearing) ??
  order(hearing);
