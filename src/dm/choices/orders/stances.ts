import { sum } from "../../../base/lists.ts";
import { noteOf, percent, plural, signed } from "../../../base/words.ts";
import { forecastIf } from "../../../rules/combat/forecast.ts";
import { postFor } from "../../../rules/combat/moving.ts";
import { canBeTaunted, placeOfSafety, tauntingCheck } from "../../../rules/combat/stances.ts";
import { isDoorway } from "../../../rules/combat/terrain.ts";
import { checkOdds } from "../../../rules/creature/checks.ts";
import { half, moveOf } from "../../../rules/creature/stats.ts";
import { rule, standing } from "../../../rules/game.ts";
import type { Hero } from "../../../rules/state/creatures.ts";
import type { Order } from "../../../rules/state/fight.ts";
import type { Manoeuvre, Offer } from "../../choice.ts";
import type { Ordering } from "./ordering.ts";

/** What a stance would do to the round's dangers: in words for whoever it is meant to spare, and in figures for all. */
function outlook(ordering: Ordering, order: Order, spared: Hero): { note: string | false; move: Partial<Manoeuvre> } {
  const { world, fight, hero, forecast } = ordering;
  const { risks, threats } = forecastIf(world, fight, forecast, hero, order);
  const changes = [...new Set([spared, hero])].flatMap(({ id, name }) => {
    const [before, after] = [percent(forecast.risks[id] ?? 0), percent(risks[id] ?? 0)];
    return before === after ? [] : `${name} falls ${after}, not ${before}`;
  });
  return { note: changes.length > 0 && changes.join("; "), move: { risks, harm: sum(threats, ({ harm }) => harm) } };
}

function* guardOffers(ordering: Ordering): Generator<Offer> {
  const { world, fight, hero, moves, forecast } = ordering;
  for (const ward of standing(world)) {
    const blows = forecast.threats.filter(({ intent }) => intent.target === ward.id && intent.kind === "attack").length;
    if (ward === hero || postFor(world, fight, hero, ward, moves) === undefined) continue;
    const order = { kind: "guard", target: ward.id } as const;
    const { note, move } = blows > 0 ? outlook(ordering, order, ward) : { note: false as const, move: {} };
    const takes = blows > 0 ? `takes ${plural(blows, "attack")}` : "nothing is aimed there yet";
    yield ordering.offer("Guard", order, { label: `Guard ${ordering.name(ward)}`, note: noteOf(takes, note), move });
  }
}

function* tauntOffers(ordering: Ordering): Generator<Offer> {
  const { world, hero, foes, forecast } = ordering;
  for (const foe of foes.filter((each) => canBeTaunted(world, each))) {
    const intent = forecast.intents[foe.id];
    if (!intent || intent.kind === "wait" || (intent.target === hero.id && !intent.windUp && !intent.missile)) continue;
    const odds = checkOdds(world, tauntingCheck(world, hero, foe));
    const note = noteOf(percent(odds), `it comes for ${hero.name} instead`);
    yield ordering.offer(
      "Taunt",
      { kind: "taunt", target: foe.id },
      { label: `Taunt ${ordering.name(foe)}`, note, odds },
    );
  }
}

/** Orders that begin with the round, whoever wins the initiative. */
export function* stanceOffers(ordering: Ordering): Generator<Offer> {
  const { world, fight, hero, moves, forecast } = ordering;
  yield* guardOffers(ordering);
  yield* tauntOffers(ordering);
  const threatened = forecast.threats.some(
    ({ victims, intent }) => victims.includes(hero) || intent.target === hero.id,
  );
  const { note, move } = threatened
    ? outlook(ordering, { kind: "fall-back" }, hero)
    : { note: false as const, move: {} };
  yield ordering.offer(
    "Fall back",
    { kind: "fall-back" },
    {
      label: "Fall back",
      note: noteOf(`dodges wind-ups, ${signed(rule(world, "orders.fall-back"))} to be hit`, note),
      at: placeOfSafety(world, fight, hero, Object.values(forecast.intents)),
      move,
    },
  );
  const braced = "first blow at whatever comes up";
  yield ordering.offer("Hold", { kind: "hold" }, { label: "Hold this square", note: braced });
  const door = moves.within(half(moveOf(world, hero))).find((at) => isDoorway(world, at));
  if (door !== undefined && door !== hero.at)
    yield ordering.offer(
      "Hold",
      { kind: "hold" },
      { label: "Hold the doorway", note: braced, step: door, move: { verb: "door", ground: true } },
    );
}
