import { parseMonsters } from "../../content/monster-lists.ts";
import { findRow } from "../../content/table-names.ts";
import { stageFight, stageRow } from "../../dm/dm.ts";
import { rowTitle } from "../../lab/tables.ts";
import { setupFrom } from "../../play/setup.ts";
import { trialSession } from "../../play/trial-session.ts";
import type { Flags } from "../flags.ts";
import { play } from "../front-ends.ts";
import { contentFor } from "../home.ts";

export async function fight(monsters: string, flags: Flags): Promise<void> {
  const content = await contentFor(flags);
  const staged = stageFight(content, setupFrom(content, flags), parseMonsters(content, monsters));
  await play(trialSession(monsters, staged), flags);
}

export async function walk(typed: string, flags: Flags): Promise<void> {
  const content = await contentFor(flags);
  const { table, row } = findRow(content, typed);
  await play(trialSession(rowTitle(table, row), stageRow(content, setupFrom(content, flags), table, row)), flags);
}
