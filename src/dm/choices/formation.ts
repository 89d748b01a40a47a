import { without } from "../../base/lists.ts";
import { duration } from "../../base/words.ts";
import { missileWeapon } from "../../rules/combat/weapons.ts";
import { policyOf, setHabit, setPolicy, takeFormation } from "../../rules/exploring/marching.ts";
import type { World } from "../../rules/game.ts";
import { type Game, rule, standing } from "../../rules/game.ts";
import type { Habit } from "../../rules/state/creatures.ts";
import { HABITS } from "../../rules/state/creatures.ts";
import type { Formation, Policy } from "../../rules/state/game.ts";
import { FORMATIONS } from "../../rules/state/game.ts";
import type { Offer } from "../choice.ts";

const FORMATION_WORDS: Record<Formation, [label: string, note: string]> = {
  line: ["Go in together", "everyone can fight, and use the room"],
  doorway: ["Hold the doorway", "few foes can get at you, and few of you at them"],
  loose: ["Spread out", "a breath or a spell catches fewer"],
};

const HABIT_WORDS: Record<Habit | "usual", string> = {
  close: "close in",
  shoot: "shoot",
  hold: "stand fast",
  usual: "as comes naturally",
};

/** How the party goes into fights. It is set once, and kept. */
export function* formationOffers(world: World): Generator<Offer> {
  const { formation: now = "line" } = world.state;
  for (const formation of without(FORMATIONS, now)) {
    const [label, note] = FORMATION_WORDS[formation];
    const resolve = (game: Game): void => takeFormation(game, formation);
    yield {
      id: `formation:${formation}`,
      kind: "formation",
      menu: ["Marching order", "Formation"],
      label,
      note,
      resolve,
    };
  }
  for (const hero of standing(world)) {
    for (const habit of without([...HABITS, undefined], hero.habit)) {
      if (habit === "shoot" && !missileWeapon(world, hero)) continue;
      yield {
        id: `habit:${hero.id}:${habit ?? "usual"}`,
        kind: "formation",
        menu: ["Marching order", "Standing orders"],
        label: `${hero.name}: ${HABIT_WORDS[habit ?? "usual"]}`,
        hero: hero.id,
        resolve: (game) => setHabit(game, hero, habit),
      };
    }
  }
}

const DOOR_WORDS: Record<Policy["doors"], [label: string, note: string]> = {
  ask: ["Ask at every shut door", "nothing is tried unbidden"],
  quiet: ["Pick locks unasked", "at good odds, and never by force"],
  any: ["Force doors unasked too", "at good odds, while the level is quiet"],
};

/** What the party does at doors without being told. */
export function* policyOffers(world: World): Generator<Offer> {
  const { listen, doors } = policyOf(world);
  const base = { kind: "policy", menu: ["Marching order", "At doors"] } satisfies Partial<Offer>;
  yield {
    ...base,
    id: `policy:${listen ? "hurry" : "listen"}`,
    label: listen ? "Stop listening at doors" : "Listen at closed doors",
    note: `${listen ? "saves" : "takes"} ${duration(rule(world, "time.listen"))} a door`,
    resolve: (game) => setPolicy(game, { listen: !listen }),
  };
  for (const other of without(["ask", "quiet", "any"] as const, doors)) {
    const [label, note] = DOOR_WORDS[other];
    yield { ...base, id: `policy:${other}`, label, note, resolve: (game) => setPolicy(game, { doors: other }) };
  }
}
