import { seedFrom } from "../../dice/seed.ts";
import { openStream } from "../../dice/stream.ts";
import { askOracle, diceBehind } from "../../dm/oracle.ts";
import type { Flags } from "../flags.ts";
import { print, printJson } from "../output.ts";

export function ask(question: string, { odds, seed, json }: Flags): void {
  const answer = askOracle(openStream(seedFrom(seed), "oracle"), question, odds);
  if (json) printJson(answer);
  else print(`${answer.text} ${diceBehind(answer)}`);
}
