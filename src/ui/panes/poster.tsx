import { Box } from "ink";
import type { ReactElement } from "react";
import type { Size } from "../screen.ts";
import { Lines } from "./lines.tsx";

const WIDEST = 78;

export const posterWidth = ({ columns }: Size): number => Math.min(WIDEST, columns - 2);

/** A block of lines in the middle of the screen. */
export function Poster({ size, lines }: { size: Size; lines: string[] }): ReactElement {
  return (
    <Box width={size.columns} height={size.rows} alignItems="center" justifyContent="center">
      <Lines width={posterWidth(size)} lines={lines.slice(-size.rows)} />
    </Box>
  );
}
