import { Box, type DOMElement, Text } from "ink";
import { createContext, type ReactElement, useContext, useLayoutEffect, useRef } from "react";
import type { Canvas } from "../terminal/canvas.ts";

/** Given in a real terminal. Ink still lays the blocks out, but its own drawing takes ten times as long as a step. */
export const CanvasContext = createContext<Canvas | undefined>(undefined);

interface Props {
  lines: readonly string[];
  width: number;
  height?: number;
}

function cornerOf(element: DOMElement | null): { left: number; top: number } {
  let [left, top] = [0, 0];
  for (let box = element ?? undefined; box?.yogaNode; box = box.parentNode) {
    left += box.yogaNode.getComputedLeft();
    top += box.yogaNode.getComputedTop();
  }
  return { left, top };
}

/** A block of ready-styled lines. */
export function Lines({ lines, width, height = lines.length }: Props): ReactElement {
  const canvas = useContext(CanvasContext);
  const box = useRef<DOMElement>(null);
  const shown = lines.slice(0, height);
  useLayoutEffect(() => canvas?.paint({ ...cornerOf(box.current), width }, shown));
  return (
    <Box ref={box} width={width} height={height} flexShrink={0}>
      {canvas ? null : <Text>{shown.join("\n")}</Text>}
    </Box>
  );
}
