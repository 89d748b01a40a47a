import { MAX_NESTING } from "./content.ts";

/** Something that is rolled or run. Each of its ways lists the keys that it is sure to go on to. */
interface Branches {
  key: string;
  ways: string[][];
}

/** Those that can never stop. One may name itself, as "roll twice" does, so long as some way lets the rolling end. */
export function endlessAmong<Each extends Branches>(all: readonly Each[]): Each[] {
  const endless = new Map(all.map((each) => [each.key, each]));
  const ends = (way: string[]): boolean => !way.some((key) => endless.has(key));
  for (let depth = 0; depth < MAX_NESTING; depth++) {
    const ending = [...endless.values()].filter(({ ways }) => ways.some(ends));
    if (ending.length === 0) break;
    for (const { key } of ending) endless.delete(key);
  }
  return [...endless.values()];
}
