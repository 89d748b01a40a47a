import { InputError } from "../base/input-error.ts";
import { best, required, sum } from "../base/lists.ts";
import { plural, signed } from "../base/words.ts";
import { type Content, inRanges, MAX_NESTING } from "../content/content.ts";
import { walkEffects } from "../content/effect-tree.ts";
import type { Effect } from "../content/schema/effects.ts";
import type { Row, Table } from "../content/schema/tables.ts";
import { distribution } from "../dice/odds.ts";
import type { Dice } from "../dice/stream.ts";
import type { Setting } from "../rules/effects/hooks.ts";
import { expandLabel, LABEL_LIMITS } from "../rules/effects/plain-labels.ts";
import { verbOf } from "../rules/effects/registry.ts";
import type { World } from "../rules/game.ts";
import { newState } from "../rules/new-state.ts";
import { Roller } from "../rules/roller.ts";
import type { Setup } from "../rules/state/game.ts";
import type { Roll } from "../rules/state/roll.ts";

/** A roll, and how many rolls deep it was called for. */
type Link = Omit<Roll, "secret"> & { nesting: number };

interface TableRoll {
  total: number;
  /** The row's label, with any rolls inside it made. */
  label: string;
  rolls: Link[];
}

const FINENESS = 2 ** 30;

/** Rolls a table, and then all that its row calls for, as the DM would before the party has chosen anything. */
export class ChainRoller {
  private readonly world: World;
  private readonly roller: Roller;
  private readonly setting: Setting;
  private links: Link[] = [];
  private followed = 0;

  constructor(content: Content, setup: Setup, dice: Dice) {
    this.world = { content, state: newState(content, setup) };
    this.roller = new Roller(dice);
    this.setting = {
      holds: (circumstance) => circumstance !== "in-corridor",
      rerolls: () => false,
      turns: this.world.state,
    };
  }

  private keep(nesting: number): void {
    for (const { secret: _, ...roll } of this.roller.takeRolls()) this.links.push({ ...roll, nesting });
  }

  private run(effects: readonly Effect[]): void {
    walkEffects(effects, 1, (effect, nesting, into) => {
      if (nesting > MAX_NESTING || ++this.followed > LABEL_LIMITS.rolls) return;
      const before = this.links.length;
      const { follow, rollAhead } = verbOf(effect);
      const next = (follow ?? rollAhead)?.(this.world, this.roller, effect, this.setting) ?? [];
      this.keep(nesting);
      into(next, nesting + Number(this.links.length > before));
    });
  }

  /** A total with a bonus lands on the nearest row. With rows that are `spent`, it is rolled until it lands on another. */
  private land(table: Table, bonus: number, spent?: Set<Row>): [Row, number] {
    if (bonus === 0 && !spent) {
      const row = required(this.roller.rollOn(table), "a row");
      return [row, this.roller.rolls.at(-1)?.total ?? row.from];
    }
    const rowAt = (total: number): Row =>
      required(
        best(table.rows, ({ from, to }) => -Math.max(0, from - total, total - to)),
        "a row",
      );
    const open = [...distribution(table.dice)].filter(
      ([total]) => !inRanges(table.gaps, total + bonus) && !spent?.has(rowAt(total + bonus)),
    );
    if (open.length === 0)
      throw new InputError(
        `${table.name} has only ${plural(spent?.size ?? 0, "row")} that can come up. Ask for fewer, or allow repeats.`,
      );
    // One draw among the totals that are left has the same odds as rolling again until one comes.
    let drawn = (this.roller.dice.pick(FINENESS) / FINENESS) * sum(open, ([, chance]) => chance);
    const [total = 0] =
      open.find(([, chance]) => {
        drawn -= chance;
        return drawn < 0;
      }) ??
      open.at(-1) ??
      [];
    const row = rowAt(total + bonus);
    spent?.add(row);
    this.roller.rolls.push({
      dice: table.dice,
      total,
      purpose: table.name,
      table: table.id,
      label: row.label,
      by: "dm",
      for: "table",
    });
    return [row, total + bonus];
  }

  roll(table: Table, bonus = 0, spent?: Set<Row>): TableRoll {
    this.links = [];
    this.followed = 0;
    const [row, total] = this.land(table, bonus, spent);
    this.keep(0);
    const { text, cut } = expandLabel(this.world.content, this.roller, row.label, (nesting) => this.keep(nesting + 1));
    if (cut) {
      throw new InputError(
        `${table.id} kept calling for more rolls. One result takes at most ${LABEL_LIMITS.rolls}, nested ${MAX_NESTING} deep.`,
      );
    }
    this.run(row.effects);
    return { total, label: text, rolls: this.links };
  }
}

/** The result, and beneath it each roll that it led to, indented under the one that called for it. */
export function chainLines({ dice }: Table, { total, label, rolls }: TableRoll, bonus = 0): string[] {
  const further = rolls.filter(({ nesting }) => nesting > 0);
  return [
    `${dice}${bonus === 0 ? "" : signed(bonus)} = ${total}: ${label}`,
    ...further.map(
      (roll) =>
        `${"  ".repeat(roll.nesting)}${roll.dice} = ${roll.total}  ${roll.purpose}${roll.label ? `: ${roll.label}` : ""}`,
    ),
  ];
}
