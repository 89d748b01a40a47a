import { counted, inWords, listed, noteOf, plural } from "../../base/words.ts";
import { entry, MAX_NESTING } from "../../content/content.ts";
import { makePuzzle } from "../../content/puzzles/make.ts";
import type { Effect, EffectOf, Option } from "../../content/schema/effects.ts";
import type { Dice } from "../../dice/stream.ts";
import { puzzleItems } from "../../export/level/key-lines.ts";
import type { KeyedMonsters, KeyedPuzzle } from "../../export/level/keyed-level.ts";
import { leaf, type Outline, outlineOf, outlineText } from "../../export/level/outline.ts";
import { newBand } from "../../rules/creature/monsters.ts";
import { muster, rollMonsters, threatBudget } from "../../rules/dungeon/threat.ts";
import { enchantLast, rollFind } from "../../rules/dungeon/treasure.ts";
import { isRerolledInPlay } from "../../rules/effects/rerolls.ts";
import type { Branching } from "../../rules/effects/rows.ts";
import { follow } from "../../rules/effects/rows.ts";
import { Game, type World } from "../../rules/game.ts";
import { countItem, kindOfItem } from "../../rules/party/items.ts";
import type { Band, Item } from "../../rules/state/creatures.ts";
import { rollName, simpleWords, targetName } from "./effect-words.ts";
import type { Mentions } from "./mentions.ts";
import { inTurn, led, runTogether, type Step } from "./steps.ts";

/** The key tells of every branch where play takes only one, so tables that lead back to themselves need a limit. */
const MOST_ROLLS_TOLD = 40;
export const NOTHING = "nothing happens";

interface Context {
  nesting: number;
  deadly: boolean;
  /** The things given by the list in hand, which a later effect may enchant. */
  loot: Item[];
}

/** Things stay things until their list is done, as an enchantment comes after what it is on. */
type Part = Step | Item;

const saying = (words: string | undefined): Step[] => (words ? [leaf(words)] : []);

/**
 * Writes up what waits for play in one place. Rolls on tables are made now, since the GM has only the key. Checks,
 * chances and damage are left to be rolled at the table.
 */
export class Scribe {
  private readonly game: Game;
  private rollsLeft = MOST_ROLLS_TOLD;

  constructor(
    { content, state }: World,
    dice: Dice,
    private readonly mentions: Mentions,
    private readonly inCorridor = false,
  ) {
    this.game = new Game(content, state, dice, false);
  }

  /** Rolls hit points for as many of a band as would meet this party in play. */
  monsters(band: Band): KeyedMonsters[] {
    muster(this.game, band, threatBudget(this.game, band));
    return [...new Set(band.monsters.map(({ kind }) => kind))].map((id) => {
      const alike = band.monsters.filter(({ kind }) => kind === id);
      const { name, plural: many } = entry(this.game.content.monsters, id);
      const note = noteOf(alike.every(({ leader }) => leader) && "leading", band.surprised && "caught unready");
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
    return { nesting: 0, deadly, loot: [] };
  }

  private steps(effects: readonly Effect[], outer: Context): Step[] {
    const parts = this.parts(effects, { ...outer, loot: [] });
    return runTogether(parts.map((part) => ("text" in part ? part : leaf(`gain ${this.item(part)}`))));
  }

  private written(effects: readonly Effect[], context: Context): string {
    const outline = inTurn(this.steps(effects, context));
    return outline ? outlineText(outline) : "";
  }

  private parts(effects: readonly Effect[], context: Context): Part[] {
    return effects.flatMap((effect) => this.part(effect, context));
  }

  private part(effect: Effect, context: Context): Part[] {
    const { game, mentions } = this;
    switch (effect.do) {
      case "if":
        if (effect.when !== "lit") return this.branch(effect, context);
        return this.cases("by the light", context, ["if lit", effect.effects], ["if dark", effect.otherwise]);
      case "roll":
      case "run":
      case "pick":
      case "repeat":
        return this.branch(effect, context);
      case "chance": {
        const chance = `a chance of ${effect.odds[0]} in ${effect.odds[1]}`;
        return this.cases(chance, context, ["if so", effect.effects], ["if not", effect.otherwise]);
      }
      case "test": {
        const tester = effect.each || effect.ability === "save" ? "" : "best hero's ";
        const roll = tester + rollName(effect.ability, -(effect.modifier ?? 0));
        return this.cases(roll, context, ["pass", effect.pass], ["fail", effect.fail]);
      }
      case "target":
        return this.steps(effect.effects, context).map((step) => ({
          ...led(`for ${targetName(effect)}`, step),
          aimed: true,
        }));
      case "stress":
        return this.cases("stress", context, ["for one hero", [{ do: "roll", table: "@stress" }]]);
      case "choose":
        return [...this.quoted(effect.prompt), this.options("choose one", effect.options, context)];
      case "feature":
        return [this.options(`there is ${effect.name.toLowerCase()}`, effect.options ?? [], context)];
      case "puzzle": {
        const puzzle = this.puzzle(effect, context);
        return [{ text: `a puzzle: "${puzzle.question}"`, items: puzzleItems(puzzle).map((item) => outlineOf(item)) }];
      }
      case "trap":
        return this.cases("a trap", { ...context, deadly: effect.deadly ?? false }, [effect.name, effect.effects]);
      case "say":
        return this.quoted(effect.key);
      case "encounter": {
        const monsters = this.monsters(newBand(rollMonsters(game, game, effect, true), "wanderers"));
        return saying(
          listed(
            monsters.map(({ count, name, hitPoints }) => `${inWords(count)} ${name} (hp ${hitPoints.join(", ")})`),
          ),
        );
      }
      case "give":
        context.loot.push(rollFind(game, game, effect));
        return context.loot.slice(-1);
      case "enchant":
        enchantLast(game, context.loot, effect.plus);
        return [];
      default:
        if (effect.do === "condition") mentions.conditions.add(effect.id);
        return saying(simpleWords(game, effect, context.deadly));
    }
  }

  private branch(effect: Branching, context: Context): Part[] {
    const { game } = this;
    if (context.nesting >= MAX_NESTING || this.rollsLeft <= 0) return [];
    this.rollsLeft -= 1;
    const effects = follow(game, game, effect, {
      holds: (circumstance) => circumstance === "in-corridor" && this.inCorridor,
      rerolls: (inner) => isRerolledInPlay(game, inner, false),
      turns: game.state,
    });
    return this.parts(effects, { ...context, nesting: context.nesting + 1 });
  }

  private quoted(key: string): Step[] {
    const line = this.mentions.prose(key);
    return saying(line && `"${line}"`);
  }

  /** Something to settle at the table, with what follows from each way it can go. */
  private cases(question: string, context: Context, ...ways: [string, Effect[] | undefined][]): Step[] {
    const items = ways.flatMap(([name, effects = []]) => {
      const outcome = inTurn(this.steps(effects, context));
      return outcome ? led(name, outcome) : [];
    });
    return items.length > 0 ? [{ text: question, items }] : [];
  }

  private options(lead: string, options: readonly Option[], context: Context): Outline {
    const items = options.map(({ label, effects }) =>
      led(label, inTurn(this.steps(effects, context)) ?? leaf(NOTHING)),
    );
    return { text: lead, items };
  }

  puzzle({ kind, pass, fail }: EffectOf<"puzzle">, context: Context = this.afresh()): KeyedPuzzle {
    const riddle = kind === "riddle" ? this.mentions.riddles++ : 0;
    const { question, answers, correct, explanation } = makePuzzle(this.game.content, kind, this.game.dice, riddle);
    const [right, wrong] = [this.written(pass, context) || NOTHING, this.written(fail, context) || NOTHING];
    return { question, choices: answers, answer: answers[correct] ?? "", explanation, right, wrong };
  }
}
