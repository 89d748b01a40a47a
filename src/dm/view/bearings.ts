import { plural, withArticle, withoutArticle } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import { blockFor } from "../../rules/creature/monsters.ts";
import { goalOf } from "../../rules/dungeon/build.ts";
import { groundOf } from "../../rules/dungeon/ground.ts";
import { unexploredExits, unexploredFrom } from "../../rules/dungeon/routes.ts";
import { clueText, pullText } from "../../rules/exploring/doorways.ts";
import type { World } from "../../rules/game.ts";
import { currentArea } from "../../rules/game.ts";
import type { Wariness } from "../../rules/inhabitants/alarm.ts";
import { alarmLevel, warinessOf } from "../../rules/inhabitants/alarm.ts";
import { factionsOf, rivalsOf } from "../../rules/inhabitants/factions.ts";
import { patrolIn } from "../../rules/inhabitants/patrols.ts";
import { nextToTire } from "../../rules/party/clock.ts";
import { isSeeking, questOf } from "../../rules/quest/quest.ts";
import type { Area } from "../../rules/state/dungeon.ts";
import type { Faction } from "../../rules/state/inhabitants.ts";
import type { Lead } from "../../rules/state/trail.ts";
import { exitsOnLead } from "../../rules/trail/leads.ts";
import { daysStrayed } from "../../rules/villain/spies.ts";
import { wantOf } from "../choices/inhabitants.ts";

/** What the party knows of where to go, and of who is about. */
export interface Bearings {
  /** The lead in hand, in a few words. */
  lead: string | null;
  /** Everything that points anywhere, the most pressing first. */
  leads: string[];
  /** How roused this level is, from 0. */
  alarm: number;
  wariness: Wariness;
  /** The days that the villain has gained on this quest from the party's straying. */
  daysStrayed: number;
  /** Minutes until a patrol that has been heard arrives. */
  patrolIn: number | null;
  /** The hero whom the hours will strain next, and in how many minutes on the move. */
  tiring: { name: string; minutes: number } | null;
  factions: { name: string; chief: string; mood: Faction["mood"]; want: string; rivals: string }[];
}

const BRIEFLY: Record<Lead["by"], (word: string) => string> = {
  door: (word) => `by ${withArticle(word)}`,
  air: (word) => `towards ${word}`,
  turn: (word) => word.replace("back on themselves", "doubles back"),
  not: (word) => `not ${word}`,
  sure: withoutArticle,
  faint: () => "too faint to read",
};

const whereIs = ({ number, landmark }: Area): string =>
  landmark ? `by the ${landmark}` : number === null ? "in a passage" : `in room ${number}`;

function leadOf(world: World): string | null {
  const { level } = world.state;
  const { lead } = level.trail ?? {};
  const [first, second] = exitsOnLead(level);
  if (!lead || !first) return null;
  const area = entry(level.areas, lead.area);
  const here = area === currentArea(world);
  if (here && unexploredFrom(level, area).length === 1) return null;
  // Once the other ways have been tried, a riddle has only one answer.
  const named = lead.by === "sure" || (!here && !second);
  const words = named ? `exit ${first.letter ?? first.direction}` : BRIEFLY[lead.by](lead.word);
  return here ? words : `${words}, ${whereIs(area)}`;
}

function* leadsOf(world: World, lead: string | null): Generator<string> {
  const { level, quest } = world.state;
  const { guide } = level.trail ?? {};
  const goal = goalOf(world);
  if (lead) yield `The trail: ${lead}.`;
  else if (exitsOnLead(level).length > 0) yield "The trail runs on from here.";
  if (guide && !goal) yield `You know the way at the next ${plural(guide.forks, "fork")}.`;
  for (const exit of unexploredExits(level)) {
    const sign = exit.clue === "goal" ? `${clueText(world, exit)}, which is the goal` : pullText(world, exit);
    if (sign) yield `Exit ${exit.letter ?? exit.direction}, ${whereIs(entry(level.areas, exit.from))}: ${sign}.`;
  }
  for (const { landmark, number } of groundOf(level).areas) if (landmark) yield `The ${landmark} is in room ${number}.`;
  if (isSeeking(world) && quest.signsSeen > 0) yield `The last sign: ${questOf(world).signs[quest.signsSeen - 1]}`;
}

export function bearingsOf(world: World, home: boolean): Bearings {
  if (home)
    return {
      lead: null,
      leads: [],
      alarm: 0,
      wariness: "quiet",
      daysStrayed: 0,
      patrolIn: null,
      tiring: null,
      factions: [],
    };
  const [lead, tiring] = [leadOf(world), nextToTire(world)];
  return {
    lead,
    leads: [...leadsOf(world, lead)],
    alarm: alarmLevel(world),
    wariness: warinessOf(world),
    daysStrayed: daysStrayed(world),
    patrolIn: patrolIn(world),
    tiring: tiring ? { name: tiring.hero.name, minutes: tiring.minutes } : null,
    factions: factionsOf(world)
      .filter(({ known }) => known)
      .map((faction) => ({
        name: blockFor(world, faction.kind).plural,
        chief: faction.chief,
        mood: faction.mood,
        want: wantOf(world, faction),
        rivals: rivalsOf(world, faction),
      })),
  };
}
