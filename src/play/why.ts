import type { Content } from "../content/content.ts";
import { rulingOf } from "../content/rule-values.ts";
import type { JournalLine, JournalStep } from "./journal-lines.ts";

type Roll = JournalLine["rolls"][number];

/** The rolls that the player may see. Secret ones come out when the delve is over. */
export const visibleRolls = (rolls: readonly Roll[], over: boolean): Roll[] =>
  rolls.filter(({ secret }) => over || !secret);

function describeRoll({ dice, total, purpose, table, label, secret }: Roll): string {
  return `${dice} = ${total}  ${purpose}${table ? ` [${table}]` : ""}${label ? `: ${label}` : ""}${secret ? " (secret)" : ""}`;
}

/** A roll in as few letters as will do. */
export function briefRoll({ dice, total, purpose, table, label }: Roll): string {
  if (table) return `${dice.replace(/\b1d/g, "d")}=${total} ${label?.toLowerCase()}`;
  const [subject = "", needed] = purpose.replace(/ \(.*\)/, "").split(", ");
  const test = /^(-?\d+) or (more|less)/.exec(needed ?? "");
  return `${subject.replace(/'s|( check| AC -?\d+)$/g, "")} ${total}${test ? ` (needs ${test[1]}${test[2] === "more" ? "+" : " or less"})` : ""}`;
}

/** Every roll that was made behind the screen, under the step that it was made in. */
export const secretRolls = (journal: readonly JournalStep[]): { heading: string; rolls: string[] }[] =>
  journal
    .map(({ step, lines }) => ({
      heading: `Step ${step}${lines.flatMap(({ type, heading }) => (type === "room" ? [`: ${heading}`] : [])).join("")}`,
      rolls: lines
        .flatMap(({ rolls }) => rolls.filter(({ secret }) => secret))
        .map((roll) => describeRoll({ ...roll, secret: false })),
    }))
    .filter(({ rolls }) => rolls.length > 0);

export interface Explanation {
  text: string;
  rolls: string[];
  rulings: string[];
}

/** Each line of a step with its dice and rulings. A silent event's dice go with the line that tells it. */
export function explain(content: Content, lines: readonly JournalLine[], over: boolean): Explanation[] {
  const explained: Explanation[] = [];
  const cited = new Set<string>();
  for (const line of lines) {
    const rolls = visibleRolls(line.rolls, over);
    const text = [line.heading, line.text].filter(Boolean).join(" ");
    if (text || explained.length === 0) explained.push({ text, rolls: [], rulings: [] });
    const current = explained.at(-1) as Explanation;
    current.rolls.push(...rolls.map(describeRoll));
    for (const id of [line.ruling, ...rolls.map(({ ruling }) => ruling)]) {
      const ruling = rulingOf(content, id);
      if (ruling && !cited.has(ruling)) current.rulings.push(ruling);
      if (ruling) cited.add(ruling);
    }
  }
  return explained.filter(({ text, rolls }) => text || rolls.length > 0);
}
