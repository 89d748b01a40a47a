import { collect, required } from "../../base/lists.ts";
import { capitalised } from "../../base/words.ts";
import type { World } from "../../rules/game.ts";
import { heroesOf } from "../../rules/game.ts";
import type { Hero } from "../../rules/state/creatures.ts";
import type { Subject } from "../../rules/things/subject.ts";
import { wishFor } from "../../rules/things/verbs.ts";
import { aimOf } from "../../rules/things/winging.ts";
import type { Offer } from "../choice.ts";
import { aroundOf } from "./attempts.ts";
import type { Token } from "./lexicon.ts";
import { isGrammar, phraseAt, tokensOf, vocabularyOf, wordsIn } from "./lexicon.ts";
import { kinNamed, subjectsNamed, wordsOf } from "./naming.ts";
import type { Proposal } from "./proposal.ts";
import { publicId, puzzled, suggestion } from "./proposal.ts";
import type { Named } from "./readings.ts";
import type { Clause, Mention } from "./sentence.ts";
import { clausesOf } from "./sentence.ts";

/** One sentence, split into clauses and held against what is in front of the party. */
export class Hearing {
  readonly around: Subject[];
  readonly here: Subject;
  readonly tokens: Token[];
  readonly clauses: Clause[];
  /** Whoever is named before the verb. */
  readonly hero: Hero | undefined;
  /** The monsters, trap or door that the group is stopped by. */
  readonly obstacle: Subject | undefined;
  /** What "it" stands for. */
  topic: Subject[][];

  constructor(
    readonly world: World,
    readonly offers: readonly Offer[],
    readonly words: string,
    lastNamed: string | undefined,
  ) {
    this.around = aroundOf(world);
    this.here = required(this.around.at(-1), "the place itself");
    const labels = offers.flatMap(({ label, menu = [] }) => wordsIn([label, ...menu].join(" ")));
    this.tokens = tokensOf(words, [
      ...new Set([...this.around.flatMap(wordsOf), ...vocabularyOf(world.content), ...labels]),
    ]);
    this.clauses = clausesOf(world.content, this.tokens, (token) => this.heroBy(token) !== undefined);
    const action = this.clauses.find((clause) => clause.action)?.action;
    this.hero = collect(this.tokens.slice(0, action ? this.tokens.indexOf(action) : 0), (token) =>
      this.heroBy(token),
    )[0];
    const obstacle = aimOf("pass", wishFor(world, this.around, this.here));
    this.obstacle = obstacle === this.here ? undefined : obstacle;
    const topic =
      this.obstacle ?? this.around.find((subject) => lastNamed !== undefined && publicId(world, subject) === lastNamed);
    this.topic = topic ? [[topic]] : [];
  }

  heroBy(token: Token | undefined): Hero | undefined {
    return heroesOf(this.world).find((hero) => [wordsIn(hero.name)[0], hero.class].includes(token?.text));
  }

  /** Whether any phrase in the sentence has this sense. */
  says(sense: string): boolean {
    return this.tokens.some((_, at) => phraseAt(this.world.content, this.tokens, at, (each) => each === sense));
  }

  isPronoun({ tokens }: Mention): boolean {
    return tokens.every((token) => isGrammar(this.world.content, token, "pronoun"));
  }

  meantBy(mention: Mention | undefined): Subject[][] {
    if (!mention) return [];
    if (this.isPronoun(mention)) return this.topic;
    // In "Brann's sword", the hero is only whose it is.
    const things = subjectsNamed(
      this.around,
      mention.tokens.filter((token) => !this.heroBy(token)),
    );
    const named = things.length > 0 ? things : subjectsNamed(this.around, mention.tokens);
    return named.length > 0 ? named : kinNamed(this.world.content, this.around, mention.tokens);
  }

  /** Everything that the sentence names, in order. */
  get named(): Subject[] {
    const mentions = this.clauses.flatMap(({ objects, tool }) => [...objects, ...(tool ? [tool] : [])]);
    const named = new Set(collect(mentions, (mention) => this.meantBy(mention)[0]?.[0]));
    const inRoom = this.around.filter(({ thing, exit, trap, foes }) => thing ?? exit ?? trap ?? foes);
    // Where the grammar is too tangled to follow, a thing's name anywhere will do.
    return named.size > 0 ? [...named] : (subjectsNamed(inRoom, this.tokens)[0]?.slice(0, 1) ?? []);
  }

  namedIn({ objects, tool, senses }: Clause): Named {
    const giving = senses.includes("verb.give");
    // "Hand Brann the potion" names two things with no word between them.
    const parted = objects.flatMap((mention) => {
      const [first, ...rest] = mention.tokens;
      return giving && first && this.heroBy(first) && rest.length > 0
        ? [
            { ...mention, tokens: [first] },
            { link: "to", tokens: rest },
          ]
        : [mention];
    });
    const aimed = parted.filter(({ link }) => link !== "for" && link !== "like" && link !== "as");
    const known = aimed.filter((mention) => this.meantBy(mention).length > 0);
    const [first = [], ...others] = known.map((mention) => this.meantBy(mention));
    const second = others.find((ranks) => ranks[0]?.[0] !== first[0]?.[0]) ?? [];
    const [object] = aimed;
    // "The floor under the pew" is a way of pointing at the pew.
    const vague = first[0]?.[0] === this.here && second.length > 0 && known[1]?.link !== "to";
    // In "a leg off the stool", the stool says whose leg.
    const whole = first[0]?.length !== 1 && others[0]?.[0]?.filter((each) => first[0]?.includes(each));
    // Whoever is helped up is the one who climbs.
    const helped = senses.includes("verb.climb") && second.length > 0 ? first[0]?.[0]?.hero : undefined;
    const shifted = vague || helped !== undefined;
    return {
      first: whole && whole.length === 1 ? [whole] : shifted ? second : first,
      second: shifted ? [] : second,
      link: known[0]?.link,
      tools: this.meantBy(tool),
      hero: helped ?? this.hero,
      unknown: object && !known.includes(object) && !this.isPronoun(object) ? object : undefined,
    };
  }

  refusing(reason: string, target: Subject | undefined, verb: string | null): Proposal {
    const { world } = this;
    const text =
      `${capitalised(reason)}. ${suggestion(world, this.offers, target === this.here || target?.hero ? undefined : target)}`.trim();
    return {
      ...puzzled(text),
      understood: verb !== null,
      verb,
      hero: this.hero?.id ?? null,
      target: publicId(world, target),
    };
  }
}
