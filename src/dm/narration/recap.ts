import { counted, duration, listed, plural } from "../../base/words.ts";
import { MARKERS } from "../../content/schema/terms.ts";
import type { HeroView } from "../view/hero-sheets.ts";
import type { View } from "../view/view.ts";
import type { Narrated } from "./narrate.ts";
import type { Voice } from "./voice.ts";

function situation(voice: Voice, seen: View): string {
  if (seen.foes.some(({ hostile }) => hostile) && seen.phase !== "explore") {
    const foes = listed(
      [...new Map(seen.foes.map(({ name, plural: many }) => [name, many]))].map(([name, many]) =>
        counted({ name, plural: many, count: seen.foes.filter((other) => other.name === name).length }),
      ),
    );
    return voice.say(seen.round > 0 ? "recap.fight" : "recap.encounter", { foes, round: seen.round });
  }
  if (seen.phase === "decision")
    return voice.has(`recap.at-${seen.deciding}`) ? voice.say(`recap.at-${seen.deciding}`) : "";
  if (seen.inTown || !["seeking", "near"].includes(seen.quest.stage)) return "";
  return seen.quest.stage === "near"
    ? voice.say("recap.next-goal")
    : voice.say(seen.lead ? "recap.next-lead" : "recap.next-on", { lead: seen.lead ?? "" });
}

function whoIsApart(voice: Voice, { groups, active, heroes, errands }: View): string[] {
  return groups.flatMap((ids, index) => {
    const names = heroes.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
    return index === active
      ? []
      : voice.say(`recap.apart-${errands[index] ?? "lost"}`, { heroes: listed(names) }, names.length);
  });
}

function theLevel(voice: Voice, { wariness, alarm, patrolIn, factions, leads }: View): string[] {
  return [
    wariness === "quiet" ? "" : voice.say(`recap.${wariness}`, { alarm }),
    patrolIn === null ? "" : voice.say("recap.patrol", { minutes: patrolIn }),
    ...factions.map(({ name, mood, want }) => voice.say(`recap.faction-${mood}`, { folk: name, want })),
    ...leads.filter((lead) => lead.startsWith("Exit")).slice(0, 2),
  ];
}

const isNearBreaking = ({ dead, markers, breaksAt }: HeroView): boolean =>
  !dead && MARKERS.some((marker) => marker !== "exhaustion" && markers[marker] === breaksAt[marker] - 1);

/** Where the party is, what it was doing and how it fares: the first thing a returning player reads. */
export function recap(voice: Voice, seen: View): Narrated {
  const names = (chosen: (hero: View["heroes"][number]) => boolean, key: string): string => {
    const heroes = seen.heroes.filter(chosen).map(({ name }) => name);
    return heroes.length > 0 ? voice.say(key, { heroes: listed(heroes) }, heroes.length) : "";
  };
  const place =
    seen.place.kind === "corridor" ? "a corridor" : `the ${seen.place.name.replace(/^\d+\. /, "").toLowerCase()}`;
  const slots = {
    quest: seen.quest.title,
    rooms: plural(seen.roomsHere, "room"),
    place,
    depth: seen.inTown ? (seen.campaign?.depth ?? 1) : seen.depth,
  };
  const latest = seen.inTown ? seen.campaign?.delves.at(-1) : undefined;
  const sentences =
    seen.outcome === null
      ? [
          seen.inTown
            ? `${voice.say("recap.town")} ${voice.say(seen.quest.stage === "none" ? "recap.idle" : "recap.booked", slots)}`
            : voice.say(`recap.${seen.quest.stage}`, slots),
          latest ? voice.say(`recap.last-${latest.result}`, { quest: latest.title }) : "",
          names(({ dead }) => dead, "recap.dead"),
          names(({ dead, hp }) => !dead && hp <= 0, "recap.down"),
          names(({ dead, hp, maxHp }) => !dead && hp > 0 && hp * 2 <= maxHp, "recap.hurt"),
          names(isNearBreaking, "recap.near-breaking"),
          names(({ dead, strain }) => !dead && strain.shaken, "recap.shaken"),
          seen.inTown
            ? ""
            : voice.say("recap.supplies", { light: duration(seen.light), food: plural(seen.rations, "ration") }),
          ...whoIsApart(voice, seen),
          ...theLevel(voice, seen),
          seen.inTown && seen.campaign?.villain
            ? voice.say("recap.villain", { days: plural(seen.campaign.villain.days, "day") })
            : "",
          situation(voice, seen),
        ]
      : [voice.say("recap.over")];
  return { type: "recap", text: sentences.filter(Boolean).join(" "), rolls: [] };
}
