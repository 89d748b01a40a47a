import { collect, sum } from "../base/lists.ts";
import type { Choice, ChoiceKind, HeroView, View } from "../dm/dm.ts";

/** The view and the choices, with the questions that the built-in player keeps asking of them. */
export class Situation {
  /** The group being played, in marching order. */
  readonly group: HeroView[];

  constructor(
    readonly view: View,
    readonly choices: readonly Choice[],
    private readonly blindSpot?: "aimless" | "heedless",
  ) {
    this.group = collect(view.groups[view.active] ?? [], (id) =>
      view.heroes.find((hero) => hero.id === id && !hero.dead),
    );
  }

  /** It ignores stress, noise and splits. */
  get heedless(): boolean {
    return this.blindSpot === "heedless";
  }

  /** It takes exits at random. */
  get aimless(): boolean {
    return this.blindSpot === "aimless";
  }

  named(id: string): Choice | undefined {
    return this.choices.find((choice) => choice.id === id);
  }

  first(kind: ChoiceKind): Choice | undefined {
    return this.choices.find((choice) => choice.kind === kind);
  }

  /** The choice that scores highest, if any scores above `floor`. */
  best(score: (choice: Choice) => number | undefined, floor = 0): Choice | undefined {
    let found: Choice | undefined;
    let highest = floor;
    for (const choice of this.choices) {
      const value = score(choice) ?? -Infinity;
      if (value > highest) [found, highest] = [choice, value];
    }
    return found;
  }

  hero(id: string | undefined): HeroView | undefined {
    return this.group.find((hero) => hero.id === id);
  }

  /** The share of its hit points that the group has. */
  get health(): number {
    return sum(this.group, ({ hp }) => Math.max(0, hp)) / sum(this.group, ({ maxHp }) => maxHp);
  }

  /** The share of its spells that the group has cast. */
  get spellsSpent(): number {
    const spells = this.group.flatMap((hero) => hero.spells);
    return spells.filter(({ spent }) => spent).length / Math.max(1, spells.length);
  }

  /** Nothing is left to do but get home. */
  get homeward(): boolean {
    const { quest, depth } = this.view;
    return !["seeking", "near"].includes(quest.stage) || depth !== quest.depth;
  }

  get hasMeal(): boolean {
    return this.view.rations >= this.group.length;
  }
}
