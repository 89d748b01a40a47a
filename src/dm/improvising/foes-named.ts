import type { Monster } from "../../rules/state/creatures.ts";
import { marksIn } from "../view/marks.ts";
import type { Hearing } from "./hearing.ts";

const ORDINAL_WORDS = ["first", "second", "third", "fourth", "fifth", "sixth"];

/** The foes that a sentence picks out: by mark, by number, or by kind. */
export function foesNamed({ world, words, named }: Hearing, foes: readonly Monster[]): Monster[] {
  const said = words.split(/[^\p{L}\d]+/u);
  const exactly = foes.filter((foe) => said.includes(marksIn(world)(foe)));
  const marked =
    exactly.length > 0
      ? exactly
      : foes.filter((foe) => said.some((word) => word.toLowerCase() === marksIn(world)(foe).toLowerCase()));
  const ofKind = named.flatMap((subject) => subject.foes ?? []);
  const numbered = (ofKind.length > 0 ? ofKind : foes).filter(
    ({ ordinal }) => said.includes(String(ordinal)) || said.includes(ORDINAL_WORDS[ordinal - 1] ?? "-"),
  );
  return [marked, numbered, ofKind].find((found) => found.length > 0) ?? [];
}
