import { Box } from "ink";
import type { ReactElement, ReactNode } from "react";
import type { Choice, View } from "../../dm/dm.ts";
import { Lines, Rule } from "../kit/components.ts";
import { type Size, SMALLEST, useDisplay } from "../kit/hooks.ts";
import { BattleMap } from "./battle/battle-map.tsx";
import type { Flash } from "./battle/use-flash.ts";
import { Haven, QuestNotice } from "./haven.tsx";
import { Header } from "./header.tsx";
import { DungeonMap, type Marks } from "./map.tsx";
import { Sidebar } from "./sidebar.tsx";
import { useGame, useStrides } from "./use-game.tsx";
import type { Story } from "./use-story.ts";

interface Props {
  story: Story;
  /** These two go on the rule above the panel. */
  title?: string;
  remark?: string;
  marks?: Marks;
  /** A quest that the player is considering. */
  quest?: Choice;
  flash?: Flash;
  /** The panel. */
  children: ReactNode;
}

function Scene({ marks, quest, flash, ...size }: Size & Pick<Props, "marks" | "quest" | "flash">): ReactElement {
  const { session, camera } = useGame();
  useStrides();
  if (quest) return <QuestNotice quest={quest} {...size} />;
  if (session.view.inTown) return <Haven view={session.view} {...size} />;
  const chart = session.chart();
  if (chart.battle)
    return (
      <BattleMap chart={chart} battle={chart.battle} view={session.view} marks={marks ?? {}} flash={flash} {...size} />
    );
  const walls = session.content.themes[session.view.theme ?? ""]?.colour;
  return <DungeonMap chart={chart} camera={camera} marks={{ ...marks, walls }} {...size} />;
}

/** A round's plan needs more room than the party does. */
function sidebarWidth(columns: number, { foes }: View): number {
  if (foes.some(({ intent }) => intent)) return Math.min(48, Math.floor(columns / 2));
  return columns >= 100 ? 36 : 31;
}

/** The map, the party and the story, over a panel of the screen's own. */
export function GameView({ story, title, remark, marks, quest, flash, children }: Props): ReactElement | null {
  const { columns, rows: height } = useDisplay();
  const { session, onTop } = useGame();
  // There is one camera, and a hidden view must not move it.
  if (!onTop) return null;
  const rows = Math.max(0, height - 2 - story.panelRows - (story.rows > 0 ? story.rows + 1 : 0));
  // In a narrow window the party goes under the map.
  const stacked = columns < SMALLEST.columns;
  const side = stacked
    ? { columns, rows: Math.floor(rows / 2) }
    : { columns: sidebarWidth(columns, session.view), rows };
  const scene = stacked ? { columns, rows: rows - side.rows } : { columns: columns - side.columns, rows };
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Header session={session} />
      <Box height={rows} flexDirection={stacked ? "column" : "row"}>
        <Box width={scene.columns} height={scene.rows} flexDirection="column" overflowY="hidden">
          <Scene marks={marks} quest={quest} flash={flash} columns={scene.columns - 1} rows={scene.rows} />
        </Box>
        <Sidebar view={session.view} {...side} />
      </Box>
      {story.rows > 0 && <Rule title={session.view.place.name} remark={story.remark} />}
      <Lines lines={story.lines} rows={story.rows} />
      <Rule title={title} remark={remark} />
      {children}
    </Box>
  );
}
