import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { readTextFile } from "../../src/base/text-file.ts";
import { scratchFolder } from "../support/folders.ts";
import { imported, refusal, rowsOf } from "./importing.ts";

describe("delimited text", () => {
  const clean = 'd6,Result\n1-2,"Rope, frayed"\n3-5,Crème brûlée\n6,A key\n';
  const semicolons = "d6;Result\n1-2;Rope, frayed\n3-5;Crème brûlée\n6;A key\n";

  it.each<[string, string | Buffer]>([
    ["a blank last row", `${clean},\n`],
    ["a BOM, semicolons and CRLF", `\ufeff${semicolons.replaceAll("\n", "\r\n")}`],
    ["UTF-16", Buffer.from(`\ufeff${clean}`, "utf16le")],
    ["UTF-16 with no BOM", Buffer.from(clean, "utf16le").swap16()],
    ["Windows-1252", Buffer.from(clean, "latin1")],
    ["a sep= line", `sep=;\n${semicolons}`],
    ["tabs", semicolons.replaceAll(";", "\t")],
    ["pipes", semicolons.replaceAll(";", "|")],
    ["a title", `Things found,\n,\n${clean}`],
    ["empty rows", clean.replaceAll("\n", "\n,\n\n")],
    ["capitals", clean.replace("d6,Result", "D6,RESULT")],
    ["padded cells", clean.replace(/(?<=\d),/g, "  ,  ").replaceAll("\n", "  \n")],
    ["an empty first column", clean.replace(/^(?=.)/gm, ",")],
    ["a code fence", `\`\`\`csv\n${clean}\`\`\`\n`],
    ["full-width digits", clean.replace("1-2", "１－２")],
    ["unquoted commas", clean.replaceAll('"', "")],
    ["the rolls last", 'Result,d6\n"Rope, frayed",1-2\nCrème brûlée,3-5\nA key,6'],
    ["the rolls along the top", 'd6,1-2,3-5,6\nResult,"Rope, frayed",Crème brûlée,A key'],
  ])("gives the same table with %s", (_, saved) => {
    const file = join(scratchFolder(), "table");
    writeFileSync(file, saved);
    expect(imported(readTextFile(file))).toMatchObject({
      dice: "1d6",
      rows: ["1-2 Rope, frayed", "3-5 Crème brûlée", "6 A key"],
      said: "",
    });
  });

  it("refuses rolls that it cannot read, and rolls without text", () => {
    expect(refusal("d2,Result\n1E+00,Rope\n2E+00,Key")).toContain('line 2: cannot read "1E+00"');
    expect(refusal("d2,Result\n1,\n2,")).toContain("no text");
  });

  it("joins further columns, and says so", () => {
    const { rows, said } = imported("d2,Item,Cost,Weight\n1,Lamp,5,2\n2,Pole,1,8");
    expect(rows).toEqual(["1 Lamp; Cost: 5; Weight: 2", "2 Pole; Cost: 1; Weight: 8"]);
    expect(said).toContain("joined");
  });

  it.each(["Rope\nKey", '"Rope, frayed"\nKey'])("warns that an unknown header over %j became a row", (column) => {
    const under = (header: string) => imported(`${header}\n${column}`, { extension: "csv" });
    expect(under("Trinket").said).toContain('line 1: "Trinket" is read as the first row. If it is a header');
    expect(under("Result").dice).toBe("1d2");
    expect(under("Result").said).not.toContain("header");
  });

  it("reads tables one below another", () => {
    const { tables } = imported("Smells\nd2,Result\n1,Tar\n2,Mint\n\nSounds\nd4,Result\n1-3,Drip\n4,Hum");
    expect(tables.map(({ name, dice }) => `${name} ${dice}`)).toEqual(["Smells 1d2", "Sounds 1d4"]);
  });

  it("names a footnote that it leaves out, and a quotation that never closes", () => {
    expect(imported(`${clean}From my notebook`).said).toContain('line 5: "From my notebook"');
    expect(refusal('d2,Result\n1,"Rope\n2,Key')).toMatch(/line 2: a quotation mark/);
  });
});

describe("Markdown and HTML", () => {
  it("finds a table amid prose, and strips its markup", () => {
    const note =
      "---\ntags: a | b\n---\n## Cellar\nIt is damp.\n\n| **D4** | Find |\n|--|--|\n| **1–3** | A *wet* [sack](x.md) &amp; <b>twine</b> |\n| 4 | Salt \\| pepper<br>for <name> |\n\nGo on.";
    expect(imported(note)).toMatchObject({
      name: "Cellar",
      rows: ["1-3 A wet sack & twine", "4 Salt | pepper for <name>"],
      said: "",
    });
  });

  it.each([
    ["***Old** boots*", "Old boots"],
    ["**Trap:**darts", "Trap:darts"],
    ["1d6*10 gp or 1d4*5 pp", "1d6*10 gp or 1d4*5 pp"],
    ["[![A](a.png)](b.md) [map](The Deep.md) of [[Lair|the lair]]", "A map of the lair"],
    ["`a*b*` ==c== ~~d~~ \\$5", "a*b* c d $5"],
    ["1&#150;3 salt&notes &amp;amp;", "1–3 salt&notes &amp;"],
    ["Sign: ____ of snake_case_name", "Sign: ____ of snake_case_name"],
  ])("reads the markup of %s", (cell, label) => {
    expect(imported(`d2\tFind\n1\t${cell}\n2\tKey`).rows[0]).toBe(`1 ${label}`);
  });

  it("reads the tables and lists that CommonMark would cut short or miss", () => {
    const { tables } = imported("|d2|Find|\n|-|\n|1|Key|rusty|\n\n|2|Pin|\n\nRoll a d4:\n\t1-3 Cap\n\t4 Hood");
    expect(tables.map(rowsOf)).toEqual([
      ["1 Key: rusty", "2 Pin"],
      ["1-3 Cap", "4 Hood"],
    ]);
  });

  it("rolls each column apart where the prose says to, under an empty header", () => {
    const { tables } = imported(
      "# Inn\nRoll once per column.\n\n| | | |\n|-|-|-|\n|d2|First|Last|\n|1|Red|Hen|\n|2|Old|Boot|",
    );
    expect(tables.map((table) => [table.name, ...rowsOf(table)])).toEqual([
      ["Inn: First", "1 Red", "2 Old"],
      ["Inn: Last", "1 Hen", "2 Boot"],
    ]);
  });

  it("joins halves printed side by side", () => {
    const page =
      "<h2>Birds</h2><table><tr><th>d8<th>Bird<th>d8<th>Bird<tr><td>1&ndash;2<td>Wren<td>6-8<td>Rook<tr><td>3-5<td>Owl<td><td></table>";
    expect(imported(page)).toMatchObject({ name: "Birds", rows: ["1-2 Wren", "3-5 Owl", "6-8 Rook"], said: "" });
  });

  it("makes a table of each column of rolls that shares the results", () => {
    const { tables } = imported("| Day | Night | Bird |\n|-|-|-|\n| 1-5 | 1 | Wren |\n| 6 | 2-6 | Owl |");
    expect(tables.map(rowsOf)).toEqual([
      ["1-5 Wren", "6 Owl"],
      ["1 Wren", "2-6 Owl"],
    ]);
  });

  it("reads lists, but among tables only those meant for rolling", () => {
    expect(imported("# Hats\n- Cap\n- Hood\n  with a bell").rows).toEqual(["1 Cap", "2 Hood with a bell"]);
    expect(imported("1. Cap\n1. Hood\n1. Helm").rows).toEqual(["1 Cap", "2 Hood", "3 Helm"]);
    const { tables, said } = imported(
      "- Bring dice\n- Sit\n\n|d1|A|\n|-|-|\n|1|B|\n\nRoll a d4:\n- 1-3: Cap\n- 4: Hood",
    );
    expect(tables.map(rowsOf)).toEqual([["1 B"], ["1-3 Cap", "4 Hood"]]);
    expect(said).toMatch(/line 1: .*prose/);
  });

  const obsidian = (cell: string) =>
    imported(
      `| dice: 1d2 | Meal |\n|-|-|\n| 1 | ${cell} |\n| 2 | Gruel |\n^meal\n\n| Fruit | Nut |\n|-|-|\n| Fig | Pecan |\n| Plum | Hazel |\n\n^side`,
    );

  it.each([
    ["`dice: [[mine^side]]` or `dice:[[mine#^side]]`", "{{mine/fruit}} or {{mine/fruit}}"],
    ["`dice: 2[](mine.md#^side)`", "{{mine/fruit}} and {{mine/fruit}}"],
    ["`dice: [[mine^side]]\\|Nut` \\| `dice: [[mine^side]]\\|xy`", "{{mine/nut}} | {{mine/fruit-any-cell}}"],
    ["**`dice: 2d4`** eggs", "{{2d4}} eggs"],
    ["`dice: [[Old name^side]]`", "{{mine/fruit}}"],
    ["{{mine/meal}} {`dice: d6`}", "{mine/meal} { {{1d6}} }"],
    ["Roll twice", "Roll twice: {{mine/meal}} and {{mine/meal}}"],
  ])("converts %s", (cell, label) => {
    expect(obsidian(cell).rows[0]).toBe(`1 ${label}`);
  });

  it("keeps the name of a table that is elsewhere, and warns", () => {
    const { rows, said } = obsidian("`dice: [[Pantry^meal]]`");
    expect(rows[0]).toBe("1 Pantry (meal)");
    expect(said).toContain('line 3: the table "Pantry (meal)" is not in this file');
  });
});

describe("Foundry", () => {
  const table = (results: object[], more = {}) => ({ name: "Loot", formula: "1d6", results, ...more });
  const gems = table([{ range: [1, 6], text: "Jet" }], { name: "Gems", _id: "g1" });

  it.each([
    [
      "v10",
      { type: 0, text: "<p>[[/r 1d4]] @UUID[Item.x]{darts}</p>" },
      { type: 1, text: "Gems", documentCollection: "RollTable", documentId: "g1" },
    ],
    ["v12", { type: "text", text: "[[1d4]] darts" }, { type: "text", text: "@UUID[RollTable.g1]{Stones}" }],
    [
      "v13",
      { type: "text", name: "", description: "<p>[[/roll 1d4 # many]] darts</p>" },
      { type: "document", name: "Gems", documentUuid: "RollTable.g1" },
    ],
  ])("reads %s by range, as JSON, JSON lines or YAML", (_, first, second) => {
    const both = [
      table([
        { ...first, weight: 1, range: [1, 5] },
        { ...second, weight: 1, range: [6, 6] },
      ]),
      gems,
    ];
    for (const text of [
      JSON.stringify(both),
      both.map((one) => JSON.stringify(one)).join("\n"),
      stringify(both),
      `// Mine\n${JSON.stringify(both)}`,
    ]) {
      expect(imported(text)).toMatchObject({ rows: ["1-5 {{1d4}} darts", "6 {{mine/gems}}"], said: "" });
    }
  });

  it("warns of a missing table and of rolls that it cannot make", () => {
    const results = [{ range: [1, 6], name: "Furs", description: "[[/r 1d4+@level]]", documentUuid: "RollTable.f" }];
    const { rows, said } = imported(JSON.stringify(table(results)));
    expect(rows).toEqual(["1-6 Furs: 1d4+@level"]);
    expect(said).toMatch(/kept as text[\s\S]*"Furs" is not in this file/);
  });

  it("points at broken files", () => {
    expect(refusal(JSON.stringify(table([{ range: [1, "many"] }])))).toContain("result 1: cannot read range");
    expect(refusal('{"name": "Loot",\n"results": [] oops}')).toContain("line 2: this is not valid JSON");
  });
});

describe("Roll20", () => {
  it("reads weights, escapes and references", () => {
    const { tables, said } = imported(
      [
        "!import-table --Catch --show",
        "!import-table-item --Catch --<%%91%%><%%91%%>1d4<%%93%%><%%93%%> eels[TABLEEXPORT:ESCAPE]alive --3 --",
        "!import-table-item --Catch --[[1t[Boots]]] <%%-%%> [[2t[Hats]]] --0 --a.png",
        "!import-table --Boots --hide",
        "!import-table-item --Boots --Left --1 --",
      ].join("\n"),
    );
    expect(tables.map(rowsOf)).toEqual([["1-3 {{1d4}} eels --alive", "4 {{mine/boots}} -- Hats"], ["1 Left"]]);
    expect(said).toMatch(/line 3: the weight "0" counts as 1[\s\S]*"Hats" is not in this file/);
  });
});

describe("Datasworn", () => {
  it.each([
    ["0.0.10", "bog/oracles/", (min: number | null, max: number | null) => ({ min, max })],
    ["0.1.0", "oracle_rollable:bog/", (min: number | null, max: number | null) => ({ roll: min && { min, max } })],
  ])("reads %s", (version, prefix, on) => {
    const oracle = (name: string, rows: object[]) => ({
      _id: prefix + name,
      type: "oracle_rollable",
      name,
      dice: "1d6",
      rows,
    });
    const omen = oracle("omen", [
      { ...on(1, 3), text: "[Mist](id:bog/mist)", text2: "__thick__" },
      { ...on(4, 4), text: "A light", template: { text: `A {{text:${prefix}hue}} light` } },
      { ...on(5, 5), text: "Fire", oracle_rolls: [{ oracle: `${prefix}hue` }] },
      { ...on(6, 6), text: "Two omens", oracle_rolls: [{ oracle: null, number_of_rolls: 2 }] },
      { ...on(null, null), text: "Never" },
    ]);
    const collections = { inner: { contents: { hue: oracle("hue", [{ ...on(1, 6), text: "green" }]) } } };
    const { rows, said } = imported(
      JSON.stringify({ datasworn_version: version, oracles: { bog: { contents: { omen }, collections } } }),
    );
    expect(rows).toEqual([
      "1-3 Mist: thick",
      "4 A {{mine/hue}} light",
      "5 Fire: {{mine/hue}}",
      "6 Two omens: {{mine/omen}} and {{mine/omen}}",
    ]);
    expect(said).toContain('"Never" cannot be rolled');
  });
});

describe("any format", () => {
  it("goes by content, whatever the extension", () => {
    for (const extension of ["csv", "md", "json", "yaml", "txt"]) {
      expect(imported("1-2|Ash\n3|Elm", { extension }).rows).toEqual(["1-2 Ash", "3 Elm"]);
    }
  });

  it("strips control characters, and keeps ids off the built-in packs", () => {
    const { tables, rows } = imported("1 \u001b[31mRed\u0007\n2 {\u200b{1d4}}", { stem: "Classic" });
    expect(rows).toEqual(["1 Red", "2 {1d4}"]);
    expect(tables[0]?.id).toBe("my-classic/classic");
  });

  it.each([
    ["Zoë’s Straße ⚔️", "zoes-strasse"],
    ["Крысы", "krysy"],
    ["🎲", "imported"],
  ])("spells the name %s as the id %s", (stem, source) => {
    expect(imported("1 Ash\n2 Elm", { stem }).tables[0]?.source).toBe(source);
  });

  it.each([
    ['{"resolution": {}, "line_of_sight": []}', "This is a map"],
    ["tables:\n  - {id: a/b, rows: []}\n  - id: a/c\n    rows: []", "a pack already"],
    ['{"name": "Bob"}', "no Foundry RollTable"],
    ["%PDF-1.7", "This is a PDF"],
    [" \n", "empty"],
    ["Hello", "No table"],
  ])("says what %j is", (text, message) => {
    expect(refusal(text)).toContain(message);
  });
});
