import { type Staged, stageFight, stageRow } from "../../dm/dm.ts";
import { findRow, rowTitle } from "../../lab/tables.ts";
import { parseMonsters } from "../../lab/trial.ts";
import { setupFrom } from "../../play/setup.ts";
import { trialSession } from "../../play/trial-session.ts";
import { contentFor } from "../content.ts";
import type { Flags } from "../flags.ts";
import { play } from "../front-ends.ts";

const playTrial = (title: string, staged: Staged, flags: Flags): Promise<void> =>
  play(trialSession(title, staged), flags);

export async function fight(monsters: string, flags: Flags): Promise<void> {
  const content = await contentFor(flags);
  await playTrial(monsters, stageFight(content, setupFrom(content, flags), parseMonsters(content, monsters)), flags);
}

export async function walk(typed: string, flags: Flags): Promise<void> {
  const content = await contentFor(flags);
  const { table, row } = findRow(content, typed);
  await playTrial(rowTitle(table, row), stageRow(content, setupFrom(content, flags), table, row), flags);
}
