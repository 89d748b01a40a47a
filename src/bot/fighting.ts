import type { Choice } from "../dm/dm.ts";
import type { Situation } from "./situation.ts";
import { Tactician } from "./tactics.ts";

/** Dangers below which a fight is not worth avoiding, or not worth a spell. */
const TRIFLING = 0.25;
/** A fight that has gone on this many rounds is one that the party cannot finish. */
const STALEMATE = 30;
const SERIOUS = 0.55;
const BETTER_THAN_A_SWORD = 10;
const CROWD = 3;

/** The threat of a foe that a spell would put out of the fight. In an area, the weakest are the ones that it surely takes. */
function threatRemoved({ view }: Situation, { target, area }: Choice): number {
  const caught = view.foes.filter(({ id, at }) => id === target || (at !== null && area?.includes(at)));
  return caught.length === 0 ? 1 : Math.max(1, Math.min(...caught.map(({ ehd }) => ehd)));
}

/** A spell that only disables takes foes first, so in a crowd it seldom gets as far as a friend. */
function endangersFriends({ view }: Situation, { catches, area, gist }: Choice): boolean {
  const crowd = view.foes.filter(({ at }) => at !== null && area?.includes(at)).length;
  return catches !== undefined && (gist?.role !== "disable" || crowd < CROWD);
}

/** What a spell, item or turning is worth now, in points of damage. */
function worthOf(now: Situation, choice: Choice): number | undefined {
  const { gist, hero, target, kind } = choice;
  const { danger, guards, round } = now.view;
  const actor = now.hero(hero);
  if (!gist || !actor || actor.order?.fresh || endangersFriends(now, choice)) return undefined;
  const claimed = now.group.some(({ order }) => order?.fresh && order.target === target && order.kind !== "attack");
  const pressing = guards || danger >= SERIOUS;
  const frontLine = now.group.indexOf(actor) < 2;
  switch (gist.role) {
    case "heal": {
      const patient = now.hero(target);
      if (!patient || claimed || patient.conditions.includes("diseased")) return undefined;
      if (patient.hp <= 0) return pressing || patient.hp <= -5 ? 8 : undefined;
      return pressing && patient.hp <= Math.max(3, patient.maxHp / 4) && gist.amount >= 4
        ? Math.max(4, gist.amount / 2)
        : undefined;
    }
    case "disable":
      if (kind === "order") return gist.amount * 5;
      return pressing && !claimed ? gist.amount * 3 * threatRemoved(now, choice) : undefined;
    case "harm":
      if (kind === "order") return 3 + gist.amount;
      return pressing && (!frontLine || gist.amount >= BETTER_THAN_A_SWORD) ? gist.amount : undefined;
    case "boost":
      return guards && round === 0 && (kind === "cast" || frontLine) ? 1 + gist.amount : undefined;
    case "cleanse":
      return gist.amount * (kind === "order" ? 50 : 6);
    case "daylight":
    case "unveil":
      return pressing || gist.amount >= BETTER_THAN_A_SWORD ? gist.amount : undefined;
    default:
      return undefined;
  }
}

/** Restad's room is used against him, and the fallen get up only when the fight is being lost. */
function gambit(now: Situation): Choice | undefined {
  const upright = now.group.filter(({ hp }) => hp > 0).length;
  const losing = 2 * upright <= now.group.length && now.view.danger >= 1;
  return now.best(({ kind, id, odds = 1 }) =>
    kind === "gambit" && id !== "terms" && odds >= 0.4 && (losing || !id.startsWith("last-stand")) ? odds : undefined,
  );
}

/** Gives the next worthwhile order, or else plays the round. */
function giveBattle(now: Situation): Choice | undefined {
  const order = now.best((choice) => worthOf(now, choice), 3);
  return gambit(now) ?? order ?? new Tactician(now).nextOrder() ?? now.first("fight");
}

export function faceMonsters(now: Situation): Choice | undefined {
  const { danger, guards, rematch, openWays, quest } = now.view;
  if (guards && now.homeward && now.first("retreat")) return now.first("retreat");
  if (now.group.some(({ order }) => order?.fresh) || danger < TRIFLING) return giveBattle(now);

  const parley = now.best(({ kind, odds }) =>
    kind === "talk" || kind === "bribe" || kind === "threaten" || kind === "sneak"
      ? (odds ?? 0) - (kind === "sneak" && !guards ? 0.1 : 0)
      : undefined,
  );
  const odds = parley?.odds ?? 0;
  const canGoRound = !guards && !rematch && openWays > 0 && quest.stage === "seeking" && now.view.groups.length === 1;
  if (canGoRound && danger >= SERIOUS && odds < 0.7 && now.first("retreat")) return now.first("retreat");
  const lure = now.first("lure");
  if (danger >= SERIOUS && (lure?.odds ?? 0) >= Math.max(0.6, odds + 0.1)) return lure;
  return odds >= 0.3 ? parley : giveBattle(now);
}

export function fight(now: Situation): Choice | undefined {
  const { danger, minutesUnderground } = now.view;
  const flee = now.best(({ kind, odds }) => (kind === "retreat" ? odds : undefined), -1);
  if (flee?.id === "break-off" && (danger >= SERIOUS || now.view.round >= STALEMATE)) return flee;
  // With no flame to swing, there is no hurting them.
  if (flee && now.view.place.dark && now.view.foes.every(({ needsMagic }) => needsMagic)) return flee;
  if (flee && now.view.round >= STALEMATE) return flee;
  // Running only helps a party that can recover and come back, which it cannot do for ever.
  const losing = danger > 1.8 && now.health < 0.4 && now.hasMeal && minutesUnderground < 3 * 1440;
  const rested = !now.view.rematch || now.view.round >= 3;
  return losing && rested && flee && !flee.note?.includes("dies") ? flee : giveBattle(now);
}
