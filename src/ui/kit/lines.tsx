import { Box, Text } from "ink";
import { memo, type ReactElement } from "react";
import { clip, widthOf, wrapAll } from "../text.ts";
import { paint } from "../theme.ts";
import { useDisplay } from "./use-display.ts";

const SHORTEST_TITLE = 14;

/** One row, which is cut short if it does not fit. */
export const Line = memo(({ children }: { children?: string }) => <Text wrap="truncate">{children || " "}</Text>);

/** A block of rows, cut or padded to a height if one is given. */
export const Lines = memo(({ lines, rows = lines.length }: { lines: readonly string[]; rows?: number }) => (
  <Box flexDirection="column" width="100%" height={rows} flexShrink={0}>
    {lines.slice(0, rows).map((line, row) => (
      <Line key={row}>{line}</Line>
    ))}
  </Box>
));

export function Paragraphs({ text, rows }: { text: readonly string[]; rows?: number }): ReactElement {
  return <Lines lines={wrapAll(text, useDisplay().columns)} rows={rows} />;
}

/** A line across the screen, with a title near its start and a remark near its end. */
export const Rule = memo(({ title = "", remark = "" }: { title?: string; remark?: string }) => {
  const { columns, glyphs } = useDisplay();
  const rule = (length: number): string => paint("faint", glyphs.rule.repeat(Math.max(0, length)));
  // In a narrow window the remark gives way first.
  const right = remark && ` ${clip(remark, columns - 8 - Math.min(widthOf(title), SHORTEST_TITLE))} `;
  const left = title && ` ${clip(title, columns - 6 - Math.max(2, widthOf(right)))} `;
  const between = rule(columns - 4 - widthOf(left) - widthOf(right));
  return <Line>{rule(2) + paint("strong", left) + between + paint("key", right) + rule(2)}</Line>;
});
