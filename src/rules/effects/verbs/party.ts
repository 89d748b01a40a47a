import { makeNoise } from "../../party/clock.ts";
import { meetSetback } from "../../pressure/setbacks.ts";
import { strainInTheDark } from "../../pressure/strain.ts";
import { readMap } from "../../trail/leads.ts";

// Verbs that happen to the whole group, or are only told.

import { duration, plural, signed } from "../../../base/words.ts";
import { entry } from "../../../content/content.ts";
import type { EffectOf } from "../../../content/schema/effects.ts";
import { shuffled } from "../../../dice/stream.ts";
import { rollNatives } from "../../dungeon/habitats.ts";
import { revealSecrets } from "../../dungeon/way-on.ts";
import { who } from "../../events.ts";
import { displace } from "../../exploring/walking.ts";
import { activeGroup, currentArea, type Game, heroesOf, queueEffects, rule, standing } from "../../game.ts";
import { meetOldFace } from "../../meeting/wanderers.ts";
import { freeAdventurer } from "../../party/captives.ts";
import { passTime } from "../../party/clock.ts";
import { awardXp } from "../../party/heroes.ts";
import { loseSupplies, mislayItem, rollStress, separateOrDelay } from "../../pressure/setbacks.ts";
import type { Hero } from "../../state/creatures.ts";
import { recruitLevel } from "../../town/recruits.ts";
import { defineVerb } from "../registry.ts";

defineVerb("say", {
  run: ({ game, subject }, { key }) => game.emit({ type: "note", key, who: who(subject) }),
  introduces: true,
  key: ({ quote }, { key }) => quote(key),
});

defineVerb("tell", {
  run: ({ game }, { text }) => game.emit({ type: "told", line: text }),
  introduces: true,
  key: ({ say }, { text }) => say(text),
});

/** Whatever time or noise brings waits until the rest of the row has been told. */
function afterThisRow(game: Game, act: () => void): void {
  const { frames } = activeGroup(game);
  const before = frames.length;
  act();
  const brought = frames.splice(before);
  frames.splice(frames.findLastIndex(({ kind }) => kind !== "effects") + 1, 0, ...brought);
}

defineVerb("time", {
  run: ({ game }, { minutes }) => afterThisRow(game, () => passTime(game, minutes)),
  weigh({ prospect }, { minutes }) {
    prospect.minutes += minutes;
  },
  key: ({ say }, { minutes }) => say(`takes ${duration(minutes)}`),
});

defineVerb("wanderers", {
  run({ game }, { certain }) {
    if (!certain) afterThisRow(game, () => makeNoise(game));
    else if (!meetOldFace(game))
      queueEffects(game, [rollNatives(game, game, currentArea(game).habitat) ?? { do: "roll", table: "@wanderer" }]);
  },
  stake: (_, { certain }) => (certain ? "fight" : "noise"),
  key: ({ say }, { certain }) => say(certain ? "wandering monsters come" : "check for wandering monsters"),
});

const LOSSES = { rations: "a day's rations", ration: "one ration", torches: "a day's torches", item: "one item" };

defineVerb("take", {
  run: ({ game, subject, scope }, { what }) =>
    what === "item" ? mislayItem(game, subject) : loseSupplies(game, what, subject, scope.stressed === true),
  stake: "supplies",
  key: ({ say }, { what }) => say(`the party loses ${LOSSES[what]}`),
});

defineVerb("boon", {
  run({ game: { state } }, { id }) {
    if (!state.boons.includes(id)) state.boons.push(id);
  },
  stake: "warning",
  key: ({ game, say }, { id }) =>
    say(
      `${signed(-rule(game, "check.forewarned"))} to ${id === "trap-sense" ? "notice the next trap" : "the next search"}`,
    ),
});

defineVerb("reveal", {
  run({ game }, { what }) {
    const [found] = what === "map" ? [] : revealSecrets(game, currentArea(game));
    game.emit({
      type: "reveal",
      variant: what === "map" || found ? what : "nothing",
      ...(found && { direction: found.direction }),
      ...(what === "map" && { ruling: "maps" }),
    });
    if (what === "map") readMap(game, "map");
  },
  stake: "boon",
  key: ({ say }, { what }) =>
    say(what === "map" ? "shows every secret door passed so far" : "shows any secret door here"),
});

defineVerb("xp", {
  run: ({ game }, { amount }) => awardXp(game, heroesOf(game), game.roll(String(amount), "experience"), "deeds"),
  stake: "experience",
  key: ({ say }, { amount }) => say(`${amount} XP`),
});

defineVerb("recruit", {
  run: ({ game }, effect) => freeAdventurer(game, effect),
  stake: "ally",
  key({ game, say }, effect) {
    const calling = effect.class ? entry(game.content.classes, effect.class).name.toLowerCase() : "adventurer";
    say(
      `a level ${effect.level ?? recruitLevel(game)} ${calling} offers to join${effect.wounds ? `, down ${effect.wounds} hit points` : ""}`,
    );
  },
});

const DESTINATIONS: Record<EffectOf<"move">["to"], string> = {
  "random-room": "to a random known room",
  "random-exit": "out by a random exit",
  "unknown-room": "to a far room that it has not seen",
  landing: "to where it came on to the level",
  "the-lost": "to whoever was cut off",
};

defineVerb("move", {
  run: ({ game }, { to }) => displace(game, to),
  key: ({ say }, { to }) => say(`the party is moved ${DESTINATIONS[to]}`),
});

defineVerb("darken", {
  run({ game, subject }) {
    currentArea(game).lighting = "dark";
    game.emit({ type: "darkness", who: who(subject), ruling: "light" });
    strainInTheDark(game);
  },
  stake: "stress",
  key: ({ say }) => say("no light works here from now on"),
});

defineVerb("stress", {
  run: ({ game, scope, targets }, { from }) =>
    rollStress(game, from, from !== "place" && scope.targets.length > 0 ? targets : undefined),
  midFight: true,
  stake: "stress",
  key: ({ cases }) => cases("stress", [["for one hero", [{ do: "roll", table: "@stress" }]]]),
});

defineVerb("delay", {
  run: ({ game }) => meetSetback(game, "delay"),
  tooLate: "passing",
  stake: "delay",
  key: ({ game, say }) =>
    say(
      `a delay (${duration(rule(game, "delay.minutes"))}, a ration and ${plural(rule(game, "delay.encounters"), "encounter")})`,
    ),
});

defineVerb("backtrack", {
  run: ({ game }) => meetSetback(game, "backtrack"),
  tooLate: "passing",
  stake: "delay",
  key: ({ game, say }) => say(`backtracking (${plural(rule(game, "backtrack.encounters"), "encounter")})`),
});

function halfOfGroup(game: Game): Hero[] {
  const heroes = standing(game);
  const taken = shuffled(game.dice, heroes).slice(0, Math.floor(heroes.length / 2));
  return heroes.filter((hero) => taken.includes(hero));
}

defineVerb("separate", {
  run: ({ game, targets }, { who: whom, to }) =>
    separateOrDelay(game, whom === "half" ? halfOfGroup(game) : targets.filter(({ hp }) => hp > 0), to),
  stake: "separation",
  key: ({ say }, { who: whom }) => say(`${whom === "half" ? "half the party is" : "they are"} cut off from the rest`),
});
