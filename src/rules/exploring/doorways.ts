import { noteOf } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import { kindOfClue } from "../dungeon/clues.ts";
import { isShut } from "../dungeon/routes.ts";
import type { World } from "../game.ts";
import { questOf } from "../quest/quest.ts";
import type { Exit } from "../state/dungeon.ts";

const MATERIALS = { wood: "oak", metal: "iron", stone: "stone" } as const;

export function doorName({ kind, material, state, name, guise }: Exit): string {
  if (state === "concealed") return guise?.name ?? "hollow wall";
  if (name) return name;
  if (kind === "door") return `${MATERIALS[material]} door`;
  return { passage: "passage", opening: "archway", gate: "portcullis", bars: "grille" }[kind];
}

/** A lock is only known once the door has been tried. Gates, seals and hidden doors speak for themselves. */
export const looksShut = (exit: Exit): boolean =>
  isShut(exit) && (exit.tested || exit.kind !== "door" || exit.state === "sealed" || exit.state === "concealed");

export function clueText(world: World, exit: Exit): string {
  if (exit.clue === null) return "";
  if (exit.clue === "goal") return questOf(world).doorClue;
  const lines = entry(world.content.prose, `clue.${exit.clue}`);
  return lines[exit.at % lines.length] ?? "";
}

/** What a side branch promises. */
export function pullText({ content, state }: World, { pull }: Exit): string | undefined {
  const find = pull === "hoard" ? content.items[state.level.trail?.hoard ?? ""] : undefined;
  return find?.name ?? (pull && entry(content.prose, `clue.${pull}`)[0]);
}

/** "the west oak door (C)" */
export const exitName = (exit: Exit): string =>
  `the ${exit.direction} ${doorName(exit)}${exit.letter ? ` (${exit.letter})` : ""}`;

/** All that can be sensed at an exit. A pull takes the place of any clue but a warning. */
export const signsAt = (world: World, exit: Exit): string =>
  noteOf((!exit.pull || kindOfClue(exit.clue ?? "room") === "danger") && clueText(world, exit), pullText(world, exit));
