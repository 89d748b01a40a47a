import { tidyDice } from "../cells/dice.ts";
import { withRollTwice } from "../cells/label.ts";
import { oneLine } from "../cells/markup.ts";
import type { Draft, Label, Reference } from "../draft.ts";
import { checkLimit, type Reading } from "../reading.ts";
import type { References } from "../settle/references.ts";

type Part = string | { insert: string };

const BLANK_LABEL = "(blank)";

/** Doubled braces in a label's own text become single, so that they stay text. */
function written(parts: Part[]): string {
  let [done, text] = ["", ""];
  const literal = () => text.replace(/([{}])\1+/g, "$1").replace(/^\}/, done ? " }" : "}");
  for (const part of parts) {
    if (typeof part === "string") text += part;
    else [done, text] = [`${done}${literal().replace(/\{$/, "{ ")}{{${part.insert}}}`, ""];
  }
  return oneLine(done + literal());
}

/** Writes labels in a pack's notation, with each reference as its table's id. */
export class LabelWriter {
  /** The ids of the tables that another rolls on. */
  readonly referredTo = new Set<string>();

  constructor(
    private readonly references: References,
    private readonly idOf: (draft: Draft) => string,
    private readonly reading: Reading,
  ) {}

  write(label: Label, from: Draft, place: string): string {
    const parts = withRollTwice(label).flatMap((part): Part[] => {
      if (typeof part === "string") return [part];
      return "dice" in part ? [{ insert: tidyDice(part.dice) }] : this.rollsOn(part, from, place);
    });
    const text = written(parts);
    checkLimit("textLength", text.length, place);
    if (text === "") this.reading.warn(place, `the row has no text, so it reads ${BLANK_LABEL}.`);
    return text || BLANK_LABEL;
  }

  private rollsOn(reference: Reference, from: Draft, place: string): Part[] {
    const { name, times } = reference;
    const table = this.references.find(reference, from, place);
    if (!table) return [name];
    const insert = this.idOf(table);
    if (table !== from) this.referredTo.add(insert);
    checkLimit("rowInserts", times, place);
    this.reading.spend("inserts", Math.max(0, times - 1));
    return Array.from({ length: times }, (_, index) => [
      index > 0 ? " and " : (reference.after ?? ""),
      { insert },
    ]).flat();
  }
}
