import { sum } from "../base/lists.ts";
import { type Content, entry } from "../content/content.ts";
import { MAX_LEVEL } from "../content/ruleset.ts";
import type { MonsterKind } from "../content/schema/monsters.ts";
import { type Dice, openStream } from "../dice/stream.ts";
import { createMonster, newBand } from "../rules/creature/monsters.ts";
import { Arena } from "./arena.ts";
import { standardHeroes } from "./standard-heroes.ts";

const MOST_A_SIDE = 256;
/** At each level: fights to find the neighbourhood of an even match, then fights that count. */
const FIGHTS = { settling: 20, counted: 180 };
/** Each fight moves the numbers by this share of themselves, and by at least one. */
const STRIDE = { settling: 0.25, counted: 0.06 };

/** A rung of 0 is one against one. Each rung up adds a hero, and each rung down a monster. */
const heroesAt = (rung: number): number => 1 + Math.max(0, rung);
const monstersAt = (rung: number): number => 1 + Math.max(0, -rung);
const ratioAt = (rung: number): number => heroesAt(rung) / monstersAt(rung);
const rungOf = (ratio: number): number => Math.round(ratio >= 1 ? ratio - 1 : 1 - 1 / ratio);

/** Measures Equivalent Hit Dice by fights on open ground. It reads a block's rules, and never its `ehd`. */
export class ThreatGauge {
  private readonly arenas: Arena[];
  private dice: Dice;

  constructor(
    private readonly content: Content,
    private readonly seed: string,
  ) {
    this.dice = openStream(seed, "threat");
    const dice: Dice = { die: (sides) => this.dice.die(sides), pick: (count) => this.dice.pick(count) };
    this.arenas = Array.from({ length: MAX_LEVEL }, (_, index) => {
      const world = standardHeroes(content, seed, index + 1);
      return new Arena(world.content, world.state, "open", dice, { toIncapacity: true });
    });
  }

  private heroesWin(arena: Arena, kind: MonsterKind, rung: number): boolean {
    const first = this.dice.pick(arena.contenders.length - heroesAt(rung) + 1);
    const band = newBand([], "lair");
    for (let left = monstersAt(rung); left > 0; left--) band.monsters.push(createMonster(arena.game, kind));
    return arena.fight(arena.contenders.slice(first, first + heroesAt(rung)), band).won;
  }

  /**
   * Heroes to a monster in an even match. The heroes' side shrinks after each win and grows after each loss, so the
   * numbers hover where half the fights are won, and their mean falls between two whole numbers where it should.
   */
  private evenMatch(arena: Arena, kind: MonsterKind, guess: number): number {
    let rung = rungOf(guess);
    let total = 0;
    for (let fought = -FIGHTS.settling; fought < FIGHTS.counted; fought++) {
      if (fought >= 0) total += rung;
      const stride = Math.max(1, Math.round(Math.abs(rung) * (fought < 0 ? STRIDE.settling : STRIDE.counted)));
      rung += this.heroesWin(arena, kind, rung) ? -stride : stride;
      rung = Math.max(1 - MOST_A_SIDE, Math.min(MOST_A_SIDE - 1, rung));
    }
    return ratioAt(total / FIGHTS.counted);
  }

  /** The harmonic mean, over levels 1 to 12, of the hero levels that match one monster. Each monster has its own dice. */
  measure(id: string): number {
    const kind = entry(this.content.monsters, id);
    this.dice = openStream(this.seed, "threat", id);
    let ratio = 1;
    const heroLevels = this.arenas.map((arena, index) => {
      ratio = this.evenMatch(arena, kind, (ratio * Math.max(1, index)) / (index + 1));
      return ratio * (index + 1);
    });
    return Math.round((10 * heroLevels.length) / sum(heroLevels, (levels) => 1 / levels)) / 10;
  }
}
