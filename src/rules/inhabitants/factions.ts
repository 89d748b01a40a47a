import { collect, required, without } from "../../base/lists.ts";
import type { CreatureType } from "../../content/schema/terms.ts";
import { openStream } from "../../dice/stream.ts";
import { blockFor, canThink } from "../creature/monsters.ts";
import { isTooStrong } from "../dungeon/threat.ts";
import type { EventOf } from "../events.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { type Game, leaderOf, rule } from "../game.ts";
import { nextName } from "../meeting/acquaintances.ts";
import type { Band } from "../state/creatures.ts";
import type { Faction } from "../state/inhabitants.ts";
import { WANTS } from "../state/inhabitants.ts";

const MOST_FACTIONS = 2;
const QUARRELS = 12;
const SOCIABLE: CreatureType[] = ["humanoid", "demi-human", "fighter", "mage", "giant", "fey"];

export const factionsOf = ({ state }: World): Faction[] => state.level.factions ?? [];

export const factionOfKind = (world: World, kind: string | undefined): Faction | undefined =>
  factionsOf(world).find((faction) => faction.kind === kind);

/** The goal's guards answer to nobody else. */
export const factionOf = (world: World, band: Band): Faction | undefined =>
  band.role === "guards" ? undefined : collect(band.rolled, ({ kind }) => factionOfKind(world, kind))[0];

export const rivalOf = (world: World, faction: Faction): Faction | undefined =>
  factionsOf(world).find((other) => other !== faction);

/** A faction with no other to quarrel with quarrels with whoever holds the goal. */
export function rivalsOf(world: World, faction: Faction): string {
  const rival = rivalOf(world, faction);
  return rival ? `the ${blockFor(world, rival.kind).plural}` : "the lot at the end of your trail";
}

/** Makes a faction of each thinking kind among these, while the level has room for one. */
export function foundFactions(world: World, rolled: Band["rolled"]): void {
  const { level, setup } = world.state;
  for (const { kind: id } of rule(world, "alarm.on") ? rolled : []) {
    const kind = blockFor(world, id);
    const factions = factionsOf(world);
    if (factions.length >= MOST_FACTIONS || factionOfKind(world, id)) continue;
    if (!canThink(kind) || !SOCIABLE.includes(kind.type) || kind.onlyByName || isTooStrong(world, kind)) continue;
    // These go round by depth, so that no level has the same story as the last.
    const turn = openStream(setup.seed, "factions").pick(QUARRELS) + level.depth;
    // Only the second can be sure of rivals who can be found.
    const wants = without(WANTS, factions[0]?.want ?? "blood");
    const want = required(wants[turn % wants.length], "a want");
    const quarrel = factions[0]?.quarrel ?? turn % QUARRELS;
    level.factions = [
      ...factions,
      { kind: id, chief: nextName(world), want, quarrel, mood: "wary", known: false, tried: [] },
    ];
  }
}

export function tellOf(
  game: Game,
  faction: Faction,
  variant: EventOf<"faction">["variant"],
  hero = leaderOf(game),
): void {
  const { chief, want, quarrel } = faction;
  const [folk, rivals] = [blockFor(game, faction.kind).plural, rivalsOf(game, faction)];
  faction.known = true;
  game.emit({ type: "faction", variant, who: who(hero), folk, chief, rivals, want, quarrel, ruling: "factions" });
}

/** Those who would send a patrol. */
export const patrollersOf = (world: World): Faction[] =>
  world.state.level.feud ? [] : factionsOf(world).filter(({ mood }) => mood !== "friend");
