import { layStair } from "../../dungeon/laying.ts";

// Verbs that shape a place. Most mean something only while it is being built.

import type { EffectOf } from "../../../content/schema/effects.ts";
import type { PlannedExit } from "../../dungeon/plan.ts";
import { breach } from "../../dungeon/way-on.ts";
import { who } from "../../events.ts";
import { pointOutStair } from "../../exploring/entering.ts";
import { currentArea } from "../../game.ts";
import { defineVerb } from "../registry.ts";

const BARE_OPENING: EffectOf<"door"> = { do: "door", kind: "opening", state: "open", beyond: [] };

const FEET_PER_SQUARE = 10;

const MOST_EXITS = 40;
const LONGEST_CORRIDOR = 100;

defineVerb("shape", {
  tooLate: "built",
  plan({ plan }, { form, size }) {
    plan.room = { form: form ?? plan.room?.form ?? "room", size: size ?? plan.room?.size ?? [3, 3] };
  },
});

defineVerb("corridor", {
  tooLate: "built",
  plan({ plan, roller }, { length = 0, feet, width, turns = [], course, veers }) {
    if (plan.measuring) {
      const size = {
        ...(feet && { feet: roller.roll(feet, "shaft's length in feet") }),
        ...(width && { width: roller.roll(width, "shaft's width in feet") }),
      };
      for (const stair of plan.stairs) if (stair.kind === "shaft") Object.assign(stair, size);
      return;
    }
    plan.corridor ??= { length: 0, width: FEET_PER_SQUARE, turns: [], course };
    const { corridor } = plan;
    corridor.length += length + (feet ? Math.ceil(roller.roll(feet, "length in feet") / FEET_PER_SQUARE) : 0);
    corridor.length = Math.max(0, Math.min(corridor.length, LONGEST_CORRIDOR));
    corridor.turns.push(...turns.slice(0, LONGEST_CORRIDOR));
    corridor.course ??= course;
    corridor.veers ??= veers;
    if (width) corridor.width = roller.roll(width, "width in feet");
  },
});

defineVerb("place", {
  plan({ plan }, effect) {
    plan.place ??= effect;
  },
});

defineVerb("dead-end", {
  plan({ plan }) {
    plan.deadEnd = true;
    plan.exits.length = 0;
  },
});

defineVerb("way-in", {
  tooLate: "built",
  plan({ plan }, effect) {
    plan.wayIn = effect;
  },
});

defineVerb("breach", {
  tooLate: "passing",
  run({ game, subject }, effect) {
    const exit = breach(game, effect);
    if (!effect.secret) game.emit({ type: "note", key: exit ? "breach.opens" : "breach.blind", who: who(subject) });
  },
  stake: "boon",
  key: ({ say }, { name, to, secret }) => say(`a ${secret ? "secret " : ""}way to a new ${to} (${name})`),
});

defineVerb("exit", {
  tooLate: "built",
  plan(planning, { walls, door, beyond }) {
    const { exits, deadEnd } = planning.plan;
    if (deadEnd) return;
    for (const wall of walls.slice(0, MOST_EXITS - exits.length)) {
      const exit: PlannedExit = { wall, door: BARE_OPENING, traps: [], opening: [] };
      planning.hangDoor(exit, door);
      exits.push({ ...exit, door: { ...exit.door, beyond: beyond ?? exit.door.beyond } });
    }
  },
  // What lies behind it is another place, with rolls of its own.
  rollAhead: (_world, _roller, { door }) => door,
});

defineVerb("door", {
  tooLate: "built",
  planOnDoor(planning, effect, exit) {
    exit.door = effect;
    if (effect.secret) planning.conceal();
  },
});

defineVerb("stairs", {
  tooLate: "passing",
  plan({ plan }, { to, kind = "stairs", measured }) {
    plan.stairs.push({ to, kind, landing: "room" });
    if (measured) plan.measuring = true;
  },
  run({ game }, { to, kind = "stairs" }) {
    const area = currentArea(game);
    if (area.stairs.some((other) => other.to === to)) return;
    const stair = layStair(game, { to, kind, landing: "passage" }, area.heart);
    area.stairs.push(stair);
    pointOutStair(game, stair);
  },
  key: ({ say }, { to, kind = "stairs" }) => say(`a way ${to === "surface" ? "to the surface" : to} opens (${kind})`),
});

defineVerb("landing", {
  plan({ plan }, effect) {
    for (const stair of plan.stairs) stair.landing = effect.in;
  },
});
