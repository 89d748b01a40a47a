import { type Document, isMap, isNode, isScalar, isSeq, type Node, visit, type YAMLMap } from "yaml";
import { remembered } from "../../base/remembered.ts";
import type { Path } from "./source.ts";

const pairsByKey = remembered(
  ({ items }: YAMLMap) => new Map(items.map((pair) => [isScalar(pair.key) ? `${pair.key.value}` : "", pair])),
);

/** The deepest node on a path that is there, and where its key or else it itself begins. */
function locate(document: Document, path: Path): { node: unknown; offset: number } {
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of path) {
    const pair = isMap(node) ? pairsByKey(node).get(`${key}`) : undefined;
    const inner = pair ? pair.value : isSeq(node) ? node.get(key, true) : undefined;
    const marker = pair?.key ?? inner;
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
    node = inner;
  }
  return { node, offset };
}

function offsetOfText(node: Node, text: string): number | undefined {
  let offset: number | undefined;
  visit(node, {
    Scalar(_, { value, range }) {
      if (value !== text && !`${value}`.includes(`{${text}}`)) return undefined;
      offset = range?.[0];
      return visit.BREAK;
    },
  });
  return offset;
}

/** Where a value begins, or the first `text` inside it. */
export function offsetAt(document: Document, path: Path, text?: string): number {
  const { node, offset } = locate(document, path);
  return (text && isNode(node) && offsetOfText(node, text)) || offset;
}
