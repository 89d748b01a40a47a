import { Composer, CST, Document, Lexer, LineCounter, Parser, YAMLParseError } from "yaml";
import { liftPlainRows } from "./plain-rows.ts";
import { type Allowance, type Fault, PACK_LIMITS, type PackFile, type Path, Refusal, TOO_DEEP } from "./source.ts";
import { DataWriter } from "./yaml-data.ts";
import { offsetAt } from "./yaml-lines.ts";
import { refuseNoBreakSpaces, syntaxSlips } from "./yaml-slips.ts";

/** The parser builds a text one letter at a time, at some forty bytes each. */
const MOST_IN_A_TEXT = 100_000;
const TOO_LONG = `the pack has more than ${PACK_LIMITS.tokens} words and signs of YAML. Split it into several packs`;
/** The lexer adds these, and they are not in the text. */
const SIGNALS = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];
/** The parser's stack also holds the document, and the value that it is reading. */
const DEEPEST_STACK = PACK_LIMITS.nesting + 2;

/** Parts a text into tokens, and refuses what would take the parser too long before it starts. */
function tokensOf(text: string, left: Allowance, lines: LineCounter): string[] {
  const tokens: string[] = [];
  let offset = 0;
  lines.addNewLine(0);
  for (const token of new Lexer().lex(text)) {
    tokens.push(token);
    if (SIGNALS.includes(token)) continue;
    if (token.length > MOST_IN_A_TEXT) throw new Refusal(`a text has at most ${MOST_IN_A_TEXT} characters`, offset);
    // A long text costs as much as many short ones.
    left.tokens -= 1 + Math.floor(token.length / 20);
    if (left.tokens < 0) throw new Refusal(TOO_LONG, offset);
    for (let at = token.indexOf("\n"); at >= 0; at = token.indexOf("\n", at + 1)) lines.addNewLine(offset + at + 1);
    offset += token.length;
  }
  return tokens;
}

function* parsed(tokens: string[]): Generator<CST.Token> {
  const parser = new Parser();
  for (const token of tokens) {
    if (parser.stack.length > DEEPEST_STACK) throw new Refusal(TOO_DEEP, parser.offset);
    yield* parser.next(token);
  }
  yield* parser.end();
}

/** As the library's `parseDocument`, which would part the text into tokens a second time. */
function documentOf(tokens: string[], length: number): Document {
  const composer = new Composer({ uniqueKeys: false, logLevel: "error", schema: "core" });
  const [document = new Document(), second] = composer.compose(parsed(tokens), true, length);
  if (second) document.errors.push(new YAMLParseError([second.range[0], second.range[1]], "MULTIPLE_DOCS", ""));
  return document;
}

/** Reads one file of YAML or JSON, keeping where each value is so that a fault can be pointed at. */
export function parsePackFile(file: string, written: string, left: Allowance): { read?: PackFile; faults: Fault[] } {
  const lifted = liftPlainRows(written);
  const { text } = lifted;
  const lines = new LineCounter();
  const lineAt = (offset: number): number => lines.linePos(offset).line;
  const faultAt = (offset: number, message: string): Fault => ({ file, line: lineAt(offset), message });
  try {
    const tokens = tokensOf(text, left, lines);
    refuseNoBreakSpaces(text);
    const document = documentOf(tokens, text.length);
    if (document.errors.length > 0) {
      // One slip sets off several errors, of which the first on its line says the most.
      const faults = syntaxSlips(document.errors, text).map((slip) => faultAt(...slip));
      return { faults: faults.filter(({ line }, index) => line !== faults[index - 1]?.line) };
    }
    const lineOf = (path: Path, wanted?: string): number => lineAt(offsetAt(document, path, wanted));
    const writer = new DataWriter(document, lifted, left);
    const data = writer.write(document.contents) ?? {};
    return { read: { path: file, data, lineOf }, faults: [...writer.slips].map((slip) => faultAt(...slip)) };
  } catch (error) {
    if (error instanceof Refusal) return { faults: [faultAt(error.offset, error.message)] };
    throw error;
  }
}
