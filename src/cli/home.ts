import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import envPaths from "env-paths";
import { asTyped } from "../base/disk.ts";
import { openCompiled } from "../content/compiled.ts";
import type { Content } from "../content/content.ts";
import type { Pack } from "../content/packs/source.ts";
import type { Flags } from "./flags.ts";

/** Paths are taken from the bundle in `dist/`, which is the only place this runs from. */
export const besideBundle = (path: string): string => resolve(__dirname, path);

/** The build writes the file in ASCII. */
export function builtInContent(): Content {
  return openCompiled(readFileSync(besideBundle("content.jsonl"), "latin1"));
}

/** The folder asked for, or else `saves/` in a checkout and the platform's data folder when installed. */
export function savesFolder(asked: string | undefined): string {
  const chosen = asked ?? process.env.UNDERHAVEN_SAVES;
  if (chosen) return asTyped(chosen);
  return existsSync(besideBundle("../src"))
    ? besideBundle("../saves")
    : resolve(envPaths("underhaven", { suffix: "" }).data, "saves");
}

interface Homebrew {
  builtIn: Content;
  packs: Pack[];
  content: Content;
}

/** The packs that `--pack` names, over the game's own. The loader is slow to start, so it waits until one is named. */
export async function homebrewFor({ pack = [] }: Flags): Promise<Homebrew> {
  const builtIn = builtInContent();
  if (pack.length === 0) return { builtIn, content: builtIn, packs: [] };
  const { checkPacks, refuseFaults } = await import("../rules/load-packs.ts");
  const { content, packs, faults } = checkPacks(pack.map(asTyped), builtIn);
  refuseFaults(faults);
  return { builtIn, content, packs };
}

export const contentFor = async (flags: Flags): Promise<Content> => (await homebrewFor(flags)).content;
