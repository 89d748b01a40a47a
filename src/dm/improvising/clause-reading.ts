import type { Subject } from "../../rules/things/subject.ts";
import { the } from "../../rules/things/subject.ts";
import { offersMeant } from "./commands.ts";
import type { Hearing } from "./hearing.ts";
import type { Proposal } from "./proposal.ts";
import { listedProposal, oneOf, proposalOf } from "./proposal.ts";
import { readingsOf } from "./readings.ts";
import type { Clause } from "./sentence.ts";

/** What a clause comes to if it can be done, or else why it cannot. With neither, no verb fits. */
export interface Reading {
  done?: Proposal;
  refused?: Proposal;
}

const OF_THE_WHOLE_PLACE: (string | null)[] = ["search", "listen"];

/** Why a choice that the DM often lists is not open now. */
const UNAVAILABLE: Record<string, string> = {
  camp: "to camp, the party must be together, safe, and tired enough to sleep",
  threaten: "threats need someone who understands them",
  bribe: "there is nobody here who would be bought with what you have",
  befriend: "nothing here wants to be friends",
  talk: "there is nobody here who will talk",
  sneak: "there is nobody here to be crept past",
  retreat: "there is no backing out of this",
  heal: "nobody needs any healing that you can give",
  calm: "nobody has a spell or a drink that would calm anyone now",
  turn: "there are no undead here that a priest could turn",
  disarm: "there is no trap in your way",
  pick: "there is no lock in your way",
  fight: "there is nothing here to fight",
  search: "searching needs light, quiet and a place not yet searched",
  listen: "no exit here is left to listen at",
  descend: "you know of no way down",
};

export function commandIn(
  { world, offers }: Hearing,
  clause: Clause,
  subjects: readonly (Subject | undefined)[],
): Proposal[] {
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
  const [name, reason] = Object.entries(UNAVAILABLE).find(([each]) => has(each)) ?? [];
  const aside = target?.hero && name === "talk";
  return name && reason && !aside && !target?.exit && !target?.item
    ? hearing.refusing(
        target?.foes ? reason.replace("there is nobody here who", `none of ${the(target)}`) : reason,
        undefined,
        name,
      )
    : undefined;
}

/** Reads one clause. `means` is what an earlier clause took up, to do it with. */
export function readClause(hearing: Hearing, clause: Clause, means: Subject[][] = []): Reading {
  const { world, here, obstacle } = hearing;
  const named = hearing.namedIn(clause);
  const { unknown } = named;
  // "Check whether the idol has eyes" names its thing only in the aside.
  const aside =
    clause.objects.length === 0 &&
    hearing.clauses.some(({ subordinate }) => subordinate) &&
    hearing.named.find(({ thing, exit }) => thing ?? exit);
  if (aside) named.first = [[aside]];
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
  if (named.tools.length === 0 && means[0]?.[0] !== target && named.second[0]?.[0] !== means[0]?.[0])
    named.tools = means;
  // To search something that is not here is not to search the room.
  const listed = commandIn(hearing, clause, named.first[0] ?? [undefined]).filter(
    ({ verb }) => !unknown || !OF_THE_WHOLE_PLACE.includes(verb),
  );
  const command = oneOf(listed);
  const ownOption = listed[0]?.verb === "feature" && (!clause.senses.includes("verb.examine") || whole);
  if (command && (ownOption || (whole && named.tools.length === 0))) return { done: command };
  if (!target && obstacle && !obstacle.foes) named.first = [[obstacle]];
  else if (!target && !unknown && clause.senses.includes("verb.examine")) named.first = [[here]];
  const { allowed, refusal } = readingsOf(world, clause.senses, named);
  const done = oneOf(allowed.map((each) => proposalOf(world, each))) ?? command;
  if (done) return { done };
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
