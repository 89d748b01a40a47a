import { Box, Text } from "ink";
import { type ReactElement, type ReactNode, useMemo, useRef } from "react";
import type { KeyMap } from "./key-map.ts";
import { Screens } from "./kit/screens.tsx";
import { DisplayContext, fits, SMALLEST, useWindowSize } from "./kit/use-display.ts";
import { ListenerContext, useKeyboard } from "./kit/use-keys.ts";
import type { Terminal } from "./terminal/terminal.ts";
import { glyphsFor } from "./theme.ts";

interface Props {
  ascii: boolean;
  keys: KeyMap;
  /** Whether a round is played out on the map. */
  flash?: boolean;
  /** For the keys that are about the terminal itself. */
  terminal?: Terminal;
  /** The first screen, and one to start with open over it. */
  children: ReactNode;
  over?: ReactNode;
}

/** Gives the screens their size, their looks and their keys. */
export function App({ ascii: asked, keys, flash = false, terminal, children, over }: Props): ReactElement {
  const window = useWindowSize();
  const ascii = terminal?.ascii ?? asked;
  const tooSmall = !fits(window);
  const listener = useKeyboard(keys, tooSmall, terminal);
  // While the window is too small, the screens wait unseen at the last size that did.
  const lastFit = useRef(SMALLEST);
  if (!tooSmall) lastFit.current = window;
  const { columns, rows } = lastFit.current;
  const display = useMemo(
    () => ({ columns, rows, keys, ascii, flash, glyphs: glyphsFor(ascii) }),
    [columns, rows, keys, ascii, flash],
  );
  return (
    <DisplayContext value={display}>
      {tooSmall && (
        <Text>{`Too small.\nNeeds ${SMALLEST.columns}x${SMALLEST.rows},\nhas ${window.columns}x${window.rows}.`}</Text>
      )}
      <Box display={tooSmall ? "none" : "flex"} width={columns} height={rows}>
        <ListenerContext value={listener}>
          <Screens over={over}>{children}</Screens>
        </ListenerContext>
      </Box>
    </DisplayContext>
  );
}
