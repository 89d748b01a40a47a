import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { narrate } from "../../src/dm/narration/narrate.ts";
import { voiceOf } from "../../src/dm/narration/voice.ts";
import { journalLine, paragraphs } from "../../src/play/journal-lines.ts";
import { roundLines } from "../../src/ui/game/battle/ledger.ts";
import { scene } from "../support/scene.ts";

const hero = (name) => ({ id: name, name, side: "party" });
const orc = (ordinal) => ({ id: `orc-${ordinal}`, name: "orc", side: "monsters", ordinal });
const blow = (who, target, amount) => [
  { type: "attack", who, target, weapon: "axe", natural: amount ? 18 : 3, hit: amount > 0 },
  ...(amount ? [{ type: "damage", who: target, amount }] : []),
];

const ROUND = [
  { type: "initiative", variant: "party", round: 1 },
  { type: "cast", variant: "web", who: hero("Oda"), target: orc(1), name: "Web" },
  ...[1, 2, 3].map((each) => ({ type: "condition", variant: "webbed", who: orc(each), name: "webbed" })),
  ...[4, 5, 6, 7, 8].flatMap((each) => [
    { type: "tactic", variant: "shields", who: hero("Brann"), target: hero("Oda") },
    ...blow(orc(each), hero("Brann"), each === 6 ? 3 : 0),
  ]),
].map((event) => ({ ...event, rolls: [] }));

function shown(rows, after = [], columns = 80) {
  const [round] = paragraphs(narrate(voiceOf(scene(), {}), [...ROUND, ...after]).map(journalLine));
  return roundLines(round, { columns, rows }, ({ heading, text }) => [heading ?? text]).map(stripVTControlCharacters);
}

test("with room to spare, a round's ledger has every deed and its die", () => {
  const ledger = shown(20).join("\n");
  expect(ledger.match(/miss \(3\)/g)).toHaveLength(4);
  expect(ledger).toMatch(/Oda casts Web.*orc 1 is webbed, and 2 more.*Brann steps in for Oda/s);
});

test("a crowded round counts what repeats, and sets apart what went against the party", () => {
  expect(shown(2)).toEqual([
    " Round 1.",
    "   Oda casts Web | orc 1 is webbed, and 2 more | 4 misses | orc 6 > Brann for 3",
  ]);
  expect(shown(4, [], 60).slice(-3)).toEqual([
    "   Done: Oda casts Web | orc 1 is webbed, and 2 more",
    "         4 misses",
    "  Taken: orc 6 > Brann for 3",
  ]);
});

test("what follows the end of a fight is told after its ledger, and not in it", () => {
  const after = [
    { type: "fight-end", variant: "won", rounds: 1, rolls: [] },
    { type: "marker", variant: "fear", who: hero("Pip"), rolls: [] },
  ];
  expect(shown(20, after).join(" ")).toMatch(/miss \(3\).*Pip .*fear/);
  expect(shown(20, after).join(" ")).not.toContain("Pip +1 fear");
});

test("what several monsters of a kind do alike is told once, and counted", () => {
  const spits = [1, 2, 3].map((each) => ({
    type: "ability",
    variant: "summons",
    who: orc(each),
    name: "rats",
    rolls: [],
  }));
  const told = narrate(voiceOf(scene(), {}), spits).map(({ text }) => text);
  expect(told).toEqual([expect.stringMatching(/first orc.* two (times )?more/), "", ""]);
});
