import { describe, expect, it } from "vitest";
import { imported, refusal, rowsOf } from "./importing.ts";

const numbered = (numbers: number[]) => numbers.map((number) => `${number} Thing`).join("\n");
const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);
const digitTotals = (digits: number) => upTo(666).filter((total) => new RegExp(`^[1-6]{${digits}}$`).test(`${total}`));

describe("ranges and dice", () => {
  it.each([
    ["a closing 00 is 100", "01-96 Dust\n97-00 Opal", "1d100", ["1-96 Dust", "97-100 Opal"]],
    ["so is a lone one", "d%\n01-99 Dust\n00 Opal", "1d100", ["1-99 Dust", "100 Opal"]],
    ["an opening 00 is zero", "d100\n00-49 Dust\n50-99 Opal", "1d100-1", ["0-49 Dust", "50-99 Opal"]],
    ["so is a lone one", "00,Dust\n01-99,Opal", "1d100-1", ["0 Dust", "1-99 Opal"]],
    ["a d10's last face is 0", "d10\n1-9 Dust\n0 Opal", "1d10", ["1-9 Dust", "10 Opal"]],
    ["bounds keep their signs", "-7 - -1 Cold\n0 Mild\n1 - 4 Warm", "1d12-8", ["-7 to -1 Cold", "0 Mild", "1-4 Warm"]],
    ["in CSV too", "Roll,Result\n−7 – −1,Cold\n0-2,Warm", "1d10-8", ["-7 to -1 Cold", "0-2 Warm"]],
    [
      "open ends stop at the dice",
      "2d6\n5 or less Cold\n6 to 9 Mild\n10+ Warm",
      "2d6",
      ["2-5 Cold", "6-9 Mild", "10-12 Warm"],
    ],
    ["2 to 12 is 2d6", "2-6 Cold\n7-12 Warm", "2d6", ["2-6 Cold", "7-12 Warm"]],
    ["a list of totals", 'd4,Result\n"1,4",Cold\n"2,3",Warm', "1d4", ["1 Cold", "2-3 Warm", "4 Cold"]],
    ["a spreadsheet's guards", 'd4;Result\n="1-2";Cold\n\'3;Mild\n4.0;Warm', "1d4", ["1-2 Cold", "3 Mild", "4 Warm"]],
    ["bounds in two columns", "Min,Max,Result\n1,3,Cold\n4,6,Warm", "1d6", ["1-3 Cold", "4-6 Warm"]],
    ["rows in another order", "d3,Result\n3,Cold\n1,Mild\n2,Warm", "1d3", ["1 Mild", "2 Warm", "3 Cold"]],
  ])("%s", (_, text, dice, rows) => {
    expect(imported(text)).toMatchObject({ dice, rows });
  });

  it("keeps a table with rows 1..66 66-sided, and takes 11..66 for digit dice", () => {
    expect(imported(numbered(upTo(66))).dice).toBe("1d66");
    expect(imported(`d66\n${numbered(upTo(66))}`).dice).toBe("1d66");
    expect(imported(numbered(digitTotals(2))).dice).toBe("d66");
    expect(imported(`1d66\n${numbered(digitTotals(2))}`).dice).toBe("d66");
    expect(imported(numbered(digitTotals(3))).rows).toHaveLength(216);
    expect(imported("D66\n11-36 Low\n41-66 High")).toMatchObject({ dice: "d66", said: "" });
  });

  it("says when it guesses the dice, and takes them from --dice", () => {
    expect(imported("2-6 Cold\n7-12 Warm").said).toContain("guessed the dice 2d6");
    expect(imported("2-6 Cold\n7-12 Warm", { dice: "d4+d8" })).toMatchObject({ dice: "1d4+1d8", said: "" });
  });

  it("lets the first of two overlapping rows win, and names both lines", () => {
    const { rows, said } = imported("1-1 Mole\n1-2 Vole\n2 Shrew\n3 Stoat".replaceAll(" ", ","));
    expect(rows).toEqual(["1 Mole", "2 Vole", "3 Stoat"]);
    expect(said).toMatch(/line 2: .*overlaps line 1 at 1\. The first row wins.*trimmed to 2/);
    expect(said).toMatch(/line 3: .*overlaps line 2.*left out/);
    expect(imported("1-1 Mole\n1-2 Vole").rows).toEqual(["1 Mole", "2 Vole"]);
    expect(imported("3-4,Mole\n1-6,Vole").rows).toEqual(["1-2 Vole", "3-4 Mole", "5-6 Vole"]);
  });

  it("records gaps, to be rolled again", () => {
    const { tables, said } = imported("d8\n1-3 Mole\n5-7 Vole");
    expect(tables[0]?.gaps).toEqual([
      { from: 4, to: 4 },
      { from: 8, to: 8 },
    ]);
    expect(said).toMatch(/no row for 4, 8.*rolled again/);
  });

  it("keeps rows that the named dice cannot reach, unless --dice insists", () => {
    const text = "d4,Result\n1-4,Mole\n5-6,Vole";
    expect(imported(text)).toMatchObject({ dice: "1d6", said: expect.stringContaining("line 3: 1d4 cannot roll 5-6") });
    expect(imported(text, { dice: "d4" })).toMatchObject({
      rows: ["1-4 Mole"],
      said: expect.stringContaining("left out"),
    });
  });

  it.each(["2-Jan", "Jan-02", "1/2/2025", "2025-01-02", "02. Jan", "45659"])(
    "names the range behind the date %s",
    (date) => {
      expect(refusal(`d4,Result\n${date},Goblin\n3,Orc\n4,Elf`)).toMatch(/line 2: .*Goblin.*Was it 1-2\?/);
      expect(refusal(`${date},Goblin\n3,Orc`)).toMatch(/line 1: .*Was it 1-2\?/);
    },
  );

  it("refuses a range that is mistyped or backwards", () => {
    expect(refusal("d6,Result\n1-3,Mole\n4-x,Vole\n6,Stoat")).toContain('line 3: cannot read "4-x"');
    expect(refusal("d6,Result\n1-3,Mole\n6-4,Vole")).toMatch(/line 3: .*backwards/);
  });
});

describe("weights", () => {
  const expected = ["1-33 Ash", "34-50 Elm", "51-59 Oak", "60-68 Yew"];

  it.each([",", " ", "\t"])("are seen in a column that does not count up, parted by %j", (gap) => {
    const text = "33,Ash\n17,Elm\n9,Oak\n9,Yew".replaceAll(",", gap);
    expect(imported(text)).toMatchObject({
      dice: "1d68",
      rows: expected,
      said: expect.stringContaining("read as weights"),
    });
  });

  it("count a blank as 1, and may be decimal or in a later column", () => {
    expect(imported("Weight,Tree\n3,Ash\n,Elm").rows).toEqual(["1-3 Ash", "4 Elm"]);
    expect(imported("33,Ash\n17,Elm\n,Oak").rows).toEqual(["1-33 Ash", "34-50 Elm", "51 Oak"]);
    expect(imported("Tree;Chance\nAsh;0,5\nElm;1,5").rows).toEqual(["1-5 Ash", "6-20 Elm"]);
  });

  it("are asked about when rising numbers could be either", () => {
    const text = "5,Ash\n20,Elm\n75,Oak";
    expect(refusal(text)).toMatch(/line 1: .*--weights.*--dice/);
    expect(imported(text, { weights: true }).rows).toEqual(["1-5 Ash", "6-25 Elm", "26-100 Oak"]);
    expect(refusal("1-2,Ash\n3,Elm", { weights: true })).toContain('"1-2" is not a weight');
  });
});

describe("pasted text", () => {
  it("joins a range on its own line to the text below", () => {
    expect(imported("01–02\n\nA bell\n\n03–04\n\n3 gems\n\n05\n\nA comb").rows).toEqual([
      "1-2 A bell",
      "3-4 3 gems",
      "5 A comb",
    ]);
  });

  it.each([
    ["too high", "1 A box of\n3 gems\n2 A key\n3 A cup", ["1 A box of 3 gems", "2 A key", "3 A cup"]],
    ["too low", "1-4 A key\n5-6 A box of\n3 gems", ["1-4 A key", "5-6 A box of 3 gems"]],
    ["the next, but met again", "1 A key\n2 A box of\n3 gems\n3 A cup", ["1 A key", "2 A box of 3 gems", "3 A cup"]],
    ["a range", "1 A den of\n2-8 wolves\n2 A cup", ["1 A den of 2-8 wolves", "2 A cup"]],
    ["among tabs", "1\tA box of\n3 gems\n2\tA key", ["1 A box of 3 gems", "2 A key"]],
  ])("joins a wrapped line whose number is %s", (_, text, rows) => {
    expect(imported(text)).toMatchObject({ rows, said: expect.stringContaining("more of") });
  });

  it.each([
    "1. A\n2. B",
    "1) A\n2) B",
    "1: A\n2: B",
    "1 - A\n2 – B",
    "(1) A\n(2) B",
    "**1** A\n**2** B",
    " 1   A \n\n 2\u00a0B",
  ])("reads %j", (text) => {
    expect(imported(text).rows).toEqual(["1 A", "2 B"]);
  });

  it("parts tables, and passes over a page's furniture", () => {
    const { tables, said } = imported(
      "Smells\nd3 Result\n1 Tar\n2 Mint\n\n41\nd3 Result\n3 Smoke\n\nSounds (d2)\n1 Drip\n2 Hum",
    );
    expect(tables.map((table) => [table.name, table.dice, ...rowsOf(table)])).toEqual([
      ["Smells", "1d3", "1 Tar", "2 Mint", "3 Smoke"],
      ["Sounds", "1d2", "1 Drip", "2 Hum"],
    ]);
    expect(said).toContain('line 6: "41"');
  });

  it("tells a dash before a count from a range", () => {
    expect(imported("1 - 2 rats\n2 - A bat\n3 -1 to hit").rows).toEqual(["1 2 rats", "2 A bat", "3 -1 to hit"]);
  });

  it("warns of a row that may be a wrapped line", () => {
    expect(imported("1 A key\n2 A box of\n3 gems").said).toContain('line 3: "3 gems" is read as a row');
  });

  it("unfolds a page of two columns", () => {
    expect(imported("1 Ash 4 Fir\n2 Elm 5 Oak\n3 Box 6 Yew").rows).toEqual([
      "1 Ash",
      "2 Elm",
      "3 Box",
      "4 Fir",
      "5 Oak",
      "6 Yew",
    ]);
  });

  it("counts unnumbered lines alike", () => {
    expect(imported("Pockets:\nLint, mostly\n3 candles\nA tooth")).toMatchObject({
      name: "Pockets",
      rows: ["1 Lint, mostly", "2 3 candles", "3 A tooth"],
    });
  });

  it("refuses numbers without text, and a table run into one line", () => {
    expect(refusal("1\n2\n3\nAsh\nElm\nOak")).toContain("column by column");
    expect(refusal("1 Ash 2 Elm 3 Oak")).toContain("only one row");
  });
});
