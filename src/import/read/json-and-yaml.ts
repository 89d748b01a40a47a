import { Composer, type CST, type Document, isAlias, isCollection, isNode, isPair, Lexer, Parser } from "yaml";
import type * as z from "zod";
import { InputError } from "../../base/input-error.ts";
import { type Fields, isFields } from "../../content/fields.ts";
import { oneLine } from "../cells/markup.ts";
import { atLine, checkLimit, occurrences, refuse } from "../reading.ts";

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
  let tokens = 0;
  for (const token of new Lexer().lex(text)) {
    checkLimit("yamlTokens", ++tokens);
    checkLimit("textLength", token.length);
    for (const parsed of parser.next(token)) {
      yield parsed;
      // Only the first fault is reported, and each further one is dear.
      if (parsed.type === "error") return;
    }
    checkLimit("nesting", parser.stack.length);
  }
  yield* parser.end();
}

/** Puts each alias's value in its place, limiting how much they expand to rather than how many there are. */
function inlineAliases(document: Document, text: string): void {
  const anchored = new Map<string, { node: unknown; size: number }>();
  let values = 0;
  const inlined = (node: unknown): unknown => {
    if (isAlias(node)) {
      const place = (): string => lineAt(text, node.range?.[0] ?? 0);
      const anchor =
        anchored.get(node.source) ?? refuse(place(), `no complete value above has the anchor of these aliases.`);
      values += anchor.size;
      checkLimit("yamlExpansion", values);
      return anchor.node;
    }
    const before = values++;
    if (isPair(node)) Object.assign(node, { key: inlined(node.key), value: inlined(node.value) });
    if (isCollection(node)) Object.assign(node, { items: node.items.map(inlined) });
    if (isNode(node) && node.anchor) anchored.set(node.anchor, { node, size: values - before });
    return node;
  };
  inlined(document.contents);
}

export function parseYaml(text: string): unknown[] {
  checkLimit("yamlLength", text.length);
  // The check for repeated keys is quadratic.
  const composer = new Composer({ uniqueKeys: false, merge: true, logLevel: "error" });
  const values: unknown[] = [];
  for (const document of composer.compose(yamlTokens(text))) {
    const [fault] = document.errors;
    if (fault) refuse(lineAt(text, fault.pos[0]), `this is not valid YAML (${oneLine(fault.message.slice(0, 200))}).`);
    inlineAliases(document, text);
    try {
      values.push(document.toJS());
    } catch (error) {
      throw new InputError(`The YAML's merge keys are broken: ${oneLine((error as Error).message.slice(0, 200))}.`);
    }
  }
  return values;
}

/** Every object that passes a test, in the file's order, with the name of what holds it. None is looked inside. */
export function findAll(root: unknown, test: (fields: Fields) => boolean): { fields: Fields; within?: string }[] {
  const found: { fields: Fields; within?: string }[] = [];
  const visit = (value: unknown, within?: string): void => {
    if (typeof value !== "object" || value === null) return;
    const name = isFields(value) && typeof value.name === "string" ? value.name : within;
    if (isFields(value) && test(value)) checkLimit("tables", found.push({ fields: value, within }));
    else for (const child of Object.values(value)) visit(child, name);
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
