import { spawnSync } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { readTextFile } from "../../src/base/text-file.ts";
import { GAME } from "../support/command.ts";
import { scratchFolder } from "../support/folders.ts";

function fileOf(bytes) {
  const path = join(scratchFolder(), "file");
  if (bytes) writeFileSync(path, bytes);
  return path;
}

const TABLE = "1 Crème brûlée\n2 Zoë\n";
const LONG = `${"1 Dust\n".repeat(60_000)}${TABLE}`;

test.each([
  ["UTF-8 with a byte-order mark", Buffer.from(`\ufeff${TABLE}`), TABLE],
  ["UTF-8 with its accents apart", Buffer.from(TABLE.normalize("NFD")), TABLE],
  ["UTF-16", Buffer.from(`\ufeff${TABLE}`, "utf16le"), TABLE],
  ["big-endian UTF-16", Buffer.from(`\ufeff${TABLE}`, "utf16le").swap16(), TABLE],
  ["UTF-16 with no mark and no accents", Buffer.from("1 Ash\n2 Elm", "utf16le"), "1 Ash\n2 Elm"],
  ["Windows-1252", Buffer.from(TABLE, "latin1"), TABLE],
  ["Windows-1252's own marks, and a Mac's line end", Buffer.from([0x93, 0xe9, 0x94, 0x0d, 0x96, 0x80]), "“é”\n–€"],
  ["Windows-1252 whose only accent is its last byte", Buffer.from("1 Café", "latin1"), "1 Café"],
  ["Windows-1252 whose first accent comes late", Buffer.from(LONG, "latin1"), LONG],
  ["Windows-1252 that begins as a bitmap does", Buffer.from("BM café\nx", "latin1"), "BM café\nx"],
  ["nothing", Buffer.alloc(0), ""],
])("a file of %s is read", (_, bytes, text) => {
  expect(readTextFile(fileOf(bytes))).toBe(text);
});

test.each([
  ["binary", Buffer.from([0x50, 0x4b, 3, 4, 0, 0, 0, 0]), /not a text file/],
  ["too large", Buffer.alloc(10 * 1024 * 1024 + 1, "a"), /limit of 10 MB/],
  ["missing", undefined, /no such file/],
])("a file that is %s is refused with the cause", (_, bytes, cause) => {
  expect(() => readTextFile(fileOf(bytes))).toThrow(cause);
});

test("only a file in another encoding loads the detector", () => {
  const [dist, saves] = [scratchFolder(), scratchFolder()];
  cpSync(dirname(GAME), dist, { recursive: true, filter: (path) => !path.endsWith(".cache") });
  rmSync(join(dist, "encodings.js"));
  const statusOf = (...args) =>
    spawnSync(process.execPath, [join(dist, "underhaven.js"), ...args, "--saves", saves], { input: "" }).status;
  expect([statusOf("new", "Zoë", "--no-hints"), statusOf("resume")]).toEqual([0, 0]);
  expect(statusOf("pack", "import", fileOf(TABLE))).toBe(0);
  expect(statusOf("pack", "import", fileOf(Buffer.from(TABLE, "latin1")))).not.toBe(0);
});
