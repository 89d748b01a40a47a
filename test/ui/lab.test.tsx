import { expect, onTestFinished, test } from "vitest";
import { Games } from "../../src/play/games.ts";
import { content } from "../support/content.ts";
import { scratchFolder, snapshotOf } from "../support/folders.ts";
import { mount } from "../support/screen.tsx";

const [DOWN, ENTER, TAB, ESC, CLEAR] = ["\x1b[B", "\r", "\t", "\x1b", "\x15"];
const PATIENCE = { timeout: 100_000 };

/** Opens the lab from the title, beside a save. Every test ends by checking that the folder is as it was. */
async function openLab() {
  const folder = scratchFolder();
  const games = new Games(content, folder, "screen");
  games.start("bystander", { seed: "lab" }).close();
  const before = snapshotOf(folder);
  onTestFinished(() => expect(snapshotOf(folder)).toEqual(before));
  const { screen, press, played } = mount({ games }, { wishes: { seed: "lab" } });
  const shows = (text) => expect.poll(screen, PATIENCE).toMatch(text);
  const backTo = async (text) => {
    await press(ESC);
    await shows(text);
  };
  expect(await press("l")).toContain("Nothing here touches a save");
  return { played, screen, press, shows, backTo };
}

test("browsing narrows by words and by kind, and opens a monster to fight", async () => {
  const { press } = await openLab();
  expect(await press("b", "troll")).toMatch(/Troll +monster, classic\/troll/);
  expect(await press(TAB)).toMatch(/Browse tables[\s\S]*Special monsters/);
  expect(await press(TAB, ENTER)).toContain("Fight it");
  expect(await press("f")).toContain("> classic/troll");
});

test("a search with no match says so, and Enter does nothing", async () => {
  const { press } = await openLab();
  expect(await press("b", "xyzzy", DOWN, ENTER)).toContain("Nothing mentions that.");
});

test("a browsed table can be rolled, charted and walked into", async () => {
  const { press, backTo } = await openLab();
  await press("b", "door type", ENTER);
  expect(await press("r")).toMatch(/1d20 = \d+: /);
  await backTo("Choose a row");
  expect(await press("o")).toMatch(/1-6: Wooden door +30\.00% +#+/);
  await backTo("Choose a row");
  expect(await press(DOWN, DOWN, DOWN, ENTER)).toMatch(/Door type 7-10[\s\S]*Pick the lock/);
});

test("dice are rolled and charted, and a mistake is pointed at", async () => {
  const { press } = await openLab();
  expect((await press("r", "2d6", ENTER, ENTER)).match(/2d6 = \d+/g)).toHaveLength(2);
  expect(await press(TAB)).toMatch(/7 +16\.67% +58\.33% +#+/);
  expect(await press("zz", ENTER)).toMatch(/ 2d6zz *\n {4}\^/);
  expect(await press(CLEAR, "clasic/b", TAB)).toContain('Did you mean "classic/b"');
});

test("a fight is played by hand, and q comes back to the lab", async () => {
  const { press, played, backTo } = await openLab();
  expect(await press("f", "3 orks", ENTER)).toContain('Did you mean "orcs"');
  expect(await press(CLEAR, "3 orcs", ENTER)).toContain("trial: q leaves");
  expect(await press("f")).toContain("Round 1");
  expect(await press("q")).toContain("> 3 orcs");
  await backTo("Nothing here touches a save");
  await backTo("New campaign");
  expect(played.quit).toBe(false);
});

test("10,000 fights show their progress, and Esc stops them", async () => {
  const { press, shows, backTo, screen } = await openLab();
  await press("f", "30 orcs", TAB);
  await shows(/[1-9]\d* of 10000/);
  await backTo("A trial fight");
  await press();
  expect(screen()).toContain("> 30 orcs");
});

test("10,000 fights end in a win rate", async () => {
  const { press, shows } = await openLab();
  await press("p", "2", "3", "4", "b", "f", "kobold", TAB);
  await shows(/at level 1 won [\d.]+% of 10000 fights/);
});

test("a row is walked into by name", async () => {
  const { press } = await openLab();
  expect(await press("w", "Basic Dungeon 101", ENTER)).toContain("no row for 101");
  expect(await press(CLEAR, "Basic Dungeon 69", ENTER)).toMatch(/Basic Dungeon encounter 69[\s\S]*teleporter/i);
  expect(await press("q")).toContain("Walk into a row");
});

test("the oracle answers at the odds that Tab chooses", async () => {
  const { press } = await openLab();
  expect(await press("a", ENTER)).toContain("Ask a question of 1 to");
  expect(await press("Is it quiet?", TAB, ENTER)).toMatch(/Is it quiet\? \(likely\) (Yes|No)/);
});

test("the settings reach the next trial", async () => {
  const { press } = await openLab();
  const menu = await press("p", "1", "2", "3", "b", "e", "e", "u", "y", "t");
  for (const line of [/Trial party +Oda/, /Their level +3/, /Rules +oed/, /Style +classic/, /Theme +basic/])
    expect(menu).toMatch(line);
  const fight = await press("f", "orc", ENTER);
  expect([fight.includes("@O Oda"), await press("p")]).toEqual([true, expect.stringContaining("Oda, level 3")]);
  expect(fight).not.toContain("Brann");
});

test("a level is generated", async () => {
  expect(await (await openLab()).press("g")).toContain("A keyed level");
});
