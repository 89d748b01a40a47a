import stringWidth from "string-width";
import type { View } from "../../dm/view/view.ts";
import type { Session } from "../../play/session.ts";
import { pad, type Theme } from "../theme.ts";

const ERRANDS: Partial<Record<View["quest"]["stage"], string>> = {
  carrying: "Carry it out of here",
  done: "Done: get home",
  failed: "Failed: get home",
  none: "No quest yet",
};

export function header(theme: Theme, { view, saveError, content, isTrial, name }: Session, columns: number): string {
  const errand = isTrial ? name : (ERRANDS[view.quest.stage] ?? view.quest.title);
  const saved =
    saveError === undefined
      ? theme.paint("faint", isTrial ? "trial: q leaves" : "saved")
      : theme.paint("target", "NOT SAVED");
  const setting = view.theme && (view.chapter ?? content.themes[view.theme]?.name);
  const rooms = setting && columns < 100 ? "" : `Rooms ${view.roomsHere}  `;
  const where = ` ${view.inTown ? "Haven  " : `${setting ? `${setting}, depth` : "Depth"} ${view.depth}  ${rooms}`}${view.time}  `;
  const room = columns - stringWidth(saved) - 1;
  return pad(where + theme.paint("title", theme.clip(errand, room - where.length - 1)), room) + saved;
}
