import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import * as z from "zod";
import { rowFor } from "../../src/content/content.ts";
import { checkPacks, packJsonSchema } from "../../src/rules/load-packs.ts";
import { content } from "../support/content.ts";
import { scratchFolder } from "../support/folders.ts";
import { checked, doing, stocking } from "../support/packs.ts";

const EXAMPLE = readFileSync("docs/example-pack.yaml", "utf8");
const lines = (count, line) => Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");
const extending = (section, ...entries) =>
  `extend:\n  ${section}:\n${entries.map((entry) => `    - { ${entry} }\n`).join("")}`;
const faultsOf = (...files) =>
  checked(...files).faults.map(({ file, line, message }) => `${basename(file)}:${line}: ${message}`);

function loaded(...files) {
  const result = checked(...files);
  expect(result.faults).toEqual([]);
  return result.content;
}

describe("merging", () => {
  test("a pack adds entries, and leaves the game's own content as it was", () => {
    const before = JSON.stringify(content);
    const { tables, monsters, heroes, items } = loaded(EXAMPLE);
    expect([tables["mine/cellar"], monsters["mine/cheese-mite"], heroes.marl, items["mine/cheese"]]).not.toContain(
      undefined,
    );
    expect(JSON.stringify(content)).toBe(before);
  });

  test.each([
    ["monsters", "classic/ghoul", "ac", 1],
    ["heroes", Object.keys(content.heroes)[0], "about", "Changed"],
    ["items", "mace", "weight", 1],
  ])("extending %s changes only the field named", (section, id, field, value) => {
    expect(loaded(extending(section, `id: ${id}, ${field}: ${value}`))[section][id]).toEqual({
      ...content[section][id],
      [field]: value,
    });
  });

  test("new rows take their totals, and prose is added to", () => {
    const { tables, prose } = loaded(EXAMPLE, extending("tables", "id: mine/cellar, rows: [{ on: 2-3, label: New }]"));
    expect([1, 2, 3].map((total) => rowFor(tables["mine/cellar"], total).label)).toEqual([
      "{{1d4}} cheese mites",
      "New",
      "New",
    ]);
    expect(prose.detail).toEqual([...content.prose.detail, expect.stringContaining("cheese knife")]);
  });

  test("a style is extended one slot at a time", () => {
    const { styles } = loaded(extending("styles", "id: mixed, slots: { stress: [] }"));
    expect(styles.mixed.slots).toEqual({ ...content.styles.mixed.slots, stress: [] });
  });

  test("a replacement keeps nothing of the old entry", () => {
    const example = parse(EXAMPLE);
    const [hero] = Object.keys(content.heroes);
    const replace = {
      tables: [{ ...example.tables[1], id: "classic/m" }],
      monsters: [{ ...example.monsters[0], id: "classic/ghoul" }],
      heroes: [{ ...example.heroes[0], id: hero, gear: {} }],
      items: [{ id: "brandy", name: "tea", kind: content.items.brandy.kind, weight: 1, about: "Wet." }],
      prose: { detail: ["Damp."] },
    };
    const now = loaded(JSON.stringify({ replace }));
    expect(now.tables["classic/m"].rows).toHaveLength(3);
    expect(now.monsters["classic/ghoul"]).toMatchObject({ name: "cheese mite", traits: [] });
    expect(now.heroes[hero].gear).toEqual({});
    expect(now.items.brandy).toEqual(replace.items[0]);
    expect(now.prose.detail).toEqual(["Damp."]);
  });

  test("later packs win, and cannot be built on by earlier ones", () => {
    const moving = (move) => extending("monsters", `id: mine/cheese-mite, move: ${move}`);
    expect(loaded(EXAMPLE, moving(1), moving(2)).monsters["mine/cheese-mite"].move).toBe(2);
    expect(faultsOf(moving(1), EXAMPLE)).toEqual([expect.stringMatching(/^0.yaml:3: there is no "mine\/cheese-mite"/)]);
  });
});

describe("faults", () => {
  test("every one is reported, on its own line", () => {
    const pack = `tables:
  - id: mine/a
    name: A
    dice: 1d6
    rows:
      - { on: 1-2, label: "{{1d4zz}}" }
      - { on: 2-3, label: "{{mine/none}}" }
      - on: 5-6
        label: Snark
        effects:
          - { do: encounter, monster: snark }
  - id: mine/b
    Name: B
    dice: 6
    rows: [{ on: 1, label: B, effects: [{ do: juggle }] }]
prose:
  mine/p:
    - Fine.
    - "{nobody} waves."
monster: []
`;
    expect(faultsOf(pack)).toEqual(
      [
        /:2: .*4 is on no row/,
        /:6: .*zz/,
        /:7: .*2 is on 2 rows/,
        /:7: .*"mine\/none" is not among the tables/,
        /:11: .*"snark" is not among the monsters/,
        /:12: .*"name" is missing/,
        /:13: .*Did you mean "name"/,
        /:14: .*in quotes/,
        /:15: .*"do" cannot be "juggle"/,
        /:19: .*\{nobody\} cannot be filled/,
        /:20: .*Did you mean "monsters"/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

  test("a table with a wrong field still has its ranges, labels and effects checked", () => {
    const pack = `tables:
  - id: mine/a
    nme: A
    dice: 1d6
    rows:
      - { on: 1-2, label: "{{mine/none}}", vlue: 2 }
      - { on: 2-3, label: B, effects: [{ do: juggle }, { do: give, item: snark }] }
      - { on: 5-6, label: "{{mine/a}}" }
`;
    expect(faultsOf(pack)).toEqual(
      matching(
        /:2: .*"name" is missing/,
        /:2: .*4 is on no row/,
        /:3: .*"nme"/,
        /:6: .*"vlue"/,
        /:6: .*"mine\/none" is not among/,
        /:7: .*"juggle"/,
        /:7: .*"snark" is not among/,
        /:7: .*2 is on 2 rows/,
      ),
    );
  });

  test.each([
    ["a wrong field", extending("heroes", "id: brann, abut: x, class: juggler"), [/"abut"/, /"juggler" is not among/]],
    ["a wrong field and id", extending("heroes", "id: nobody, abut: x"), [/"abut"/, /there is no "nobody"/]],
    ["an id in use", stocking('label: "{{no/such}}"').replace("mine/t", "classic/m"), [/already in use/, /"no\/such"/]],
    ["a wrong effect", "procedures:\n  p: [{ do: juggle }, { do: run, id: none }]", [/"juggle"/, /"none" is not/]],
    ["an unquoted roll", `${stocking("label: {{1d4}}")}monster: []`, [/needs quotes/, /"monster" is not a section/]],
    ["an unquoted star", `${stocking("label: *gasp*")}monster: []`, [/needs quotes/, /"monster" is not a section/]],
  ])("%s hides no other", (_, pack, faults) => {
    expect(faultsOf(pack)).toEqual(matching(...faults));
  });

  test("a range that cannot be read is not a gap as well", () => {
    expect(faultsOf(stocking("label: A").replace("1-6", "one"))).toEqual(matching(/"on" is wrong/));
  });

  test("a file that is not text leaves the others to be checked", () => {
    expect(faultsOf("prose:\0 {}", "monster: []")).toEqual(matching(/^0.yaml.*not a text file/, /^1.yaml:1:/));
  });

  test("the list stops at a thousand, and says so", () => {
    const faults = faultsOf(`monsters:\n${lines(500, (n) => `  - { id: m${n} }`)}`);
    expect(faults).toHaveLength(1000);
    expect(faults.at(-1)).toContain("there are more faults");
  });

  test("a row's fault stays in its own file when another pack extends the table", () => {
    const later = extending("tables", "id: mine/t, name: Renamed");
    expect(faultsOf(stocking('label: "{{no/such}}"'), later)).toEqual([expect.stringMatching(/^0.yaml:7:/)]);
  });

  const hero = (index) => ({
    ...parse(EXAMPLE).heroes[0],
    id: `h${index}`,
    name: `H${index}`,
    gear: {},
    starter: true,
  });
  const starters = Object.values(content.heroes).filter(({ starter }) => starter);
  const doubling = (value) =>
    `shared:\n  - &a0 { x: 1 }\n${lines(40, (n) => `  - &a${n + 1} ${value(`*a${n}, *a${n}`)}`)}`;

  test.each([
    ["an unclosed bracket", "prose:\n  a: [b", /:2: not valid YAML/],
    ["a second document", "prose: {}\n---\nprose: {}", /:2: .*one document/],
    ["a tab", "prose:\n\ta: [b]", /:2: .*tab/],
    ["a no-break space", "prose:\n\u00a0\u00a0a: [b]", /:2: .*no-break/],
    ["a no-break space after a key", EXAMPLE.replace("id: mine/cellar", "id:\u00a0mine/cellar"), /:5: .*no-break/],
    ["a Markdown fence", `\`\`\`yaml\n${EXAMPLE}\`\`\``, /:1: .*Markdown/],
    ["curly quotes", stocking("label: “A rat”"), /:7: curly quotes/],
    ["an unquoted inline roll", stocking("label: {{1d4}}"), /:7: .*needs quotes/],
    ["a key given twice", stocking("label: a, label: b"), /:7: "label" is given twice/],
    ["an escape code", stocking('label: "\\e[2J"'), /:7: .*control character/],
    ["an alias with no anchor", stocking("label: *gasp*"), /:7: .*needs quotes/],
    ["the id constructor", "prose:\n  constructor: [a]", /:2: "constructor" cannot be an id/],
    ["the key __proto__", "prose:\n  __proto__: [a]", /:2: "__proto__" cannot be a key/],
    ["an id in use", "prose:\n  detail: [a]", /:2: .*already in use/],
    ["a worth that is not dice", doing("{ do: give, item: gold, worth: constructor }"), /:7: .*"worth"/],
    ["odds of one in none", doing("{ do: chance, odds: [1, 0], effects: [] }"), /:7: .*"odds"/],
    ["a horde", doing("{ do: encounter, count: 9d100 }"), /:7: .*100 monsters/],
    ["huge damage", doing("{ do: damage, dice: 9999d100 }"), /:7: .*limit of 1000/],
    ["a bystander as a recruit", doing("{ do: recruit, class: townsfolk }"), /:7: .*not a class to play/],
    ["prose that a row cannot fill", doing("{ do: say, key: encounter.lair }"), /:7: .*cannot fill/],
    ["a wide glyph", extending("monsters", "id: classic/orc, glyph: 鬼"), /:3: .*ASCII/],
    ["no hit dice", extending("monsters", 'id: classic/orc, hitDice: "0"'), /:3: .*hitDice/],
    ["a negative move", extending("monsters", "id: classic/orc, move: -1"), /:3: .*move/],
    [
      "a monster that summons itself",
      extending(
        "monsters",
        "id: classic/orc, traits: [{ trait: summons, among: [{ monster: classic/orc, count: 1d2 }] }]",
      ),
      /:3: .*summons more/,
    ],
    ["an odd hit die", extending("classes", "id: thief, hitDie: 5"), /:3: .*hitDie/],
    ["slots with no spells", extending("classes", "id: thief, slots: [[1]]"), /:3: .*no such spell/],
    ["a class with no hero", extending("classes", "id: townsfolk, bystander: false"), /:3: .*ready-made hero/],
    ["a quest with the wrong parts", extending("quests", "id: bell-clapper, kind: slay"), /:3: .*has a prize/],
    ["a prize that is not one", extending("quests", "id: bell-clapper, prize: mace"), /:3: .*kind "prize"/],
    ["a salve that does not heal", extending("items", "id: salve, power: { target: ally, when: any }"), /:3: .*"heal"/],
    [
      "no starters",
      extending("heroes", ...starters.map(({ id }) => `id: ${id}, starter: false`)),
      /:\d+: .*there are 0/,
    ],
    ["too many starters", `heroes:\n${lines(8, (n) => `  - ${JSON.stringify(hero(n))}`)}`, /:9: .*1 to 8 starters/],
    [
      "a slot that rolls itself",
      extending("themes", 'id: basic, slots: { stock: [{ do: roll, table: "@stock" }] }'),
      /:3: .*rolls itself/,
    ],
    ["a cyclic table", stocking('label: "{{mine/t}}"'), /:2: .*in a circle/],
    ["an alias bomb", doubling((aliases) => `[${aliases}]`), /:\d+: .*each use of an alias/],
    ["a bomb of merged keys", doubling((aliases) => `{ <<: [${aliases}] }`), /:\d+: .*each use of an alias/],
    ["an alias inside itself", "shared: &a [*a]", /:1: .*contains itself/],
    ["deep brackets", `shared: ${"[".repeat(100_000)}`, /:1: .*nested more than 64/],
    ["deep lists", `shared:\n${"- ".repeat(100_000)}`, /:2: .*nested more than 64/],
    ["too much YAML", `shared: [${"1,".repeat(300_000)}]`, /:1: .*400000 words and signs/],
    [
      "many costly dice",
      `tables:\n${lines(40, (n) => `  - { id: t${n}, name: T, dice: ${400 + n}d100, rows: [{ on: 1, label: a }] }`)}`,
      /:\d+: .*unusual/,
    ],
  ])("%s is refused, with its line", (_, pack, fault) => {
    expect(faultsOf(pack)).toContainEqual(expect.stringMatching(fault));
  });

  test("the limit on size is for the whole pack", () => {
    const folder = scratchFolder();
    for (const name of ["a.yaml", "b.yaml"]) writeFileSync(join(folder, name), "#".repeat(6_000_000));
    expect(() => checkPacks([folder], content)).toThrow(/10 MB/);
  });
});

describe("rows as they are imported", () => {
  const table = (id, count, row) => `  - id: ${id}\n    name: T\n    dice: 1d${count}\n    rows:\n${lines(count, row)}`;

  test("the most that can be imported loads, and a fault in it has its line", () => {
    const row = (n) => `      - {on: ${n + 1}, label: "A row of some length, number ${n}"}`;
    const pack = `tables:\n${["a", "b", "c"].map((id) => table(id, 10_000, row)).join("")}`;
    expect(faultsOf(pack.replace(/9999"}\n$/, '{{no/such}}"}\n'))).toEqual([expect.stringMatching(/:30013: c: "no/)]);
  });

  test("they mean what the same rows mean in any other layout", () => {
    const labels = ['"a \\"b\\" é # c"', '"\\x41\\tb"', '"a", value: 3, ruling: "light"'];
    const pack = (gap) => `tables:\n${table("t", 3, (n) => `      - {${gap}on: ${n + 1}, label: ${labels[n]}}`)}`;
    expect(loaded(pack("")).tables.t).toEqual(loaded(pack(" ")).tables.t);
  });

  test("text that only looks like one stays text", () => {
    const row = '- {on: 1, label: "a"}';
    expect(loaded(`rulings:\n  mine: |\n    ${row}\n`).rulings.mine).toBe(row);
  });
});

describe("a pack as people save it", () => {
  const accented = EXAMPLE.replace("vinegar", "crème brûlée");
  test.each([
    ["a byte-order mark", `\ufeff${accented}`],
    ["CRLF", accented.replaceAll("\n", "\r\n")],
    ["UTF-16", Buffer.from(`\ufeff${accented}`, "utf16le")],
    ["UTF-16, big end first and unmarked", Buffer.from(accented, "utf16le").swap16()],
    ["Windows-1252", Buffer.from(accented, "latin1")],
    ["decomposed accents", accented.normalize("NFD")],
    ["an en dash", accented.replace("1-2", "1–2")],
  ])("with %s is the same pack", (_, saved) => {
    expect(loaded(saved).tables["mine/smells"].rows[1].label).toBe("crème brûlée");
    expect(loaded(saved).tables["mine/cellar"]).toEqual(loaded(accented).tables["mine/cellar"]);
  });
});

describe("the JSON Schema", () => {
  const schema = z.fromJSONSchema(JSON.parse(JSON.stringify(packJsonSchema())));
  const ours = readdirSync("data", { recursive: true }).filter((file) => file.endsWith(".yaml"));

  test("accepts the example and the game's own files", () => {
    const paths = ["docs/example-pack.yaml", ...ours.map((file) => join("data", file))];
    const read = (path) => parse(readFileSync(path, "utf8"), { merge: true, maxAliasCount: -1 });
    expect(paths.filter((path) => !schema.safeParse(read(path)).success)).toEqual([]);
  });

  test.each(["monster: []", doing("{ do: juggle }"), EXAMPLE.replace("ac: 8", "ac: low")])(
    "rejects wrong pack %#",
    (pack) => {
      expect(schema.safeParse(parse(pack)).success).toBe(false);
    },
  );
});
