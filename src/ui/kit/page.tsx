import { Box, Spacer } from "ink";
import type { ReactElement, ReactNode } from "react";
import { Rule } from "./lines.tsx";
import { DisplayContext, type Size, useDisplay } from "./use-display.ts";

const WIDEST_POSTER = 78;

interface Props {
  title: string;
  remark?: string;
  /** These two go on the bottom rule. */
  status?: string;
  keys: string;
  children: ReactNode;
}

/** A whole screen between two rules. What does not fit is cut off. */
export function Page({ title, remark, status, keys, children }: Props): ReactElement {
  return (
    <>
      <Rule title={title} remark={remark} />
      <Box height={useDisplay().rows - 2} flexDirection="column" overflowY="hidden">
        <Box flexDirection="column" flexShrink={0}>
          {children}
        </Box>
      </Box>
      <Rule title={status} remark={keys} />
    </>
  );
}

export const posterWidth = ({ columns }: Size): number => Math.min(WIDEST_POSTER, columns - 2);

/** A block in the middle of the screen. If it is too tall, its top is lost. */
export function Poster({ children }: { children: ReactNode }): ReactElement {
  const display = useDisplay();
  const columns = posterWidth(display);
  return (
    <Box height={display.rows} flexDirection="column" alignItems="center" justifyContent="flex-end" overflowY="hidden">
      <Spacer />
      <Box width={columns} flexDirection="column" flexShrink={0}>
        <DisplayContext value={{ ...display, columns }}>{children}</DisplayContext>
      </Box>
      <Spacer />
    </Box>
  );
}
