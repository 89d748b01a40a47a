import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { GAME, underhaven } from "../support/command.ts";
import { content } from "../support/content.ts";
import { scratchFolder } from "../support/folders.ts";

const PAGES = ["README.md", ...readdirSync("docs").flatMap((file) => (file.endsWith(".md") ? `docs/${file}` : []))];
const textOf = (page) => readFileSync(page, "utf8");
const blocksIn = (page, language) =>
  [
    ...textOf(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`\n(?:\n\`\`\`text\n(.*?)^\`\`\`)?`, "gms")),
  ].map(([, text, shown]) => ({ text, shown }));

const reduced = (script) =>
  script
    .replace(/^(?:npm|npx|\.ci\/).*\n/gm, "")
    .replace(/--games \d+/g, "--games 1")
    .replace(/--times \d{2,}/g, "--times 10")
    .replace(/^underhaven fight (?!.*--(?:times|play))/gm, "$&--times 20 ")
    .replace(/\bNAME\b/g, "delve-1");

test.each(PAGES.filter((page) => blocksIn(page, "sh").some(({ text }) => reduced(text))))(
  "the commands in %s work, and print what it shows",
  (page) => {
    const [cwd, saves] = [scratchFolder(), scratchFolder()];
    for (const { text } of blocksIn(page, "yaml")) writeFileSync(join(cwd, /^# (\S+)/.exec(text)[1]), text);
    for (const { text } of blocksIn(page, "csv")) writeFileSync(join(cwd, /`(\w+\.csv)`/.exec(textOf(page))[1]), text);
    if (/delve-1|\bNAME\b/.test(textOf(page))) underhaven(["new", "delve-1", "--json"], { saves });
    for (const { text, shown } of blocksIn(page, "sh")) {
      const { status, stdout, stderr } = spawnSync(
        "sh",
        ["-ec", `underhaven() { "$NODE" "$GAME" "$@"; }\n${reduced(text)}`],
        {
          cwd,
          encoding: "utf8",
          env: { ...process.env, NODE: process.execPath, GAME, UNDERHAVEN_SAVES: saves },
        },
      );
      expect(status, `${text}${stderr}`).toBe(0);
      if (shown) expect(stdout).toBe(shown);
    }
  },
);

test.each(PAGES)("%s names only scripts, files and headings that exist", (page) => {
  const { scripts } = JSON.parse(textOf("package.json"));
  const named = [...textOf(page).matchAll(/npm run ([\w:]+)/g)].map(([, name]) => name);
  expect(named.filter((name) => !(name in scripts))).toEqual([]);

  const anchorsIn = (file) =>
    [...textOf(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const links = [...textOf(page).matchAll(/\]\(([\w./-]*)(?:#([\w-]+))?\)/g)];
  const broken = links.filter(([, path, anchor]) => {
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(file) || (anchor && !anchorsIn(file).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the reference is what the game's data says", async () => {
  const table = (title, heads, rows) =>
    [`## ${title}\n`, ...[heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`)].join(
      "\n",
    );
  const keys = JSON.parse(underhaven(["keys", "--json"]).stdout);
  const sections = [
    "# Reference",
    "This page is made from the game's data. `underhaven bestiary`, `spells`, `items` and `house-rules` list the rest.",
    table(
      "Keys",
      ["Keys", "Command", "Does"],
      keys.map(({ command, keys, help }) => [
        keys.map((key) => `\`${key.replace("|", "\\|")}\``).join(" "),
        command,
        help,
      ]),
    ),
    table(
      "Talents",
      ["Class", "Talent", "Does"],
      Object.values(content.talents).map(({ classes, name, about }) => [classes?.join(", ") || "a scar", name, about]),
    ),
    table(
      "Named finds",
      ["Find", "Does"],
      Object.values(content.items).flatMap(({ find, name, about }) => (find ? [[name, about]] : [])),
    ),
  ];
  await expect(`${sections.join("\n\n")}\n`).toMatchFileSnapshot("../../docs/reference.md");
});
