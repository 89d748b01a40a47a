import { collect } from "../../base/lists.ts";
import { capitalised } from "../../base/words.ts";
import type { Ability } from "../../content/schema/terms.ts";
import { ABILITIES } from "../../content/schema/terms.ts";
import { the } from "../../rules/things/subject.ts";
import { wishFor } from "../../rules/things/verbs.ts";
import type { Purpose } from "../../rules/things/winging.ts";
import { aimOf, PURPOSE_NAMES, PURPOSES } from "../../rules/things/winging.ts";
import { consider } from "./attempts.ts";
import type { Hearing } from "./hearing.ts";
import { senseAmong } from "./lexicon.ts";
import type { Proposal } from "./proposal.ts";
import { oneOf, proposalOf } from "./proposal.ts";

/** What the sentence itself says that it is for. */
export function purposeOf({ world, tokens }: Hearing): Purpose | undefined {
  const said = senseAmong(world.content, tokens, "purpose");
  return PURPOSE_NAMES.find((name) => name === said);
}

/** The ability that the player's words suggest. */
export const abilityMeant = ({ world, tokens }: Hearing): Ability | undefined =>
  ABILITIES.find((ability) => ability === senseAmong(world.content, tokens, "ability"));

/** Classic's way with the unforeseen: the player says what it is for, and the DM names a check. */
export function wing(hearing: Hearing, purposes: readonly Purpose[], question?: string): Proposal {
  const { world, words, hero, named, around, here } = hearing;
  const target = named.find(({ holder, hero: friend }) => !holder && !friend) ?? here;
  const hinted = abilityMeant(hearing);
  const rulings = purposes.map((verb) => {
    const aim = aimOf(verb, wishFor(world, around, target));
    const tool = named.find((subject) => subject !== aim && (subject.item ?? subject.thing));
    return consider(world, {
      verb,
      target: aim,
      tool,
      hero: hero ?? (verb === "learn" ? named.find((each) => each.hero)?.hero : undefined),
      winged: { ability: hinted ?? PURPOSES[verb].ability, words },
    });
  });
  const allowed = collect(rulings, (ruling) => (typeof ruling === "string" ? undefined : proposalOf(world, ruling)));
  const aimed = target === here ? "" : `As for ${the(target)}: `;
  return (
    oneOf(allowed, question ?? capitalised(`${aimed}what is that for?`)) ??
    hearing.refusing(String(rulings[0]), target, purposes[0] ?? null)
  );
}
