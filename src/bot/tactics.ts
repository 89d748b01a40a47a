import { sum } from "../base/lists.ts";
import { remembered } from "../base/remembered.ts";
import type { Choice, FoeView, HeroView, Manoeuvre } from "../dm/dm.ts";
import type { Situation } from "./situation.ts";

// How the built-in player gives orders. It weighs each by the odds and intents that the screen shows, in points of harm.

/** A hero's fall is worth this much more than the hit points lost. */
const FALL = 14;
/** The side that goes second cannot stop the blows that were shown for this round. */
const IN_TIME = 0.5;
/** About what a hero does to the foes in a round, and what one of their blows does. */
const [HARM_A_ROUND, A_BLOW] = [2, 4.5];
const PARTING_BLOW = 2.2;
const HELP_FETCHED = 8;
/** What it is worth to keep out of the way of a friend's spell. */
const WAITING = 6;
/** An order must beat the standing one by this much to be worth giving. */
const MARGIN = 0.15;
const SHARE_LEFT = { unhurt: 1, hurt: 0.7, "badly hurt": 0.3 };

const hitPointsOf = ({ hitDice, wounds }: FoeView): number =>
  Math.max(1, (hitDice === "1/2" ? 2.5 : 4.2 * Number.parseInt(hitDice, 10)) * SHARE_LEFT[wounds]);

/** How much worse than its hit points a blow is, for the chance that it fells this hero. */
const frailtyOf = ({ hp }: HeroView): number => 1 + (FALL / A_BLOW) * Math.min(0.8, (3 / hp) ** 1.5);

const isOutOfIt = ({ intent, conditions }: FoeView): boolean =>
  intent?.kind === "flee" ||
  (intent?.kind === "wait" && conditions.some((name) => name !== "reeling" && name !== "prone"));

export class Tactician {
  /** About how many more rounds a foe would go on doing harm, and how much worse than its hit points that harm is. */
  private readonly roundsLeft: number;
  private readonly frailty: number;

  constructor(private readonly now: Situation) {
    const up = now.group.filter(({ hp }) => hp > 0);
    const toBeDone = sum(now.view.foes, (foe) => (isOutOfIt(foe) ? 0 : hitPointsOf(foe)));
    this.roundsLeft = Math.min(6, 1 + (0.7 * toBeDone) / (HARM_A_ROUND * up.length));
    this.frailty = sum(up, frailtyOf) / up.length;
  }

  private foe(id: string | undefined): FoeView | undefined {
    return this.now.view.foes.find((foe) => foe.id === id);
  }

  /** What it shows for this round: its harm, and its share of the risk that a hero falls. */
  private readonly threatNow = remembered(({ intent }: FoeView): number => {
    if (!intent) return 0;
    if (intent.kind === "help") return HELP_FETCHED;
    const risk = sum(intent.victims, (id) => {
      const all = sum(this.now.view.foes, (other) => (other.intent?.victims.includes(id) ? other.intent.harm : 0));
      return all > 0 ? ((this.now.hero(id)?.risk ?? 0) * intent.harm) / all : 0;
    });
    return intent.harm + FALL * risk + (intent.kind === "power" && intent.harm === 0 ? 3 * intent.victims.length : 0);
  });

  /** What it will do in a usual round, by its hit dice. */
  private threatLater(foe: FoeView): number {
    return isOutOfIt(foe) ? 0.3 : this.frailty * (0.6 + Math.max(0.5, foe.ehd) * (foe.leads ? 1.5 : 1));
  }

  private worthOfStopping(foe: FoeView): number {
    return this.threatNow(foe) * (foe.intent?.windUp ? 1 : IN_TIME);
  }

  /** The chance that the orders already given will have thrown it off. */
  private readonly answered = remembered((foe: FoeView): number => {
    const tricks = this.now.group.flatMap(({ order }) =>
      order?.given && order.target === foe.id && order.kind !== "attack" ? (order.odds ?? 0.6) : [],
    );
    return 1 - tricks.reduce((missed, odds) => missed * (1 - odds), 1);
  });

  private worthOfDamage(foe: FoeView, damage: number): number {
    const left = hitPointsOf(foe);
    const kills = Math.min(1, (damage / (left + 1)) ** 1.5);
    return (
      Math.min(1, damage / (left + 1)) * this.roundsLeft * this.threatLater(foe) +
      kills * this.worthOfStopping(foe) * (1 - this.answered(foe))
    );
  }

  private worthOfTrick(foe: FoeView, { verb, leaves }: Manoeuvre): number {
    const fresh = 1 - this.answered(foe);
    const [shown, later] = [this.worthOfStopping(foe), this.threatLater(foe)];
    const spoiled = foe.intent?.windUp && verb !== "attack" && verb !== "burn" ? shown : 0;
    if (isOutOfIt(foe) || (leaves && foe.conditions.includes(leaves))) return 0;
    if (leaves === "reeling") return fresh * (spoiled || shown + IN_TIME * later);
    // Friends hit a prone foe more often, for as long as it lasts.
    const friends =
      ((this.now.group.filter(({ order }) => order).length - 1) * 0.3 * this.worthOfDamage(foe, 4.5)) /
      this.now.view.foes.length;
    return fresh * (spoiled + (leaves === "prone" ? 0.4 * (shown + later) + friends : 0));
  }

  /** How much less the party would suffer this round with a stance taken. */
  private worthOfStance({ risks, harm }: Manoeuvre): number {
    if (!risks || harm === undefined) return -1;
    const { foes } = this.now.view;
    const spared = sum(foes, ({ intent }) => intent?.harm ?? 0) - harm;
    return 0.8 * (spared + FALL * sum(this.now.group, ({ id, risk = 0 }) => risk - (risks[id] ?? 0)));
  }

  /** The best plain attack that a hero has on a foe, which a hero in a stance still makes if one is in reach. */
  private blowOf(hero: HeroView, target = hero.order?.target): number {
    const blow = this.now.choices.find(
      (each) => each.hero === hero.id && each.target === target && each.move?.verb === "attack",
    );
    return blow ? this.worthOf(blow) : 0;
  }

  worthOf(choice: Choice): number {
    const { move, odds = 1, target } = choice;
    const [hero, foe] = [this.now.hero(choice.hero), this.foe(target)];
    if (!move || !hero) return -Infinity;
    const cost = (move.parting ?? 0) * (PARTING_BLOW + (hero.hp <= 5 ? 3 : 0));
    if (move.verb === "fall-back") return this.worthOfStance(move);
    if (move.verb === "guard") return this.worthOfStance(move) + 0.7 * this.blowOf(hero);
    if (move.verb === "bind") return this.worthOfBinding(target);
    if (move.verb === "hold" || move.verb === "door") return this.worthOfHolding(hero, move);
    // A thief who is unseen is left alone, and strikes the harder next round.
    if (move.verb === "hide")
      return this.isAimedAt(hero) ? odds * (IN_TIME * FALL * (hero.risk ?? 0) + this.blowOf(hero)) : 0;
    if (!foe) return -Infinity;
    if (move.verb === "taunt") return odds * this.worthOfDrawing(hero, foe) + 0.8 * this.blowOf(hero);
    const shelter = move.verb === "attack" && move.ground && this.isAimedAt(hero) ? 0.4 : 0;
    return odds * (this.worthOfDamage(foe, move.damage ?? 0) + this.worthOfTrick(foe, move)) + shelter - cost;
  }

  private isAimedAt({ id }: HeroView): boolean {
    return this.now.view.foes.some(({ intent }) => intent?.target === id);
  }

  private worthOfBinding(id: string | undefined): number {
    const tended = this.now.group.some(({ order }) => order?.kind === "bind" && order.target === id);
    return !tended && (this.now.hero(id)?.hp ?? 0) <= -6 ? FALL : 0;
  }

  /** Holding wins the first blow at a foe that has yet to come up. A doorway is for when there are too many. */
  private worthOfHolding(hero: HeroView, { verb }: Manoeuvre): number {
    const { foes, round } = this.now.view;
    const comer = foes.find(({ intent }) => intent?.target === hero.id && intent.text.startsWith("hits"));
    if (round > 0 || !comer || hero.order?.brief.startsWith("shoot")) return 0;
    const crowd = foes.filter(({ intent }) => intent?.target === hero.id).length;
    return this.blowOf(hero, comer.id) * 1.2 + (verb === "door" ? crowd - 2.5 : 0);
  }

  /** A taunt swaps what the foe shows for a plain blow at the taunter. */
  private worthOfDrawing(hero: HeroView, foe: FoeView): number {
    const blow = (0.6 + Math.max(0.5, foe.ehd)) * (hero.ac <= 5 ? 0.7 : 1.1) * frailtyOf(hero);
    return (1 - this.answered(foe)) * (this.threatNow(foe) - blow - FALL * (hero.risk ?? 0) * 0.3);
  }

  /** The order that most improves on a hero's standing one, among heroes who have yet to be given any this round. */
  nextOrder(): Choice | undefined {
    const standing = new Map(
      this.now.group.map((hero) => [
        hero.id,
        hero.order?.kind === "attack" || hero.order?.kind === "throw"
          ? this.blowOf(hero)
          : hero.order?.kind === "hold"
            ? WAITING
            : Infinity,
      ]),
    );
    return this.now.best((choice) => {
      const hero = this.now.hero(choice.hero);
      if (!choice.move || !hero?.order || hero.order.fresh) return undefined;
      const lapsed = hero.order.given && hero.order.kind !== "attack";
      return this.worthOf(choice) - (lapsed ? -1 : (standing.get(hero.id) ?? 0));
    }, MARGIN);
  }
}
