import { inWords, withArticle } from "../base/words.ts";
import type { Counted } from "../rules/events.ts";
import { DAY } from "../rules/game.ts";

/** "a goblin", "three goblins", "a gem worth 100 gp". */
export function counted({ name, plural: many, count, worth }: Counted): string {
  const phrase = count === 1 ? withArticle(name) : `${inWords(count)} ${many}`;
  return worth === undefined ? phrase : `${phrase} worth ${worth} gp${count > 1 ? " each" : ""}`;
}

/** "torch", "6 torches": for lists and labels. */
export function tallied({ name, plural: many, count, worth }: Counted): string {
  return `${count === 1 ? name : `${count} ${many}`}${worth === undefined ? "" : ` (${worth} gp)`}`;
}

export function clockTime(clock: number): string {
  const twoDigits = (value: number): string => String(value).padStart(2, "0");
  const minutes = clock % DAY;
  return `Day ${Math.floor(clock / DAY) + 1} ${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`;
}
