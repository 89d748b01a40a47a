import { best, collect, without } from "../../base/lists.ts";
import { isEnglish } from "../../base/word-forms.ts";
import { capitalised, listed, percent } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import { ABILITIES } from "../../content/schema/terms.ts";
import { awaitingOrders } from "../../rules/combat/fighting-on.ts";
import { giveOrder } from "../../rules/combat/orders.ts";
import { canThrow, hasClearThrow, propsIn, WEBS } from "../../rules/combat/props.ts";
import { stuntCheck } from "../../rules/combat/tricks.ts";
import { ABILITY_NAMES, checkOdds } from "../../rules/creature/checks.ts";
import { survivors } from "../../rules/creature/monsters.ts";
import type { World } from "../../rules/game.ts";
import { activeGroup, rule } from "../../rules/game.ts";
import type { Hero, Monster } from "../../rules/state/creatures.ts";
import type { Fight, OrderOf } from "../../rules/state/fight.ts";
import type { Subject } from "../../rules/things/subject.ts";
import { PEBBLE } from "../../rules/things/subject.ts";
import { forecastFor } from "../between-rounds.ts";
import type { Manoeuvre, Offer } from "../choice.ts";
import { Ordering } from "../choices/orders/ordering.ts";
import { throwOffer } from "../choices/orders/tricks.ts";
import { numbered } from "../view/marks.ts";
import { isSayable } from "./attempts.ts";
import { foesNamed } from "./foes-named.ts";
import type { Hearing } from "./hearing.ts";
import { namesWebs } from "./lexicon.ts";
import { subjectsNamed } from "./naming.ts";
import type { Proposal } from "./proposal.ts";
import { listedProposal, puzzled } from "./proposal.ts";
import { abilityMeant } from "./purposes.ts";

// A sentence in a fight is an order: for a hero, with a verb, at a foe, a friend or a thing.

/** The verbs of orders that each sense of a word may mean, the likeliest first. */
const VERBS_MEANT: Record<string, Manoeuvre["verb"][]> = {
  "order.trip": ["trip"],
  "order.taunt": ["taunt"],
  "order.guard": ["guard"],
  "order.fall-back": ["fall-back"],
  "order.bind": ["bind"],
  "order.wield": ["wield"],
  "order.turn": ["turn"],
  "order.hold": ["door", "hold"],
  "verb.topple": ["topple", "trip"],
  "verb.push": ["topple", "shove"],
  "order.shove": ["topple", "shove"],
  "verb.throw": ["throw"],
  "verb.break": ["throw", "topple"],
  "verb.pour": ["throw", "topple"],
  "verb.burn": ["burn", "torch"],
  "verb.light": ["burn"],
  "verb.block": ["door"],
  "verb.take": ["take"],
  "verb.drop": ["drop"],
  "verb.climb": ["attack"],
  "verb.hide": ["hide", "attack"],
  "order.attack": ["attack"],
};
/** These are meant only by a sentence that names their thing. */
const WITH_A_THING: Manoeuvre["verb"][] = ["topple", "burn"];

function orderProposal(world: World, offer: Offer): Proposal {
  const { name } = entry(world.state.heroes, offer.hero ?? "");
  return { ...listedProposal(world, { ...offer, menu: [name, name] }), verb: offer.move?.verb ?? "order" };
}

/** Any loose thing can be thrown, though a menu lists only the best. */
function throwsOf(world: World, fight: Fight, heroes: readonly Hero[], prop: Subject): Offer[] {
  return heroes.flatMap((hero) => {
    const ordering = new Ordering(world, fight, hero, forecastFor(world, fight));
    return ordering.foes
      .filter((foe) => hasClearThrow(world, fight, hero, foe))
      .map((foe) => throwOffer(ordering, prop, foe));
  });
}

type Stunt = Pick<OrderOf<"stunt">, "ability" | "words" | "armed">;

/** An idea that fits no order. Its id holds the player's words, so that it can be ruled on again. */
function stuntOffer(world: World, fight: Fight, hero: Hero, foe: Monster, { ability, words, armed }: Stunt): Offer {
  const odds = checkOdds(world, stuntCheck(world, hero, ability, foe));
  return {
    id: `order:${hero.id}:${armed ? "armed-stunt" : "stunt"}:${foe.id}:${ability}:${words}`,
    kind: "order",
    label: `"${words}"`,
    note: `${ABILITY_NAMES[ability]} check, ${percent(odds)}. ${capitalised(numbered(foe))} ${armed ? `takes ${rule(world, "orders.stunt")} and ` : ""}loses an action. Once a fight`,
    odds,
    hero: hero.id,
    target: foe.id,
    move: { verb: "stunt", leaves: "reeling" },
    resolve: () => giveOrder(fight, hero, { kind: "stunt", target: foe.id, ability, words, armed }),
  };
}

/** The order that an id stands for, if it is one that only a sentence can give. */
export function unlistedOrder(world: World, id: string): Offer | undefined {
  const [way, heroId, verb, foeId, detail, ...rest] = id.split(":");
  const fight = activeGroup(world).frames.at(-1);
  if (way !== "order" || fight?.kind !== "fight") return undefined;
  const hero = awaitingOrders(world, fight).find((each) => each.id === heroId);
  const foe = survivors(fight.band).find((each) => each.id === foeId && each.at !== null);
  if (!hero || !foe) return undefined;
  const prop = [...propsIn(world), PEBBLE].find((each) => each.id === detail && canThrow(each));
  if (verb === "throw" && prop) return throwsOf(world, fight, [hero], prop).find((offer) => offer.id === id);
  const [ability, words] = [ABILITIES.find((each) => each === detail), rest.join(":")];
  const armed = verb === "armed-stunt" && propsIn(world).length > 0;
  const allowed = (armed || verb === "stunt") && ability && isSayable(words) && !fight.stunts.includes(hero.id);
  return allowed ? stuntOffer(world, fight, hero, foe, { ability, words, armed }) : undefined;
}

/** The order that a sentence gives, if its verb is one that orders have. It goes to whoever was named, or is best at it. */
export function orderMeant(hearing: Hearing, fight: Fight): Proposal | undefined {
  const { world, offers, tokens, named, hero } = hearing;
  const everyone = hearing.says("order.everyone") && !hero;
  const foes = foesNamed(hearing, survivors(fight.band)).map(({ id }) => id);
  const said = Object.entries(VERBS_MEANT).flatMap(([sense, meant]) => (hearing.says(sense) ? meant : []));
  // Whatever is done to a friend, with no foe in the sentence, is meant as help.
  const helping = foes.length === 0 && fight.round > 0 && named[0]?.hero !== undefined && named[0].hero !== hero;
  const verbs: Manoeuvre["verb"][] = helping ? [...said.filter((verb) => verb === "bind"), "guard"] : said;
  const friends = collect(tokens, (token) => hearing.heroBy(token))
    .filter((each) => each !== hero)
    .map(({ id }) => id);
  const toAll = collect(everyone ? verbs : [], (verb) =>
    offers.find(({ id, target }) => id.startsWith(`order:all:${verb}`) && (!target || foes.includes(target))),
  );
  if (toAll[0]) return { ...listedProposal(world, { ...toAll[0], menu: [] }), verb: "order" };
  const webs = namesWebs(tokens) ? { id: WEBS, name: WEBS } : undefined;
  const thing = [...named, ...(subjectsNamed(propsIn(world), tokens)[0] ?? [])].find(({ thing }) => thing);
  const prop = (fight.webs.length > 0 && webs) || thing;
  const thrown = thing && canThrow(thing) ? throwsOf(world, fight, awaitingOrders(world, fight), thing) : [];
  const fits = ({ hero: whose, target, move, id }: Offer): boolean => {
    const aims = move?.verb === "guard" || move?.verb === "bind" ? friends : foes;
    const needsThing =
      WITH_A_THING.includes(move?.verb ?? "hold") || (move?.verb === "throw" && (prop || !hearing.says("verb.throw")));
    const wanted = move?.verb !== "door" || hearing.says("order.door");
    return (
      wanted &&
      (!hero || whose === hero.id) &&
      (!target || aims.length === 0 || aims.includes(target)) &&
      (!needsThing || id.endsWith(`:${prop?.id}`))
    );
  };
  const promise = ({ label, odds = 1, move }: Offer): number =>
    (prop && label.includes(prop.name) ? 100 : 0) + odds * (1 + (move?.damage ?? 0)) - (move?.parting ?? 0);
  const [meant] = collect(verbs, (verb) =>
    best(
      [...thrown, ...offers].filter(
        (offer) =>
          offer.move?.verb === verb && fits(offer) && (verb !== "attack" || !thing || offer.label.includes(thing.name)),
      ),
      promise,
    ),
  );
  if (meant) return orderProposal(world, meant);
  // With a thing to hand, what no order covers is left for a stunt.
  return verbs.length > 0 && fight.round > 0 && !thing
    ? {
        ...puzzled(
          `${hero?.name ?? "Nobody"} ${hero ? "cannot" : "can"} do that from here this round. ${ordersInWords(offers, hero)}`,
        ),
        understood: true,
      }
    : undefined;
}

function ordersInWords(offers: readonly Offer[], hero: Hero | undefined): string {
  const verbs = collect(offers, ({ move, hero: whose }) =>
    !hero || whose === hero.id ? move?.verb.replace("-", " ") : undefined,
  );
  return `The orders open are: ${listed(without([...new Set(verbs)], "door"))}.`;
}

/** Anything else that is said once blows are falling is a stunt, aimed at the foe named or the most dangerous. */
export function stuntMeant(hearing: Hearing, fight: Fight): Proposal {
  const { world, offers, words, tokens, hero } = hearing;
  const foes = survivors(fight.band).filter(({ at }) => at !== null);
  const foe = foesNamed(hearing, foes)[0] ?? best(forecastFor(world, fight).threats, ({ harm }) => harm)?.monster;
  const armed = subjectsNamed(propsIn(world), tokens).length > 0;
  const ability = abilityMeant(hearing) ?? (armed ? "str" : "dex");
  const able = awaitingOrders(world, fight).filter(
    (each) => (!hero || each === hero) && !fight.stunts.includes(each.id),
  );
  const doer = foe && best(able, (each) => checkOdds(world, stuntCheck(world, each, ability, foe)));
  if (!tokens.some(({ text }) => text.length > 2 && isEnglish(text)) || hearing.says("loosely.impossible"))
    return puzzled(`The DM can make nothing of that in a fight. ${ordersInWords(offers, hero)}`);
  if (!foe || !doer) return puzzled(`There is no room for another stunt. ${ordersInWords(offers, hero)}`);
  return orderProposal(world, stuntOffer(world, fight, doer, foe, { ability, words, armed }));
}
