import { seedFrom } from "../../dice/seed.ts";
import { openStream } from "../../dice/stream.ts";
import { askOracle, ORACLE_ODDS } from "../../dm/oracle.ts";
import type { Flags } from "../flags.ts";
import { print, printJson } from "../output.ts";

export function ask(question: string, { odds, seed, json }: Flags): void {
  const answer = askOracle(openStream(seedFrom(seed), "oracle"), question, odds);
  const [chance, twist] = answer.rolls.map(({ total }) => total);
  if (json) printJson(answer);
  else print(`${answer.text} (d100 = ${chance}, yes on ${ORACLE_ODDS[answer.odds]} or less; twist d6 = ${twist})`);
}
