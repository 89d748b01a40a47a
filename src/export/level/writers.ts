import { levelHtml } from "./html.ts";
import type { KeyedLevel } from "./keyed-level.ts";
import { levelMarkdown } from "./markdown.ts";
import { levelSvg } from "./svg.ts";
import { levelText } from "./text.ts";
import { levelUvtt } from "./uvtt.ts";

/** JSON leaves these as they are, and a terminal would obey them. */
const OBEYED = /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

const levelJson = (level: KeyedLevel): string =>
  `${JSON.stringify(level).replace(OBEYED, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`;

/** For the players' version, give a writer `forPlayers(level)`. */
export const LEVEL_WRITERS = {
  text: levelText,
  md: levelMarkdown,
  svg: levelSvg,
  html: levelHtml,
  uvtt: levelUvtt,
  json: levelJson,
} satisfies Record<string, (level: KeyedLevel) => string>;
export type LevelFormat = keyof typeof LEVEL_WRITERS;

const EXTENSIONS: [RegExp, LevelFormat][] = [
  [/\.(md|markdown)$/i, "md"],
  [/\.svg$/i, "svg"],
  [/\.html?$/i, "html"],
  [/\.(u|dd2|df2)vtt$/i, "uvtt"],
  [/\.json$/i, "json"],
  [/(\.te?xt|(^|[/\\])[^./\\]+)$/i, "text"],
];

/** The format that a file's name asks for. A name with no extension asks for text. */
export const formatOfFile = (name: string): LevelFormat | undefined =>
  EXTENSIONS.find(([pattern]) => pattern.test(name))?.[1];
