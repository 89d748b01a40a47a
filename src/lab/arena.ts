import type { Content } from "../content/content.ts";
import type { Dice } from "../dice/stream.ts";
import { deploy, OPEN_GROUND } from "../rules/combat/deploy.ts";
import { answeredRound } from "../rules/combat/fighting-on.ts";
import { resultOf } from "../rules/combat/round.ts";
import { kindOfCondition } from "../rules/conditions/registry.ts";
import { hasSkill } from "../rules/creature/stats.ts";
import { buildArena } from "../rules/dungeon/build.ts";
import { Game, rule, type World } from "../rules/game.ts";
import { powerOf } from "../rules/magic/casting.ts";
import { confront } from "../rules/meeting/encounters.ts";
import { newGroup } from "../rules/party/groups.ts";
import { ease } from "../rules/pressure/strain.ts";
import { noMarkers } from "../rules/pressure/stress.ts";
import type { Band, Hero, Item } from "../rules/state/creatures.ts";
import type { Area } from "../rules/state/dungeon.ts";
import type { Fight } from "../rules/state/fight.ts";
import type { GameState, Group } from "../rules/state/game.ts";
import { bestOrder, readyForOrders } from "./tactics.ts";

const STUN_ROUNDS = 4;
const ROOM_SQUARES = 5;
/** A fight that goes on longer than this is counted as not won. */
const MAX_ROUNDS = 200;

/** A bare 50 ft room by torchlight, or open ground with no torch to swing. */
export type Ground = "room" | "open";

export interface Bout {
  won: boolean;
  rounds: number;
}

/** A hero, with the sheet that each fight starts from. */
interface Contender {
  hero: Hero;
  fresh: Hero;
  stock: { item: Item; count: number; charges: number | undefined }[];
  /** Has a spell, an item or a turning to use. */
  resourceful: boolean;
}

/** Puts back what was used up. The items themselves are kept, so that what they come to need not be worked out again. */
function restock({ hero, stock }: Contender): void {
  for (const { item, count, charges } of stock) {
    item.count = count;
    if (charges !== undefined) item.charges = charges;
  }
  if (hero.items.length !== stock.length) hero.items = stock.map(({ item }) => item);
}

/** Undoes all that a fight can do to a hero. Copying the whole sheet would take longer than the fight. */
function refresh(contender: Contender): void {
  const { hero, fresh } = contender;
  hero.level = fresh.level;
  hero.maxHp = fresh.maxHp;
  hero.hp = fresh.hp;
  hero.dead = false;
  hero.bleeding = false;
  hero.conditions = [];
  hero.markers = noMarkers();
  ease(hero);
  if (hero.sprung) hero.sprung = {};
  if (hero.fell) hero.fell = undefined;
  if (fresh.spells.length > 0) hero.spells = fresh.spells.map(({ id, spent }) => ({ id, spent }));
  restock(contender);
}

/** Fallen, or helpless for longer than a stun. */
const isOutOfIt = (world: World, { hp, conditions }: Hero): boolean =>
  hp <= 0 ||
  conditions.some(
    (condition) => kindOfCondition(world, condition).helpless && (condition.rounds ?? Infinity) > STUN_ROUNDS,
  );

const isResourceful = (world: World, hero: Hero): boolean =>
  hero.spells.length > 0 || hasSkill(world, hero, "turning") || hero.items.some((item) => powerOf(world, item));

/**
 * Runs fight after fight among the heroes of one state, by the rounds of a real game and with no DM. With
 * `toIncapacity`, heroes have lost as soon as all are fallen or lastingly helpless.
 */
export class Arena {
  readonly game: Game;
  readonly contenders: Contender[];
  private readonly area: Area;
  private readonly group: Group;

  constructor(
    content: Content,
    state: GameState,
    private readonly ground: Ground,
    dice: Dice,
    private readonly rules: { recording?: boolean; toIncapacity?: boolean; passive?: boolean } = {},
  ) {
    this.game = new Game(content, state, dice, rules.recording ?? false);
    // Cloned heroes all have the same shape in V8, which makes every fight faster.
    state.heroes = structuredClone(state.heroes);
    this.contenders = Object.values(state.heroes).map((hero) => ({
      hero,
      fresh: structuredClone(hero),
      stock: hero.items.map((item) => ({ item, count: item.count, charges: item.charges })),
      resourceful: !rules.passive && isResourceful(this.game, hero),
    }));
    this.area = buildArena(this.game, ROOM_SQUARES);
    this.group = newGroup([], this.area);
    this.group.at = Math.min(...this.area.squares) + Math.floor(ROOM_SQUARES / 2);
    this.group.light = ground === "room" ? rule(this.game, "light.torch") : 0;
    state.groups.push(this.group);
  }

  /** Sets fresh heroes against a band. No blow is struck yet. */
  stage(side: readonly Contender[], band: Band): Fight {
    const { game, group } = this;
    for (const contender of side) refresh(contender);
    group.heroes = side.map(({ hero }) => hero.id);
    group.frames = [];
    this.area.lighting = this.ground === "open" ? "lit" : null;
    return this.ground === "open" ? deploy(game, band, OPEN_GROUND) : confront(game, band);
  }

  fight(side: readonly Contender[], band: Band): Bout {
    const { game } = this;
    const fight = this.stage(side, band);
    const resourceful = side.filter((contender) => contender.resourceful).map(({ hero }) => hero);
    for (;;) {
      for (const hero of fight.queue.length === 0 ? readyForOrders(game, resourceful) : []) {
        const order = bestOrder(game, fight, hero);
        if (order) fight.orders[hero.id] = order;
      }
      answeredRound(game, fight);
      const result = resultOf(game, fight);
      const overcome = this.rules.toIncapacity && side.every(({ hero }) => isOutOfIt(game, hero));
      if (result || overcome || fight.round >= MAX_ROUNDS) return { won: result === "won", rounds: fight.round };
    }
  }
}
