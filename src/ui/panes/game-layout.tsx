import { Box } from "ink";
import type { ReactElement } from "react";
import type { Choice } from "../../dm/choice.ts";
import type { Session } from "../../play/session.ts";
import { type Size, SMALLEST, type Stage } from "../screen.ts";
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
export function storyRows({ columns, rows }: Size, needed: number, panelRows: number): number {
  const leastMapRows = LEAST_MAP_ROWS * (columns < SMALLEST.columns ? 2 : 1);
  const usual = 6 + Math.max(0, Math.floor((rows - 24) / 3)) - Math.max(0, panelRows - 2);
  const most =
    rows -
    FIXED_ROWS -
    panelRows -
    Math.min(leastMapRows, Math.floor(rows * (needed > 0 && panelRows > TALL_PANEL ? 0.2 : 0.42)));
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
  stage: Stage;
  size: Size;
  session: Session;
  camera: Camera;
  story: { lines: string[]; rows: number; remark: string };
  panel: Panel;
}

function scene({ stage: { theme }, session, camera, panel }: Props, columns: number, rows: number): string[] {
  if (panel.notice) return noticePane(theme, panel.notice, columns, rows);
  if (session.view.inTown) return havenPane(theme, session.view, columns, rows);
  const walls = session.content.themes[session.view.theme ?? ""]?.colour;
  return mapPane(theme, session.chart(), camera, { ...panel.marks, walls }, columns, rows);
}

/** The map and the party: side by side, or in a narrow window one above the other. */
function Middle({ rows, ...props }: Props & { rows: number }): ReactElement {
  const { columns } = props.size;
  const stacked = columns < SMALLEST.columns;
  const side = stacked ? { columns, rows: Math.floor(rows / 2) } : { columns: columns >= 100 ? 36 : 31, rows };
  const map = stacked ? { columns, rows: rows - side.rows } : { columns: columns - side.columns, rows };
  return (
    <Box height={rows} flexShrink={0} flexDirection={stacked ? "column" : "row"}>
      <Lines width={map.columns} height={map.rows} lines={scene(props, map.columns - 1, map.rows)} />
      <Lines width={side.columns} lines={sidebar(props.stage.theme, props.session.view, side.columns, side.rows)} />
    </Box>
  );
}

export function GameLayout(props: Props): ReactElement {
  const { stage, size, session, story, panel } = props;
  const { theme } = stage;
  const { columns, rows } = size;
  const storyBlock = story.rows > 0 ? [theme.rule(columns, session.view.place.name, story.remark), ...story.lines] : [];
  const storyHeight = story.rows > 0 ? story.rows + 1 : 0;
  return (
    <Box flexDirection="column" width={columns} height={rows}>
      <Lines width={columns} lines={[header(stage, session, columns)]} />
      <Middle {...props} rows={rows - 2 - storyHeight - panel.lines.length} />
      <Lines width={columns} height={storyHeight} lines={storyBlock} />
      <Lines width={columns} lines={[theme.rule(columns, panel.title, panel.remark), ...panel.lines]} />
    </Box>
  );
}
