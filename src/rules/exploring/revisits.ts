import { pickFrom } from "../../dice/stream.ts";
import { newBand } from "../creature/monsters.ts";
import { exitsOf } from "../dungeon/routes.ts";
import { candidatesFor, rollMonsters } from "../dungeon/threat.ts";
import type { Aftermath } from "../events.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { activeGroup, currentArea, DAY, type Game, heroesOf, leaderOf, queueEffects, rule } from "../game.ts";
import { lowerAlarm } from "../inhabitants/alarm.ts";
import { passTime } from "../party/clock.ts";
import { spend, stockOf } from "../party/items.ts";
import type { Band } from "../state/creatures.ts";
import type { Area, Trap } from "../state/dungeon.ts";
import type { Thing } from "../state/things.ts";
import { undoBarrier } from "../things/barriers.ts";
import { isLeft, leaveAs, thingsIn } from "../things/things.ts";

const SCAVENGERS = ["carrion", "vermin"];

const bodiesIn = (area: Area): Thing[] =>
  thingsIn(area).filter((thing) => thing.kind === "house/slain" && !isLeft(thing, "burnt"));

const sprungTrapIn = (area: Area): Trap | undefined =>
  area.traps.find(({ state, exit }) => state === "spent" && exit === null);

/** What a room would bring on a party that came back to it unluckily, going by how it was left. */
function aftermathOf(world: World, area: Area): Aftermath | undefined {
  if (area.safe) return "safe";
  if (!rule(world, "revisit.history")) return undefined;
  if (exitsOf(world.state.level, area).some(({ barrier }) => barrier)) return "barrier";
  if (area.robbed) return "kin";
  if (bodiesIn(area).length > 0) return "scavengers";
  return sprungTrapIn(area) && "trap";
}

function send(game: Game, area: Area, monster: string | undefined, sent: Band["sent"]): void {
  const rolled = rollMonsters(game, game, { do: "encounter", ...(monster && { monster }) }, true);
  const leavesAt = game.state.clock + rule(game, "wandering.linger");
  if (rolled.length > 0)
    area.bands.push({ ...newBand(rolled, "lair"), sent, leavesAt, ...(sent === "kin" && { hostile: true }) });
}

const AFTERMATHS: Record<Aftermath, (game: Game, area: Area) => void> = {
  safe(_, area) {
    delete area.safe;
  },
  // Whatever broke in made enough noise about it to be met on the party's terms.
  barrier(game, area) {
    for (const exit of exitsOf(game.state.level, area)) undoBarrier(game, exit);
    activeGroup(game).ready = true;
    queueEffects(game, [{ do: "wanderers", certain: true }]);
  },
  kin(game, area) {
    send(game, area, area.robbed, "kin");
    delete area.robbed;
  },
  scavengers(game, area) {
    const kinds = candidatesFor(game, { do: "encounter" }).filter(({ sign }) => SCAVENGERS.includes(sign));
    send(game, area, kinds.length > 0 ? pickFrom(game.dice, kinds).id : undefined, "scavengers");
    for (const body of bodiesIn(area)) leaveAs(body, "gone");
  },
  trap(_, area) {
    const trap = sprungTrapIn(area);
    if (trap) Object.assign(trap, { state: "hidden", trigger: "floor" } satisfies Partial<Trap>);
  },
};

/** d66's check for a room come back to, which is likelier once a day has passed. */
export function revisitCheck(game: Game, area: Area): void {
  const longAgo = game.state.clock - (area.leftAt ?? 0) >= DAY;
  const encounter = game.chance(
    longAgo ? [rule(game, area.hall ? "revisit.hall" : "revisit.late"), 6] : [rule(game, "revisit.soon"), 10],
    "revisit check",
  );
  const cause = encounter ? aftermathOf(game, area) : undefined;
  game.emit({
    type: "revisit-check",
    encounter,
    place: area.name.toLowerCase(),
    memory: area.memory,
    ...(cause && { cause }),
    ruling: "revisits",
  });
  if (cause) AFTERMATHS[cause](game, area);
  else if (encounter) queueEffects(game, [{ do: "wanderers", certain: true }]);
}

export const canMakeSafe = (world: World, area: Area): boolean =>
  rule(world, "revisit.history") &&
  area.kind === "room" &&
  !area.safe &&
  area.bands.length === 0 &&
  stockOf(heroesOf(world), "house/spike") > 0;

/** The bodies are hidden and the doors wedged, so that the room tells no tales. */
export function makeSafe(game: Game): void {
  const area = currentArea(game);
  const bodies = bodiesIn(area);
  spend(heroesOf(game), "house/spike", 1);
  area.safe = true;
  delete area.robbed;
  for (const body of bodies) leaveAs(body, "gone");
  game.emit({ type: "precaution", variant: "secured", who: who(leaderOf(game)), ruling: "safe-rooms" });
  if (bodies.length > 0) lowerAlarm(game, 1);
  passTime(game, rule(game, "time.careful"));
}
