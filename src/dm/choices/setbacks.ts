import { duration, noteOf, plural } from "../../base/words.ts";
import type { World } from "../../rules/game.ts";
import { activeGroup, closeFrame, type Game, rule, underPressure } from "../../rules/game.ts";
import { alarmLevel } from "../../rules/inhabitants/alarm.ts";
import { backtrack, batter, delay } from "../../rules/pressure/setbacks.ts";
import type { FrameOf, Precaution } from "../../rules/state/game.ts";
import type { Choice, Offer } from "../choice.ts";
import { surveyOf } from "../survey.ts";
import { backingOut } from "./backing-out.ts";

const PREPARE = ["Get ready first"];

type Way = (game: Game, precaution?: Precaution) => void;

/** A way through that brings encounters, and the two ways of getting ready for them. */
function* withPrecautions(world: World, plain: Choice & { minutes: number }, go: Way): Generator<Offer> {
  yield { ...plain, resolve: (game) => go(game) };
  if (!underPressure(world)) return;
  const watch = rule(world, "delay.watch");
  const verb = plain.kind === "delay" ? "Work" : "Go round";
  yield {
    ...plain,
    id: `${plain.id}:watch`,
    menu: PREPARE,
    label: `${verb} with a watch posted`,
    note: `${duration(watch)} more, and you strike first`,
    minutes: plain.minutes + watch,
    resolve: (game) => go(game, "watch"),
  };
  yield {
    ...plain,
    id: `${plain.id}:dark`,
    menu: PREPARE,
    label: `${verb} in the dark`,
    note: `strain +${rule(world, "strain.darkness")}, and monsters pass by on ${rule(world, "delay.dark")} in 6`,
    resolve: (game) => go(game, "dark"),
  };
}

const rolls = (count: number): string => plural(count, "encounter roll");

export function slowWays(world: World, label: string, go: Way): Generator<Offer> {
  const minutes = rule(world, "delay.minutes");
  const note = `slow: ${duration(minutes)}, a ration, ${rolls(rule(world, "delay.encounters"))}`;
  return withPrecautions(world, { id: "delay", kind: "delay", label, note, minutes }, go);
}

export function waysRound(world: World, longer: boolean, go: Way): Generator<Offer> {
  const note = noteOf(
    rolls(rule(world, "backtrack.encounters")),
    longer && `${plural(rule(world, "trail.round"), "room")} more if it is the way`,
  );
  return withPrecautions(
    world,
    { id: "backtrack", kind: "backtrack", label: "Find a way round", note, minutes: rule(world, "time.task") },
    go,
  );
}

/** What some alarm would come to, if that changes anything. */
export function alarmNote(world: World, points: number): string | false {
  const [now, then] = [alarmLevel(world), alarmLevel(world) + points];
  const reached = (["alert", "wary"] as const).find(
    (name) => now < rule(world, `alarm.${name}`) && then >= rule(world, `alarm.${name}`),
  );
  return rule(world, "alarm.on") && `alarm +${points}${reached ? ` (${reached})` : ""}`;
}

export function* loudWays(world: World, label: string, resolve: Offer["resolve"]): Generator<Offer> {
  if (!rule(world, "alarm.on")) return;
  const [minutes, alarm] = [rule(world, "time.careful"), rule(world, "alarm.battering")];
  yield {
    id: "batter",
    kind: "delay",
    label,
    note: noteOf(`loud: ${duration(minutes)}`, alarmNote(world, alarm)),
    minutes,
    alarm,
    resolve,
  };
}

/** A row's delay or backtrack, or a way that has been barred behind the party. */
export function* setbackOffers(world: World, { what, exit: id }: FrameOf<"setback">): Generator<Offer> {
  const through =
    (act: Way): Way =>
    (game, precaution) => {
      closeFrame(game);
      delete game.state.level.exits[id ?? ""]?.wedged;
      act(game, precaution);
    };
  if (what === "backtrack") yield* waysRound(world, false, through(backtrack));
  else yield* slowWays(world, id ? "Clear it quietly" : "Take the time that it needs", through(delay));
  yield* loudWays(world, id ? "Smash through" : "Force a way, never mind the din", through(batter));
  const { level } = world.state;
  const exit = level.exits[id ?? ""];
  if (!exit) return;
  const round = surveyOf(world).routes.get(exit.from === activeGroup(world).area ? (exit.to ?? "") : exit.from);
  const note = round && !round.barred ? `the way round is ${plural(round.rooms, "room")}` : "you know no way round";
  yield { ...backingOut("Turn back"), note, obstructed: !round || round.barred || round.held };
}
