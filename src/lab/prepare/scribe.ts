import { counted, inWords, listed, noteOf, plural } from "../../base/words.ts";
import { entry, MAX_NESTING } from "../../content/content.ts";
import { walkEffects } from "../../content/effect-tree.ts";
import { makePuzzle } from "../../content/puzzles/make.ts";
import type { Effect, EffectOf } from "../../content/schema/effects.ts";
import type { Dice } from "../../dice/stream.ts";
import { puzzleItems } from "../../export/level/key-lines.ts";
import type { KeyedMonsters, KeyedPuzzle } from "../../export/level/keyed-level.ts";
import { leaf, outlineOf, outlineText } from "../../export/level/outline.ts";
import { muster, threatBudget } from "../../rules/dungeon/threat.ts";
import type { KeyPassage, Setting } from "../../rules/effects/hooks.ts";
import { followAhead, verbOf } from "../../rules/effects/registry.ts";
import { isRerolledInPlay } from "../../rules/effects/rerolls.ts";
import { Game, type World } from "../../rules/game.ts";
import { countItem, kindOfItem } from "../../rules/party/items.ts";
import type { Band, Item } from "../../rules/state/creatures.ts";
import type { Mentions } from "./mentions.ts";
import { inTurn, led, runTogether, type Step } from "./steps.ts";

/** The key tells of every branch where play takes only one, so tables that lead back to themselves need a limit. */
const MOST_ROLLS_TOLD = 40;
export const NOTHING = "nothing happens";

interface Context {
  nesting: number;
  deadly: boolean;
}

/** Things stay things until their list is done, as an enchantment comes after what it is on. */
type Part = Step | Item;

/**
 * Writes up what waits for play in one place. Rolls on tables are made now, since the GM has only the key. Checks,
 * chances and damage are left to be rolled at the table.
 */
export class Scribe {
  private readonly game: Game;
  private readonly setting: Setting;
  private rollsLeft = MOST_ROLLS_TOLD;

  constructor(
    { content, state }: World,
    dice: Dice,
    private readonly mentions: Mentions,
    inCorridor = false,
  ) {
    this.game = new Game(content, state, dice, false);
    this.setting = {
      holds: (circumstance) => circumstance === "in-corridor" && inCorridor,
      rerolls: (inner) => isRerolledInPlay(this.game, inner, false),
      turns: state,
    };
  }

  /** Rolls hit points for as many of a band as would meet this party in play. */
  monsters(band: Band): KeyedMonsters[] {
    muster(this.game, band, threatBudget(this.game, band));
    return [...new Set(band.monsters.map(({ kind }) => kind))].map((id) => {
      const alike = band.monsters.filter(({ kind }) => kind === id);
      const { name, plural: many } = entry(this.game.content.monsters, id);
      const note = noteOf(
        alike.every(({ leader }) => leader) && "leading",
        band.surprised && "caught unready",
        band.hostile && "attacking",
        band.ambush && "in ambush",
      );
      this.mentions.monsters.add(id);
      const hitPoints = alike.map(({ maxHp }) => maxHp);
      return { id, name: alike.length === 1 ? name : many, count: alike.length, hitPoints, note: note || null };
    });
  }

  /** A thing by its true name, with what it does if it is magic. */
  item({ untried: _, ...item }: Item): string {
    const { kind, cursed, power, grants, about } = kindOfItem(this.game, item);
    const thing = countItem(this.game, item);
    const note = noteOf(
      cursed && "cursed",
      item.charges !== undefined && plural(item.charges, "charge"),
      (power ?? grants) !== undefined &&
        about?.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase()).replace(/\.$/, ""),
    );
    const name = kind === "gold" && item.count > 1 ? `${item.count} ${thing.plural}` : counted(thing);
    return note ? `${name} (${note})` : name;
  }

  /** Empty if the effects come to nothing. */
  tell(effects: readonly Effect[], deadly = false): string {
    return this.written(effects, this.afresh(deadly));
  }

  private afresh(deadly = false): Context {
    this.rollsLeft = MOST_ROLLS_TOLD;
    return { nesting: 0, deadly };
  }

  private steps(effects: readonly Effect[], outer: Context): Step[] {
    const { game } = this;
    const [parts, loot]: [Part[], Item[]] = [[], []];
    walkEffects(effects, outer, (effect, context, into) => {
      const { key, toTheTable } = verbOf(effect);
      const follow = toTheTable ? undefined : followAhead(effect);
      if (!follow) key?.(this.passage(parts, loot, context), effect);
      else if (context.nesting < MAX_NESTING && this.rollsLeft-- > 0)
        into(follow(game, game, effect, this.setting), { ...context, nesting: context.nesting + 1 });
    });
    return runTogether(parts.map((part) => ("text" in part ? part : leaf(`gain ${this.item(part)}`))));
  }

  private written(effects: readonly Effect[], context: Context): string {
    const outline = inTurn(this.steps(effects, context));
    return outline ? outlineText(outline) : "";
  }

  private passage(parts: Part[], loot: Item[], context: Context): KeyPassage {
    const { game, mentions } = this;
    const say = (words: string | undefined): void => {
      if (words) parts.push(leaf(words));
    };
    return {
      game,
      loot,
      say,
      deadly: context.deadly,
      give(item) {
        loot.push(item);
        parts.push(item);
      },
      quote(key) {
        const line = mentions.prose(key);
        say(line && `"${line}"`);
      },
      explain: (condition) => mentions.conditions.add(condition),
      muster: (band) =>
        listed(
          this.monsters(band).map(
            ({ count, name, hitPoints }) => `${inWords(count)} ${name} (hp ${hitPoints.join(", ")})`,
          ),
        ),
      cases: (text, ways, deadly = context.deadly) => {
        const items = ways.flatMap(([name, effects = []]) => {
          const outcome = inTurn(this.steps(effects, { ...context, deadly }));
          return outcome ? led(name, outcome) : [];
        });
        if (items.length > 0) parts.push({ text, items });
      },
      options: (text, options) => {
        const items = options.map(({ label, effects }) =>
          led(label, inTurn(this.steps(effects, context)) ?? leaf(NOTHING)),
        );
        parts.push({ text, items });
      },
      aimedAt: (whom, effects) =>
        parts.push(...this.steps(effects, context).map((step) => ({ ...led(`for ${whom}`, step), aimed: true }))),
      puzzle: (effect) => {
        const puzzle = this.puzzle(effect, context);
        parts.push({
          text: `a puzzle: "${puzzle.question}"`,
          items: puzzleItems(puzzle).map((item) => outlineOf(item)),
        });
      },
    };
  }

  puzzle({ kind, pass, fail }: EffectOf<"puzzle">, context: Context = this.afresh()): KeyedPuzzle {
    const riddle = kind === "riddle" ? this.mentions.riddles++ : 0;
    const { question, answers, correct, explanation } = makePuzzle(this.game.content, kind, this.game.dice, riddle);
    const [right, wrong] = [this.written(pass, context) || NOTHING, this.written(fail, context) || NOTHING];
    return { question, choices: answers, answer: answers[correct] ?? "", explanation, right, wrong };
  }
}
