import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { asTyped } from "../../base/disk.ts";
import { InputError } from "../../base/input-error.ts";
import { listed, plural } from "../../base/words.ts";
import { describeFault } from "../../content/packs/source.ts";
import { shellWord } from "../../play/command-line.ts";
import { checkPacks, unknownIn } from "../../rules/load-packs.ts";
import type { Flags } from "../flags.ts";
import { besideBundle, builtInContent } from "../home.ts";
import { writeNewFiles } from "../out-file.ts";
import { print, printError, printJson } from "../output.ts";

const MOST_WARNINGS = 20;
const STARTER = { "pack.yaml": "../docs/example-pack.yaml", "pack.schema.json": "pack.schema.json" };

export function init(path: string, { json }: Flags): void {
  const folder = asTyped(path);
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0))
    throw new InputError(`${path} is already there, and is not an empty folder. Choose another name.`);
  const files = Object.entries(STARTER).map(([name, source]) => [name, readFileSync(besideBundle(source))]);
  writeNewFiles(path, Object.fromEntries(files));
  if (json) printJson({ files: Object.keys(STARTER).map((name) => join(path, name)) });
  else
    print(`Wrote a small pack in ${join(path, "pack.yaml")}. Play it with: underhaven new --pack ${shellWord(path)}`);
}

/** Any packs that `--pack` names are laid down first, for a pack that builds on them. */
export function check(path: string, { pack = [], json }: Flags): void {
  const { faults, counts, content } = checkPacks([...pack, path].map(asTyped), builtInContent());
  const played = faults.length > 0 ? [] : Object.values(content.tables).filter(({ stocks }) => stocks);
  const warnings = played.flatMap(({ id, rows }) =>
    rows
      .filter(({ told }) => told)
      .flatMap(({ label }) => unknownIn(content, label).map((warning) => `${id}: ${warning}`)),
  );
  if (json) printJson({ ok: faults.length === 0, faults, counts, warnings });
  else for (const warning of warnings.slice(0, MOST_WARNINGS)) printError(`Warning: ${warning}`);
  if (faults.length > 0)
    throw new InputError([...faults.map(describeFault), `${plural(faults.length, "fault")}.`].join("\n"));
  const holds = listed(Object.entries(counts).map(([section, count]) => `${section} (${count})`));
  if (holds === "") throw new InputError(`${path} has no faults, but it holds nothing either.`);
  if (!json) print(`No faults. It has entries for: ${holds}.`);
}
