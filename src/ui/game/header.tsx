import { Box, Text } from "ink";
import type { ReactElement } from "react";
import type { View } from "../../dm/dm.ts";
import type { Session } from "../../play/session.ts";
import { SMALLEST, useDisplay } from "../kit/hooks.ts";
import { clip, widthOf } from "../text.ts";
import { paint } from "../theme.ts";

const ERRANDS: Partial<Record<View["quest"]["stage"], string>> = {
  carrying: "Carry it out of here",
  done: "Done: get home",
  failed: "Failed: get home",
  none: "No quest yet",
};

export function Header({ session }: { session: Session }): ReactElement {
  const { columns, keys } = useDisplay();
  const { view, saveError, content, isTrial, name } = session;
  const errand = isTrial ? name : (ERRANDS[view.quest.stage] ?? view.quest.title);
  const saved =
    saveError === undefined
      ? paint("faint", isTrial ? `trial: ${keys.label("quit")} leaves` : "saved")
      : paint("target", "NOT SAVED");
  const setting = columns >= SMALLEST.columns && view.theme && (view.chapter ?? content.themes[view.theme]?.name);
  const rooms = columns < (setting ? 100 : SMALLEST.columns) ? "" : `Rooms ${view.roomsHere}  `;
  const where = ` ${view.inTown ? "Haven  " : `${setting ? `${setting}, depth` : "Depth"} ${view.depth}  ${rooms}`}${view.time}  `;
  const room = columns - widthOf(saved) - 1;
  return (
    <Box>
      <Box width={room}>
        <Text wrap="truncate">{where + paint("title", clip(errand, room - widthOf(where) - 1))}</Text>
      </Box>
      <Text>{saved}</Text>
    </Box>
  );
}
