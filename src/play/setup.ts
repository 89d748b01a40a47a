import type { Content } from "../content/content.ts";
import { findNamed } from "../content/names.ts";
import { InputError } from "../dice/input-error.ts";
import { seedFrom } from "../dice/seed.ts";
import type { Setup } from "../rules/state/game.ts";

/** What a player can ask of a new game. Anything left out gets the default. */
export interface Wishes {
  seed?: string;
  style?: string;
  theme?: string;
  party?: string[];
  oneShot?: boolean;
  asPrinted?: boolean;
}

const starterParty = (content: Content): string[] =>
  Object.values(content.heroes)
    .filter((hero) => hero.starter)
    .map((hero) => hero.id);

export function setupFrom(content: Content, wishes: Wishes): Setup {
  const party = wishes.party?.map((name) => findNamed(content.heroes, "hero", name).id) ?? starterParty(content);
  const twice = party.find((id, index) => party.indexOf(id) !== index);
  if (twice) throw new InputError(`"${twice}" is in the party twice. Each hero can come once.`);
  if (party.length === 0) throw new InputError("A party needs at least one hero.");
  return {
    seed: seedFrom(wishes.seed),
    style: findNamed(content.styles, "style", wishes.style ?? "mixed").id,
    theme: wishes.theme === undefined ? null : findNamed(content.themes, "theme", wishes.theme).id,
    party,
    oneShot: wishes.oneShot ?? false,
    asPrinted: wishes.asPrinted ?? false,
  };
}
