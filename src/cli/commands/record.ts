import { InputError } from "../../base/input-error.ts";
import { plural } from "../../base/words.ts";
import { consult, view } from "../../dm/dm.ts";
import type { Answer } from "../../dm/oracle.ts";
import { journalHtml } from "../../export/journal/html.ts";
import { journalMarkdown } from "../../export/journal/markdown.ts";
import { chronicleOf } from "../../play/chronicle.ts";
import { hallLines, pastRuns } from "../../play/hall.ts";
import { journalLine } from "../../play/journal-lines.ts";
import type { Recording, StoredStory } from "../../play/replay.ts";
import { describeDivergence, otherRulesOf, Replay, storedStory } from "../../play/replay.ts";
import { secretRolls } from "../../play/why.ts";
import type { JournalLine } from "../../store/journal.ts";
import type { Flags } from "../flags.ts";
import { showScreen, wantsScreen } from "../front-ends.ts";
import { gamesFor } from "../games.ts";
import { writeOut } from "../out-file.ts";
import { print, printAll, printError, printJson } from "../output.ts";
import { prose, unhinted } from "../prose.ts";

function tellSecrets({ save, journal: steps }: Recording, { json }: Flags): void {
  if (save.state.outcome === null) throw new InputError("Secret rolls stay secret until the game is over.");
  const secrets = secretRolls(steps);
  if (json) printJson(secrets);
  else printAll(secrets.flatMap(({ heading, rolls }) => [heading, ...rolls.map((roll) => `  ${roll}`)]));
}

export async function journal(name: string, flags: Flags): Promise<void> {
  const recording = (await gamesFor(flags)).recording(name);
  if (flags.secrets) return tellSecrets(recording, flags);
  const chronicle = chronicleOf(recording, flags);
  const format = flags.format ?? (/\.html?$/i.test(flags.out ?? "") ? "html" : "md");
  const text = flags.json
    ? `${JSON.stringify(chronicle)}\n`
    : (format === "html" ? journalHtml : journalMarkdown)(chronicle);
  if (flags.out === undefined) process.stdout.write(text);
  else writeOut(flags.out, text, flags);
}

function tellStep(step: number, chosen: string, lines: JournalLine[], { json }: Flags): void {
  if (json) printJson({ step, chosen, text: prose(lines) });
  else print(...(chosen ? [`> ${step}. ${chosen}`] : []), ...prose(lines));
}

function tellStory({ notice, steps, divergence }: StoredStory, flags: Flags): void {
  printError(notice);
  for (const { step, choice, lines } of steps) tellStep(step, choice ?? "", lines.map(unhinted), flags);
  throw new Error(describeDivergence(divergence));
}

export async function replay(name: string, flags: Flags): Promise<void> {
  const recording = (await gamesFor(flags)).recording(name);
  const story = flags.verify ? undefined : storedStory(recording);
  if (story) return wantsScreen(flags) ? showScreen({ story }, flags) : tellStory(story, flags);
  const otherRules = otherRulesOf(recording);
  if (otherRules) printError(otherRules);
  const run = new Replay(recording);
  const tell = (): void => tellStep(run.session.step, run.chosen, run.session.latest.map(journalLine), flags);
  if (!flags.verify && wantsScreen(flags)) return showScreen({ replay: run, otherRules }, flags);
  if (flags.verify) run.runTo(Infinity);
  else tell();
  while (!run.finished) {
    run.advance();
    if (!run.divergence) tell();
  }
  if (flags.verify && flags.json)
    printJson({ verified: !run.divergence, steps: run.steps, firstDifference: run.divergence?.step ?? null });
  if (run.divergence) throw new Error(describeDivergence(run.divergence));
  if (flags.verify && !flags.json) print(`Verified: ${plural(run.steps, "step")} came out as recorded.`);
}

export async function hall(flags: Flags): Promise<void> {
  const runs = pastRuns(await gamesFor(flags));
  if (flags.json) printJson(runs);
  else print(...hallLines(runs));
}

export async function consultSave(name: string, rolled: Answer, flags: Flags): Promise<Answer> {
  const { content, save } = (await gamesFor(flags)).recording(name);
  return consult(content, view(content, save.state), rolled);
}
