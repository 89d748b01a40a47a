import { capitalised, withArticle } from "../../base/words.ts";
import { type Content, entry } from "../../content/content.ts";
import { quoteRules } from "../../content/rule-values.ts";
import { openStream, shuffled } from "../../dice/stream.ts";
import { isHelpless } from "../../rules/creature/conditions.ts";
import { standing, themeOf, type World } from "../../rules/game.ts";

/** How often each prose key has been used. It is saved with the game, so that lines do not repeat after a resume. */
export type Told = Record<string, number>;

export interface Speaker {
  id: string;
  name: string;
  temperaments: readonly string[];
}

export type Slots = Record<string, string | number>;

/** A slot, with the start of a sentence and the article that may come before it. */
const SLOT = /(?:(^|[.!?] )|)(\ban? )?\{(\w+)\}/gi;

/** Begins a line that is untrue of a hero who is alone. */
const IN_COMPANY = "[company] ";
const TAUGHT_HERE = "taught-here";

/** Fills `{slot}`s, makes an article before one agree with it, and picks from each `[singular|plural]` by `count`. */
export function fill(template: string, slots: Slots, count: number): string {
  return capitalised(
    template.replace(/\[([^|\]]*)\|([^\]]*)\]/g, (_, one: string, many: string) => (count === 1 ? one : many)),
  ).replace(SLOT, (_, opening: string | undefined, article: string | undefined, name: string) => {
    const value = String(entry(slots, name));
    const phrase = article ? withArticle(value) : value;
    return opening === undefined ? phrase : opening + capitalised(phrase);
  });
}

/** Speaks lines of prose. Every line under a key is used once before any comes again, and the game's dice are never touched. */
export class Voice {
  constructor(
    readonly content: Content,
    private readonly seed: string,
    private readonly told: Told,
    /** Its own lines are spoken wherever it has them. */
    private readonly theme: string | null = null,
    /** The heroes who could make a remark. */
    private readonly cast: readonly Speaker[] = [],
  ) {}

  has(key: string): boolean {
    return Object.hasOwn(this.content.prose, key);
  }

  private hasFresh(key: string): boolean {
    return this.timesThrough(key) === 0;
  }

  private timesThrough(key: string): number {
    return this.has(key) ? Math.floor((this.told[key] ?? 0) / entry(this.content.prose, key).length) : Infinity;
  }

  /** The theme's own lines come before the plain ones, each time round. */
  private keyFor(plainKey: string): string {
    const themed = `${this.theme}.${plainKey}`;
    return this.has(themed) && this.timesThrough(themed) <= this.timesThrough(plainKey) ? themed : plainKey;
  }

  say(plainKey: string, slots: Slots = {}, count = 1): string {
    const key = this.keyFor(plainKey);
    const lines = shuffled(openStream(this.seed, "voice", key), entry(this.content.prose, key));
    const lineAt = (turn: number): string => lines[turn % lines.length] ?? "";
    const fits = (line: string): boolean => this.cast.length !== 1 || !line.startsWith(IN_COMPANY);
    let used = this.told[key] ?? 0;
    if (lines.some(fits)) while (!fits(lineAt(used))) used += 1;
    this.told[key] = used + 1;
    return fill(lineAt(used).replace(IN_COMPANY, ""), slots, count);
  }

  /** For what is better left unsaid than said twice. */
  sayFresh(key: string, slots: Slots = {}): string | undefined {
    return this.hasFresh(this.keyFor(key)) ? this.say(key, slots) : undefined;
  }

  /** Whether this is the first time that something with only one telling has come up. */
  isFirst(key: string): boolean {
    this.told[key] = (this.told[key] ?? 0) + 1;
    return this.told[key] === 1;
  }

  /** On one such occasion in `every`, an aside in character from one of the heroes who `may` speak. */
  remark(occasion: string, every: number, may: (hero: Speaker) => boolean = () => true): string | undefined {
    const counter = `remarks.${occasion}`;
    const occasions = this.told[counter] ?? 0;
    this.told[counter] = occasions + 1;
    // Asides are made to companions.
    if (occasions % every !== every - 1 || this.cast.length === 1) return undefined;
    const voices = this.cast
      .filter(may)
      .flatMap(({ name, temperaments }) =>
        temperaments.map((nature) => ({ name, key: `remark.${nature}.${occasion}` })),
      )
      .filter(({ key }) => this.hasFresh(key));
    const [speaker] = shuffled(openStream(this.seed, "remark", occasion, occasions), voices);
    return speaker && this.say(speaker.key, { who: speaker.name });
  }

  /** The line under a key, if there is one and it has never been said. It may quote the rules. */
  sayOnce(key: string): string | undefined {
    if (!this.has(key) || this.told[key]) return undefined;
    this.told[TAUGHT_HERE] = 1;
    return quoteRules(this.say(key), this.content.rules);
  }

  /** The same, unless something has been said once already since the party entered its last room. */
  teachInTurn(key: string): string | undefined {
    return this.told[TAUGHT_HERE] ? undefined : this.sayOnce(key);
  }

  enterRoom(): void {
    delete this.told[TAUGHT_HERE];
  }
}

export function voiceOf(world: World, told: Told): Voice {
  const cast = standing(world).filter((hero) => !isHelpless(world, hero));
  return new Voice(world.content, world.state.setup.seed, told, themeOf(world), cast);
}
