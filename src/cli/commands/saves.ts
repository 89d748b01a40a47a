import { basename, dirname } from "node:path";
import { asTyped } from "../../base/disk.ts";
import { InputError } from "../../base/input-error.ts";
import { plural } from "../../base/words.ts";
import { saveCommand } from "../../play/command-line.ts";
import { Games } from "../../play/games.ts";
import { type SaveSummary, standingOf } from "../../play/save-summary.ts";
import { ARCHIVE_MEGABYTES, type Archive, archiveText, isArchive, parseArchive } from "../../store/archive.ts";
import { fileStem } from "../../store/names.ts";
import { DamagedSave, readSaveFile } from "../../store/reading.ts";
import { stemOfFile } from "../../store/save-files.ts";
import { columns } from "../columns.ts";
import type { Flags } from "../flags.ts";
import { gamesFor } from "../games.ts";
import { builtInContent } from "../home.ts";
import { inputLines } from "../input-lines.ts";
import { writeOut } from "../out-file.ts";
import { print, printAll, printJson } from "../output.ts";

const NO_SAVES = 'No saved games. Start one with "underhaven new".';

export async function list(flags: Flags): Promise<void> {
  const saves = (await gamesFor(flags)).list();
  if (flags.json) printJson(saves);
  else if (saves.length === 0) print(NO_SAVES);
  else
    printAll(columns(saves.map((save) => [save.name, save.opens ? `step ${save.step}` : "damaged", standingOf(save)])));
}

function verdictOn({ name, step, opens, problem }: SaveSummary): string {
  const cures = `"${saveCommand("resume", name)}" opens it at step ${step}, and "${saveCommand("saves fork", name)}" writes every file afresh under a new name.`;
  return `"${name}" does not load whole: ${problem}.${opens ? ` ${cures}` : ""}`;
}

export async function check(name: string | undefined, flags: Flags): Promise<void> {
  const saves = (await gamesFor(flags)).check(name);
  const [whole, damaged] = [saves.filter((save) => !save.damaged), saves.filter((save) => save.damaged)];
  if (flags.json) printJson(saves);
  else if (saves.length === 0) print(NO_SAVES);
  else printAll(whole.map((save) => `"${save.name}" loads whole, at step ${save.step}.`));
  if (damaged.length > 0) throw new InputError(damaged.map(verdictOn).join("\n"));
}

function announce(name: string, done: string, { json }: Flags): void {
  if (json) printJson({ name });
  else print(`${done} as "${name}". Play it with: ${saveCommand("resume", name)}`);
}

export async function fork(name: string, newName: string | undefined, flags: Flags): Promise<void> {
  announce((await gamesFor(flags)).fork(name, newName, flags.step, flags.referee), "Forked", flags);
}

export async function exportSave(name: string, given: string | undefined, flags: Flags): Promise<void> {
  const recording = (await gamesFor(flags)).recording(name);
  const text = archiveText({ ...recording, save: { ...recording.save, name: recording.name } });
  const file = given ?? flags.out ?? (process.stdout.isTTY ? `${fileStem(recording.name)}.underhaven.json` : "-");
  if (file === "-") {
    process.stdout.write(text);
    return;
  }
  writeOut(file, text, flags, "export");
  if (flags.json) printJson({ name: recording.name, file });
  else print(`Wrote "${recording.name}", with ${plural(recording.save.state.step, "step")}, to ${file}.`);
}

/** An exported save, or a save's own document with its other files still beside it. */
function archiveAt(file: string): Archive {
  const path = asTyped(file);
  const stem = stemOfFile(basename(path));
  const text = readSaveFile(file === "-" ? file : path, ARCHIVE_MEGABYTES);
  return stem === undefined || isArchive(text)
    ? parseArchive(text)
    : new Games(builtInContent(), dirname(path)).recording(stem);
}

export async function importSave(file: string, newName: string | undefined, flags: Flags): Promise<void> {
  const games = await gamesFor(flags);
  try {
    const archive = archiveAt(file);
    announce(games.add(newName ?? flags.name ?? archive.save.name, archive), "Imported", flags);
  } catch (error) {
    throw error instanceof DamagedSave ? new InputError(`Cannot import ${file}: ${error.message}.`) : error;
  }
}

async function confirmed(question: string): Promise<boolean> {
  process.stderr.write(`${question} (y/N) `);
  for await (const line of inputLines()) return /^y(es)?$/i.test(line);
  return false;
}

export async function deleteSave(name: string, flags: Flags): Promise<void> {
  const games = await gamesFor(flags);
  if (process.stdin.isTTY && !flags.yes && !flags.json) {
    const [save] = games.check(name);
    if (save) print(`${save.name}: ${standingOf(save)}`);
    if (!(await confirmed("Delete it for good?"))) return print("Nothing was deleted.");
  }
  games.delete(name);
  if (flags.json) printJson({ name });
  else print(`Deleted "${name}".`);
}
