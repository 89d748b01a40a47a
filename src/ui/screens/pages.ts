import { paragraphs } from "../../play/journal-lines.ts";
import type { Session } from "../../play/session.ts";
import { heroSheet, questLines } from "../../play/sheets.ts";
import { describeRoll, explain } from "../../play/why.ts";
import { EXPLORING, FIGHTING, GENERAL, IN_TOWN, keyLabel } from "../keys.ts";
import type { Stage } from "../screen.ts";
import { Pager } from "./pager.tsx";

const HOW_TO_PLAY = [
  "Do what your quest asks, and get home to Haven, where heroes rest, train and take the next one, a level deeper. The dungeon is rolled as you go, and every step is saved. Press / in a game to look up any rule.",
  "",
  "Exits give clues to what is behind them. Everything takes time, and time burns torches, brings meals and wandering monsters, and wears on the nerves: a hero who takes two stress markers of one kind breaks. A night in camp restores spells and clears stress, but heals only 1 hit point.",
  "",
  "Fights are dangerous and many can be avoided. In one, heroes follow standing orders, but cast spells and use items only when you say so. At 0 hit points a hero falls and bleeds; at -10 they die.",
];

const LEGEND: [glyphs: string, meaning: string][] = [
  ["@  %", "a hero, and a fallen one; two share a square"],
  ["g o", "monsters: red are hostile, green are calm"],
  ["+A .B", "a door and a passage not yet explored, with their keys"],
  ["=  '  x", "a door that is shut fast, an open one, and a false one"],
  ["< >", "the way out or up, and a way down"],
  [":", "a passage wide enough for only one"],
  ["_ & n 0", "an altar, a statue or machine, furniture, a container"],
  ["; ? !", "debris, a captive, and anything else worth a look"],
  ["$ * (", "treasure, the prize, and things left on the floor"],
  ['^ ~ "', "a known trap, water, and webs"],
  ["1 2 3", "rooms, in the order you entered them"],
];

export function helpPager(stage: Stage): Pager {
  const { theme } = stage;
  const row = (key: string, meaning: string): string => `${theme.paint("key", keyLabel(key).padEnd(10))}${meaning}`;
  const section = (title: string, rows: readonly { key: string; help: string }[]): string[] => [
    "",
    theme.paint("strong", title),
    ...rows.map(({ key, help }) => row(key, help)),
  ];
  const moving = [
    { key: "arrows", help: "take one step; so do h j k l and the number pad" },
    { key: "A-Z", help: "take the exit with that letter" },
  ];
  const text = [
    ...HOW_TO_PLAY,
    ...section("Exploring", [...moving, ...EXPLORING]),
    ...section("Facing monsters", FIGHTING),
    ...section("In Haven", IN_TOWN),
    ...section("At any time", Object.values(GENERAL)),
    ...section(
      "The map",
      LEGEND.map(([key, help]) => ({ key: ` ${key}`, help })),
    ),
  ];
  return new Pager(stage, [{ title: "How to play", text }]);
}

export function partyPager(stage: Stage, { view }: Session): Pager {
  const pages = view.heroes.map((hero, index) => ({
    title: `${hero.name} (${index + 1} of ${view.heroes.length})`,
    text: heroSheet(hero).flatMap((line) => ["", line]),
  }));
  return new Pager(stage, pages, { turn: "hero" });
}

export function questPager(stage: Stage, { view }: Session): Pager {
  return new Pager(stage, [{ title: "The quest", text: ["", ...questLines(view)] }]);
}

export function journalPager(stage: Stage, session: Session): Pager {
  const text = session.journal().flatMap(({ lines }) =>
    paragraphs(lines.filter(({ type }) => type !== "switch")).flatMap((paragraph) => [
      ...(paragraph[0]?.type === "room" || paragraph[0]?.heading === "Haven." ? [""] : []),
      paragraph
        .flatMap(({ heading, text: told }) => [heading && stage.theme.paint("strong", heading), told])
        .filter(Boolean)
        .join(" "),
    ]),
  );
  return new Pager(stage, [{ title: "Journal", text }], { fromEnd: true });
}

/** Every roll that was made behind the screen, for when the delve is over. */
export function secretsPager(stage: Stage, session: Session): Pager {
  const text = session.journal().flatMap(({ step, lines }) => {
    const secrets = lines.flatMap(({ rolls }) => rolls.filter(({ secret }) => secret));
    const heading = `Step ${step}${lines.flatMap((line) => (line.type === "room" ? [`: ${line.heading}`] : [])).join("")}`;
    return secrets.length > 0
      ? [
          stage.theme.paint("strong", heading),
          ...secrets.map((roll) => `  ${describeRoll({ ...roll, secret: false })}`),
        ]
      : [];
  });
  return new Pager(stage, [{ title: "Behind the DM's screen", text }]);
}

/** One page a step, opening on the latest. */
export function whyPager(stage: Stage, session: Session): Pager {
  const { theme } = stage;
  const pages = session
    .journal()
    .map(({ step, lines }) => ({ step, explained: explain(session.content, lines, session.view.outcome !== null) }))
    .filter(({ explained }) => explained.length > 0)
    .map(({ step, explained }) => ({
      title: `Why: step ${step}`,
      text: explained.flatMap(({ text, rolls, rulings }) => [
        ...(text ? [text] : []),
        ...rolls.map((roll) => `  ${theme.paint("key", roll)}`),
        ...rulings.map((ruling) => `  ${theme.paint("notice", `Ruling: ${ruling}`)}`),
      ]),
    }));
  return new Pager(stage, pages, { page: pages.length - 1, turn: "step" });
}
