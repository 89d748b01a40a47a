import { distance } from "fastest-levenshtein";
import type * as z from "zod";
import { InputError } from "../../base/input-error.ts";
import { type Fields, isFields } from "../fields.ts";
import { findRule, valueFor } from "../rule-values.ts";
import { extensionOf, isList, LISTS, MAPS, SECTIONS, type Section } from "../schema/pack.ts";
import { idSchema } from "../schema/terms.ts";
import type { PackFile, Path } from "./source.ts";

type Mode = "add" | "replace" | "extend";

/** One entry of a file. One with faults has no value, but its id still counts as known. */
export interface Entry {
  mode: Mode;
  section: Section;
  id: string;
  /** False if `id` only says which entry it is, and need not be free. */
  named: boolean;
  value: unknown;
  /** As it was written. */
  raw: unknown;
  path: Path;
}

type Report = (path: Path, message: string) => void;

const DOTTED: Section[] = ["prose", "fittings", "words"];
const IGNORED = ["shared", "$schema"];

function suggestion(typed: string, known: readonly string[]): string {
  const slips = Math.min(2, typed.length - 1);
  const near = known.find(
    (name) => name !== typed && distance(name.toLowerCase(), typed.slice(0, 40).toLowerCase()) <= slips,
  );
  return near ? `. Did you mean "${near}"?` : "";
}

/** What is wrong with a field, as the end of a sentence about it. */
function problemWith(issue: z.core.$ZodIssue, field: string | undefined): string {
  const { input } = issue;
  if (issue.code === "invalid_union" && (field === "do" || field === "trait")) {
    const verb = isFields(input) ? (input[field] ?? "") : "";
    return `cannot be ${JSON.stringify(verb)}, which the game does not know`;
  }
  if (input === undefined || input === null) return "is missing";
  if (issue.code === "invalid_type" && issue.expected === "string" && typeof input !== "object")
    return `is text, so write it in quotes: "${input}"`;
  return `is wrong: ${issue.message}`;
}

function reportIssue(issue: z.core.$ZodIssue, at: Path, subject: string, fields: string[], report: Report): void {
  const inner = issue.path as Path;
  if (issue.code === "unrecognized_keys") {
    for (const key of issue.keys)
      report([...at, ...inner, key], `${subject}: "${key}" is not a field here${suggestion(key, fields)}`);
    return;
  }
  const field = inner.findLast((part) => typeof part === "string");
  report([...at, ...inner], `${subject}: ${field === undefined ? "it" : `"${field}"`} ${problemWith(issue, field)}`);
}

const extensions = new Map<Section, z.ZodType>();

function schemaFor(mode: Mode, section: Section): z.ZodType {
  if (!isList(section)) return MAPS[section];
  if (mode !== "extend") return LISTS[section];
  const schema = extensions.get(section) ?? extensionOf(section);
  extensions.set(section, schema);
  return schema;
}

/** Rules may be written `death.at: 0`, or nested as `death: {at: 0}`. They are set, so the mode makes no difference. */
function* entriesOfRules(body: Fields, at: Path, report: Report, group = ""): Generator<Entry> {
  for (const [key, raw] of Object.entries(body)) {
    const path = [...at, key];
    try {
      if (isFields(raw)) yield* entriesOfRules(raw, path, report, `${group}${key}.`);
      else {
        const rule = findRule(group + key);
        yield { mode: "add", section: "rules", id: rule.id, named: false, value: valueFor(rule, raw), raw, path };
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report(path, error.message);
    }
  }
}

function* entriesOfSection(mode: Mode, section: Section, body: unknown, at: Path, report: Report): Generator<Entry> {
  if (isList(section) ? !Array.isArray(body) : !isFields(body)) {
    const shape = isList(section) ? 'a list, with "- id:" at the start of each entry' : "a set of keys with values";
    if (body !== null) report(at, `"${section}" must be ${shape}`);
    return;
  }
  if (section === "rules") return yield* entriesOfRules(body as Fields, at, report);
  const fields = isList(section) ? [...Object.keys(LISTS[section].shape), "on", "label", "effects"] : [];
  for (const [key, raw] of Object.entries(body as object)) {
    const path = [...at, isList(section) ? Number(key) : key];
    const given = isFields(raw) && typeof raw.id === "string" && raw.id;
    const id = isList(section) ? given || `${section} entry ${Number(key) + 1}` : key;
    const result = schemaFor(mode, section).safeParse(raw, { reportInput: true });
    for (const issue of result.error?.issues ?? []) reportIssue(issue, path, id, fields, report);
    const badKey =
      !isList(section) && !idSchema.safeParse(DOTTED.includes(section) ? id.replaceAll(".", "-") : id).success;
    if (badKey) report(path, `"${id}": use lower-case letters, digits, - and / in a key`);
    else yield { mode, section, id, named: !isList(section) || Boolean(given), value: result.data, raw, path };
  }
}

function* entriesOfBlock(mode: Mode, block: unknown, at: Path, report: Report): Generator<Entry> {
  if (!isFields(block)) {
    if (block !== null) report(at, 'expected sections, such as "tables:" or "monsters:"');
    return;
  }
  for (const [key, body] of Object.entries(block)) {
    const section = SECTIONS.find((name) => name === key);
    if (section) yield* entriesOfSection(mode, section, body, [...at, key], report);
    else if (mode === "add" && (key === "replace" || key === "extend")) yield* entriesOfBlock(key, body, [key], report);
    else if (key === "replace" || key === "extend")
      report([...at, key], `"${key}" belongs at the top of the file, and not under "${mode}"`);
    else if (!IGNORED.includes(key))
      report([...at, key], `"${key}" is not a section${suggestion(key, [...SECTIONS, "replace", "extend"])}`);
  }
}

/** Each entry is checked by itself, so that one fault never hides another. */
export const entriesOf = ({ data }: PackFile, report: Report): Iterable<Entry> =>
  entriesOfBlock("add", data, [], report);
