import { plural } from "../../base/words.ts";
import type { Choice } from "../../dm/choice.ts";
import type { View } from "../../dm/view/view.ts";
import { wrap } from "../text.ts";
import type { Theme } from "../theme.ts";

const SKYLINE = [
  "       +                          ) )",
  "      /_\\     ____       _______ ( (",
  "     /| |\\   /____\\  _  /_______\\|_|",
  "     |_n_|   |o__n| |_| |o__n__o_|  t t",
  "     temple   shop  well    inn    graves",
];

/** A quest's notice, as it is pinned to the well. */
export function noticePane(theme: Theme, { label, about = "" }: Choice, columns: number, rows: number): string[] {
  const lines = [theme.paint("title", ` ${theme.clip(label, columns - 1)}`), ...wrap(` ${about}`, columns)];
  return (lines.length < rows ? ["", ...lines] : lines).slice(0, rows);
}

/** What takes the map's place between delves: the village, and how the campaign stands. */
export function havenPane(theme: Theme, { campaign }: View, columns: number, rows: number): string[] {
  if (!campaign) return [];
  const { depth, chapter, delves, secrets, graves, finished } = campaign;
  const facts = [
    theme.paint("title", `Open: depth ${depth}${chapter ? `, ${chapter}` : ""}`),
    `${plural(delves.length, "delve")}, ${plural(graves.length, "grave")}`,
    finished ? "Restad is destroyed" : secrets.length > 0 ? `${plural(secrets.length, "secret")} of Restad known` : "",
  ].map((line) => `     ${line}`);
  const picture =
    rows >= SKYLINE.length + facts.length ? SKYLINE.map((line) => theme.paint("notice", line.slice(0, columns))) : [];
  const lines = [...picture, ...(rows > picture.length + facts.length ? [""] : []), ...facts];
  const above = Math.floor((rows - lines.length) / 2);
  return Array.from({ length: rows }, (_, row) => lines[row - above] ?? "");
}
