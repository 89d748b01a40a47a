import { SettingsFile } from "../../store/settings.ts";
import { EXPLORING, FIGHTING, GENERAL, IN_TOWN } from "../../ui/actions.ts";
import { type Command, DEFAULT_KEYS } from "../../ui/commands.ts";
import { KeyMap } from "../../ui/key-map.ts";
import { columns } from "../columns.ts";
import type { Flags } from "../flags.ts";
import { savesFolder } from "../home.ts";
import { printAll, printError, printJson } from "../output.ts";

function helpFor(command: Command): string {
  const general: Partial<Record<Command, string>> = GENERAL;
  const helps = [...EXPLORING, ...FIGHTING, ...IN_TOWN].filter((action) => action.command === command);
  return general[command] ?? ([...new Set(helps.map(({ help }) => help))].join("; ") || `step ${command}`);
}

export function keys(flags: Flags): void {
  const settings = new SettingsFile(savesFolder(flags.saves));
  const map = new KeyMap(settings.current.keys);
  const rows = (Object.keys(DEFAULT_KEYS) as Command[]).map((command) => ({
    command,
    keys: map.keysFor(command),
    help: helpFor(command),
  }));
  for (const problem of [settings.problem ?? [], map.problems].flat()) printError(problem);
  if (flags.json) printJson(rows);
  else
    printAll([
      ...columns(rows.map((row) => [row.command, row.keys.join(" "), row.help])),
      "",
      `To change a key, put its command under "keys" in ${settings.path}, as in:`,
      '  { "keys": { "explore": "0", "north": ["w", "8"], "why": "ctrl+w" } }',
    ]);
}
