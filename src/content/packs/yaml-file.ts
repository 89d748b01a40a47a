import {
  CST,
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  type Node,
  type Pair,
  parseDocument,
  visit,
  type YAMLError,
  type YAMLMap,
} from "yaml";
import { type Allowance, PACK_LIMITS, Refusal, TOO_DEEP } from "./allowance.ts";
import { liftPlainRows } from "./plain-rows.ts";
import type { Fault, PackFile, Path } from "./source.ts";
import { DataWriter } from "./yaml-data.ts";

/** The parser builds a text one letter at a time, at some forty bytes each. */
const MOST_IN_A_TEXT = 100_000;
const MOST_SYNTAX_FAULTS = 100;
const TOO_LONG = `the pack has more than ${PACK_LIMITS.tokens} words and signs of YAML. Split it into several packs`;
const NO_BREAK = "this line has a no-break space where YAML needs an ordinary one";
/** The lexer adds these, and they are not in the text. */
const SIGNALS = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];

/** Refuses what would take the parser too long, before it starts. */
function weigh(text: string, left: Allowance): void {
  let [offset, brackets, dashes] = [0, 0, 0];
  for (const token of new Lexer().lex(text)) {
    if (token === CST.FLOW_END) brackets = 0;
    if (SIGNALS.includes(token)) continue;
    if (token === "[" || token === "{") brackets += 1;
    else if (token === "]" || token === "}") brackets = Math.max(0, brackets - 1);
    else if (token === "-" || token === "?" || (token === ":" && brackets === 0)) dashes += 1;
    else if (token === "\n") dashes = 0;
    if (brackets + dashes > PACK_LIMITS.nesting) throw new Refusal(TOO_DEEP, offset);
    if (token.length > MOST_IN_A_TEXT) throw new Refusal(`a text has at most ${MOST_IN_A_TEXT} characters`, offset);
    // A long text costs as much as many short ones.
    left.tokens -= 1 + Math.floor(token.length / 20);
    if (left.tokens < 0) throw new Refusal(TOO_LONG, offset);
    offset += token.length;
  }
}

const pairsByKey = new WeakMap<YAMLMap, Map<string, Pair>>();

function pairOf(map: YAMLMap, key: string): Pair | undefined {
  const pairs =
    pairsByKey.get(map) ?? new Map(map.items.map((pair) => [isScalar(pair.key) ? `${pair.key.value}` : "", pair]));
  pairsByKey.set(map, pairs);
  return pairs.get(key);
}

/** The deepest node on a path that is there, and where its key or else it itself begins. */
function locate(document: Document, path: Path): { node: unknown; offset: number } {
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of path) {
    const pair = isMap(node) ? pairOf(node, `${key}`) : undefined;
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

function lineFinder(text: string): (offset: number) => number {
  const starts = [0];
  return (offset) => {
    for (let end = 0; end >= 0 && (starts.at(-1) ?? 0) <= offset; ) {
      end = text.indexOf("\n", starts.at(-1));
      starts.push(end < 0 ? Infinity : end + 1);
    }
    let [low, high] = [0, starts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  };
}

/** What pasting leaves behind. The parser stumbles some lines after it, so it is looked for in the whole file. */
const PASTING_SLIPS: [RegExp, string][] = [
  [/^```/m, "this line is Markdown, and not YAML. Remove it"],
  [/^ *\t[\t ]*[^\s#]/m, "this line is indented with a tab. YAML takes only spaces"],
  [/^[^\n"'#]*:\u00a0/m, NO_BREAK],
];

/** The parser's words, unless the line shows a likelier cause. */
function causeOf({ code, message, pos: [at] }: YAMLError, text: string): string {
  if (code === "MULTIPLE_DOCS") return 'a file holds one document; remove this "---"';
  if (code === "RESOURCE_EXHAUSTION") return TOO_DEEP;
  const [line = ""] = text.slice(text.lastIndexOf("\n", at - 1) + 1, at + 200).split("\n", 1);
  if (/: +[“„‘]/.test(line)) return 'curly quotes do not quote in YAML. Use straight ones (")';
  if (/^[^"]*\{\{/.test(line)) return "text with {{ in it needs quotes round it";
  if (code === "BLOCK_AS_IMPLICIT_KEY")
    return "not valid YAML: text with a colon in it needs quotes, and the lines of an entry must line up";
  return `not valid YAML: ${message}`;
}

/** Reads one file of YAML or JSON, keeping where each value is so that a fault can be pointed at. */
export function parsePackFile(file: string, written: string, left: Allowance): { read?: PackFile; faults: Fault[] } {
  const lifted = liftPlainRows(written);
  const { text } = lifted;
  const lineAt = lineFinder(text);
  const faultAt = (offset: number, message: string): Fault => ({ file, line: lineAt(offset), message });
  try {
    weigh(text, left);
    const pasted = text.search(/^ *\u00a0|^ *(?:-|[\w./-]+:)\u00a0/m);
    if (pasted >= 0) throw new Refusal(NO_BREAK, pasted);
    const document = parseDocument(text, { uniqueKeys: false, prettyErrors: false, logLevel: "error", schema: "core" });
    if (document.errors.length > 0) {
      for (const [slip, cause] of PASTING_SLIPS) if (slip.test(text)) throw new Refusal(cause, text.search(slip));
      // One slip sets off several errors, of which the first on its line says the most.
      const faults = document.errors
        .slice(0, MOST_SYNTAX_FAULTS)
        .map((error) => faultAt(error.pos[0], causeOf(error, text)));
      return { faults: faults.filter(({ line }, index) => line !== faults[index - 1]?.line) };
    }
    const lineOf = (path: Path, wanted?: string): number => {
      const { node, offset } = locate(document, path);
      return lineAt((wanted && isNode(node) && offsetOfText(node, wanted)) || offset);
    };
    const writer = new DataWriter(document, lifted, left);
    const data = writer.write(document.contents) ?? {};
    return { read: { path: file, data, lineOf }, faults: [...writer.slips].map((slip) => faultAt(...slip)) };
  } catch (error) {
    if (error instanceof Refusal) return { faults: [faultAt(error.offset, error.message)] };
    throw error;
  }
}
