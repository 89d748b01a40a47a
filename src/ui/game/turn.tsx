import { type ReactElement, type ReactNode, useState } from "react";
import { GENERAL, type GeneralCommand, TRYING } from "../actions.ts";
import { keyLabel } from "../key-map.ts";
import { Line } from "../kit/components.ts";
import { useDisplay, useKeys } from "../kit/hooks.ts";
import type { KeyName } from "../terminal/key-reader.ts";
import { keyHint } from "../theme.ts";
import { useFlash } from "./battle/use-flash.ts";
import { GameView } from "./game-view.tsx";
import type { Marks } from "./map.tsx";
import { useGame } from "./use-game.tsx";
import { useGeneral } from "./use-general.tsx";
import { useStory } from "./use-story.ts";

interface Props {
  title?: string;
  remark?: string;
  marks?: Marks;
  /** The panel, and its height. */
  children: ReactNode;
  rows: number;
  /** Its keys only turn the page until the story has been read, so they are not shown till then. */
  waits?: boolean;
  /** Returns whether the key made or led to a choice. */
  choose(key: KeyName): boolean;
  /** Why a key did nothing. */
  excuse?(key: KeyName): string | undefined;
}

/** The game, waiting for the player: a panel's own keys, and behind them those that work at any time. */
export function Turn({ title, remark, marks, children, rows, waits, choose, excuse }: Props): ReactElement {
  const { keys } = useDisplay();
  const { session, walking } = useGame();
  const { view, saveError } = session;
  const story = useStory(rows, true, waits);
  const [notice, say] = useState("");
  const { flash, skip } = useFlash(session);
  const commands = useGeneral(story, say);

  useKeys((key) => {
    if (walking.repeats(key) && view.phase !== "explore") return;
    const general = (Object.keys(view.inTown ? GENERAL : { ...GENERAL, ...TRYING }) as GeneralCommand[]).find(
      (command) => keys.is(key, command),
    );
    const choosing = view.outcome && key === "enter" ? true : view.phase !== "fight" && !general && key !== "esc";
    say("");
    skip();
    // Nothing is chosen on the strength of half a passage.
    if (story.hasMore && choosing) story.readOn();
    else if (choose(key)) return;
    else if (general) commands[general]();
    else if (key !== "esc" && !view.outcome) say(excuse?.(key) ?? `${keyLabel(key)} does nothing just now`);
  });

  const held = waits && story.hasMore;
  const news = saveError === undefined ? notice : `Not saved: ${saveError}`;
  return (
    <GameView
      story={story}
      title={view.outcome ? "" : news || (held ? "" : title)}
      remark={held ? "" : remark}
      marks={marks}
      flash={flash}
    >
      {held ? <Line>{` ${keyHint(keys.label("readOn"), "Read on")}`}</Line> : children}
    </GameView>
  );
}
