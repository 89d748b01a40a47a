import type { Content } from "../../content/content.ts";
import type { Routine, Strike } from "../../content/schema/monsters.ts";
import type { Tag } from "../../content/schema/terms.ts";
import type { Summoning } from "../../content/schema/traits.ts";
import type { Source } from "../creature/source.ts";
import type { Game, World } from "../game.ts";
import type { Square } from "../geometry.ts";
import type { Band, Creature, Hero, Monster } from "../state/creatures.ts";
import type { Area } from "../state/dungeon.ts";
import type { Fight, Intent } from "../state/fight.ts";

/** A monster in a fight, when it is only thinking: it has no dice, and must change nothing. */
export interface Schemer {
  game: World;
  fight: Fight;
  monster: Monster;
}

/** A monster in a fight. */
export interface Actor extends Schemer {
  game: Game;
}

/** A monster's tallies under this prefix are forgotten when a new fight begins. */
export const THIS_FIGHT = "fight:";

/** Those under this one outlast a fight, and are forgotten a day after the first was made. */
export const TODAY = "used:";

/** What a power covers: the hero that it is aimed at, a cloud round that hero, a cone, a line, or all in range. */
export interface Shape {
  hits: "one" | "cloud" | "cone" | "line" | "all";
  range: number;
  breath?: boolean;
}

/** What a trait changes about what a monster is. */
interface Nature {
  /** Its hit dice, which then also decide its THAC0 and its save. */
  hitDice?(monster: Monster): number;
  armour?(monster: Monster, attacker?: Creature): number | undefined;
  toHit?(world: World): number;
  /** True if these cannot touch it, and false if they can, whatever its family is spared. */
  immunity?(tags: readonly Tag[]): boolean | undefined;
  halves?(tags: readonly Tag[], plus: number): boolean;
  /** Weapons with less than this plus do nothing. */
  plusNeeded?: number;
  /** Silver does as well as that plus. */
  silverServes?: true;
  /** Whether these would do it no harm, though it is not immune. */
  wastes?(tags: readonly Tag[]): boolean;
  /** Whether a torch is worth offering against it, or is better than any weapon. */
  torch?: "useful" | "best";
  /** Heroes strike blind at it, until magic shows it up. */
  unseen?: true;
  /** It finds heroes who are unseen, and no group can creep up on it. */
  findsUnseen?: true;
  turnable?: true;
  /** The lasting harm that its touch does, which the plan for a round warns of. */
  ruins?: string;
  /** The condition of a hero who is looking away from it. */
  averted?: string;
  /** How much good daylight would do against it, in points of damage. */
  daylightWorth?: number;
  onDaylight?(game: Game, monster: Monster): void;
}

/** What it changes about meeting a band. Where several monsters have the trait, it counts once. */
interface Meeting {
  /** As some of its kind join a band. */
  onMuster?(game: Game, band: Band, joined: readonly Monster[]): void;
  alwaysAttacks?: true;
  /** Decides, in place of its attitude, whether the band attacks. */
  attacks?(world: World, band: Band): boolean;
  /** It can be neither talked to, bribed nor fed. */
  heedless?: true;
  /** It makes itself understood with no language, as told by this line of `ability` prose. */
  communes?: string;
  /** The campaign is against it. */
  isVillain?: true;
  /** It may take a beaten group alive. */
  captor?: true;
  /** Added to the die of a check to talk to it, or to bribe it. */
  talk?(world: World): number;
  bribe?(world: World): number;
  /** The chance in 6 that it senses a party that has sneaked well. */
  senses?(world: World): number;
  /** The item that it can join the party as, and the ancestry that finds that easier. */
  bond?: { as: string; favours: string };
  fearless?: true;
  /** It checks morale at the first loss. */
  breaksEarly?: true;
  morale?(world: World): number;
  /** It hunts down those who run, whatever its speed. */
  tracks?: true;
  /** A shut door does not stop it following. */
  passesDoors?: true;
  /** Even a war-trained mount checks morale. */
  dreaded?: true;
}

/** What it does in a fight, in the order that things happen. */
interface Fighting {
  /** Before anyone is placed. `lair` is where the band starts. */
  onDeploy?(fight: Fight, lair: Square[]): void;
  onFightStart?(actor: Actor): void;
  initiative?(fight: Fight): number;
  /** Added to a hero's initiative, even once the monster is dead. */
  heroInitiative?(hero: Hero): number;
  actsLast?: true;
  /** Before it shows its intent for a round, rolls whatever that depends on. */
  onReady?(actor: Actor): void;
  /** What `act` will do this round, if that will be its action. It is shown to the player, so the two must agree. */
  intends?(schemer: Schemer): Intent | undefined;
  /** The ground covered by the power that it `intends`. */
  shape?(world: World): Shape;
  /** As its turn begins. Returns true if that was its action. */
  act?(actor: Actor): boolean;
  speed?(schemer: Schemer): number | undefined;
  forgoes?(schemer: Schemer, routine: Routine): boolean;
  /** Narrows the targets that it will choose among. */
  prefers?(targets: Creature[]): Creature[];
  /** The target that it takes before any other. */
  singlesOut?(schemer: Schemer, targets: Creature[]): Creature | undefined;
  /** Whom its strikes fall on in turn, given the one that it chose. */
  spread?(first: Creature, targets: Creature[]): Creature[];
  strikesLeft?(monster: Monster, strikes: number): number;
  beforeStrike?(monster: Monster): void;
  onHit?(game: Game, monster: Monster, hero: Hero, strike: Strike, natural: number): void;
  afterAttacking?(actor: Actor): void;
  /** Whether it gets no blow at those who run. */
  isSpent?(monster: Monster): boolean;
  /** A hero has walked unawares into the band's webs. */
  onSnared?(game: Game, hero: Hero): void;
  /** A hero's own melee weapon has hit it. */
  onStruck?(game: Game, monster: Monster, hero: Hero): void;
  /** Returns true if something else came of the harm, and it loses no hit points. */
  absorbs?(game: Game, monster: Monster, source: Source): boolean;
  onHurt?(game: Game, monster: Monster, source: Source): void;
  /** Having no hit points does not kill it. */
  undying?: true;
  /** How it leaves the fight, in place of running. */
  flee?(actor: Actor): void;
  endOfRound?(actor: Actor): void;
  afterFight?(monster: Monster): void;
  /** A hero whom its kind killed is left lying in an area. */
  onVictimLeft?(game: Game, area: Area, kind: string): void;
}

export interface TraitHooks extends Nature, Meeting, Fighting, Summoning {
  /** What the party learns of it, and a GM's stat block says. */
  words: string | ((content: Content) => string);
}
