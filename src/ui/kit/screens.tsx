import { Box, useApp } from "ink";
import { createContext, type ReactNode, useContext, useMemo, useState } from "react";

const StackContext = createContext({ open(_screen: ReactNode): void {}, close(): void {}, closeAll(): void {} });
const OnTopContext = createContext(true);

/** Opens a screen over this one, closes the top one, closes all but the first, or exits the program. */
export const useScreens = () => ({ ...useContext(StackContext), exit: useApp().exit });
export const useIsOnTop = (): boolean => useContext(OnTopContext);

let opened = 0;

/** A stack of screens. The top one is shown and gets the keys, and those beneath keep their state. */
export function Screens({ children, over }: { children: ReactNode; over?: ReactNode }): ReactNode {
  const onTop = useIsOnTop();
  const [stack, setStack] = useState<{ id: number; screen: ReactNode }[]>(over ? [{ id: 0, screen: over }] : []);
  const moves = useMemo(
    () => ({
      open: (screen: ReactNode) => setStack((old) => [...old, { id: ++opened, screen }]),
      close: () => setStack((old) => old.slice(0, -1)),
      closeAll: () => setStack((old) => (old.length > 0 ? [] : old)),
    }),
    [],
  );
  return (
    <StackContext value={moves}>
      {[{ id: -1, screen: children }, ...stack].map(({ id, screen }, depth) => (
        <Box key={id} display={depth === stack.length ? "flex" : "none"} flexDirection="column" width="100%">
          <OnTopContext value={onTop && depth === stack.length}>{screen}</OnTopContext>
        </Box>
      ))}
    </StackContext>
  );
}
