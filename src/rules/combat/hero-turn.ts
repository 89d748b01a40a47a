import { entry } from "../../content/content.ts";
import { kindOfCondition } from "../conditions/registry.ts";
import { compulsionOn, isFreeToAct, isHelpless } from "../creature/conditions.ts";
import { bind, letGo } from "../creature/harm.ts";
import { runOf } from "../creature/stats.ts";
import { who } from "../events.ts";
import { currentArea, type Game, rule } from "../game.ts";
import { spellOf } from "../magic/spellbook.ts";
import { drop, pickUp } from "../party/backpacks.ts";
import { putOn } from "../party/equipment.ts";
import { carried, kindOfItem } from "../party/items.ts";
import type { Hero, Monster } from "../state/creatures.ts";
import type { Fight, Order, OrderOf } from "../state/fight.ts";
import { heroStrikes } from "./attack.ts";
import { creatureById, Moves, takePlaceAgainst } from "./field.ts";
import { slipAway } from "./hiding.ts";
import { approach, stepOf, withdraw } from "./moving.ts";
import { orderFor } from "./orders.ts";
import { hurlAt, setAlight, topple } from "./props.ts";
import { castOrdered, useOrdered } from "./spell-orders.ts";
import { isStance, takeStance } from "./stances.ts";
import { foeInTheOpen, standingOrder } from "./standing-orders.ts";
import { shove, stunt, trip } from "./tricks.ts";
import { turnUndead } from "./turning.ts";
import { attack, attackFromHere, rainBlows } from "./weapon-play.ts";
import { torchWeapon } from "./weapons.ts";
import { wrestle } from "./wrestling.ts";

type Obeying<Kind extends Order["kind"]> = (game: Game, fight: Fight, hero: Hero, order: OrderOf<Kind>) => void;

/** An order that is aimed at a foe. If it returns false the chance has passed, and standing orders take over. */
const atFoe =
  <Aimed extends Order & { target: string }>(
    act: (game: Game, fight: Fight, hero: Hero, foe: Monster, order: Aimed) => unknown,
  ) =>
  (game: Game, fight: Fight, hero: Hero, order: Aimed): void => {
    const foe = creatureById(game, fight, order.target);
    if (foe?.side !== "monsters" || act(game, fight, hero, foe, order) === false)
      followStandingOrders(game, fight, hero);
  };

/** A stance that was ordered in the middle of a round is taken up late. */
function standAndStrike(game: Game, fight: Fight, hero: Hero, order: Order): void {
  if (fight.stances[hero.id]?.kind !== order.kind) takeStance(game, fight, hero, order);
  if (order.kind === "fall-back" || !isFreeToAct(game, hero)) return;
  attackFromHere(game, fight, hero, "target" in order ? creatureById(game, fight, order.target) : undefined);
}

/** Taking up a weapon is the whole action, even one that is picked up to be used. */
function wield(game: Game, fight: Fight, hero: Hero, { item: kind }: OrderOf<"wield">): void {
  const item = carried(hero, kind);
  const { weapon, name } = kindOfItem(game, { kind });
  if (!item) return;
  if (item.equipped) game.emit({ type: "action", variant: "draws", who: who(hero), weapon: name, ruling: "drawing" });
  else putOn(game, hero, item);
  fight.inHand[hero.id] = weapon?.missile ? "missile" : "melee";
}

const ORDERS: { [Kind in Order["kind"]]: Obeying<Kind> } = {
  attack: atFoe(attack),
  torch: atFoe((game, fight, hero, foe) => {
    if (approach(game, fight, hero, foe)) heroStrikes(game, hero, foe, torchWeapon(game));
  }),
  grapple: atFoe((game, fight, hero, foe) => {
    if (approach(game, fight, hero, foe)) wrestle(game, hero, foe, "grapple");
  }),
  shove: atFoe(shove),
  trip: atFoe(trip),
  stunt: atFoe(stunt),
  throw: atFoe(hurlAt),
  topple: atFoe(topple),
  burn: atFoe(setAlight),
  hold: standAndStrike,
  guard: standAndStrike,
  taunt: standAndStrike,
  "fall-back": standAndStrike,
  hide: slipAway,
  turn: turnUndead,
  use: useOrdered,
  wield,
  cast(game, fight, hero, order) {
    if (spellOf(game, order.spell).innate) castOrdered(game, fight, hero, order);
    else fight.casting.push(hero.id);
  },
  bind(game, fight, hero, { target }) {
    const friend = entry(game.state.heroes, target);
    if (!approach(game, fight, hero, friend)) return;
    bind(friend);
    game.emit({ type: "action", variant: "binds", who: who(hero), target: who(friend), ruling: "falling" });
  },
  move(game, fight, hero, { to }) {
    if (new Moves(game, fight, hero).stepsTo(to) <= runOf(game, hero)) withdraw(game, fight, hero, to);
    else game.emit({ type: "action", variant: "blocked", who: who(hero) });
  },
  take(game, _fight, hero, order) {
    const item = currentArea(game).floor.find(({ kind }) => kind === order.item);
    if (item) pickUp(game, hero, item);
  },
  drop(game, _fight, hero, order) {
    const item = hero.items.find(({ kind, equipped }) => kind === order.item && !equipped);
    if (item) drop(game, hero, item);
  },
};

function obey(game: Game, fight: Fight, hero: Hero, order: Order): void {
  if (rule(game, "oed.grappling") && order.kind !== "grapple")
    for (const foe of fight.band.monsters) letGo(game, hero, foe);
  const step = isStance(order) ? undefined : stepOf(game, fight, hero);
  if (step === undefined) delete fight.steps[hero.id];
  else if (!withdraw(game, fight, hero, step)) return;
  (ORDERS[order.kind] as Obeying<Order["kind"]>)(game, fight, hero, order);
}

export function followStandingOrders(game: Game, fight: Fight, hero: Hero): void {
  if (!fight.open) {
    obey(game, fight, hero, standingOrder(game, fight, hero));
    return;
  }
  const foe = foeInTheOpen(game, fight, hero);
  if (!foe) return;
  takePlaceAgainst(fight, foe);
  rainBlows(game, hero, foe, false);
}

export function heroTurn(game: Game, fight: Fight, hero: Hero): void {
  if (rule(game, "oed.grappling") && !isFreeToAct(game, hero))
    for (const foe of fight.band.monsters) letGo(game, hero, foe);
  if (isHelpless(game, hero) || hero.at === null) return;
  const compulsion = compulsionOn(game, hero);
  if (compulsion) kindOfCondition(game, compulsion).heroTurn?.(game, fight, hero, compulsion);
  else if (!fight.open || fight.orders[hero.id]) obey(game, fight, hero, orderFor(game, fight, hero));
  else followStandingOrders(game, fight, hero);
}
