import type { Content } from "../content/content.ts";
import type { Pack } from "../content/packs/source.ts";
import type { Flags } from "./flags.ts";
import { asTyped, builtInContent } from "./home.ts";

export interface Homebrew {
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
