import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { underhaven } from "../support/command.ts";
import { savedDocument, scratchFolder, snapshotOf } from "../support/folders.ts";

const json = (...args) => underhaven([...args, "--json"]).json();

describe("JSON", () => {
  test("roll gives totals, and for a table a label and the chain", () => {
    expect(json("roll", "3d1", "+", "2", "--times", "2")).toEqual({ results: [{ total: 5 }, { total: 5 }] });
    const [{ total, label, rolls }] = json("roll", "classic/k", "--seed", "demo").results;
    expect(rolls[0]).toMatchObject({ dice: "1d20", table: "classic/k", total, label, nesting: 0 });
    expect(rolls[1].nesting).toBe(1);
  });

  test("odds gives each total in order, or each row of a table", () => {
    expect(json("odds", "2d2")).toEqual({
      outcomes: [
        { value: 2, probability: 0.25 },
        { value: 3, probability: 0.5 },
        { value: 4, probability: 0.25 },
      ],
    });
    const [{ rows }] = json("tables", "Corridors");
    expect(json("odds", "Corridors").outcomes).toEqual(
      rows.map((row) => ({ ...row, value: row.from, probability: expect.closeTo((row.to - row.from + 1) / 20, 12) })),
    );
  });

  test("tables gives exactly the documented fields", () => {
    const [{ rows, ...table }] = json("tables", "classic/b");
    expect(table).toEqual({ id: "classic/b", source: "classic", name: "Corridors", dice: "1d20" });
    expect(rows.at(-1)).toEqual({ from: 20, to: 20, label: "Wandering monster" });
  });

  test("ask gives an answer that follows from its dice", () => {
    const { answer, rolls, ...rest } = json("ask", "--odds", "likely", "Is", "it?");
    expect(rest).toMatchObject({ question: "Is it?", odds: "likely" });
    expect(answer).toBe(rolls[0].total <= 75 ? "yes" : "no");
  });

  test("search and the shelves give articles", () => {
    const [sleep] = json("spells", "SLEEP");
    expect(sleep).toMatchObject({ kind: "spell", id: "sleep", name: "Sleep" });
    expect(json("search", "sleep")[0]).toEqual(sleep);
  });
});

test("fight --play and walk are played like any game, and write nothing", () => {
  const saves = scratchFolder();
  const [opening, round] = underhaven(["fight", "3 orcs, ogre", "--play", "--json", "--seed", "s"], {
    input: "fight\n",
    saves,
  }).objects();
  expect(opening.view.foes).toHaveLength(4);
  expect(round.events.map(({ type }) => type)).toContain("attack");
  const walked = underhaven(["walk", "Basic Dungeon 69", "--seed", "s"], { input: "note Hm\nauto\n", saves });
  expect(walked.stdout).toMatch(/^A trial, which is not saved[\s\S]*teleporter/);
  expect(readdirSync(saves)).toEqual([]);
});

describe("the plain lab", () => {
  test("opens from the title, outlasts mistakes and trials, and leaves the saves alone", () => {
    const saves = scratchFolder();
    underhaven(["new", "bystander"], { saves });
    const before = snapshotOf(saves);
    const typed = ["4", "roll 4d6zz", "juggle", "", 'fight "2 orcs" --play', "auto", "quit", "walk classic/d 7", "q"];
    const input = [...typed, "help", "roll 3d1 --json", "quit", "roll 7d1"].join("\n");
    const { status, stdout, stderr } = underhaven(["--seed", "s"], { input, saves });

    expect(status).toBe(0);
    expect(stdout).toMatch(/4\. The lab[\s\S]*not saved: 2 orcs[\s\S]*Pick the lock[\s\S]*odds[\s\S]*"total":3}]}\n$/);
    expect(stderr).toMatch(/at "zz"[\s\S]*unknown command 'juggle'/);
    expect(snapshotOf(saves)).toEqual(before);
  });

  test("with a seed, repeats as a whole but not from one line to the next", () => {
    const run = () => underhaven(["lab", "--seed", "s"], { input: "roll d1000000\n".repeat(3) }).stdout;
    const first = run();
    expect(new Set(first.match(/= \d+/g)).size).toBe(3);
    expect(run()).toBe(first);
  });
});

test("ask in plain play goes in the journal, and takes no step", () => {
  const saves = scratchFolder();
  const run = underhaven(["new", "game", "--seed", "s"], { input: "ask Likely Is Pip lying?\nask\nauto\n", saves });
  const [answer] = /Is Pip lying\? \(likely\) (Yes|No)/.exec(run.stdout);
  expect(run.stderr).toContain("Ask a question");
  expect(savedDocument(saves, "game").state.step).toBe(1);
  expect(underhaven(["journal", "game", "--json"], { saves }).stdout).toContain(answer);
  expect(underhaven(["replay", "game", "--verify"], { saves }).status).toBe(0);
});

test.each([
  [["ask", "--odds", "maybe", "Is it?"], /remote, unlikely, even/],
  [["walk", "classic/b", "21"], /no row for 21.*1 to 20/],
  [["fight", "orc", "--play", "--times", "2"], /cannot be used with/],
  [["spells", "slep"], /Did you mean "sleep"/],
  [["search", " "], /some words/],
])("%j is refused with the cause", (args, cause) => {
  expect(underhaven(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(cause) });
});
