import type { View } from "../../dm/view/view.ts";
import type { Session } from "../../play/session.ts";
import { SMALLEST, type Stage } from "../screen.ts";
import { pad, widthOf } from "../text.ts";

const ERRANDS: Partial<Record<View["quest"]["stage"], string>> = {
  carrying: "Carry it out of here",
  done: "Done: get home",
  failed: "Failed: get home",
  none: "No quest yet",
};

export function header(
  { theme, keys }: Stage,
  { view, saveError, content, isTrial, name }: Session,
  columns: number,
): string {
  const errand = isTrial ? name : (ERRANDS[view.quest.stage] ?? view.quest.title);
  const saved =
    saveError === undefined
      ? theme.paint("faint", isTrial ? `trial: ${keys.label("quit")} leaves` : "saved")
      : theme.paint("target", "NOT SAVED");
  const setting = columns >= SMALLEST.columns && view.theme && (view.chapter ?? content.themes[view.theme]?.name);
  const rooms = columns < (setting ? 100 : SMALLEST.columns) ? "" : `Rooms ${view.roomsHere}  `;
  const where = ` ${view.inTown ? "Haven  " : `${setting ? `${setting}, depth` : "Depth"} ${view.depth}  ${rooms}`}${view.time}  `;
  const room = columns - widthOf(saved) - 1;
  return pad(where + theme.paint("title", theme.clip(errand, room - widthOf(where) - 1)), room) + saved;
}
