import type { MonsterKind } from "../../content/schema/monsters.ts";
import { pickFrom } from "../../dice/stream.ts";
import { blockFor, threatOf } from "../creature/monsters.ts";
import { type Game, rule, type World } from "../game.ts";

export interface Contingent {
  kind: MonsterKind;
  count: number;
}

/** Trades some of a band for another kind, at no more threat in all. A leader comes alone. Nothing, if none would be left. */
function tradeFor(world: World, { kind, count }: Contingent, other: MonsterKind): [Contingent, Contingent] | undefined {
  const total = count * threatOf(kind);
  const alone = other.role === "leader";
  const wanted = alone ? 1 : Math.max(1, Math.floor((total * rule(world, "mixed.share")) / threatOf(other)));
  const kept = Math.floor((total - wanted * threatOf(other)) / threatOf(kind));
  if (kept < 1) return undefined;
  const joining = alone ? 1 : Math.floor((total - kept * threatOf(kind)) / threatOf(other));
  return [
    { kind, count: kept },
    { kind: other, count: joining },
  ];
}

/** A band of one kind, as it is or with some of the company that its kind keeps. */
export function withCompany(game: Game, band: Contingent, suits: (kind: MonsterKind) => boolean): Contingent[] {
  const mixes = (band.kind.company ?? [])
    .map((id) => blockFor(game, id))
    .filter((other) => other.role !== band.kind.role && suits(other))
    .map((other) => tradeFor(game, band, other))
    .filter((mix) => mix !== undefined);
  if (mixes.length === 0) return [band];
  const needed = 101 - rule(game, "mixed.chance");
  const roll = game.record("1d100", `mixed company, on ${needed} or more`);
  roll.ruling = "mixed-bands";
  return roll.total >= needed ? pickFrom(game.dice, mixes) : [band];
}
