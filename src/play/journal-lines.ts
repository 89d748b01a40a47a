import type { Narrated } from "../dm/dm.ts";
import type { JournalLine } from "../store/journal.ts";

export type { JournalLine, JournalStep } from "../store/journal.ts";

/** The type of a line that the player wrote. */
export const OWN_NOTE = "own-note";

type Types = readonly Narrated["type"][];
const BAD: Types = [
  "stress",
  "marker",
  "breaking",
  "delay",
  "backtrack",
  "separation",
  "trap-sprung",
  "group-lost",
  "loss",
];
const GOOD: Types = ["heal", "reunion", "gear", "xp"];
const FINDS: Types = ["secret", "acquaintance", "encounter", "trap-found", "goal-near", "sign", "temptation"];
const NOTICES: Types = [
  ...FINDS,
  "ruling",
  "overruling",
  "alarm",
  "patrol",
  "villain",
  "spies",
  "find",
  "mark",
  "light",
  "switch",
  "neighbours",
  "pursuit",
];

function toneOf(event: Narrated): JournalLine["tone"] {
  if (event.type === "death") return event.variant === "party" ? "bad" : undefined;
  if (event.type === "loot") return event.variant === "taken" || event.variant === "prize" ? "good" : undefined;
  if (event.type === "quest-turn") return event.variant === "failure" ? "bad" : "good";
  if (BAD.includes(event.type)) return "bad";
  if (GOOD.includes(event.type)) return "good";
  return NOTICES.includes(event.type) ? "notice" : undefined;
}

function headingOf(event: Narrated): string | undefined {
  if (event.type === "initiative") return `Round ${event.round}.`;
  if (event.type === "loot" && event.variant === "prize") return "The prize.";
  if (event.type === "town" && ["arrive", "unfinished", "wiped"].includes(event.variant)) return "Haven.";
  if (event.type === "town" && event.variant === "set-out") return `Depth ${event.amount}.`;
  if (event.type === "mark" && event.variant === "scar") return "A scar.";
  if (event.type === "secret") return "A secret.";
  return event.type === "room" ? `${event.name}.` : undefined;
}

/** What is kept of an event once it has been told. */
export function journalLine(event: Narrated): JournalLine {
  const { type, text, rolls, ruling, hint, entry } = event;
  return { type, text, rolls, ruling, hint, entry, heading: headingOf(event), tone: toneOf(event) };
}

const STARTS_A_PARAGRAPH = ["switch", "trap-found", "trap-sprung", "chapter", "encounter", "find", "patrol"];

/** Lines that have something to say, gathered into paragraphs. A heading begins a new one. */
export function paragraphs(lines: readonly JournalLine[]): JournalLine[][] {
  const gathered: JournalLine[][] = [];
  for (const line of lines) {
    if (!line.text && !line.heading) continue;
    const current = gathered.at(-1);
    if (current && !line.heading && !STARTS_A_PARAGRAPH.includes(line.type)) current.push(line);
    else gathered.push([line]);
  }
  return gathered;
}
