import { required } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import { blockFor, newBand, threatOf } from "../creature/monsters.ts";
import { layFeature, layStair } from "../dungeon/laying.ts";
import { exitsOf, roomsEntered } from "../dungeon/routes.ts";
import { expectedStrength } from "../dungeon/threat.ts";
import type { World } from "../game.ts";
import { rule } from "../game.ts";
import { hideFind } from "../party/finds.ts";
import { isPrize } from "../party/items.ts";
import type { Terms } from "../state/campaign.ts";
import type { Band } from "../state/creatures.ts";
import type { Area } from "../state/dungeon.ts";
import { questOf, SHRINE } from "./quest.ts";

/** Heroes gain little after this many depths. */
const ARC = 5;

const riskOf = (world: World, terms: Terms | undefined): number =>
  1 + rule(world, "terms.risk") * (terms === "rich" ? 1 : terms === "modest" ? -1 : 0);

/** Who holds the quest's goal. They are sized to the party that set out, and not to how it has fared. */
export function guardsOf(world: World): Band["rolled"] {
  const quest = questOf(world);
  const budget =
    expectedStrength(world, world.state.quest.depth) *
    rule(world, "threat.guards") *
    riskOf(world, world.state.quest.terms) *
    (1 + rule(world, "threat.deeper") * Math.min(ARC, world.state.quest.depth - 1));
  const kinds = quest.guards.map((id) => blockFor(world, id));
  const escort = required(kinds.at(-1), "a guard");
  // Nothing stands in for a chief who has a name.
  const named = quest.kind === "slay" || quest.kind === "parley";
  const chief = kinds.find((kind) => named || threatOf(kind) <= budget * rule(world, "threat.chief")) ?? escort;
  const count = chief.onlyByName
    ? 1
    : Math.max(1, Math.floor((budget * rule(world, "threat.chief")) / threatOf(chief)));
  const left = quest.finale ? budget * rule(world, "threat.retinue") : budget - count * threatOf(chief);
  const escorts = chief === escort ? 0 : Math.floor(left / threatOf(escort));
  return [{ kind: chief.id, count }, ...(escorts > 0 ? [{ kind: escort.id, count: escorts }] : [])];
}

export function raiseShrine(world: World, area: Area): void {
  for (const effect of entry(world.content.procedures, SHRINE)) {
    if (effect.do === "feature") area.features.push(layFeature(effect, area.squares[0] ?? area.heart));
  }
}

/** Puts into the goal's room whatever the quest needs to find there. */
export function furnishGoal(world: World, area: Area): void {
  const { kind, room, prize, person } = questOf(world);
  const guards = newBand(guardsOf(world), "guards");
  area.name = room.name;
  area.scene = null;
  area.bands = [guards];
  const { quest, level } = world.state;
  if (quest.find) area.loot.push({ kind: quest.find, count: 1 });
  // A prepared level has no landmark to hang the scales by.
  else if (level.prepared || !rule(world, "finds.scales")) hideFind(world, area);
  if (prize) area.loot.push({ kind: prize, count: 1 });
  if (kind === "slay" || kind === "parley") guards.chief = person;
  if (kind === "parley") Object.assign(guards, { yields: true, speaks: true } satisfies Partial<Band>);
  if (kind === "cleanse") raiseShrine(world, area);
  if (kind === "escape")
    area.stairs.push(layStair(world, { to: "surface", kind: "stairs", landing: "room" }, area.heart));
}

/** Makes way for a new quest on a level that has been explored before. Its goal will lie some rooms further on. */
export function clearOldGoal(world: World): void {
  const { level } = world.state;
  delete level.prepared;
  const walked = level.trail?.walked ?? roomsEntered(level);
  if (walked > 0) level.quota = Math.max(level.quota, walked + rule(world, "rooms.new-goal"));
  for (const area of Object.values(level.areas)) {
    area.features = area.features.filter(({ id }) => id !== SHRINE);
    for (const pile of ["loot", "floor"] as const) area[pile] = area[pile].filter((item) => !isPrize(world, item));
    if (!area.goal) continue;
    area.goal = false;
    area.bands = area.bands.filter(({ role }) => role !== "guards");
    for (const door of exitsOf(level, area)) if (door.clue === "goal" || door.clue === "stairs") door.clue = "room";
  }
}
