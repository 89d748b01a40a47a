import { settingsOf } from "../content/rule-values.ts";
import type { Setup } from "../dm/dm.ts";

/** Text as one word of a shell command. Inside double quotes a shell would still act on `$`, `!` and backticks. */
export function shellWord(text: string): string {
  if (/^[\w./=-]+$/.test(text)) return text;
  return /["$`\\!]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}

/** A command about one save, as this player would type it. A checkout has no `underhaven`, and saves of its own. */
export function saveCommand(verb: string, name: string): string {
  const program = process.env.npm_lifecycle_event === "start" ? "npm start --" : "underhaven";
  return `${program} ${verb} ${name.startsWith("-") ? "-- " : ""}${shellWord(name)}`;
}

/** The command that starts the same dungeon. A seed alone would not, since the other choices also shape it. */
export function commandFor({
  seed,
  oneShot,
  style,
  theme,
  rules,
  level,
  depth,
  difficulty,
  prepared,
  asPrinted,
  set,
  packs = [],
}: Setup): string {
  return [
    `underhaven new --seed ${shellWord(seed)}`,
    oneShot && "--one-shot",
    style !== "mixed" && `--style ${shellWord(style)}`,
    theme !== null && `--theme ${shellWord(theme)}`,
    rules !== "classic" && `--rules ${rules}`,
    level !== 1 && `--level ${level}`,
    depth && `--depth ${depth}`,
    difficulty && `--difficulty ${difficulty}`,
    prepared && `--prepared --rooms ${prepared}`,
    asPrinted && "--as-printed",
    ...settingsOf(set).map((setting) => `--set ${shellWord(setting)}`),
    ...packs.map((name) => `--pack ${shellWord(name)}`),
  ]
    .filter(Boolean)
    .join(" ");
}
