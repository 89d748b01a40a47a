import { required } from "../../base/lists.ts";
import { noteOf, percent, plural } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import { backstabMultiple, partingAttackers } from "../../rules/combat/attack.ts";
import { hitOdds } from "../../rules/combat/attack-roll.ts";
import { foesOf, heroesIn, inReach, Moves } from "../../rules/combat/field.ts";
import { hidingCheck, wouldShoot } from "../../rules/combat/hero-turn.ts";
import { avert, giveOrder, sendTo, stare } from "../../rules/combat/orders.ts";
import { isFutile } from "../../rules/combat/standing-orders.ts";
import { turnable, turningOdds } from "../../rules/combat/turning.ts";
import { checkOdds } from "../../rules/creature/checks.ts";
import { conditionWith, hasCondition } from "../../rules/creature/conditions.ts";
import { hasSkill, moveOf, runOf } from "../../rules/creature/stats.ts";
import { type Game, openFrame, rule, type World } from "../../rules/game.ts";
import { type Square, stepsBetween, xOf, yOf } from "../../rules/geometry.ts";
import { hasFlame } from "../../rules/light.ts";
import type { Hero } from "../../rules/state/creatures.ts";
import type { Fight, Order } from "../../rules/state/fight.ts";
import type { FrameOf } from "../../rules/state/game.ts";
import { hookAmong, hookOf, traitsOf } from "../../rules/traits/registry.ts";
import type { Choice, Offer } from "../choice.ts";
import { labelOf } from "../view/creatures.ts";
import { backingOut } from "./backing-out.ts";

/** Looking away from a gaze, or back at it, takes no action. */
function* gazeOffers(world: World, fight: Fight, hero: Hero): Generator<Omit<Offer, "kind">> {
  const averted = hookAmong(world, foesOf(world, fight, hero), "averted");
  if (!averted) return;
  if (hasCondition(hero, averted)) {
    const resolve = (game: Game): void => stare(game, fight, hero, averted);
    yield { id: `order:${hero.id}:stare`, label: "Meet its gaze", note: "no penalty, but a save each round", resolve };
  } else {
    const resolve = (game: Game): void => avert(game, fight, hero, averted);
    const gist = { role: "cleanse", amount: 1 } as const;
    yield { id: `order:${hero.id}:avert`, label: "Look away", note: "safe from its gaze, at -4 to hit", gist, resolve };
  }
}

/** The orders that one hero can be given, besides spells and items. */
export function* orderOffers(world: World, fight: Fight, hero: Hero): Generator<Offer> {
  const base = { kind: "order", menu: ["Give an order", hero.name], hero: hero.id } satisfies Partial<Choice>;
  const ordering = (order: Order, details: Pick<Choice, "label"> & Partial<Choice>): Offer => {
    const id = `order:${hero.id}:${order.kind}${"target" in order ? `:${order.target}` : ""}`;
    if ("target" in order) details.target = order.target;
    return Object.assign({ id, resolve: () => giveOrder(fight, hero, order) }, base, details);
  };

  for (const foe of foesOf(world, fight, hero)) {
    const shooting = wouldShoot(world, fight, hero, foe);
    const odds = hitOdds(world, hero, foe, shooting);
    const [openly, unawares] = shooting ? ["Shoot", "Snipe at"] : ["Attack", "Backstab"];
    const label = `${backstabMultiple(world, hero, foe) > 1 ? unawares : openly} ${labelOf(world, foe)}`;
    yield ordering(
      { kind: "attack", target: foe.id },
      { label, note: isFutile(world, fight, hero, foe) ? "this weapon cannot hurt it" : percent(odds), odds },
    );
    const flammable =
      conditionWith(world, foe, "awaitsFire") || isFutile(world, fight, hero, foe) || hookOf(world, foe, "torch");
    if (flammable && hasFlame(world)) {
      const note = `${percent(hitOdds(world, hero, foe))}, 1d4 fire`;
      const gist = traitsOf(world, foe).some(({ torch }) => torch === "best") && ({ role: "harm", amount: 1 } as const);
      yield ordering(
        { kind: "torch", target: foe.id },
        { label: `Swing the torch at ${labelOf(world, foe)}`, note, ...(gist && { gist }) },
      );
    }
    if (rule(world, "oed.grappling") && inReach(hero, foe)) {
      const note = `${percent(hitOdds(world, hero, foe))}, then Strength against Strength`;
      yield ordering({ kind: "grapple", target: foe.id }, { label: `Pin ${labelOf(world, foe)}`, note });
      yield ordering({ kind: "shove", target: foe.id }, { label: `Shove ${labelOf(world, foe)} back`, note });
    }
  }
  const unpressed = foesOf(world, fight, hero).every((foe) => !inReach(hero, foe));
  if (hasSkill(world, hero, "backstab") && unpressed && !conditionWith(world, hero, "unseen")) {
    const odds = checkOdds(world, hidingCheck(world, hero));
    yield ordering(
      { kind: "hide" },
      { label: "Slip into the shadows", note: `${percent(odds)}, to backstab next round`, odds },
    );
  }
  for (const offer of gazeOffers(world, fight, hero)) yield { ...base, ...offer };
  for (const ally of heroesIn(world).filter(({ bleeding }) => bleeding)) {
    yield ordering(
      { kind: "bind", target: ally.id },
      { label: `Bind ${labelOf(world, ally)}`, note: "stops the bleeding" },
    );
  }
  const undead = turnable(world, fight, hero);
  if (undead[0]) {
    const odds = turningOdds(world, hero, undead[0]);
    const gist = { role: "disable", amount: odds * undead.length } as const;
    yield ordering({ kind: "turn" }, { label: "Turn the undead", note: `${percent(odds)}, once a fight`, odds, gist });
  }
  yield ordering({ kind: "hold" }, { label: "Hold this square", note: "strikes or shoots without moving" });
  yield {
    ...base,
    id: `order:${hero.id}:move`,
    label: "Move to a square",
    resolve: (game) => openFrame(game, { kind: "placing", hero: hero.id }),
  };
  if (fight.orders[hero.id]) {
    yield {
      ...base,
      id: `order:${hero.id}:standing`,
      label: "Back to standing orders",
      resolve: () => giveOrder(fight, hero, undefined),
    };
  }
}

function offset(from: Square, to: Square): string {
  const east = xOf(to) - xOf(from);
  const south = yOf(to) - yOf(from);
  const leg = (squares: number, ahead: string, back: string): string | false =>
    squares !== 0 && `${Math.abs(squares) * 10} ft ${squares > 0 ? ahead : back}`;
  return noteOf(leg(south, "south", "north"), leg(east, "east", "west"));
}

/** The squares a hero could be sent to. One that allies have filled means changing places with one of them. */
export function* placingOffers(world: World, fight: Fight, frame: FrameOf<"placing">): Generator<Offer> {
  const hero = entry(world.state.heroes, frame.hero);
  const from = required(hero.at, "a hero on the map");
  const moves = new Moves(world, fight, hero);
  const engaged = partingAttackers(world, fight, hero);
  for (const [to, { steps }] of moves.reached) {
    if (to === from || steps > runOf(world, hero)) continue;
    const blows = engaged.filter(({ at }) => at !== null && stepsBetween(at, to) > 1).length;
    yield {
      id: `square:${xOf(to)},${yOf(to)}`,
      kind: "square",
      label: offset(from, to),
      note: noteOf(
        steps > moveOf(world, hero) && "running",
        !moves.canStop(to) && "changes places",
        blows > 0 && plural(blows, "parting blow"),
        fight.webs.includes(to) && "webs",
      ),
      hero: hero.id,
      at: to,
      resolve: (game) => sendTo(game, fight, hero, to),
    };
  }
  yield backingOut("Cancel");
}
