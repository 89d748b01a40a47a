import { Box, Text } from "ink";
import type { ReactElement } from "react";

interface Props {
  lines: readonly string[];
  width: number;
  height?: number;
}

/** A block of ready-styled lines. One element for the block is several times faster than one for each run of colour. */
export function Lines({ lines, width, height = lines.length }: Props): ReactElement {
  return (
    <Box width={width} height={height} flexShrink={0}>
      <Text>{lines.slice(0, height).join("\n")}</Text>
    </Box>
  );
}
