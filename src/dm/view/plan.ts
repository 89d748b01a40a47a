import { listed } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import { creatureById } from "../../rules/combat/field.ts";
import type { Threat } from "../../rules/combat/forecast.ts";
import type { Landing } from "../../rules/combat/hazards.ts";
import { landingOf } from "../../rules/combat/hazards.ts";
import { orderFor } from "../../rules/combat/orders.ts";
import { tauntingCheck } from "../../rules/combat/stances.ts";
import type { Footing } from "../../rules/combat/terrain.ts";
import { shovingOdds, shovingPost, trippingCheck } from "../../rules/combat/tricks.ts";
import { prospectOfAttack } from "../../rules/combat/weapon-play.ts";
import { checkOdds } from "../../rules/creature/checks.ts";
import { isFreeToAct } from "../../rules/creature/conditions.ts";
import type { World } from "../../rules/game.ts";
import { currentFight, heroesOf } from "../../rules/game.ts";
import type { Square } from "../../rules/geometry.ts";
import { countItem } from "../../rules/party/items.ts";
import type { Hero, Monster } from "../../rules/state/creatures.ts";
import type { Fight, Intent, Order } from "../../rules/state/fight.ts";
import { forecastFor } from "../between-rounds.ts";
import { marksIn, numbered } from "./marks.ts";

// The plan for a round, for both sides, in a few words each.

export interface IntentView {
  kind: Intent["kind"];
  /** A hero's id. */
  target: string | null;
  text: string;
  /** The same, said of several foes. */
  textOfSeveral?: string;
  /** Everyone that it would fall on. */
  victims: string[];
  odds: number | null;
  /** The mean harm that it would do. */
  harm: number;
  /** It comes last, and can be dodged or broken. */
  windUp: boolean;
  area?: Square[];
}

export interface OrderView {
  kind: Order["kind"];
  label: string;
  /** The same, with marks for names. */
  brief: string;
  target?: string;
  odds?: number;
  /** Given by the player, rather than a standing order. */
  given: boolean;
  /** Given for this round, rather than kept from an earlier one. */
  fresh: boolean;
}

function diceOf({ effects: [effect] = [], times = 1 }: Intent): string {
  if (effect?.do !== "damage") return "";
  return ` ${times === 1 ? effect.dice : /^1d\d+$/.test(effect.dice) ? times + effect.dice.slice(1) : `${times}x${effect.dice}`}`;
}

function intentWords({ intent, victims }: Threat, several = false): string {
  const verb = (one: string, many: string): string => (several ? many : one);
  const whom = listed(victims.map(({ name }) => name)) || "nobody";
  switch (intent.kind) {
    case "attack":
      return `${intent.windUp ? verb("SMASHES", "SMASH") : (intent.name ?? (intent.missile ? verb("shoots", "shoot") : verb("hits", "hit")))} ${whom}`;
    case "shove":
      return `${verb("shoves", "shove")} ${whom}`;
    case "power":
      return `${intent.windUp ? intent.name?.toUpperCase() : intent.name}${diceOf(intent)}${intent.target || intent.area ? `: ${whom}` : ""}`;
    case "advance":
      return verb("closes in", "close in");
    case "help":
      return verb("RUNS FOR HELP", "RUN FOR HELP");
    case "flee":
      return verb("flees", "flee");
    default:
      return `${intent.name ?? verb("waits", "wait")}${victims.length > 0 ? ` ${whom}` : ""}`;
  }
}

export function viewIntent(world: World, fight: Fight, monster: Monster): IntentView {
  const threat = forecastFor(world, fight).threats.find((each) => each.monster === monster);
  if (!threat)
    return { kind: "wait", target: null, text: "done this round", victims: [], odds: null, harm: 0, windUp: false };
  const { intent, victims, odds, harm } = threat;
  return {
    kind: intent.kind,
    target: victims[0]?.id ?? intent.target ?? null,
    text: intentWords(threat),
    textOfSeveral: intentWords(threat, true),
    victims: victims.map(({ id }) => id),
    odds: victims.length > 0 && odds < 1 ? odds : null,
    harm: Math.round(10 * harm) / 10,
    windUp: intent.windUp !== undefined,
    ...(intent.area && { area: intent.area }),
  };
}

/** Where a shove would send a foe, in a word or two. */
export const landingName = ({ hazard, slams }: Landing): string => hazard?.name ?? slams ?? "back";

/** An order's verb, what follows its target, and its odds. */
function orderWords(world: World, fight: Fight, hero: Hero, order: Order, foe?: Monster): [string, string?, number?] {
  if (order.kind === "cast") return [entry(world.content.spells, order.spell).name];
  if (order.kind === "use") return [countItem(world, { kind: order.item, spell: order.spell, count: 1 }).name];
  if (order.kind === "attack" && foe) {
    const { shooting, hindered, odds } = prospectOfAttack(world, fight, hero, foe);
    if (hindered) return [hindered === "drawing" ? "change weapons" : "cannot reach"];
    return [shooting ? "shoot" : "hit", "", odds];
  }
  if (order.kind === "trip" && foe) return ["trip", "", checkOdds(world, trippingCheck(world, fight, hero, foe))];
  if (order.kind === "taunt" && foe) return ["taunt", "", checkOdds(world, tauntingCheck(world, hero, foe))];
  const post = order.kind === "shove" && foe && shovingPost(world, fight, hero, foe);
  if (!foe || typeof post !== "number") return [order.kind.replace("-", " ")];
  return ["shove", ` > ${landingName(landingOf(world, fight, post, foe))}`, shovingOdds(world, fight, hero, foe)];
}

export function viewOrder(world: World, hero: Hero): OrderView | undefined {
  const fight = currentFight(world);
  if (!fight || hero.at === null || !heroesOf(world).includes(hero) || !isFreeToAct(world, hero)) return undefined;
  const order = orderFor(world, fight, hero);
  const target = "target" in order ? creatureById(world, fight, order.target) : undefined;
  const [verb, after = "", odds] = orderWords(
    world,
    fight,
    hero,
    order,
    target?.side === "monsters" ? target : undefined,
  );
  const aimed = target && target !== hero && verb !== "change weapons";
  const named = aimed && order.kind !== "cast" && order.kind !== "use";
  return {
    kind: order.kind,
    label: named ? `${verb === "hit" || verb === "shoot" ? "attack" : verb} ${numbered(target)}` : verb,
    brief: aimed ? `${verb} ${marksIn(world)(target)}${after}` : verb,
    given: order.kind === fight.orders[hero.id]?.kind,
    fresh: fight.ordered.includes(hero.id),
    ...(target && { target: target.id }),
    ...(odds !== undefined && { odds }),
  };
}

/** What standing on a square means, in a note. */
export const footingWords = ({ cover, height, water, oil, blaze, hazard }: Footing): string[] =>
  [
    blaze && "ON FIRE",
    height && "high ground",
    cover && "cover",
    water && "in water",
    oil && "oily",
    hazard && !blaze && !water && (hazard.kind === "webs" ? "webs" : `at the edge of the ${hazard.name}`),
  ].flatMap((words) => words || []);
