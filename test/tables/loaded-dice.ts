import { openStream } from "../../src/dice/stream.ts";
import { Roller } from "../../src/rules/roller.ts";

/** Totals that add little or nothing, for the tables that are not being tried. They keep a row's own work in view. */
const QUIET = {
  "classic/b": 7,
  "classic/d": 1,
  "classic/e": 9,
  "classic/f": 10,
  "classic/h": 3,
  "classic/i": 17,
  "classic/k": 1,
  "classic/l": 13,
  "classic/o": 7,
  "swords/captive": 6,
  "swords/chest": 5,
  "swords/debris": 2,
  "swords/door": 16,
  "swords/exits": 5,
  "swords/furniture": 8,
  "swords/length": 3,
  "swords/passage": 20,
  "swords/pit": 1,
  "swords/room": 17,
  "swords/room-shape": 1,
  "swords/room-size": 1,
  "swords/stress": 1,
  "swords/thing": 6,
  "swords/trap": 2,
  "swords/treasure": 3,
  "swords/trigger": 2,
  "swords/width": 3,
  "d66/bodies": 1,
  "d66/cell": 3,
  "d66/cupboard": 2,
  "d66/doors": 1,
  "d66/extra": 4,
  "d66/mushrooms": 4,
  "d66/pit": 1,
  "d66/rooms": 53,
  "d66/study": 3,
  "d66/temple": 6,
};

function facesFor({ dice }, total) {
  if (dice === "d66") return [Math.floor(total / 10), total % 10];
  return dice === "1d8+1d12" ? [Math.max(1, total - 12), total - Math.max(1, total - 12)] : [total];
}

/**
 * Dice for one way of playing a row. `faces` is low, high or seeded; `turn` says which of several picks is taken;
 * `lucky` passes or fails every check and save, though the `clumsy` fail at Dexterity;
 * `wild` leaves all but the forced rolls to the seed.
 */
export function loadedDice(seed, { faces, turn, lucky, clumsy, wild }, forced) {
  const stream = openStream(seed);
  const dice = {
    lucky,
    clumsy,
    wild,
    stream,
    /** The totals still to be forced, by table. Each is used once. */
    forced,
    /** Faces that come up before any others. */
    next: [],
    onTable: false,
    /** Each table rolled, with the row that stood and whether it was the forced one. */
    log: [],
    pick: (count) => (faces ? turn % count : stream.pick(count)),
    die: (sides) => dice.next.shift() ?? (faces && !dice.onTable ? { low: 1, high: sides }[faces] : stream.die(sides)),
  };
  return dice;
}

/** A die does not know what it is rolled for, so for the length of `run` the roller tells it. */
export function withDice(dice, run) {
  const { record, rollOn } = Roller.prototype;
  Roller.prototype.record = function (notation, purpose) {
    if (this.dice === dice && !dice.onTable) {
      if (dice.clumsy && /Dexterity check/.test(purpose)) dice.next = [20];
      else if (notation === "1d20" && dice.lucky !== undefined)
        dice.next = [/'s save/.test(purpose) === dice.lucky ? 20 : 1];
      else if (/wandering/i.test(purpose) && !dice.wild) dice.next = [1];
    }
    return record.call(this, notation, purpose);
  };
  Roller.prototype.rollOn = function (table, allowed) {
    const own = this.dice;
    const forced = dice.forced[table.id];
    const total = forced ?? (dice.wild ? undefined : QUIET[table.id]);
    dice.forced = { ...dice.forced, [table.id]: undefined };
    Object.assign(dice, { onTable: true, next: total ? facesFor(table, total) : [] });
    this.dice = dice;
    const row = rollOn.call(this, table, allowed);
    this.dice = own;
    Object.assign(dice, { onTable: false, next: [] });
    // The neighbouring places have dice of their own, and are no part of the row.
    if (own === dice || forced) dice.log.push({ table: table.id, row, forced: forced !== undefined });
    return row;
  };
  try {
    return run();
  } finally {
    Object.assign(Roller.prototype, { record, rollOn });
  }
}
