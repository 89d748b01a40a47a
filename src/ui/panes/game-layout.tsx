import { Box } from "ink";
import type { ReactElement } from "react";
import type { Choice } from "../../dm/choice.ts";
import type { Session } from "../../play/session.ts";
import type { Size } from "../screen.ts";
import type { Theme } from "../theme.ts";
import { havenPane, noticePane } from "./haven.ts";
import { header } from "./header.ts";
import { Lines } from "./lines.tsx";
import { type Camera, type Marks, mapPane } from "./map.ts";
import { sidebar } from "./sidebar.ts";

const LEAST_MAP_ROWS = 10;
/** Under a panel taller than this, such as a puzzle, the map gives way to the story. */
const TALL_PANEL = 7;
/** The header and the two rules. */
const FIXED_ROWS = 3;

/** How many rows the story gets: its usual share, more if it needs them, and less if the panel below is tall. */
export function storyRows({ rows }: Size, needed: number, panelRows: number): number {
  const usual = 6 + Math.max(0, Math.floor((rows - 24) / 3)) - Math.max(0, panelRows - 2);
  const most =
    rows -
    FIXED_ROWS -
    panelRows -
    Math.min(LEAST_MAP_ROWS, Math.floor(rows * (needed > 0 && panelRows > TALL_PANEL ? 0.2 : 0.42)));
  return Math.max(0, Math.min(most, Math.max(usual, needed)));
}

/** What a screen puts beneath the story. */
export interface Panel {
  title?: string;
  remark?: string;
  lines: string[];
  marks: Marks;
  /** Its keys only turn the page until the story has been read, so they are not shown till then. */
  waits?: boolean;
  /** A quest that the player is considering. */
  notice?: Choice;
}

interface Props {
  theme: Theme;
  size: Size;
  session: Session;
  camera: Camera;
  story: { lines: string[]; rows: number; remark: string };
  panel: Panel;
}

function scene({ theme, session, camera, panel }: Props, columns: number, rows: number): string[] {
  if (panel.notice) return noticePane(theme, panel.notice, columns, rows);
  if (session.view.inTown) return havenPane(theme, session.view, columns, rows);
  const walls = session.content.themes[session.view.theme ?? ""]?.colour;
  return mapPane(theme, session.chart(), camera, { ...panel.marks, walls }, columns, rows);
}

export function GameLayout(props: Props): ReactElement {
  const { theme, size, session, story, panel } = props;
  const { columns, rows } = size;
  const sideColumns = columns >= 100 ? 36 : 31;
  const mapColumns = columns - sideColumns;
  const storyBlock = story.rows > 0 ? [theme.rule(columns, session.view.place.name, story.remark), ...story.lines] : [];
  const storyHeight = story.rows > 0 ? story.rows + 1 : 0;
  const mapRows = rows - 2 - storyHeight - panel.lines.length;
  return (
    <Box flexDirection="column" width={columns} height={rows}>
      <Lines width={columns} lines={[header(theme, session, columns)]} />
      <Box height={mapRows} flexShrink={0}>
        <Lines width={mapColumns} lines={scene(props, mapColumns - 1, mapRows)} />
        <Lines width={sideColumns} lines={sidebar(theme, session.view, sideColumns, mapRows)} />
      </Box>
      <Lines width={columns} height={storyHeight} lines={storyBlock} />
      <Lines width={columns} lines={[theme.rule(columns, panel.title, panel.remark), ...panel.lines]} />
    </Box>
  );
}
