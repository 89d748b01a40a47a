import { listed } from "../../base/words.ts";
import { HERE } from "../../rules/things/subject.ts";
import type { Hearing } from "./hearing.ts";
import { isGrammar, phraseAt, shares, tokensOf } from "./lexicon.ts";
import { wordsOf } from "./naming.ts";
import type { Proposal } from "./proposal.ts";
import { publicId } from "./proposal.ts";

const MOST_NAMED = 3;

/** A reading may rest on only some of a sentence. The DM owns up to the words that played no part in it. */
export function withWordsPassedOver(hearing: Hearing, proposal: Proposal): Proposal {
  const { world, clauses, around, tokens } = hearing;
  const { verb, target, tool, text, choice } = proposal;
  if (verb === null || text.endsWith("?") || choice?.startsWith("wing:")) return proposal;
  const subjects = around.filter((subject) => [target ?? "", tool ?? ""].includes(publicId(world, subject) ?? HERE));
  const heard = tokensOf([text, ...subjects.flatMap(wordsOf)].join(" "));
  const ofTheVerb = (sense: string): boolean =>
    sense.endsWith(`.${verb}`) || (tool !== null && sense === "verb.push") || /^(loosely|command|manner)\./.test(sense);
  const spent = new Set(tokens.flatMap((_, at) => phraseAt(world.content, tokens, at, ofTheVerb)?.taken ?? []));
  const idle = clauses
    .flatMap((clause) => (clause.subordinate ? [] : clause.tokens))
    .filter((token) => !spent.has(tokens.indexOf(token)) && token.text.length > 2 && !token.text.endsWith("ly"))
    .filter((token) => !isGrammar(world.content, token) && !hearing.heroBy(token) && !shares(token, heard));
  if (idle.length === 0) return proposal;
  const words = listed([...new Set(idle.map((token) => `"${token.text}"`))].slice(0, MOST_NAMED));
  return { ...proposal, text: `${text} The DM made nothing of ${words}, and may have misheard.` };
}
