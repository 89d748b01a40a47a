import { Composer, type CST, Lexer, Parser } from "yaml";
import type * as z from "zod";
import { InputError } from "../../base/input-error.ts";
import { type Fields, isFields } from "../../content/fields.ts";
import { oneLine } from "../cells/markup.ts";
import { atLine, checkLimit, limitOf, occurrences, refuse } from "../reading.ts";

const lineAt = (text: string, offset: number): string => atLine(occurrences(text.slice(0, offset), "\n") + 1);

/** Measures JSON before it is parsed, and parts it into its top-level values: Foundry's .db files have one a line. */
function jsonPieces(text: string): { start: number; end: number }[] {
  const pieces: { start: number; end: number }[] = [];
  let [depth, values, start, quoted] = [0, 0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (quoted) {
      if (character === "\\") at += 1;
      else if (character === '"') quoted = false;
    } else if (character === '"') quoted = true;
    else if (character === ",") checkLimit("jsonValues", ++values);
    else if (character === "{" || character === "[") {
      checkLimit("nesting", ++depth);
      checkLimit("jsonValues", ++values);
    } else if ((character === "}" || character === "]") && --depth === 0) {
      checkLimit("tables", pieces.push({ start, end: at + 1 }));
      start = at + 1;
    }
  }
  return text.slice(start).trim() === "" ? pieces : [...pieces, { start, end: text.length }];
}

export function parseJson(text: string): unknown[] {
  return jsonPieces(text).map(({ start, end }) => {
    try {
      return JSON.parse(text.slice(start, end));
    } catch (error) {
      const { message } = error as SyntaxError;
      const position = /at position (\d+)/.exec(message)?.[1];
      const reason = `this is not valid JSON (${oneLine(message.replace(/ (?:in JSON )?at position.*/s, ""))}). Export it again.`;
      if (position === undefined) throw new InputError(`Somewhere ${reason}`);
      return refuse(lineAt(text, start + Number(position)), reason);
    }
  });
}

/** Feeds the parser a token at a time, to stop at a limit before the cost is paid. */
function* yamlTokens(text: string): Generator<CST.Token> {
  const parser = new Parser();
  let [tokens, aliases] = [0, 0];
  for (const token of new Lexer().lex(text)) {
    checkLimit("yamlTokens", ++tokens);
    checkLimit("textLength", token.length);
    if (token.startsWith("*")) checkLimit("yamlAliases", ++aliases);
    for (const parsed of parser.next(token)) {
      yield parsed;
      // Only the first fault is reported, and each further one is dear.
      if (parsed.type === "error") return;
    }
    checkLimit("nesting", parser.stack.length);
  }
  yield* parser.end();
}

export function parseYaml(text: string): unknown[] {
  checkLimit("yamlLength", text.length);
  // The check for repeated keys is quadratic.
  const composer = new Composer({ uniqueKeys: false, logLevel: "error" });
  const values: unknown[] = [];
  const options = { maxAliasCount: limitOf("yamlAliases") };
  for (const document of composer.compose(yamlTokens(text))) {
    const [fault] = document.errors;
    if (fault) refuse(lineAt(text, fault.pos[0]), `this is not valid YAML (${oneLine(fault.message.slice(0, 200))}).`);
    try {
      values.push(document.toJS(options));
    } catch (error) {
      throw new InputError(
        `The YAML's aliases are broken, or expand past the limit of ${options.maxAliasCount}: ${oneLine((error as Error).message.slice(0, 200))}.`,
      );
    }
  }
  return values;
}

/** Every object that passes a test, in the file's order, not looking inside those that do. */
export function findAll(root: unknown, test: (fields: Fields) => boolean): Fields[] {
  const found: Fields[] = [];
  // A YAML alias can make a value hold itself.
  const seen = new Set<unknown>();
  const visit = (value: unknown): void => {
    if (typeof value !== "object" || value === null || seen.has(value)) return;
    seen.add(value);
    if (isFields(value) && test(value)) checkLimit("tables", found.push(value));
    else for (const child of Object.values(value)) visit(child);
  };
  visit(root);
  return found;
}

export function checked<Shape>(schema: z.ZodType<Shape>, value: unknown, place: string): Shape {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  return refuse(place, `cannot read ${issue?.path.join(".") || "it"} (${issue?.message}).`);
}
