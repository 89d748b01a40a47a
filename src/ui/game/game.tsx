import type { ReactElement } from "react";
import type { Session } from "../../play/session.ts";
import { Line } from "../kit/components.ts";
import { useDisplay, useScreens } from "../kit/hooks.ts";
import type { KeyName } from "../terminal/key-reader.ts";
import { keyHint } from "../theme.ts";
import { Commands } from "./commands.tsx";
import { Cursor } from "./cursor.tsx";
import { Decision } from "./decision.tsx";
import { Ending } from "./ending.tsx";
import { Rolling } from "./rolling.tsx";
import { Turn } from "./turn.tsx";
import { GameScreens, useGame } from "./use-game.tsx";

function GameOver(): ReactElement {
  const { keys } = useDisplay();
  const { open } = useScreens();
  function press(key: KeyName): boolean {
    if (key === "enter") open(<Ending />);
    return key === "enter";
  }
  return (
    <Turn rows={1} choose={press}>
      <Line>{` ${keyHint("Enter", "See how it ended")}  ${keyHint(keys.label("why"), "why")}`}</Line>
    </Turn>
  );
}

/** The screen for whatever the game is waiting on. */
function Phase(): ReactElement {
  const { view, step } = useGame().session;
  if (view.outcome) return <GameOver />;
  if (view.roll) return <Rolling />;
  if (view.deciding === "placing") return <Cursor key={step} placing />;
  return view.deciding ? <Decision key={view.deciding} deciding={view.deciding} /> : <Commands />;
}

export function Game({ session, leave }: { session: Session; leave(): void }): ReactElement {
  return (
    <GameScreens session={session} leave={leave}>
      <Phase />
    </GameScreens>
  );
}
