import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { decodeText, MAX_FILE_BYTES, readTextFile } from "../../src/content/text-file.ts";
import { scratchFolder } from "../support/folders.ts";

test("Windows-1252's own marks and old Mac line endings are read", () => {
  expect(decodeText(Buffer.from([0x93, 0xe9, 0x94, 0x0d, 0x96, 0x80]))).toBe("“é”\n–€");
});

test.each([
  ["binary", Buffer.from([0x50, 0x4b, 3, 4, 0, 0, 0, 0]), /not a text file/],
  ["too large", Buffer.alloc(MAX_FILE_BYTES + 1, "a"), /limit of 10 MB/],
  ["missing", undefined, /no such file/],
])("a file that is %s is refused with the cause", (_, bytes, cause) => {
  const path = join(scratchFolder(), "file");
  if (bytes) writeFileSync(path, bytes);
  expect(() => readTextFile(path, "table")).toThrow(cause);
});
