import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { underhaven } from "../support/command.ts";
import { scratchFolder } from "../support/folders.ts";

const NESTED =
  "| d4 | Finds |\n|-|-|\n| 1-2 | `dice: 1d4` rats and `dice: [[^s]]` |\n| 4 | No |\n\n| d2 | Smells |\n|-|-|\n| 1-2 | tar |\n^s\n";

function saved(name: string, contents: string | Buffer) {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), contents);
  return { folder, file: join(folder, name) };
}

describe("pack import", () => {
  it("shows what it read, warns on standard error, and writes nothing", () => {
    const { folder, file } = saved("cellar.md", NESTED);
    const { status, stdout, stderr } = underhaven(["pack", "import", file]);
    expect(status).toBe(0);
    expect(stdout).toContain(
      "Finds (cellar/finds, 1d4)\n  1-2  {{1d4}} rats and {{cellar/smells}}\n  3    (rolled again)",
    );
    expect(stderr).toMatch(/^Warning: line 1: .*no row for 3/);
    expect(readdirSync(folder)).toEqual(["cellar.md"]);
  });

  it("reads standard input, takes its flags, and prints the shape of `tables`", () => {
    const flags = ["--json", "--weights", "--dice", "d4", "--name", "Trees"];
    const rows = [
      { from: 1, to: 1, label: "Ash" },
      { from: 2, to: 4, label: "Elm" },
    ];
    expect(underhaven(["pack", "import", "-", ...flags], { input: "1,Ash\n3,Elm" }).json()).toEqual([
      { id: "trees/trees", source: "trees", name: "Trees", dice: "1d4", rows },
    ]);
  });

  it("writes a pack that passes its check and rolls, stocking from the outermost table only", () => {
    const { folder, file } = saved("cellar.md", Buffer.from(`\ufeff${NESTED}`, "utf16le"));
    const out = join(folder, "pack");
    expect(underhaven(["pack", "import", file, "--out", out, "--stock"]).status).toBe(0);
    const { tables } = parse(readFileSync(join(out, "tables.yaml"), "utf8"));
    expect(tables.map(({ stocks }: { stocks?: number[] }) => stocks)).toEqual([[1, 2], undefined]);
    expect(underhaven(["pack", "check", out])).toMatchObject({ status: 0, stderr: "" });
    const rolled = underhaven(["roll", "cellar/finds", "--pack", out, "--times", "20", "--seed", "a"]);
    expect(rolled.stdout).toMatch(/[1-4] rats and tar/);
  });

  it("never writes over a file", () => {
    const { file } = saved("mine.yaml", "kept");
    const { status, stderr } = underhaven(["pack", "import", "-", "--out", file], { input: "1 Ash\n2 Elm" });
    expect([status, readFileSync(file, "utf8")]).toEqual([2, "kept"]);
    expect(stderr).toContain("already exists");
  });

  it.each([
    ["cave.dd2vtt", '{"format": 0.3}', /this is a map/i],
    ["dates.csv", "2-Jan,Goblin\n3,Orc", /dates\.csv: line 1: .*1-2/],
    ["vast.txt", "x".repeat(11 << 20), /10 MB/],
  ])("refuses %s with the cause", (name, contents, cause) => {
    const { status, stdout, stderr } = underhaven(["pack", "import", saved(name, contents).file]);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(cause);
  });
});
