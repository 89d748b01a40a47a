import { sum } from "../../base/lists.ts";
import type { World } from "../game.ts";
import { rule } from "../game.ts";
import type { Creature } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";
import { kindOf } from "../traits/registry.ts";
import { inReach } from "./field.ts";
import { captainOf, isSteadied, roleOf } from "./roles.ts";
import { footingAt } from "./terrain.ts";

/** Something that bears on an attack roll, by name. */
export type Edge = [name: string, amount: number];

function groundEdges(world: World, fight: Fight, attacker: Creature, target: Creature, missile: boolean): Edge[] {
  const [here, there] = [footingAt(world, fight, attacker.at), footingAt(world, fight, target.at)];
  const kind = attacker.side === "monsters" ? kindOf(world, attacker) : undefined;
  const edges: Edge[] = [];
  if (missile && there.cover) edges.push(["cover", rule(world, "ground.cover")]);
  if (here.height && !there.height && !kind?.large) edges.push(["high ground", rule(world, "ground.height")]);
  if (there.height && !here.height && !missile && !kind?.large && !kind?.fly)
    edges.push(["low ground", -rule(world, "ground.height")]);
  if (here.water && !kind?.fly) edges.push(["water", rule(world, "ground.water") * (kind?.swim ? -1 : 1)]);
  return edges;
}

/** What the ground, a stance and a band's way of fighting do to one attack. */
export function edgesOf(world: World, fight: Fight, attacker: Creature, target: Creature, missile: boolean): Edge[] {
  const edges = groundEdges(world, fight, attacker, target, missile);
  if (attacker.side === "party" && target.side === "monsters") {
    const friend = world.state.heroes[attacker.bond ?? ""];
    if (attacker.grudge === target.kind) edges.push(["a grudge", rule(world, "marks.grudge")]);
    if (friend && friend.hp > 0 && inReach(attacker, friend)) edges.push(["a bond", rule(world, "marks.bond")]);
  }
  if (attacker.side === "party" || target.side === "monsters") return edges;
  if (fight.stances[target.id]?.kind === "fall-back") edges.push(["falling back", rule(world, "orders.fall-back")]);
  if (fight.stances[target.id]?.kind === "guard") edges.push(["on guard", rule(world, "orders.guard")]);
  if (!missile && roleOf(world, attacker).surrounds) {
    const mates = sum(fight.band.monsters, (mate) => Number(mate !== attacker && inReach(mate, target)));
    if (mates > 0) edges.push(["pack", Math.min(mates, rule(world, "foes.pack"))]);
  }
  if (attacker !== captainOf(world, fight.band) && isSteadied(world, fight.band))
    edges.push(["led", rule(world, "foes.led")]);
  return edges.filter(([, amount]) => amount !== 0);
}
