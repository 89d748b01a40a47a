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
/** Below the first level: in a campaign, and in a single delve, whose quest never lies there. */
export const DEEP_ROOM_QUOTA = { campaign: "1d3+14", oneShot: "1d4+7" } as const;
/** How much further off a new goal lies, on a level that already had one. */
export const ROOMS_TO_A_NEW_GOAL = 8;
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
/** A thief's armour class is 1 better for each so many levels, and backstabs do one more multiple. */
export const LEVELS_PER_DODGE = 2;
export const LEVELS_PER_BACKSTAB_MULTIPLE = 4;

/** Equivalent Hit Dice of monsters allowed for each level of hero that meets them. */
export const THREAT_PER_LEVEL = { lair: 1.5, wanderers: 1.25, guards: 3.25, single: 1 } as const;

/** The most of the guards' threat that goes to their chief kind. Escorts make up the rest. */
export const CHIEF_GUARDS_SHARE = 0.75;
/** The villain is beyond any budget, and his escorts have this share of it besides. */
export const VILLAINS_RETINUE = 0.6;
/** A hero counts as 1 at the first level, and this much more for each after. Each depth past that level adds as much. */
export const THREAT_PER_STEP = 0.76;

/** Added to the die of an ability check, so that a higher number is harder. */
export const DIFFICULTY = {
  forceWood: 3,
  forceMetal: 6,
  pickLock: 3,
  noticeTrap: 3,
  thiefNoticesTrap: 0,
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
  sneakPerFollowerOfAThief: 1,
  /** Extra, when the monsters are guarding the quest's prize. */
  guards: 9,
  /** Extra, when the monsters hate the ancestry of someone in the group. */
  hated: 3,
  befriend: 6,
  argue: 2,
  /** For each multiple of the party's strength that the monsters have. */
  threaten: 8,
  askAboutTheVillain: 6,
  /** In a fight, and when scouting ahead of one. */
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

/** A quest pays each hero this share of the experience between the level that it is meant for and the next. */
export const QUEST_AWARD = 0.95;
/** Extra experience for letting the beaten go, and the share paid for getting past unseen. */
export const XP_SHARE = { spared: 0.5, sneaked: 0.5 } as const;
export const POINTS_TO_WIN_A_PARLEY = 2;
export const SURRENDERS_ON = [3, 6] as const;
export const ACQUAINTANCES = { most: 6, metOn: [2, 6] } as const;

/** In gold pieces. */
export const PRICES = {
  /** A quest pays the retainer, and this times its depth, times its depth. */
  quest: 190,
  retainer: 110,
  /** Times the level reached. */
  training: 20,
  night: 1,
  carousing: 5,
  healingPerPoint: 2,
  cure: 30,
  curse: 150,
  /** Times the hero's level. */
  raising: 250,
  appraisal: 20,
  /** Times the depth. */
  rumour: 10,
  pocketMoney: 60,
  parleyGift: 40,
  directions: 15,
  archive: 1200,
  /** Times the plus, times the plus. */
  enchantment: 900,
} as const;
/** What the shop pays for a thing, and what monsters pay for a gem, as a share of its price. */
export const RESALE = { shop: 0.5, monsters: 0.8 } as const;
export const DAYS_OF_TRAINING = 3;
/** The depth that must be open before the temple's archive is, and before monsters know of the villain. */
export const VILLAIN_KNOWN_AT = 3;
