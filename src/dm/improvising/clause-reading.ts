import type { HidingPlace } from "../../rules/state/things.ts";
import type { Subject } from "../../rules/things/subject.ts";
import { has, the } from "../../rules/things/subject.ts";
import type { VerbName } from "../../rules/things/verbs.ts";
import type { Purpose } from "../../rules/things/winging.ts";
import { MOVES_THE_PARTY, offersMeant } from "./commands.ts";
import type { Hearing } from "./hearing.ts";
import { means } from "./lexicon.ts";
import { kindsNamed } from "./naming.ts";
import type { Proposal } from "./proposal.ts";
import { listedProposal, oneOf, proposalOf } from "./proposal.ts";
import { wing } from "./purposes.ts";
import { readingsOf } from "./readings.ts";
import type { Clause } from "./sentence.ts";

/** What a clause comes to if it can be done, or else why it cannot. With neither, no verb fits. */
export interface Reading {
  done?: Proposal;
  refused?: Proposal;
}

const OF_THE_WHOLE_PLACE: (string | null)[] = ["search", "listen"];

const OF_MONSTERS = ["threaten", "bribe", "befriend", "talk", "sneak", "retreat", "turn"];
/** The verb that gets at each hiding place, for a player who goes straight for the sign of it. */
const GETS_AT: Record<HidingPlace, VerbName> = {
  inside: "search",
  under: "push",
  above: "climb",
  behind: "search",
  water: "search",
  writing: "read",
};
/** Where monsters leave no time for a verb itself, what a quick version of it is good for. */
const IN_A_MOMENT: [Purpose, VerbName[]][] = [
  ["distract", ["ring", "knock", "break", "work", "drop"]],
  ["edge", ["climb", "block", "tie", "spike", "shut", "pour", "pray", "douse", "prod"]],
];

/** Why a choice that the DM often lists is not open now. */
const UNAVAILABLE: Record<string, string> = {
  camp: "to camp, the party must be together, safe, and tired enough to sleep",
  threaten: "threats need someone who understands them",
  bribe: "there is nobody here who would be bought with what you have",
  befriend: "nothing here wants to be friends",
  talk: "there is nobody here who will talk",
  sneak: "there is nobody here to be crept past",
  retreat:
    "there is no way to back out yet. With somewhere known and clear behind you, you can flee once blows are struck",
  heal: "nobody needs any healing that you can give",
  calm: "nobody has a spell or a drink that would calm anyone now",
  turn: "there are no undead here that a priest could turn",
  disarm: "there is no trap in your way",
  pick: "there is no lock in your way",
  fight: "there is nothing here to fight",
  search: "searching needs light, quiet and a place not yet searched",
  listen: "no exit here is left to listen at",
  yield: "they take no prisoners",
  descend: "you know of no way down",
};

function commandIn({ world, offers }: Hearing, clause: Clause, subjects: readonly (Subject | undefined)[]): Proposal[] {
  const listed = subjects.flatMap((subject) =>
    offersMeant(world, offers, clause, subject).map((offer) => listedProposal(world, offer, subject)),
  );
  return [...new Map(listed.map((proposal) => [proposal.choice, proposal])).values()];
}

function whyNoCommand(hearing: Hearing, { senses }: Clause, target: Subject | undefined): Proposal | undefined {
  const has = (name: string): boolean => senses.includes(`command.${name}`);
  if (target?.thing)
    return has("talk")
      ? hearing.refusing(
          `${the(target)} ${target.plural ? "have" : "has"} nothing to say without magic`,
          target,
          "talk",
        )
      : undefined;
  const [name, reason] =
    Object.entries(UNAVAILABLE).find(
      ([each]) =>
        has(each) && (each !== "retreat" || hearing.obstacle) && (!target?.foes || OF_MONSTERS.includes(each)),
    ) ?? [];
  const aside = target?.hero && name === "talk";
  return name && reason && !aside && !target?.exit && !target?.item
    ? hearing.refusing(
        target?.foes && target.plural ? reason.replace("there is nobody here who", `none of ${the(target)}`) : reason,
        undefined,
        name,
      )
    : undefined;
}

/** What a clause's verb comes to, given what it is said of. */
function sensesOf(hearing: Hearing, { senses, objects }: Clause, target: Subject | undefined): string[] {
  const { content } = hearing.world;
  const having = (...verbs: VerbName[]): boolean => verbs.some((verb) => senses.includes(`verb.${verb}`));
  const secret = target?.thing?.secret;
  const stowed = objects.some(
    ({ link = "", tokens }) => link.startsWith("in") && means(content, tokens.at(-1), "loosely.bag"),
  );
  if (stowed && (senses.includes("loosely.put") || having("drop", "throw", "hide"))) return ["verb.take"];
  const tempting = has(target, "edible") || target?.item?.kind === "gold";
  if (having("throw") && !tempting) return senses.filter((sense) => sense !== "command.bribe");
  if (has(target, "ringing") && having("ring")) return ["verb.ring"];
  if (target?.thing && hearing.says("manner.cover")) return ["verb.hide"];
  const atTheSign =
    secret && !secret.hazard && objects[0]?.tokens.some((token) => means(content, token, `sign.${secret.where}`));
  if (atTheSign && (having("take", "work", "tie", "push", "search", "go") || senses.length === 0))
    return [`verb.${GETS_AT[secret.where]}`];
  return hearing.obstacle?.trap && having("search") && !having("prod") ? ["verb.examine"] : senses;
}

/** Reads one clause. `means` is what an earlier clause took up, to do it with. */
export function readClause(hearing: Hearing, said: Clause, inHand: Subject[][] = []): Reading {
  const { world, here, obstacle } = hearing;
  const named = hearing.namedIn(said);
  const clause = { ...said, senses: sensesOf(hearing, said, named.first[0]?.[0]) };
  const { unknown } = named;
  // "Check whether the idol has eyes" names its thing only in the aside.
  const aside =
    clause.objects.length === 0 &&
    hearing.clauses.some(({ subordinate }) => subordinate) &&
    hearing.named.find(({ thing, exit }) => thing ?? exit);
  if (aside) named.first = [[aside]];
  if (aside && clause.action?.forms.includes("check")) clause.senses = ["verb.examine"];
  if (clause.senses.includes("loosely.fill") && named.first.length + named.second.length > 0)
    return {
      refused: hearing.refusing(
        "water is counted with the rations, so nothing needs filling",
        hearing.named.find(({ thing }) => thing),
        "fill",
      ),
    };
  // To hide one thing under another is not to hide behind it.
  if (
    clause.senses.includes("verb.hide") &&
    named.second.length > 0 &&
    !named.link &&
    clause.action?.forms.includes("hide")
  )
    return {};
  const target = named.first[0]?.[0];
  const whole = !target || target === here;
  if (named.tools.length === 0 && inHand[0]?.[0] !== target && named.second[0]?.[0] !== inHand[0]?.[0])
    named.tools = inHand;
  // To search something that is not here is not to search the room, nor is smashing it an attack.
  const absent =
    unknown &&
    !unknown.link &&
    (kindsNamed(world.content, unknown.tokens).length > 0 || clause.senses.includes("verb.throw"));
  const searching = hearing.says("manner.seeking");
  const listed = commandIn(hearing, clause, named.first[0] ?? [undefined]).filter(
    ({ verb }) =>
      !(searching && MOVES_THE_PARTY.includes(verb)) &&
      (!unknown || !(OF_THE_WHOLE_PLACE.includes(verb) || (absent && verb !== "feature"))),
  );
  const command = oneOf(listed);
  const ownOption = listed[0]?.verb === "feature" && (!clause.senses.includes("verb.examine") || whole);
  if (command && (ownOption || (whole && named.tools.length === 0))) return { done: command };
  if (!target && obstacle && !obstacle.foes) named.first = [[obstacle]];
  else if (!target && !unknown && clause.senses.includes("verb.examine")) named.first = [[here]];
  const { allowed, refusal } = readingsOf(world, clause.senses, named, hearing.clauses.length === 1);
  const done = oneOf(allowed.map((each) => proposalOf(world, each))) ?? command;
  if (done) return { done };
  const [purpose] = IN_A_MOMENT.find(([, verbs]) => verbs.some((verb) => clause.senses.includes(`verb.${verb}`))) ?? [];
  const hasty =
    obstacle?.foes && (target?.thing ?? target?.exit ?? target?.item) && purpose ? wing(hearing, [purpose]) : undefined;
  if (hasty?.choice) return { done: hasty };
  if (obstacle?.foes && clause.senses.includes("verb.give"))
    return { refused: whyNoCommand(hearing, clause, obstacle) };
  const unfit =
    refusal &&
    refusal.asked.verb !== "go" &&
    target &&
    !whole &&
    !target.hero &&
    !target.foes &&
    !(unknown && named.link === undefined);
  return {
    refused: unfit
      ? hearing.refusing(refusal.reason, refusal.asked.target, refusal.asked.verb)
      : unknown && !obstacle?.foes
        ? undefined
        : whyNoCommand(hearing, clause, target),
  };
}
