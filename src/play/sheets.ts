import { capitalised, duration, listed, noteOf, percent, plural } from "../base/words.ts";
import { ABILITIES, type Marker } from "../content/schema/terms.ts";
import { type CampaignView, type FoeView, type HeroView, QUEST_TERMS, type View } from "../dm/dm.ts";
import { commandFor } from "./command-line.ts";

const DANGERS: [below: number, word: string][] = [
  [0.45, "easy"],
  [0.85, "fair"],
  [1.3, "hard"],
  [Infinity, "deadly"],
];
const VERDICTS = { won: "Victory", retired: "A retreat", lost: "Lost in the dark" } as const;

export const dangerWord = ({ danger }: View): string => DANGERS.find(([below]) => danger < below)?.[1] ?? "deadly";

/** The alarm, any patrol and what the spies have done, once there is something to say. */
export const alarmWords = ({ alarm, wariness, patrolIn, daysStrayed }: View): string =>
  noteOf(
    alarm > 0 && `alarm ${alarm}${wariness === "quiet" ? "" : ` ${wariness}`}`,
    patrolIn !== null && `patrol ${patrolIn}m`,
    daysStrayed > 0 && `Restad +${daysStrayed}d`,
  );

/** Conditions and stress markers. No number of exhaustion markers breaks a hero. */
export function statusWords({ conditions, markers, breaksAt, strain }: HeroView): string[] {
  const marked = Object.entries(markers).map(
    ([marker, count]) => `${marker} ${count}${marker === "exhaustion" ? "" : `/${breaksAt[marker as Marker]}`}`,
  );
  return [...conditions, ...(strain.shaken ? ["shaken"] : []), ...marked];
}

export function heroSheet(hero: HeroView): string[] {
  const title = `${hero.name}, level ${hero.level} ${hero.ancestry} ${hero.class}. ${hero.about}`;
  if (hero.dead) return [title, `Killed by ${hero.fate}.`];
  const status = statusWords(hero);
  return [
    title,
    `HP ${hero.hp}/${hero.maxHp}   AC ${hero.ac}   THAC0 ${hero.thac0}   Save ${hero.save}   Move ${hero.move}   XP ${hero.xp}/${hero.xpNeeded}   Load ${hero.load}/${hero.capacity} lb`,
    ABILITIES.map((ability) => `${capitalised(ability)} ${hero.scores[ability]}`).join("   "),
    ...(hero.temperaments.length > 0
      ? [hero.temperaments.map(({ name, about }) => `${capitalised(name)}: ${about}`).join(" ")]
      : []),
    ...(hero.fears || hero.history.length > 0
      ? [[hero.fears && `Fears ${hero.fears}.`, ...hero.history].filter(Boolean).join(" ")]
      : []),
    ...[...hero.talents, ...hero.scars].map(({ name, about }) => `${name}: ${about}`),
    ...(hero.strain.cause
      ? [`Strain ${hero.strain.amount}/${hero.strain.most}, lately from ${hero.strain.cause}.`]
      : []),
    ...(status.length > 0 ? [`Now: ${status.join(", ")}.`] : []),
    ...hero.items.filter(({ equipped }) => equipped).map(({ name, about }) => `${capitalised(name)}: ${about}`),
    `Carries: ${hero.items.flatMap(({ name, equipped }) => (equipped ? [] : [name])).join(", ") || "nothing else"}.`,
    ...hero.spells.map(
      ({ name, about, spent, next }) => `${name}${spent ? " (spent)" : ""}${next ? `, then ${next}` : ""}: ${about}`,
    ),
    ...(hero.nextTalents.length > 0 ? [`${hero.name}'s next talent will be one of these:`] : []),
    ...hero.nextTalents.map(({ name, about }) => `- ${name}: ${about}`),
  ];
}

export function describeFoe(foe: FoeView): string {
  const { name, title, wounds, conditions, ac, hitDice, overcome, odds, about, learned } = foe;
  const beaten = overcome > 0 && `${overcome} beaten so far`;
  const facts = noteOf(
    foe.leads ? "leader" : (foe.role ?? undefined),
    wounds,
    ...conditions,
    `AC ${ac}`,
    `hit dice ${hitDice}`,
    beaten,
  );
  return `${title ? `${title} the ${name}` : capitalised(name)}: ${facts}. ${odds.hero} hits it ${percent(odds.toHit)} of the time; it hits ${odds.hero} ${percent(odds.toBeHit)}. ${learned.length > 0 ? `Learned: ${learned.join("; ")}.` : about}`;
}

export const verdict = (outcome: keyof typeof VERDICTS): string => VERDICTS[outcome];

/** Where a game has got to, in a line. */
export function progressLine({ quest, campaign, outcome, roomsHere, heroes, inTown, depth }: View): string {
  const alive = `${heroes.filter(({ dead, follower }) => !dead && !follower).length} alive`;
  if (!campaign) return `${quest.title}: ${outcome ?? `room ${roomsHere}, ${alive}`}`;
  const delves = plural(campaign.delves.length, "delve");
  if (outcome)
    return `${campaign.finished ? "Restad slain" : capitalised(outcome)} after ${delves}, at depth ${campaign.depth}`;
  return inTown ? `In Haven after ${delves}, ${alive}` : `${quest.title}: depth ${depth}, room ${roomsHere}, ${alive}`;
}

const RESULTS = { won: "done", failed: "failed", unfinished: "came back early", lost: "the party was lost" } as const;

export const clockWords = ({ days, movesLeft }: NonNullable<CampaignView["villain"]>): string =>
  movesLeft === 1
    ? `Haven falls in ${plural(days, "day")}`
    : `Restad moves in ${plural(days, "day")}, ${movesLeft} moves left`;

/** The delves so far, and what has come of them. */
export function campaignLines({ delves, secrets, graves, folk, villain, works, trades }: CampaignView): string[] {
  const dead = graves.map((grave) => `${grave.name} (killed by ${grave.fate}, depth ${grave.depth})`);
  return [
    ...delves.map(({ title, depth, result, day }) => `Day ${day}, depth ${depth}. ${title}: ${RESULTS[result]}.`),
    ...(secrets.length > 0 ? [`Known of Restad: ${listed(secrets.map(({ name }) => name.toLowerCase()))}.`] : []),
    ...(folk.length > 0 ? [`Safe in Haven, thanks to you: ${listed(folk)}.`] : []),
    ...(trades.length > 0 ? [`At your service: the ${listed(trades)}.`] : []),
    ...(works.length > 0 ? [`Built for Haven: the ${listed(works)}.`] : []),
    ...(villain ? [`Restad's plan is ${villain.plan}. ${villain.about} ${clockWords(villain)}.`] : []),
    ...(villain?.taken.length ? [`He holds ${listed(villain.taken)}.`] : []),
    ...(dead.length > 0 ? [`In the graveyard: ${listed(dead)}.`] : []),
  ];
}

/** How a game turned out. */
export function endingLines(view: View): string[] {
  const { campaign } = view;
  const missed = campaign?.secretsMissed ?? [];
  const tally = `${plural(view.overcome, "monster")} overcome, ${view.wealth} gp`;
  return [
    ...(view.debrief.length > 0 ? [view.debrief.join(" "), ""] : []),
    ...view.heroes.map(
      (hero) =>
        `${hero.name} the ${hero.class}: ${hero.dead ? `killed by ${hero.fate}` : `came home at level ${hero.level}, with ${hero.xp} XP`}.${hero.epilogue && ` ${hero.epilogue}`}`,
    ),
    ...(campaign ? ["", ...campaignLines(campaign)] : []),
    ...(missed.length > 0 ? [`Never learned of Restad: ${listed(missed.map((name) => name.toLowerCase()))}.`] : []),
    "",
    campaign
      ? `${plural(view.rooms, "room")} in ${plural(campaign.delves.length, "delve")}, ${tally} to spare.`
      : `${plural(view.rooms, "room")} in ${duration(view.minutesUnderground)}, ${tally} carried out.`,
    `To try this dungeon again: ${commandFor(view.setup)}`,
  ];
}

/** What the quest is worth, and whom it would take to a new level. */
function rewardLines({ quest: { reward }, heroes }: View): string[] {
  if (!reward) return [];
  const rising = heroes.filter(({ dead, follower, xp, xpNeeded }) => !dead && !follower && xp + reward.xp >= xpNeeded);
  const gains = listed([`${reward.gold} gp`, ...(reward.find ? [reward.find] : []), `${reward.xp} XP for each hero`]);
  const levels = `That is a level and a talent for ${listed(rising.map(({ name }) => name))}.`;
  return [`It is worth ${gains}.${rising.length > 0 ? ` ${levels}` : ""}`];
}

/** The errand in hand, and the story so far. */
export function questLines(view: View): string[] {
  const { quest, campaign, leads, factions, debrief } = view;
  const errand =
    quest.stage === "none"
      ? ["No quest is in hand."]
      : [
          `${quest.title}, for ${quest.patron}, on depth ${quest.depth}: ${QUEST_TERMS[quest.kind]}.`,
          quest.brief,
          ...rewardLines(view),
        ];
  return [
    ...(leads.length > 0 ? ["Leads", ...leads.map((lead) => `- ${lead}`), ""] : []),
    ...factions.flatMap(({ name, chief, mood, want, rivals }) => [
      `The ${name}, ${mood === "leaderless" ? "who have lost" : "under"} ${chief}: ${mood}. At odds with ${rivals}.${mood === "wary" || mood === "foe" ? ` They want ${want}.` : ""}`,
      "",
    ]),
    ...errand,
    ...(debrief.length > 0 ? ["", ...debrief] : []),
    ...(campaign ? ["", ...campaignLines(campaign), ...campaign.secrets.flatMap(({ text }) => ["", text])] : []),
  ];
}
