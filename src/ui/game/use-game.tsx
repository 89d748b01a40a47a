import { createContext, type ReactElement, type ReactNode, useContext, useLayoutEffect, useRef, useState } from "react";
import type { Session } from "../../play/session.ts";
import { Screens } from "../kit/components.ts";
import { useIsOnTop, useRedraw, useScreens } from "../kit/hooks.ts";
import { HeldKey } from "./held-key.ts";
import { Camera } from "./map.tsx";

const SAVE_AGAIN_MS = 2000;

/** How far the DM's latest passage has been read. Once it has been read to its end, it no longer holds up a choice. */
interface Reading {
  page: number;
  again: boolean;
}
export const UNREAD: Reading = { page: 0, again: false };

interface Shared {
  session: Session;
  camera: Camera;
  walking: HeldKey;
  reading: Reading;
  setReading(change: (old: Reading) => Reading): void;
  leave(): void;
}

const GameContext = createContext<Shared | undefined>(undefined);

/** The screens of one game, and what they share. */
export function GameScreens(props: { session: Session; leave(): void; children: ReactNode }): ReactElement {
  const { session, leave, children } = props;
  const [camera] = useState(() => new Camera());
  const [walking] = useState(() => new HeldKey());
  const [reading, setReading] = useState(UNREAD);
  const [, redraw] = useRedraw();
  useLayoutEffect(() => {
    const retrying = setInterval(
      () => session.saveError !== undefined && session.saveAgain() && redraw(),
      SAVE_AGAIN_MS,
    );
    return () => clearInterval(retrying);
  }, [session, redraw]);
  return (
    <GameContext value={{ session, camera, walking, reading, setReading, leave }}>
      <Screens>{children}</Screens>
    </GameContext>
  );
}

/** The game being shown. `choose` takes a step, and closes whatever was open over the game. */
export function useGame(): Shared & { choose(id: string): void; onTop: boolean } {
  const game = useContext(GameContext);
  const { closeAll } = useScreens();
  // A session changes in place, so a screen that comes back to the top must look at it again.
  const onTop = useIsOnTop();
  if (!game) throw new Error("A game's screen was opened outside a game");
  const choose = (id: string): void => {
    game.session.choose(id);
    // A step with nothing to tell, such as opening the packs, leaves the last passage where it was read to.
    const told = game.session.latest.some(({ text }) => text);
    game.setReading((old) => (told ? { ...UNREAD } : { ...old, again: true }));
    closeAll();
  };
  return { ...game, choose, onTop };
}

/** Does something after each step that is taken while the component is there. */
export function useAfterStep(act: () => void): void {
  const { step } = useGame().session;
  const last = useRef(step);
  useLayoutEffect(() => {
    if (last.current !== step) act();
    last.current = step;
  });
}
