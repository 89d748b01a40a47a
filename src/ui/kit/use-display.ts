import { useStdout } from "ink";
import { createContext, useContext, useLayoutEffect, useReducer } from "react";
import { KeyMap } from "../key-map.ts";
import { glyphsFor } from "../theme.ts";

export interface Size {
  columns: number;
  rows: number;
}

export const SMALLEST: Size = { columns: 60, rows: 18 };
/** A window that is narrower still will do if it is tall, with the party under the map. */
const NARROWEST: Size = { columns: 40, rows: 30 };

export const fits = ({ columns, rows }: Size): boolean =>
  [SMALLEST, NARROWEST].some((least) => columns >= least.columns && rows >= least.rows);

export const DisplayContext = createContext({
  ...SMALLEST,
  ascii: false,
  flash: false,
  glyphs: glyphsFor(false),
  keys: new KeyMap(),
});

/** The room that there is to draw in, the characters to draw with, and the player's keys. */
export const useDisplay = () => useContext(DisplayContext);

/** A count, and a function that raises it and so draws the component again. */
export const useRedraw = () => useReducer((count: number) => count + 1, 0);

export function useWindowSize(): Size {
  const { stdout } = useStdout();
  const [, redraw] = useRedraw();
  useLayoutEffect(() => {
    stdout.on("resize", redraw);
    return () => void stdout.off("resize", redraw);
  }, [stdout, redraw]);
  return { columns: stdout.columns, rows: stdout.rows ?? 24 };
}
