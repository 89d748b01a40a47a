import { Box } from "ink";
import { memo } from "react";
import { capitalised, noteOf, plural } from "../../base/words.ts";
import type { FoeView, HeroView, View } from "../../dm/dm.ts";
import { alarmWords, dangerWord, statusWords } from "../../play/sheets.ts";
import { Lines } from "../kit/components.ts";
import { type Size, useDisplay } from "../kit/hooks.ts";
import { clip, fitting, flow, pad, wrap } from "../text.ts";
import { type Glyphs, paint, type Style } from "../theme.ts";
import { planRows } from "./battle/plan-rows.ts";

/** A line, and how hard to hold on to it when the panel is too short for everything. */
type Line = [text: string, need: number];
const [SPACER, EXTRA, USEFUL, VITAL] = [0, 1, 2, 3];

const SHORT_NAMES: Record<string, string> = { portcullis: "gate", archway: "arch", "hollow wall": "hollow" };
const DIVIDER = { borderTop: false, borderRight: false, borderBottom: false, borderDimColor: true };
const ERRANDS = { scout: "Scouting:", wait: "Waiting:", hold: "Holding the door:" };
const [NAME, BAR] = [8, 5];
const LOW_LIGHT = 120;

function heroLines(glyphs: Glyphs, hero: HeroView, width: number, active: boolean): Line[] {
  const share = Math.max(0, hero.hp) / hero.maxHp;
  const [rank, points] = [`${hero.short} ${hero.level}`, `${hero.hp}/${hero.maxHp}`.padStart(5)];
  // The bar gives way to large numbers.
  const length = Math.max(0, Math.min(BAR, width - `${" ".repeat(NAME)} ${rank}  ${points} !`.length));
  const filled = Math.ceil(share * length);
  const tone: Style = share > 2 / 3 ? "good" : share > 1 / 3 ? "notice" : "bad";
  const bar = paint(tone, glyphs.full.repeat(filled)) + paint("faint", glyphs.empty.repeat(length - filled));
  const name = paint(
    active ? "strong" : "plain",
    pad(clip(fitting(hero.name.split(" "), NAME) || hero.name, NAME), NAME),
  );
  const status = statusWords(hero).join(", ");
  const troubled = statusWords(hero).length > hero.blessings.length;
  const flag = status && (troubled ? paint("bad", " !") : paint("good", " +"));
  const lines: Line[] = [[`${name} ${rank} ${bar} ${points}${flag}`, VITAL]];
  for (const text of flow(statusWords(hero), width - 2, ", "))
    lines.push([paint(troubled ? "bad" : "good", `  ${text}`), troubled ? USEFUL : EXTRA]);
  return lines;
}

function partyLines(glyphs: Glyphs, view: View, width: number): Line[] {
  if (view.outcome) return view.heroes.flatMap((hero) => heroLines(glyphs, hero, width, true));
  return view.groups.flatMap((ids, index): Line[] => {
    const heroes = ids.flatMap((id) => view.heroes.find((hero) => hero.id === id) ?? []);
    const apart = view.apart[index];
    const errand = view.errands[index];
    const lost = apart ? `Lost, for up to ${plural(apart, "turn")}:` : "Lost, but nearly back:";
    const title = apart == null ? errand && ERRANDS[errand] : lost;
    const heading: Line[] = title ? [[paint("notice", title), USEFUL]] : [];
    return [...heading, ...heroes.flatMap((hero) => heroLines(glyphs, hero, width, index === view.active))];
  });
}

/** Each strained hero's letter and amount, and whom the hours will tell on next. */
function strainLines({ heroes, outcome, tiring }: View, width: number): Line[] {
  const strained = heroes.filter(({ dead, strain }) => !dead && strain.amount > 0);
  const [first] = strained;
  if (!first || outcome) return [];
  const amounts = strained.map(({ mark, strain }) =>
    paint(strain.shaken ? "bad" : "plain", `${mark.replace("@", "")}${strain.amount}`),
  );
  const next = tiring && [`${tiring.name} tires`, `in ${tiring.minutes}m`];
  return [
    ...flow(["Strain", ...amounts, paint("faint", `max ${first.strain.most}`)], width, " ").map(
      (text): Line => [text, VITAL],
    ),
    ...(next ? [[paint("faint", `  ${fitting(next, width - 2)}`), VITAL] as Line] : []),
  ];
}

function supplyLines(view: View, width: number): Line[] {
  const light = view.place.dark
    ? "DARK"
    : `Light ${view.light < 60 ? `${view.light}m` : `${Math.floor(view.light / 60)}h`}`;
  const hungry = view.rations < view.groups.flat().length;
  const supplies = [
    paint(view.light <= LOW_LIGHT ? "bad" : "plain", `${light}${view.light <= LOW_LIGHT ? "!" : ""}`),
    paint(hungry ? "bad" : "plain", `Food ${view.rations}${hungry ? "!" : ""}`),
    // In Haven what counts is what can be spent, and not the haul that is still to sell.
    `${view.inTown ? (view.campaign?.purse ?? 0) : view.wealth} gp`,
  ];
  const state = noteOf(alarmWords(view), view.running && "running", view.owed > 0 && "astray");
  const tone = view.patrolIn === null && view.wariness !== "alert" ? "notice" : "bad";
  const states = state ? flow(capitalised(state).split(", "), width, ", ") : [];
  return [supplies.join("  "), ...states.map((text) => paint(tone, text))].map((text) => [text, VITAL]);
}

function foeLines(view: View, width: number): Line[] {
  const kinds = new Map<string, FoeView[]>();
  for (const foe of view.foes) kinds.set(foe.title ?? foe.name, [...(kinds.get(foe.title ?? foe.name) ?? []), foe]);
  const together: Line[] = kinds.size > 1 ? [[`  Together: ${dangerWord(view)}`, VITAL]] : [];
  return [...kinds.values()]
    .flatMap((foes): Line[] => {
      const [{ glyph, name, title, plural: many, hostile }] = foes as [FoeView];
      const states = foes.flatMap(({ wounds, conditions }) =>
        conditions.length > 0 ? conditions : wounds === "unhurt" ? [] : [wounds],
      );
      const tally = [...new Set(states)].map((state) =>
        foes.length > 1 ? `${states.filter((other) => other === state).length} ${state}` : state,
      );
      const rating = noteOf(!hostile && "calm", kinds.size === 1 && dangerWord(view));
      const summary = `${foes.length > 1 ? `${foes.length} ${many}` : (title ?? capitalised(name))}${rating && `: ${rating}`}`;
      const lines: Line[] = [
        [`${paint(hostile ? "foe" : "good", glyph)} ${fitting(summary.split(" "), width - 2)}`, VITAL],
      ];
      return tally.length > 0 ? [...lines, [`  ${fitting(tally, width - 2, ", ")}`, USEFUL]] : lines;
    })
    .concat(together);
}

function placeLines(glyphs: Glyphs, view: View, width: number): Line[] {
  const need = view.phase === "explore" ? VITAL : SPACER;
  return [
    ...(view.lead ? wrap(`Trail: ${view.lead}`, width) : []).map((text): Line => [paint("title", text), need]),
    ...view.exits.flatMap(({ letter, direction, name, clue }): Line[] => {
      // The clue is what the player needs, so the name gives way to it.
      const room = Math.max(4, width - 6 - clue.length);
      const short = name.length <= room ? name : (SHORT_NAMES[name] ?? name.replace(/ doors?$/, ""));
      const [first, ...rest] = wrap(`${glyphs[direction]} ${short}: ${clue}`, width - 2);
      return [[`${paint("key", letter ?? "?")} ${first}`, need], ...rest.map((text): Line => [`    ${text}`, need])];
    }),
    ...(view.place.guardedTreasure ? [[`${paint("title", "$")} Treasure, guarded`, EXTRA] as Line] : []),
    ...view.things.map(
      ({ glyph, name }): Line => [
        `${paint("magic", glyph)} ${fitting(capitalised(name).split(" "), width - 2)}`,
        view.phase === "explore" ? USEFUL : EXTRA,
      ],
    ),
  ];
}

/** The party, its supplies and what is here. Whole kinds of line are dropped, least needed first, until it fits. */
export const Sidebar = memo(({ view, columns, rows }: Size & { view: View }) => {
  const { glyphs, ascii } = useDisplay();
  const width = columns - 2;
  const spacer: Line = ["", EXTRA - 0.25];
  const fighting = view.foes.some(({ intent }) => intent);
  let lines = fighting
    ? planRows(view, width, rows).map((text): Line => [text, VITAL])
    : [
        ...partyLines(glyphs, view, width),
        spacer,
        ...supplyLines(view, width),
        ...strainLines(view, width),
        spacer,
        ...foeLines(view, width),
        ...placeLines(glyphs, view, width),
      ];
  while (lines.length > rows && lines.some(([, need]) => need < VITAL)) {
    const least = Math.min(...lines.map(([, need]) => need));
    const last = lines.findLast(([, need]) => need === least);
    lines = lines.filter((line) => (least < EXTRA ? line[1] > least : line !== last));
  }
  return (
    <Box width={columns} paddingLeft={1} borderStyle={ascii ? "classic" : "single"} {...DIVIDER}>
      <Lines lines={lines.map(([text]) => text)} rows={rows} />
    </Box>
  );
});
