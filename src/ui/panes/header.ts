import stringWidth from "string-width";
import type { Session } from "../../play/session.ts";
import { pad, type Theme } from "../theme.ts";

export function header(theme: Theme, { view, saveError, content }: Session, columns: number): string {
  const errand = view.quest.stage === "carrying" ? "Carry it out of here" : view.quest.title;
  const saved = saveError === undefined ? theme.paint("faint", "saved") : theme.paint("target", "NOT SAVED");
  const setting = content.themes[view.theme ?? ""]?.name;
  const where = ` ${setting ? `${setting}, depth` : "Depth"} ${view.depth}  ${setting && columns < 100 ? "" : `Rooms ${view.rooms}  `}${view.time}  `;
  const room = columns - stringWidth(saved) - 1;
  return pad(where + theme.paint("title", theme.clip(errand, room - where.length - 1)), room) + saved;
}
