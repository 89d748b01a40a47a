import { collect } from "../../base/lists.ts";
import type { World } from "../../rules/game.ts";
import type { Hero } from "../../rules/state/creatures.ts";
import { isPole, isPortable } from "../../rules/things/deed.ts";
import type { Subject } from "../../rules/things/subject.ts";
import { HERE, has, PEBBLE } from "../../rules/things/subject.ts";
import type { VerbName } from "../../rules/things/verbs.ts";
import { VERB_NAMES } from "../../rules/things/verbs.ts";
import type { Allowed, Asked } from "./attempts.ts";
import { aroundOf, consider } from "./attempts.ts";
import type { Mention } from "./sentence.ts";

/** What a clause names: each is in ranks, the best fit first. */
export interface Named {
  first: Subject[][];
  second: Subject[][];
  tools: Subject[][];
  hero: Hero | undefined;
  /** The word before the first thing, as in "hide behind". */
  link: string | undefined;
  /** The words for something that came first and is not here. */
  unknown: Mention | undefined;
}

/** In "pour the oil on the pew", what is named first is the means and the second the target. */
const MEANS_FIRST: VerbName[] = [
  "pour",
  "throw",
  "tie",
  "spike",
  "plug",
  "bridge",
  "prod",
  "topple",
  "block",
  "mark",
  "burn",
  "give",
];

const AT_EITHER: VerbName[] = ["drink", "search", "examine", "read", "pray", "listen", "knock", "mark"];

/** What putting or using one thing on another comes to, by what the first is like. */
function verbsFor(means: Subject, target: Subject | undefined): VerbName[] {
  const inTheWay: VerbName[] = target?.exit || target?.trap ? ["block", "bridge", "plug"] : [];
  if (has(means, "cord")) return ["tie"];
  if (has(means, "wedge")) return ["spike", "plug"];
  if (has(means, "chalky")) return ["mark"];
  if (has(means, "liquid") && has(means, "oily")) return ["pour"];
  if (has(means, "lamp") && means.item) return [has(target, "deep", "gap") ? "throw" : "light"];
  if (isPole(means)) return target?.trap ? ["bridge", "prod"] : [...inTheWay, "prod"];
  return [
    ...inTheWay,
    ...(target?.foes ? (["topple"] as const) : []),
    ...(has(target, "deep", "gap", "liquid") ? (["throw"] as const) : []),
  ];
}

/** The ways of reading a clause, in rounds. Within a round, all are equally likely. */
function* roundsOf(
  senses: readonly string[],
  { first, second, tools, unknown, link }: Named,
  everything: readonly Subject[],
): Generator<Asked[]> {
  const verbs = collect(senses, (sense) => VERB_NAMES.find((verb) => sense === `verb.${verb}`))
    // Searching fits nearly anything, so a word that could be it or another is the other if it can be.
    .sort((a, b) => Number(a === "search") - Number(b === "search"));
  const placing = senses.some((sense) => sense === "loosely.put" || sense === "loosely.use");
  const pairs = function* (
    targets: Subject[][],
    means: Subject[][],
    verbsOf: (tool: Subject, target: Subject) => VerbName[],
  ): Generator<Asked[]> {
    for (const rank of targets)
      for (const tool of means.flat())
        for (const verb of new Set(rank.flatMap((target) => verbsOf(tool, target))))
          yield rank.filter((target) => target !== tool).map((target) => ({ verb, target, tool }));
  };
  // Nothing else is thrown or poured in place of what is not here.
  if (
    unknown &&
    unknown.link === undefined &&
    verbs.some((verb) => verb === "throw" || verb === "pour" || verb === "tie")
  )
    return;
  const carried = first.map((rank) => rank.filter((subject) => isPortable(subject) || has(subject, "liquid")));
  if (placing || verbs.includes("push") || verbs.includes("drop"))
    yield* pairs(
      second.map((rank) => rank.filter(({ id, thing }) => id !== HERE && (!thing || !verbs.includes("push")))),
      carried,
      verbsFor,
    );
  yield* pairs(second, carried, (tool) =>
    verbs.filter((verb) => MEANS_FIRST.includes(verb) && (verb !== "burn" || has(tool, "lamp"))),
  );
  // In "hand Brann the potion", it is the other way about.
  if (verbs.includes("give")) yield* pairs(first, second, () => ["give"]);
  // Feeling about with a pole is prodding, whatever it is called.
  yield* pairs(first, tools, (tool) =>
    isPole(tool) && verbs.some((verb) => ["search", "examine", "knock", "take"].includes(verb)) ? ["prod"] : verbs,
  );
  // What is named as the means is never made the target.
  const alone = verbs.filter(
    (verb) => second.length === 0 || !["pour", "throw", "tie", "drop"].includes(verb) || second[0]?.[0]?.id === HERE,
  );
  // Nor is something else thrown at what was meant to be thrown.
  if (
    verbs.includes("throw") &&
    link === undefined &&
    second.length === 0 &&
    !has(first[0]?.[0], "small") &&
    first[0]?.[0]?.thing
  )
    return yield* pairs([everything.filter(({ foes, id }) => foes ?? id === HERE).slice(0, 1)], first, () => verbs);
  for (const rank of tools.length > 0 ? [] : first)
    for (const verb of alone) yield rank.map((target) => ({ verb, target }));
  const means = first.length > 0 ? [first[0]?.every(({ holder }) => holder) ? first[0] : []] : tools;
  // In "fill a flask from the well", it is the second thing that matters.
  for (const verb of verbs.filter((each) => AT_EITHER.includes(each)))
    yield (second[0] ?? []).map((target) => ({ verb, target }));
  if (second.length > 0 || unknown) return;
  const open = [everything.filter(({ holder, hero, id }) => !holder && !hero && id !== HERE && id !== PEBBLE.id)];
  yield* pairs(open, means, (tool, target) =>
    placing ? verbsFor(tool, target) : verbs.filter((verb) => first.length === 0 || MEANS_FIRST.includes(verb)),
  );
  if (first.length === 0 && tools.length === 0)
    for (const verb of verbs) yield (open[0] ?? []).map((target) => ({ verb, target }));
}

/** The attempts that a clause could mean and the DM would allow, or else the likeliest that is refused, and why. */
export function readingsOf(
  world: World,
  senses: readonly string[],
  named: Named,
  /** In a sentence of several clauses, a verb with no object is not aimed at whatever happens to be here. */
  alone: boolean,
): { allowed: Allowed[]; refusal?: { asked: Asked; reason: string } } {
  let refusal: { asked: Asked; reason: string } | undefined;
  for (const round of roundsOf(
    senses,
    named,
    alone || named.first.length + named.tools.length > 0 ? aroundOf(world) : [],
  )) {
    const allowed = new Map<string, Allowed>();
    for (const asked of round) {
      const ruling = consider(world, { ...asked, hero: named.hero });
      if (typeof ruling === "string") refusal ??= { asked, reason: ruling };
      // What is in the room comes before its like in a pack.
      else if (!allowed.has(ruling.offer.label) && !(asked.target.holder && allowed.size > 0))
        allowed.set(ruling.offer.label, ruling);
    }
    if (allowed.size > 0) return { allowed: [...allowed.values()] };
  }
  return { allowed: [], refusal };
}
