import { entry } from "../../content/content.ts";
import type { Effect } from "../../content/schema/effects.ts";
import { shuffled } from "../../dice/stream.ts";
import { newBand } from "../creature/monsters.ts";
import { placeDice } from "../dungeon/build.ts";
import { planPlace } from "../dungeon/planner.ts";
import { areaBehind, exitsOf, isImpassable, isShut, unexploredFrom } from "../dungeon/routes.ts";
import { rollMonsters } from "../dungeon/threat.ts";
import { breach } from "../dungeon/way-on.ts";
import { who } from "../events.ts";
import { exitName } from "../exploring/doorways.ts";
import { type Game, leaderOf, rule } from "../game.ts";
import { factionsOf, foundFactions } from "../inhabitants/factions.ts";
import { bandOfKind } from "../inhabitants/rousing.ts";
import { drawFind } from "../party/finds.ts";
import { heroWithMatterHere, settleMatter } from "../party/marks.ts";
import { Roller } from "../roller.ts";
import type { Area, Exit, Level } from "../state/dungeon.ts";
import type { Faction } from "../state/inhabitants.ts";
import { PULLS, type Pull } from "../state/trail.ts";
import { trailOf } from "./leads.ts";

/** Rooms along the trail before side branches begin to call, so that a newcomer meets one thing at a time. */
const FIRST_PULL = 3;
const HOARD: Effect[] = [{ do: "roll", table: "classic/o" }];
const HOUSEHOLD = 0.75;

/** The untried exits that a pull could run through. One that joins some other way might never get anywhere new. */
const branchesFrom = (level: Level, area: Area): Exit[] =>
  unexploredFrom(level, area).filter((exit) => !exit.pull && areaBehind(level, exit)?.exits[0] === exit.id);

/** The faction whose den it would be. A level that has rolled no thinking monsters yet rolls some now. */
function tenantsFor(game: Game, area: Area): Faction | undefined {
  if (factionsOf(game).length === 0)
    foundFactions(
      game,
      rollMonsters(
        game,
        new Roller(placeDice(game, `${area.path} faction`)),
        { do: "encounter", type: "humanoid" },
        false,
      ),
    );
  return factionsOf(game).findLast(({ mood }) => mood !== "leaderless");
}

/** The pull that a side branch here would have, if any. Each comes once on a level. */
function pullFor(game: Game, area: Area): Pull | undefined {
  const { pulls } = trailOf(game.state.level);
  const dice = placeDice(game, `${area.path} pull`);
  const unused = shuffled(dice, PULLS).filter(
    (pull) => pull !== "shortcut" && pull !== "matter" && !pulls.includes(pull),
  );
  if (heroWithMatterHere(game) && !pulls.includes("matter")) unused.unshift("matter");
  return dice.pick(6) < rule(game, "trail.pulls")
    ? unused.find((each) => each !== "den" || tenantsFor(game, area))
    : undefined;
}

/** Says what the hoard holds, so that the detour can be weighed. */
function advertise(game: Game, area: Area, side: Exit): void {
  const item = drawFind(game, area);
  if (!item) return;
  trailOf(game.state.level).hoard = item;
  const { name, about = "" } = entry(game.content.items, item);
  game.emit({ type: "temptation", way: exitName(side), name, about, ruling: "pulls" });
}

/** May give a way that the trail does not take a pull of its own. A level that is late with its hoard cuts a door for it. */
export function temptAside(game: Game, area: Area, way: Exit): void {
  const { level } = game.state;
  const { walked, pulls } = trailOf(level);
  if (walked < FIRST_PULL) return;
  const overdue = area.kind === "room" && walked >= rule(game, "trail.hoard") && !pulls.includes("hoard");
  const side =
    branchesFrom(level, area).find((exit) => exit !== way && !isImpassable(exit)) ??
    (overdue && rule(game, "dungeon.way-on") ? breach(game, { do: "breach", name: "hatch", to: "room" }) : undefined);
  const pull = side && (overdue ? "hoard" : pullFor(game, area));
  if (!side || !pull) return;
  side.pull = pull;
  pulls.push(pull);
  if (pull === "hoard") advertise(game, area, side);
}

function stock(game: Game, area: Area): void {
  area.loot.push(...planPlace(game, game.rollerFor(`${area.path} hoard`), HOARD, false).loot);
}

/** A pull runs on through corridors to the first room, or to where the branch ends, and is made good there. */
export function keepPromise(game: Game, area: Area): void {
  const { level } = game.state;
  const pull = exitsOf(level, area).find(({ to, pull }) => to === area.id && pull)?.pull;
  if (!pull || pull === "shortcut") return;
  const onward = branchesFrom(level, area).find((exit) => !isShut(exit) && exit.id !== level.trail?.exit);
  if (onward && (area.kind === "corridor" || (pull === "den" && area.bands.length > 0))) {
    onward.pull = pull;
    return;
  }
  if (pull === "matter") {
    const hero = heroWithMatterHere(game);
    if (hero) settleMatter(game, hero);
    return;
  }
  const find = pull === "hoard" && (level.trail?.hoard ?? drawFind(game, area));
  if (find) area.loot.push({ kind: find, count: 1 });
  const faction = pull === "den" ? tenantsFor(game, area) : undefined;
  if (faction) {
    const rolled = bandOfKind(game, faction.kind, HOUSEHOLD);
    area.bands.push({ ...newBand(rolled, "lair"), den: true, chief: faction.chief, speaks: true });
  }
  if (pull === "refuge") area.safe = true;
  else stock(game, area);
  game.emit({ type: "pull", variant: pull, who: who(leaderOf(game)), place: area.name.toLowerCase(), ruling: "pulls" });
}
