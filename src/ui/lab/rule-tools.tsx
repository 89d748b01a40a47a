import { writeFileSync } from "node:fs";
import { type ReactElement, useState } from "react";
import { asTyped } from "../../base/disk.ts";
import { causeOf, codeOf } from "../../base/file-errors.ts";
import { InputError } from "../../base/input-error.ts";
import { printable } from "../../base/printable.ts";
import { settingsOf } from "../../content/rule-values.ts";
import type { Pair, Variant } from "../../lab/compare.ts";
import { compare, comparisonLines, playPair } from "../../lab/compare.ts";
import { rulesAsPack } from "../../lab/examples.ts";
import { shellWord } from "../../play/command-line.ts";
import { Prompt } from "../kit/prompt.tsx";
import type { Work } from "./job.tsx";
import { Job } from "./job.tsx";
import type { Bench } from "./use-bench.tsx";

export const PAIRS = 40;

/** The changed rules against the usual ones, on the same seeds. */
export function Comparing({ bench }: { bench: Bench }): ReactElement {
  const [work] = useState(function* (): Work {
    const { content } = bench;
    const setup = bench.nextSetup();
    const pairs: Pair[] = [];
    const sides: [Variant, Variant] = [
      { content, setup: { ...setup, set: undefined } },
      { content, setup },
    ];
    while (pairs.length < PAIRS) yield pairs.push(playPair(sides, { player: "auto" }, pairs.length + 1));
    const more = `For more: underhaven compare --one-shot --games 500 ${settingsOf(setup.set)
      .map((setting) => `--set ${setting}`)
      .join(" ")}`;
    return () => [...comparisonLines(compare(pairs), "delves"), more];
  });
  return <Job title="Your rules against the usual" total={PAIRS} work={work} />;
}

export function SavingRules({ bench }: { bench: Bench }): ReactElement {
  const save = (typed: string): string[] => {
    const file = /\.ya?ml$/i.test(typed) ? typed : `${typed}.yaml`;
    if (typed === "") throw new InputError("Give the file a name.");
    try {
      writeFileSync(asTyped(file), rulesAsPack(bench.nextSetup().set ?? {}), { flag: "wx" });
    } catch (error) {
      throw new InputError(
        `Cannot write ${file}: ${codeOf(error) === "EEXIST" ? "it is already there. Choose another name" : causeOf(error)}.`,
      );
    }
    return [`Wrote ${printable(file)}. Play it with: underhaven new --pack ${printable(shellWord(file))}`];
  };
  return (
    <Prompt
      title="Save the rules as a pack"
      advice={["Type a name for the file."]}
      enter={{ label: "save", run: save }}
      text="my-rules"
    />
  );
}
