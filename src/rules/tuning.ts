/** The numbers that the rule texts leave to the referee. `simulate` shows what changing one does. */

export const MINUTES = {
  newRoom: 10,
  newCorridor: 5,
  knownArea: 2,
  listen: 5,
  /** A search, a try at a lock or a trap, or a fight with its aftermath. */
  task: 10,
  catchingAMount: 5,
  delay: 60,
  camp: 480,
  /** How long the party must be up before it can sleep again. */
  betweenCamps: 240,
  betweenMeals: 480,
  betweenWanderingChecks: 30,
  betweenStressRolls: 150,
  torch: 60,
  /** How long wanderers stay where the party ran from them. */
  lingering: 60,
  day: 1440,
  dawn: 360,
  dusk: 1080,
  /** The clock at the dungeon's mouth: eight in the morning. */
  start: 480,
} as const;

export const ROOM_QUOTA = "1d7+15";
/** The quest lies on the first level. Those below are smaller, and end in another way down. */
export const QUEST_DEPTH = 1;
export const DEEP_ROOM_QUOTA = "1d4+7";
export const ROOMS_SAVED_BY_A_MAP = 2;
export const STARTING_TORCHES = 24;
export const TORCHES_IN_A_BUNDLE = 6;
export const POUNDS_PER_STRENGTH = 5;
export const DEFAULT_MOVE = 12;
export const MAX_LEVEL = 12;
export const DEATH_AT = -10;
/** Down to this depth, an effect that would kill outright drops a hero to 0 hit points instead. */
export const MERCIFUL_DEPTHS = 4;
/** Experience needed for level 2. Each level after needs twice the last. */
export const XP_FOR_LEVEL_TWO = 1500;
export const XP_FOR_A_CAPTIVE = 50;
export const MAX_PARTY = 8;
export const MARKERS_TO_BREAK = 2;

/** Equivalent Hit Dice of monsters allowed for each level of hero that meets them. */
export const THREAT_PER_LEVEL = { lair: 1.25, wanderers: 1, guards: 2.25, single: 1 } as const;

/** The most of the guards' threat that goes to their chief kind. Escorts make up the rest. */
export const CHIEF_GUARDS_SHARE = 0.75;
/** How much more is allowed for each level below the first. */
export const THREAT_PER_DEPTH = 0.5;

/** Added to the die of an ability check, so that a higher number is harder. */
export const DIFFICULTY = {
  forceWood: 3,
  forceMetal: 6,
  pickLock: 3,
  noticeTrap: 3,
  disarmTrap: 3,
  untrained: 6,
  edgePast: -6,
  findConcealed: 3,
  /** For the next trap or search, after a tip about it. */
  forewarned: -2,
  puzzle: 3,
  talk: 3,
  bribe: -3,
  bait: 3,
  sneakPerFollower: 2,
  /** Extra, when the monsters are guarding the quest's prize. */
  guards: 6,
  /** Extra, when the monsters hate the ancestry of someone in the group. */
  hated: 3,
  befriend: 6,
  hideInShadows: 3,
} as const;

export const STIRS_ON = [2, 6] as const;
export const BRIBE_PER_EHD = 15;
export const XP_FOR_SOLVING = 100;
export const XP_FOR_DISARMING = 50;

/** Open ground has no squares, so an area catches this many, and this many can attack one creature. */
export const CAUGHT_IN_THE_OPEN = { one: 1, square: 2, line: 3, cloud: 4, cone: 6, all: 6 } as const;
export const MOST_ATTACKERS = 6;
/** The level that a wand or a scroll casts at. */
export const ITEM_CASTER_LEVEL = 6;
/** How far off a dragon can sense the hidden, and its chance of doing so. */
export const DRAGON_SENSE = { squares: 7, odds: [2, 6] } as const;
/** A hero with nothing on, in pounds. */
export const BODY_WEIGHT = 150;
