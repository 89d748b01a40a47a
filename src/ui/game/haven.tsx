import { Box } from "ink";
import type { ReactElement } from "react";
import { noteOf, plural } from "../../base/words.ts";
import type { Choice, View } from "../../dm/dm.ts";
import { clockWords } from "../../play/sheets.ts";
import { Lines } from "../kit/components.ts";
import type { Size } from "../kit/hooks.ts";
import { clip, wrap } from "../text.ts";
import { paint } from "../theme.ts";

const SKYLINE = [
  "       +                          ) )",
  "      /_\\     ____       _______ ( (",
  "     /| |\\   /____\\  _  /_______\\|_|",
  "     |_n_|   |o__n| |_| |o__n__o_|  t t",
  "     temple   shop  well    inn    graves",
];

/** A quest's notice, as it is pinned to the well. */
export function QuestNotice({ quest: { label, about = "" }, columns, rows }: Size & { quest: Choice }): ReactElement {
  const lines = [paint("title", ` ${clip(label, columns - 1)}`), ...wrap(` ${about}`, columns)];
  return <Lines lines={lines.length < rows ? ["", ...lines] : lines} rows={rows} />;
}

/** What takes the map's place between delves: how the campaign stands, the last delve, and if there is room the village. */
export function Haven({ view: { campaign, debrief }, columns, rows }: Size & { view: View }): ReactElement | null {
  if (!campaign) return null;
  const { depth, chapter, delves, secrets, graves, finished, villain } = campaign;
  const facts = [
    paint("title", `Open: depth ${depth}${chapter ? `, ${chapter}` : ""}`),
    noteOf(
      plural(delves.length, "delve"),
      plural(graves.length, "grave"),
      secrets.length > 0 && plural(secrets.length, "secret"),
      Boolean(villain?.taken.length) && `${villain?.taken.length} taken`,
    ),
    villain
      ? paint(villain.movesLeft > 2 ? "notice" : "bad", clockWords(villain))
      : finished
        ? "Restad is destroyed"
        : "",
  ].map((line) => ` ${line}`);
  const [figures = "", ...lessons] = debrief;
  const blocks = [[paint("strong", ` ${figures}`)], ...lessons.map((lesson) => wrap(` ${lesson}`, columns))].slice(
    0,
    debrief.length,
  );
  // Whole lessons give way, the last first.
  while (blocks.length > 0 && facts.length + blocks.flat().length > rows) blocks.pop();
  const words = [...facts, ...(facts.length + blocks.flat().length < rows ? [""] : []), ...blocks.flat()];
  const picture = SKYLINE.map((line) => paint("notice", line.slice(0, columns)));
  const lines = rows > picture.length + words.length ? [...picture, "", ...words] : words;
  return (
    <Box flexDirection="column" marginTop={Math.floor((rows - lines.length) / 2)}>
      <Lines lines={lines} />
    </Box>
  );
}
