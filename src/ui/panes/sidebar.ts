import { capitalised, noteOf, plural } from "../../base/words.ts";
import type { FoeView, HeroView } from "../../dm/view/creatures.ts";
import type { View } from "../../dm/view/view.ts";
import { dangerWord, statusWords } from "../../play/sheets.ts";
import { pad } from "../text.ts";
import type { Style, Theme } from "../theme.ts";

/** A line, and how hard to hold on to it when the panel is too short for everything. */
type Line = [text: string, need: number];
const [SPACER, EXTRA, USEFUL, VITAL] = [0, 1, 2, 3];

const SHORT_NAMES: Record<string, string> = { portcullis: "gate", archway: "arch", "hollow wall": "hollow" };
const BAR = 5;
const LOW_LIGHT = 120;

function heroLines(theme: Theme, hero: HeroView, width: number, active: boolean): Line[] {
  const share = Math.max(0, hero.hp) / hero.maxHp;
  const filled = Math.ceil(share * BAR);
  const tone: Style = share > 2 / 3 ? "good" : share > 1 / 3 ? "notice" : "bad";
  const bar =
    theme.paint(tone, theme.glyphs.full.repeat(filled)) + theme.paint("faint", theme.glyphs.empty.repeat(BAR - filled));
  const name = theme.paint(active ? "strong" : "plain", pad(theme.clip(hero.name, 8), 8));
  const status = statusWords(hero).join(", ");
  const troubled = statusWords(hero).length > hero.blessings.length;
  const flag = status && (troubled ? theme.paint("bad", " !") : theme.paint("good", " +"));
  const lines: Line[] = [
    [`${name} ${hero.short} ${hero.level} ${bar} ${`${hero.hp}/${hero.maxHp}`.padStart(5)}${flag}`, VITAL],
  ];
  if (status)
    lines.push([theme.paint(troubled ? "bad" : "good", theme.clip(`  ${status}`, width)), troubled ? USEFUL : EXTRA]);
  if (hero.order) {
    const order = theme.clip(`  ${theme.glyphs.pointer} ${hero.order.label}`, width);
    lines.push(hero.order.given ? [theme.paint("key", order), USEFUL] : [theme.paint("faint", order), EXTRA - 0.5]);
  }
  return lines;
}

function partyLines(theme: Theme, view: View, width: number): Line[] {
  if (view.outcome) return view.heroes.flatMap((hero) => heroLines(theme, hero, width, true));
  return view.groups.flatMap((ids, index): Line[] => {
    const heroes = ids.flatMap((id) => view.heroes.find((hero) => hero.id === id) ?? []);
    const apart = view.apart[index];
    const heading: Line[] =
      apart == null ? [] : [[theme.paint("notice", `Lost, for up to ${plural(apart, "turn")}:`), USEFUL]];
    return [...heading, ...heroes.flatMap((hero) => heroLines(theme, hero, width, index === view.active))];
  });
}

function supplyLines(theme: Theme, view: View): Line[] {
  const light = view.place.dark
    ? "DARK"
    : `Light ${view.light < 60 ? `${view.light}m` : `${Math.floor(view.light / 60)}h`}`;
  const hungry = view.rations < view.groups.flat().length;
  const supplies = [
    theme.paint(view.light <= LOW_LIGHT ? "bad" : "plain", `${light}${view.light <= LOW_LIGHT ? "!" : ""}`),
    theme.paint(hungry ? "bad" : "plain", `Food ${view.rations}${hungry ? "!" : ""}`),
    `${view.wealth} gp`,
  ];
  const state = noteOf(view.running && "running", view.owed > 0 && `backtracking ${view.owed}`);
  return [
    [supplies.join("  "), VITAL],
    ...(state ? [[theme.paint("notice", capitalised(state)), USEFUL] as Line] : []),
  ];
}

function foeLines(theme: Theme, view: View, width: number): Line[] {
  const kinds = new Map<string, FoeView[]>();
  for (const foe of view.foes) kinds.set(foe.title ?? foe.name, [...(kinds.get(foe.title ?? foe.name) ?? []), foe]);
  return [...kinds.values()].flatMap((foes, index): Line[] => {
    const [{ glyph, name, title, plural: many, hostile }] = foes as [FoeView];
    const states = foes.flatMap(({ wounds, conditions }) =>
      conditions.length > 0 ? conditions : wounds === "unhurt" ? [] : [wounds],
    );
    const tally = [...new Set(states)].map((state) =>
      foes.length > 1 ? `${states.filter((other) => other === state).length} ${state}` : state,
    );
    const rating = noteOf(
      !hostile && "calm",
      kinds.size === 1 ? dangerWord(view) : index === 0 && `all told ${dangerWord(view)}`,
    );
    const summary = `${foes.length > 1 ? `${foes.length} ${many}` : (title ?? capitalised(name))}${rating && `: ${rating}`}`;
    const lines: Line[] = [
      [`${theme.paint(hostile ? "foe" : "good", glyph)} ${theme.clip(summary, width - 2)}`, VITAL],
    ];
    return tally.length > 0 ? [...lines, [theme.clip(`  ${tally.join(", ")}`, width), USEFUL]] : lines;
  });
}

function placeLines(theme: Theme, view: View, width: number): Line[] {
  const need = view.phase === "explore" ? VITAL : SPACER;
  return [
    ...view.exits.map(({ letter, direction, name, clue }): Line => {
      // The clue is what the player needs, so the name gives way to it.
      const room = Math.max(4, width - 6 - clue.length);
      const short = name.length <= room ? name : (SHORT_NAMES[name] ?? name.replace(/ doors?$/, ""));
      const text = `${theme.glyphs[direction]} ${theme.clip(short, room)}: ${clue}`;
      return [`${theme.paint("key", letter ?? "?")} ${theme.clip(text, width - 2)}`, need];
    }),
    ...(view.place.guardedTreasure ? [[`${theme.paint("title", "$")} Treasure, guarded`, EXTRA] as Line] : []),
    ...view.things.map(
      ({ glyph, name }): Line => [
        `${theme.paint("magic", glyph)} ${theme.clip(capitalised(name), width - 2)}`,
        view.phase === "explore" ? USEFUL : EXTRA,
      ],
    ),
  ];
}

/** The party, its supplies and what is here. Whole kinds of line are dropped, least needed first, until it fits. */
export function sidebar(theme: Theme, view: View, columns: number, rows: number): string[] {
  const width = columns - 2;
  const spacer: Line = ["", EXTRA - 0.25];
  let lines = [
    ...partyLines(theme, view, width),
    spacer,
    ...supplyLines(theme, view),
    spacer,
    ...foeLines(theme, view, width),
    ...placeLines(theme, view, width),
  ];
  while (lines.length > rows && lines.some(([, need]) => need < VITAL)) {
    const least = Math.min(...lines.map(([, need]) => need));
    const last = lines.findLast(([, need]) => need === least);
    lines = lines.filter((line) => (least < EXTRA ? line[1] > least : line !== last));
  }
  return Array.from(
    { length: rows },
    (_, row) => `${theme.paint("faint", theme.glyphs.divider)} ${lines[row]?.[0] ?? ""}`,
  );
}
