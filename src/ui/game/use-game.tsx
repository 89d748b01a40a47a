import {
  createContext,
  type ReactElement,
  type ReactNode,
  useContext,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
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
  /** Draws the map again, and nothing else. */
  redrawMap(): void;
  leave(): void;
}

const GameContext = createContext<Shared | undefined>(undefined);
const StrideContext = createContext(0);

/** For what shows where the party stands. A stride draws nothing else again. */
export const useStrides = (): number => useContext(StrideContext);

/** The screens of one game, and what they share. */
export function GameScreens(props: { session: Session; leave(): void; children: ReactNode }): ReactElement {
  const { session, leave, children } = props;
  const [camera] = useState(() => new Camera());
  const [walking] = useState(() => new HeldKey());
  const [reading, setReading] = useState(UNREAD);
  const [redraws, redraw] = useRedraw();
  const [strides, redrawMap] = useRedraw();
  const shared = useMemo(
    () => ({ session, camera, walking, reading, setReading, redrawMap, leave }),
    [session, camera, walking, reading, redrawMap, leave, redraws],
  );
  useLayoutEffect(() => {
    const retrying = setInterval(
      () => session.saveError !== undefined && session.saveAgain() && redraw(),
      SAVE_AGAIN_MS,
    );
    return () => clearInterval(retrying);
  }, [session, redraw]);
  return (
    <GameContext value={shared}>
      <StrideContext value={strides}>
        <Screens>{children}</Screens>
      </StrideContext>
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
    const { session } = game;
    const { view, saveError } = session;
    session.choose(id);
    const onlyMoved = session.view === view && session.saveError === saveError && game.reading.again;
    // A step with nothing to tell, such as opening the packs, leaves the last passage where it was read to.
    const told = session.latest.some(({ text }) => text);
    if (onlyMoved) game.redrawMap();
    else game.setReading((old) => (told ? { ...UNREAD } : { ...old, again: true }));
    closeAll();
  };
  return { ...game, choose, onTop };
}

/** Does something after each step but a stride that is taken while the component is there. */
export function useAfterStep(act: () => void): void {
  const { view } = useGame().session;
  const last = useRef(view);
  useLayoutEffect(() => {
    if (last.current !== view) act();
    last.current = view;
  });
}
