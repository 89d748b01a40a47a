import { isDice } from "../../dice/notation.ts";
import { type Label, type LabelPart, OWN_TABLE, type Reference } from "../draft.ts";
import { checkLimit, quote, type Reading } from "../reading.ts";
import { MARKUP, plainText } from "./markup.ts";

/** A noncharacter holds each roll's place while the markup around it is stripped. */
const SLOT = "\ufdd0";
const SLOTS = /\ufdd0|&#(?:x0*fdd0|0*64976);?/gi;

const INSERT = new RegExp(
  [
    /`dice(?:-mod|[+-])?:(?<obsidian>[^`]*)`/,
    /\[\[ ?(?<times>\d*)t\[(?<roll20>[^[\]]*)\] ?\]\]/,
    /\[\[(?<roll>(?:[^[\]]|\[[^[\]]*\])*)\]\](?:\{(?<caption>[^{}]*)\})?/,
    /(?:@|&amp;|&)(?<kind>[A-Z][A-Za-z]{2,15})\[(?<target>(?:[^[\]]|\[[^[\]]*\])*)\](?:\{(?<title>[^{}]*)\})?/,
    /\{\{(?:text\d?|result)[:>](?<oracle>[^{}]*)\}\}/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "g",
);
const OBSIDIAN_LINK = /^(\d*(?:d\d+(?:[+-]\d+)?)?) ?(?:\[\[([^[\]]*)\]\]|\[[^[\]]*\]\(([^()]*)\))(?: ?\|(.*))?$/;
const FOUNDRY_ID = /^(?=.*(?:\d|[a-z][A-Z]))[A-Za-z\d]{16}$/;
const UNNAMED = "(unnamed)";
const ROLL_TWICE = /^roll (?:again )?twice(?: more| again)?(?: on this table)?(?: and combine)?[.!]?$/i;

export const keyOf = (name: string): string => name.trim().toLowerCase().normalize("NFC");

/** Pieces of a label with something between each two. Empty pieces are passed over. */
export const joinLabels = (labels: Label[], between: string): Label =>
  labels.filter((label) => label.length > 0).flatMap((label, index) => (index > 0 ? [between, ...label] : label));

export function referenceTo(key: string, name: string, times = 1): Reference {
  return { key: keyOf(key), name: plainText(name), times };
}

/** If the oracle is in another file, the last word of its id has to do for a name. */
export const oracleReference = (id: string, times = 1): Reference =>
  referenceTo(id, (id.split(/[/.]/).at(-1) ?? "").replaceAll("_", " "), times);

function inlineRoll(notation: string, place: string, reading: Reading): LabelPart {
  const dice = notation.trim();
  if (/^\d+$/.test(dice)) return dice;
  if (isDice(dice)) return { dice };
  reading.warn(place, `${quote(dice)} is not dice that can be rolled here, so it is kept as text.`);
  return dice;
}

function obsidianRoll(code: string, place: string, reading: Reading): Label {
  const link = OBSIDIAN_LINK.exec(code.replaceAll("\\|", "|").trim());
  if (!link) return [inlineRoll(code.split(/\\?\|/)[0] ?? "", place, reading)];
  const [, times = "", wiki, url = "", column] = link;
  const [path = "", block = ""] = (wiki?.split("|")[0] ?? url.replaceAll("%20", " ").replace(/%5e/gi, "^")).split(
    /#\^|[#^]/,
  );
  const note = (path.split("/").at(-1) ?? "").replace(/\.md$/i, "");
  const name = note && block ? `${note} (${block})` : note || block;
  const reference = { ...referenceTo(`${note}^${block}`, name), looseKey: keyOf(`^${block}`), column };
  if (!times.includes("d")) return [{ ...reference, times: Number(times || 1) }];
  reading.warn(place, `${times} rolls on ${quote(name)} become one roll, with ${times} as how many of it.`);
  return [inlineRoll(times, place, reading), " x ", reference];
}

/** `[[1d4]]`, Foundry's `[[/r 1d4 # why]]` and its other commands, or else a wiki link. */
function bracketed(inside: string, caption: string | undefined, place: string, reading: Reading): Label {
  const command = /^\/(?:r|roll|gmr|gmroll|br|blindroll|sr|selfroll|pr|publicroll) /i.exec(inside);
  if (command || /^[\d( ]*d[\d%]/i.test(inside)) {
    const notation = inside.slice(command?.[0].length ?? 0).replace(/\[[^[\]]*\]|#.*/g, "");
    const roll = inlineRoll(notation, place, reading);
    if (!caption || caption === notation.trim()) return [roll];
    // A caption such as "1d4 days" repeats the dice, and holds words that the sentence needs.
    return caption.startsWith(notation.trim())
      ? [roll, caption.slice(notation.trim().length)]
      : [roll, ` (${caption})`];
  }
  return [caption ?? (inside.split("|").at(-1) ?? "").replace(/^\//, "")];
}

/** The words of a game system's own markup: `type:reflex|dc:15` is "reflex DC 15". */
const settingsInWords = (target: string): string =>
  target
    .split("|")
    .flatMap((setting) => {
      const [, key, value = ""] = /^(?:(\w+):)?(.*)$/s.exec(setting) ?? [];
      if (key === "dc" || key === "distance") return key === "dc" ? `DC ${value}` : `${value} ft`;
      return key === undefined || key === "type" ? value : [];
    })
    .join(" ");

function foundryLink(kind: string, target: string, title: string | undefined, place: string, reading: Reading): Label {
  const id = target.split(" ")[0]?.split(".").at(-1) ?? "";
  const name = title ?? (FOUNDRY_ID.test(id) ? UNNAMED : target);
  if (name === UNNAMED) reading.warn(place, `the link to ${quote(id)} has no name, so it reads "${UNNAMED}".`);
  if (kind === "RollTable" || target.includes("RollTable."))
    return [referenceTo(kind === "RollTable" ? target : id, name)];
  if (kind === "Compendium") return [{ ...referenceTo(id, name), optional: true }];
  if (title !== undefined || name === UNNAMED) return [name];
  if (kind !== "Damage") return [kind === "UUID" ? (target.split(".").at(-1) ?? "") : settingsInWords(target)];
  return joinLabels(
    (target.split("|")[0] ?? "").split(/,(?![^[]*\])/).map((damage) => {
      const [dice = "", sort] = damage.split(/[[\]]/);
      return [inlineRoll(dice, place, reading), sort ? ` ${sort.replaceAll(",", " ")}` : ""];
    }),
    " and ",
  );
}

function insertOf(found: Partial<Record<string, string>>, place: string, reading: Reading): Label {
  const { obsidian, times, roll20, roll, caption, kind = "", target = "", title, oracle } = found;
  if (obsidian !== undefined) return obsidianRoll(obsidian, place, reading);
  if (roll20 !== undefined) return [referenceTo(roll20, roll20, Number(times || 1))];
  if (roll !== undefined) return bracketed(roll, caption, place, reading);
  return oracle === undefined ? foundryLink(kind, target, title, place, reading) : [oracleReference(oracle)];
}

/** Reads a row's text. People paste between tools, so every tool's rolls and references are known in every format. */
export function readLabel(source: string, place: string, reading: Reading): Label {
  checkLimit("textLength", source.length, place);
  reading.spend("marks", source.match(MARKUP)?.length ?? 0);
  const inserts: LabelPart[] = [];
  const hold = (part: LabelPart): string => {
    if (typeof part === "string") return part;
    checkLimit("rowInserts", inserts.push(part), place);
    return SLOT;
  };
  const slotted = source.replace(SLOTS, "").replace(INSERT, (...match: unknown[]) => {
    reading.spend("inserts");
    return insertOf(match.at(-1) as Record<string, string>, place, reading)
      .map(hold)
      .join("");
  });
  // Some table tools put a row's description after ###.
  const text = plainText(slotted).replaceAll(" ### ", ": ");
  return text
    .split(SLOT)
    .flatMap((piece, index) => (index > 0 ? [inserts[index - 1] ?? "", piece] : [piece]))
    .filter((part) => part !== "");
}

/** Makes a row that says only "Roll twice" do so. */
export function withRollTwice(label: Label): Label {
  const [text] = label;
  if (label.length !== 1 || typeof text !== "string" || !ROLL_TWICE.test(text)) return label;
  return [`${text.replace(/[.!]$/, "")}: `, referenceTo(OWN_TABLE, "", 2)];
}

export const labelText = (label: Label): string =>
  label.map((part) => (typeof part === "string" ? part : "dice" in part ? part.dice : part.name)).join("");
