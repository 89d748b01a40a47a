import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as library from "@alcalzone/ansi-tokenize";
import { build } from "esbuild";
import fc from "fast-check";
import stringWidth from "string-width";
import { describe, expect, test } from "vitest";
import { oneScript } from "../../.tools/one-script.mjs";
import { Games } from "../../src/play/games.ts";
import * as shortcuts from "../../src/ui/terminal/styled-text.ts";
import { isNarrow, widthOf } from "../../src/ui/text.ts";
import { content } from "../support/content.ts";
import { scratchFolder } from "../support/folders.ts";
import { pty } from "../support/pty.ts";
import { mount } from "../support/screen.tsx";
import { inTerminal, launch, PATIENCE } from "../support/terminal.ts";

describe("the shortcuts that the build gives Ink", () => {
  const styles = ["1", "2", "7", "22", "27", "31", "39", "0", "1;36", "38;5;9"].map((code) => `\x1b[${code}m`);
  const line = fc.array(fc.constantFrom(...styles, "ab", " ", "─█", "é", "e\u0308", "洞", "👍🏽"), { maxLength: 14 });

  test("give the same answers as the libraries", () => {
    const through = ({ tokenize, styledCharsFromTokens, styledCharsToString }, text) => {
      const characters = styledCharsFromTokens(tokenize(text));
      return [characters, styledCharsToString(characters)];
    };
    const property = fc.property(line, (parts) => {
      const text = parts.join("");
      expect(through(shortcuts, text)).toEqual(through(library, text));
      expect(widthOf(text)).toBe(stringWidth(text));
    });
    fc.assert(property, { seed: 7, numRuns: 1000 });
  });

  test("take for narrow only what is", () => {
    const narrow = Array.from({ length: 0x3000 }, (_, code) => String.fromCharCode(code)).filter(isNarrow);
    expect(narrow.filter((character) => stringWidth(character) !== 1)).toEqual([]);
  });
});

describe.skipIf(!pty)("a real terminal", () => {
  async function runPlainInk(...args) {
    const entryPoints = [fileURLToPath(new URL("plain-ink.tsx", import.meta.url))];
    const options = { entryPoints, bundle: true, platform: "node", jsx: "automatic", write: false };
    const { outputFiles } = await build({ ...oneScript(), ...options });
    const script = join(scratchFolder(), "plain-ink.cjs");
    writeFileSync(script, `${outputFiles[0].text}(require, __dirname)`);
    return launch(process.execPath, [script, ...args], { env: { FORCE_COLOR: "1" } });
  }

  test("shows a plain <Text> in a plain <Box>, with its styles", async () => {
    const { shows, terminal } = await runPlainInk();
    await shows(/^╭─{22}╮\n│Plain text {9}red│\n╰─{22}╯/);
    const cell = terminal.buffer.active.getLine(1).getCell(20);
    expect([cell.getFgColor(), cell.isUnderline() > 0]).toEqual([1, true]);
  });

  test("is given back when a component throws", async () => {
    const { shows, terminal } = await runPlainInk("broken");
    await shows(/^Caught: A component broke/);
    expect(terminal.buffer.active.type).toBe("normal");
  });

  test("shows the built game just as ink-testing-library sees its source, key after key", async () => {
    const real = inTerminal(["--seed", "one-path", "--saves", scratchFolder()], { columns: 100 });
    const games = new Games(content, scratchFolder(), "screen");
    const { press } = mount({ games }, { wishes: { seed: "one-path" }, ascii: false });
    await real.shows(/New campaign/);
    for (const key of "pqr\x7f\x1bn o x\t\x1b\r\x1b!!!!!!?\x1b") {
      real.game.write(key);
      const seen = (await press(key)).split("\n").map((line) => line.trimEnd());
      await expect.poll(() => real.lines().map((line) => line.trimEnd()), PATIENCE).toEqual(seen);
    }
  });
});
