import { type Content, entry } from "../../content/content.ts";
import { openStream, shuffled } from "../../dice/stream.ts";
import { capitalised } from "../words.ts";

/** How often each prose key has been used. It is saved with the game, so that lines do not repeat after a resume. */
export type Told = Record<string, number>;

export type Slots = Record<string, string | number>;

/** Fills `{slot}`s, and picks from each `[singular|plural]` by `count`. */
export function fill(template: string, slots: Slots, count: number): string {
  const text = template
    .replace(/\[([^|\]]*)\|([^\]]*)\]/g, (_, one: string, many: string) => (count === 1 ? one : many))
    .replace(/\{(\w+)\}/g, (_, name: string) => String(entry(slots, name)));
  return capitalised(text).replace(
    /([.!?] )([a-z])/g,
    (_, stop: string, letter: string) => stop + letter.toUpperCase(),
  );
}

/** Speaks lines of prose. Every line under a key is used once before any comes again, and the game's dice are never touched. */
export class Voice {
  constructor(
    readonly content: Content,
    private readonly seed: string,
    private readonly told: Told,
    /** Its own lines are spoken wherever it has them. */
    private readonly theme: string | null = null,
  ) {}

  has(key: string): boolean {
    return Object.hasOwn(this.content.prose, key);
  }

  say(plainKey: string, slots: Slots = {}, count = 1): string {
    const key = this.has(`${this.theme}.${plainKey}`) ? `${this.theme}.${plainKey}` : plainKey;
    const lines = shuffled(openStream(this.seed, "voice", key), entry(this.content.prose, key));
    const used = this.told[key] ?? 0;
    this.told[key] = used + 1;
    return fill(lines[used % lines.length] ?? "", slots, count);
  }

  /** The line under a key, if there is one and it has never been said. */
  sayOnce(key: string): string | undefined {
    return this.has(key) && !this.told[key] ? this.say(key) : undefined;
  }
}
