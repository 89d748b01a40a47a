import { InputError } from "../../base/input-error.ts";
import { collect, required } from "../../base/lists.ts";
import { printable } from "../../base/printable.ts";
import { isEnglish } from "../../base/word-forms.ts";
import { capitalised } from "../../base/words.ts";
import { ABILITIES } from "../../content/schema/terms.ts";
import type { World } from "../../rules/game.ts";
import { heroesOf } from "../../rules/game.ts";
import type { Hero } from "../../rules/state/creatures.ts";
import { isPortable } from "../../rules/things/deed.ts";
import type { Subject } from "../../rules/things/subject.ts";
import { HERE, the } from "../../rules/things/subject.ts";
import { VERB_NAMES, whyNotNow, wishFor } from "../../rules/things/verbs.ts";
import type { Purpose } from "../../rules/things/winging.ts";
import { aimOf, PURPOSE_NAMES, PURPOSES } from "../../rules/things/winging.ts";
import type { Offer } from "../choice.ts";
import { aroundOf, consider, MAX_SENTENCE } from "./attempts.ts";
import { offersMeant } from "./commands.ts";
import type { Token } from "./lexicon.ts";
import { means, senseAmong, tokensOf, vocabularyOf, wordsIn } from "./lexicon.ts";
import { subjectsNamed, wordsOf } from "./naming.ts";
import type { Proposal } from "./proposal.ts";
import { listedProposal, oneOf, proposalOf, publicId, puzzled, suggestion } from "./proposal.ts";
import type { Named } from "./readings.ts";
import { readingsOf } from "./readings.ts";
import type { Clause, Mention } from "./sentence.ts";
import { clausesOf } from "./sentence.ts";

/** Clauses that only get ready for the next: "take the rope and tie it to the ring". */
const PREPARING = ["verb.take", "verb.push", "loosely.use", "loosely.put", "loosely.approach", "command.explore"];

const OF_THE_WHOLE_PLACE: (string | null)[] = ["search", "listen", "camp", "wait"];

/** Reads one sentence against what is in front of the party. */
class Hearing {
  private readonly around: Subject[];
  private readonly tokens: Token[];
  private readonly clauses: Clause[];
  private readonly hero: Hero | undefined;
  /** What "it" stands for. */
  private topic: Subject[][];

  constructor(
    private readonly world: World,
    private readonly offers: readonly Offer[],
    private readonly words: string,
    lastNamed: string | undefined,
  ) {
    this.around = aroundOf(world);
    const known = [
      ...this.around.flatMap(wordsOf),
      ...vocabularyOf(world.content),
      ...offers.flatMap(({ label, menu = [] }) => wordsIn([label, ...menu].join(" "))),
    ];
    this.tokens = tokensOf(words, [...new Set(known)]);
    this.clauses = clausesOf(world.content, this.tokens, (token) => this.heroBy(token) !== undefined);
    const acting = this.clauses.find(({ action }) => action);
    const before = this.tokens.slice(0, acting?.action ? this.tokens.indexOf(acting.action) : 0);
    this.hero = collect(before, (token) => this.heroBy(token))[0];
    const obstacle = aimOf("pass", wishFor(world, this.around, required(this.around.at(-1), "the place itself")));
    const topic =
      obstacle.id === HERE
        ? this.around.find((subject) => lastNamed !== undefined && publicId(world, subject) === lastNamed)
        : obstacle;
    this.topic = topic ? [[topic]] : [];
  }

  private heroBy(token: Token | undefined): Hero | undefined {
    return heroesOf(this.world).find((hero) => [wordsIn(hero.name)[0], hero.class].includes(token?.text));
  }

  private isPronoun({ tokens }: Mention): boolean {
    return tokens.every((token) => means(this.world.content, { ...token, forms: [token.text] }, "grammar.pronoun"));
  }

  private meantBy(mention: Mention | undefined): Subject[][] {
    if (!mention) return [];
    if (this.isPronoun(mention)) return this.topic;
    // In "Brann's sword", the hero is only whose it is.
    const things = mention.tokens.filter((token) => !this.heroBy(token));
    return subjectsNamed(this.around, things.length > 0 ? things : mention.tokens);
  }

  private namedIn({ objects, tool }: Clause): Named & { missing: Mention | undefined } {
    const aimed = objects.filter(({ link }) => link !== "for");
    const [first = [], ...others] = aimed.map((mention) => this.meantBy(mention)).filter((ranks) => ranks.length > 0);
    const [object] = aimed;
    const lost = object && !this.isPronoun(object) && this.meantBy(object).length === 0;
    const second = others.find((ranks) => ranks[0]?.[0] !== first[0]?.[0]) ?? [];
    // "The floor under the pew" and "the dust on the shelf" are ways of pointing at the pew and the shelf.
    const vague = first[0]?.[0]?.id === HERE && second.length > 0;
    return {
      first: vague ? second : first,
      second: vague ? [] : second,
      tools: this.meantBy(tool),
      hero: this.hero,
      missing: lost && first.length === 0 ? object : undefined,
    };
  }

  /** What a clause comes to, if it is something that can be done. Otherwise, why not. */
  private read(clause: Clause, means: Subject[][]): { done?: Proposal; refused?: Proposal } {
    const { world, offers } = this;
    const named = this.namedIn(clause);
    const { missing } = named;
    const target = named.first[0]?.[0];
    const whole = !target || target.id === HERE;
    if (named.tools.length === 0 && means[0]?.[0] !== target && named.second[0]?.[0] !== means[0]?.[0])
      named.tools = means;
    const listed = (named.first[0]?.length ? named.first[0] : [undefined]).flatMap((subject) =>
      offersMeant(world, offers, clause, subject).map((offer) => listedProposal(world, offer, subject)),
    );
    // To search something that is not here is not to search the room.
    const meant = listed.filter(({ verb }) => !missing || !OF_THE_WHOLE_PLACE.includes(verb));
    const command = oneOf([...new Map(meant.map((proposal) => [proposal.choice, proposal])).values()]);
    const ownOption = listed[0]?.verb === "feature" && (!clause.senses.includes("verb.examine") || whole);
    if (command && (ownOption || (whole && named.tools.length === 0))) return { done: command };
    if (!target && !missing && clause.senses.includes("verb.examine")) named.first = [this.around.slice(-1)];
    const { allowed, refusal } = missing ? { allowed: [] } : readingsOf(world, clause.senses, named);
    const done = oneOf(allowed.map((each) => proposalOf(world, each))) ?? command;
    if (done || clause.senses.length === 0) return { done };
    if (missing)
      return {
        refused: puzzled(
          `There is nothing called "${missing.tokens.map(({ text }) => text).join(" ")}" here. ${suggestion(world, offers, undefined)}`,
        ),
      };
    if (refusal && target) return { refused: this.refusing(refusal.reason, refusal.asked.target, refusal.asked.verb) };
    if (clause.senses.includes("command.talk") && target?.thing)
      return {
        refused: this.refusing(
          `${the(target)} ${target.plural ? "have" : "has"} nothing to say without magic`,
          target,
          "talk",
        ),
      };
    if (clause.senses.includes("command.exit") && target?.exit)
      return {
        refused: this.refusing('that way is known already. Name the room to go to, or say "go back"', target, "exit"),
      };
    const impossible = clause.senses.every((sense) => sense.startsWith("loosely."))
      ? undefined
      : `There is no way to ${clause.action?.forms.at(-1)} ${target ? the(target) : "anything"} just now.`;
    return { refused: impossible ? puzzled(`${impossible} ${suggestion(world, offers, target)}`) : undefined };
  }

  private refusing(reason: string, target: Subject | undefined, verb: string | null): Proposal {
    const { world } = this;
    const text = `${capitalised(reason)}. ${suggestion(world, this.offers, target?.id === HERE ? undefined : target)}`;
    return {
      ...puzzled(text),
      understood: target !== undefined,
      verb,
      hero: this.hero?.id ?? null,
      target: publicId(world, target),
    };
  }

  /** Classic's way with the unforeseen: the player says what it is for, and the DM names a check. */
  private wing(purposes: readonly Purpose[]): Proposal {
    const { world, tokens, words, hero } = this;
    const named = this.clauses
      .flatMap(({ objects, tool }) => [...objects, ...(tool ? [tool] : [])])
      .flatMap((mention) => this.meantBy(mention)[0]?.[0] ?? []);
    const target =
      named.find(({ holder, hero: friend }) => !holder && !friend) ?? required(this.around.at(-1), "the place itself");
    const hinted = ABILITIES.find((ability) => ability === senseAmong(world.content, tokens, "ability"));
    const rulings = purposes.map((verb) => {
      const aim = aimOf(verb, wishFor(world, this.around, target));
      const tool = named.find((subject) => subject !== aim && (subject.item ?? subject.thing));
      return consider(world, {
        verb,
        target: aim,
        tool,
        hero,
        winged: { ability: hinted ?? PURPOSES[verb].ability, words },
      });
    });
    const allowed = rulings.flatMap((ruling) => (typeof ruling === "string" ? [] : proposalOf(world, ruling)));
    return oneOf(allowed, "What is that for?") ?? this.refusing(String(rulings[0]), target, purposes[0] ?? null);
  }

  answer(): Proposal {
    const { world, tokens, clauses } = this;
    const acting = clauses.filter(({ action }) => action);
    const [first, next] = acting;
    const target = first && this.namedIn(first).first;
    const opening = first && this.read(first, []);
    const feat = first?.senses.includes("loosely.impossible");
    if (feat && !opening?.done)
      return this.refusing("that is beyond anyone here, without the magic for it", target?.[0]?.[0], null);
    const preparing = first?.senses.some((sense) => PREPARING.includes(sense)) || first?.senses.length === 0;
    if (preparing && next) {
      this.topic = target?.length ? target : this.topic;
      const means = this.topic.map((rank) => rank.filter(isPortable)).filter((rank) => rank.length > 0);
      const it = { link: undefined, tokens: tokensOf("it") };
      const later = acting
        .slice(1)
        .map((clause) => this.read(clause.objects.length > 0 ? clause : { ...clause, objects: [it] }, means));
      const idle =
        !opening?.done ||
        first?.senses.includes("verb.take") ||
        (first?.senses.includes("verb.push") && next.senses.some((sense) => /^verb\.(block|bridge|plug)/.test(sense)));
      const purposeful = first?.senses.length === 0 && senseAmong(world.content, tokens, "purpose");
      const meant =
        idle && !purposeful
          ? (later.find(({ done }) => done)?.done ?? (opening?.done ? undefined : later[0]?.refused))
          : undefined;
      if (meant) return meant;
    }
    if (opening?.done) return opening.done;
    const closed = whyNotNow(world);
    if (closed) return this.refusing(closed, undefined, null);
    const purpose = PURPOSE_NAMES.find((name) => name === senseAmong(world.content, tokens, "purpose"));
    const winged = purpose && this.wing([purpose]);
    if (winged && (winged.choice || !opening?.refused)) return winged;
    if (first?.senses.includes("loosely.gesture")) return this.wing(["story"]);
    if (opening?.refused) return opening.refused;
    const lone = first && first.objects.length === 0 ? subjectsNamed(this.around, first.tokens)[0] : undefined;
    const examining = lone
      ?.flatMap((subject) => consider(world, { verb: "examine", target: subject }))
      .flatMap((ruling) => (typeof ruling === "string" ? [] : proposalOf(world, ruling)));
    if (examining?.[0]) return examining[0];
    if (!first || !tokens.some(({ text }) => text.length > 2 && isEnglish(text)))
      return puzzled(
        `The DM cannot make that out. Try a verb and a thing. ${suggestion(world, this.offers, undefined)}`,
      );
    return this.wing(PURPOSE_NAMES);
  }
}

/** Says what a sentence would do. It rolls nothing and changes nothing. `lastNamed` is the id that "it" stands for. */
export function propose(world: World, offers: readonly Offer[], typed: string, lastNamed?: string): Proposal {
  if (typed.length > 2 * MAX_SENTENCE || [...typed].length > MAX_SENTENCE)
    throw new InputError(`Say it in ${MAX_SENTENCE} characters or fewer.`);
  const words = printable(typed.replace(/\s+/g, " ")).trim();
  return new Hearing(world, offers, words, lastNamed).answer();
}

/** The rest of the word that a sentence being typed most likely ends in: a verb at its start, and later a thing or a hero. */
export function completion(world: World, typed: string): string {
  const [, start = ""] = /(\p{L}{2,})$/u.exec(typed.toLowerCase()) ?? [];
  const names = aroundOf(world).flatMap(({ name }) => wordsIn(name));
  const verbs = VERB_NAMES.flatMap((verb) => world.content.words[`verb.${verb}`]?.[0] ?? []).flatMap(wordsIn);
  const heroes = heroesOf(world).flatMap(({ name }) => wordsIn(name));
  const hasVerb = wordsIn(typed)
    .slice(0, -1)
    .some((word) => !heroes.includes(word) && word.length > 2);
  const words = hasVerb ? [...names, ...verbs] : [...heroes, ...verbs, ...names];
  return start === "" || vocabularyOf(world.content).has(start)
    ? ""
    : (words.find((word) => word.startsWith(start))?.slice(start.length) ?? "");
}
