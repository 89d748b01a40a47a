import {
  type Document,
  isCollection,
  isMap,
  isNode,
  isScalar,
  LineCounter,
  type Node,
  parseDocument,
  visit,
} from "yaml";
import type { Fault, PackFile, Path } from "./source.ts";

export const YAML_LIMITS = { nesting: 64, aliases: 5000, values: 1_000_000, characters: 20_000_000 } as const;

const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/u;
const TOO_DEEP = `it is nested more than ${YAML_LIMITS.nesting} deep`;

class Refusal extends Error {
  constructor(
    message: string,
    readonly path: Path = [],
  ) {
    super(message);
  }
}

/** The parser takes far too long over absurd nesting, so that is looked for first. Returns its line. */
function absurdNesting(text: string): number | undefined {
  const absurd = 4 * YAML_LIMITS.nesting;
  const deepBlock = new RegExp(`^ {${8 * absurd}}|^ *(?:[-?:] +){${absurd}}`);
  let brackets = 0;
  for (const [index, line] of text.split("\n").entries()) {
    // A line that starts at the margin is outside any bracket that a stray one in a label seemed to open.
    if (/^\w/.test(line)) brackets = 0;
    for (const [mark] of line.replace(/"[^"]*"/g, "").matchAll(/[[\]{}]/g)) {
      brackets = Math.max(0, brackets + ("[{".includes(mark) ? 1 : -1));
      if (brackets > absurd) return index + 1;
    }
    if (deepBlock.test(line)) return index + 1;
  }
  return undefined;
}

/** Copies a value with its aliases written out, within the limits, and with each text on one line. */
function flatten(root: unknown): unknown {
  let [values, characters] = [0, 0];
  const copy = (value: unknown, path: Path): unknown => {
    characters += typeof value === "string" ? value.length : 0;
    if (++values > YAML_LIMITS.values || characters > YAML_LIMITS.characters)
      throw new Refusal(
        `it holds more than ${YAML_LIMITS.values} values or 20 MB of text, counting each use of an alias`,
      );
    if (path.length > YAML_LIMITS.nesting) throw new Refusal(`${TOO_DEEP}, or an alias contains itself`, path);
    if (Array.isArray(value)) return value.map((item, index) => copy(item, [...path, index]));
    if (typeof value === "object" && value !== null)
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copy(item, [...path, key])]));
    if (typeof value !== "string") return value;
    const line = /[\n\t]/.test(value) ? value.replace(/\s+/g, " ").trim() : value;
    if (UNPRINTABLE.test(line)) throw new Refusal("this text holds a control character", path);
    return line;
  };
  return copy(root, []);
}

/** The deepest node on a path that is there, and where its key or else it itself begins. */
function locate(document: Document, path: Path): { node: unknown; offset: number } {
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of path) {
    const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && `${item.key.value}` === key) : undefined;
    const inner = pair ? pair.value : isCollection(node) ? node.get(key, true) : undefined;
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

/** Reads one file of YAML or JSON, keeping where each value is so that a fault can be pointed at. */
export function parsePackFile(file: string, text: string): PackFile | Fault[] {
  const tooDeepAt = absurdNesting(text);
  if (tooDeepAt) return [{ file, line: tooDeepAt, message: TOO_DEEP }];
  const lines = new LineCounter();
  const document = parseDocument(text, { merge: true, lineCounter: lines, prettyErrors: false, logLevel: "error" });
  if (document.errors.length > 0) {
    return document.errors.map(({ pos: [at], code, message }) => ({
      file,
      line: lines.linePos(at).line,
      message: code === "MULTIPLE_DOCS" ? 'a file holds one document; remove this "---"' : `not valid YAML: ${message}`,
    }));
  }
  const lineOf = (path: Path, wanted?: string): number => {
    const { node, offset } = locate(document, path);
    return lines.linePos((wanted && isNode(node) && offsetOfText(node, wanted)) || offset).line;
  };
  try {
    return { path: file, data: flatten(document.toJS({ maxAliasCount: YAML_LIMITS.aliases })) ?? {}, lineOf };
  } catch (error) {
    if (error instanceof Refusal) return [{ file, line: lineOf(error.path), message: error.message }];
    const { message } = error as Error;
    const tooMany = `its aliases expand past the limit of ${YAML_LIMITS.aliases} uses`;
    return [{ file, message: message.includes("Excessive alias") ? tooMany : message }];
  }
}
