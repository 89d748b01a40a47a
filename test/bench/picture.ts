// Plays a fight in a real terminal, and draws its screen for the README. Usage: npm run picture [-- FILE]
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { GAME } from "../support/command.ts";
import { TimedTerminal } from "./speed/timed-terminal.ts";

const FIGHT = ["fight", "2 ogres, 3 goblins, gnoll", "--level", "3", "--seed", "p2", "--play"];
const [COLUMNS, ROWS, WIDTH, HEIGHT, MARGIN] = [80, 24, 9, 18, 10];
const [PAPER, INK] = ["#16161c", "#d8d8d0"];
const PALETTE = ["#16161c", "#e8605a", "#7fc56b", "#e2bf5a", "#6f9be8", "#c884d8", "#62c4cf", INK, "#7c7c88"];

const home = mkdtempSync(join(tmpdir(), "underhaven-"));
writeFileSync(join(home, "settings.json"), '{ "flash": false, "hints": false }');
const terminal = new TimedTerminal(process.execPath, [GAME, ...FIGHT, "--saves", home], home, [COLUMNS, ROWS]);
await terminal.sends("quit");
await terminal.press("f");
console.log((await terminal.lines()).join("\n"));
await terminal.kill();
rmSync(home, { recursive: true });

const colourOf = (index) => PALETTE[index > 8 ? index - 8 : index] ?? INK;

/** Each character is placed by itself, so that the picture does not depend on a font's widths. */
function drawn(cell, column, row) {
  const [x, y] = [MARGIN + column * WIDTH, MARGIN + row * HEIGHT];
  const ink = cell.isFgDefault() ? INK : colourOf(cell.getFgColor());
  const paper = cell.isBgDefault() ? PAPER : colourOf(cell.getBgColor());
  const [front, back] = cell.isInverse() ? [paper, ink] : [ink, paper];
  const block = (fill, opacity) =>
    `<rect x="${x}" y="${y}" width="${WIDTH}" height="${HEIGHT}" fill="${fill}" opacity="${opacity}"/>`;
  const [character, strength] = [cell.getChars().trim(), cell.isDim() ? 0.6 : 1];
  const shade = { "█": 0.8, "▒": 0.35 }[character];
  if (shade) return block(front, shade * strength);
  const style = `${cell.isBold() ? ' font-weight="bold"' : ""}${strength < 1 ? ` opacity="${strength}"` : ""}`;
  const escaped = character.replace(/[<>&]/, (sign) => `&#${sign.charCodeAt(0)};`);
  const text = character && `<text x="${x}" y="${y + 14}" fill="${front}"${style}>${escaped}</text>`;
  return (back === PAPER ? "" : block(back, 1)) + text;
}

const { active } = terminal.emulator.buffer;
const rows = Array.from({ length: ROWS }, (_, row) =>
  Array.from({ length: COLUMNS }, (_, column) => drawn(active.getLine(row).getCell(column), column, row)).join(""),
);
const size = `width="${COLUMNS * WIDTH + 2 * MARGIN}" height="${ROWS * HEIGHT + 2 * MARGIN}"`;
writeFileSync(
  process.argv[2] ?? new URL("../../docs/fight.svg", import.meta.url),
  `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">
<title>A fight in Underhaven</title>
<rect ${size} rx="6" fill="${PAPER}"/>
${rows.join("\n")}
</svg>
`,
);
