import { collect } from "../../../base/lists.ts";
import { noteOf, percent } from "../../../base/words.ts";
import type { FoeView, HeroView, View } from "../../../dm/dm.ts";
import { foeStates, riskShown, warningsOf } from "../../../play/round-plan.ts";
import { dangerWord, statusWords } from "../../../play/sheets.ts";
import { fitting, flow, pad, widthOf, wrap } from "../../text.ts";
import type { Style } from "../../theme.ts";
import { paint } from "../../theme.ts";
import { foeStyle, heroStyle } from "./tokens.ts";

const LONGEST_NAME = 8;
const ODDS = 5;

/** Words on the left and odds on the right. Words that do not fit are left out whole, from the end. */
function row(start: string, words: string, style: Style, odds: number | null | undefined, width: number): string {
  const end = odds == null ? "" : percent(odds).padStart(ODDS - 1);
  const room = width - widthOf(start) - widthOf(end);
  return start + pad(paint(style, fitting(words.split(/(?<!>) /), room)), room) + end;
}

function heroRow(hero: HeroView, number: number, nameWidth: number, width: number): string {
  const { mark, name, hp, maxHp, order } = hero;
  const shown = [name, name.split(" ")[0] ?? ""].find((form) => widthOf(form) <= nameWidth) ?? "";
  const health = paint(heroStyle(hero) === "hero" ? "plain" : heroStyle(hero), `${hp}/${maxHp}`.padStart(5));
  const start = `${paint("key", order ? String(number) : " ")} ${paint(heroStyle(hero), mark)} ${nameWidth > 0 ? pad(shown, nameWidth + 1) : ""}${health}${(hero.risk ?? 0) > 0.1 ? paint("hurt", "!") : " "} `;
  if (!order) return row(start, hero.conditions.join(", "), "bad", undefined, width);
  return row(start, order.brief, order.given ? "key" : "plain", order.odds, width);
}

const intentStyle = ({ intent }: FoeView): Style =>
  intent?.windUp ? "target" : intent?.victims.length ? "plain" : "faint";

const countOf = (foes: readonly FoeView[]): string => `${paint("foe", `${foes[0]?.glyph}*`)} ${foes.length}`;

/** Foes that are doing the same, on one line. A name gives way to what they mean to do. */
function foeRow(foes: readonly FoeView[], heroes: readonly HeroView[], width: number): string {
  const [foe] = foes as [FoeView];
  const marks = foes.length > 3 ? [countOf(foes)] : foes.map((each) => paint(foeStyle(each), each.mark));
  const odds = foes.every(({ intent }) => intent?.odds === foe.intent?.odds) ? foe.intent?.odds : undefined;
  const room = width - widthOf(marks.join(" ")) - (odds == null ? 1 : ODDS);
  const text = (foes.length > 1 && foe.intent?.textOfSeveral) || (foe.intent?.text ?? "");
  const marked = heroes.reduce((words, { name, mark }) => words.replace(name, mark), text).replace(/,| and/g, "");
  const name = foe.title ?? (foes.length > 1 ? foe.plural : foe.name);
  const states = foes.length > 1 ? [] : foeStates(foe).filter((state) => state !== text && state !== "fleeing");
  // The mark says who it is, so its name goes before its wounds do, unless the name is its own.
  const names = [name, name.split(" ").at(-1) ?? "", ...(states.length > 0 && !foe.title ? [""] : [])];
  const forms = [states, states.slice(0, 1), []].flatMap((some) =>
    names.flatMap((who) => [text, marked].map((what) => [noteOf(who, ...some), what])),
  );
  const [who = "", what = marked] = forms.find((form) => widthOf(form.join("  ")) <= room) ?? [];
  return row(`${marks.join(" ")} ${who && `${who}  `}`, what, intentStyle(foe), odds, width);
}

/** All of one kind on a line, with the heroes that they are after. */
function kindRow(foes: readonly FoeView[], heroes: readonly HeroView[], width: number): string {
  const [foe] = foes as [FoeView];
  if (foes.every(({ intent }) => intent?.text === foe.intent?.text)) return foeRow(foes, heroes, width);
  const aims = (["hit", "SMASH"] as const).flatMap((verb) => {
    const blows = foes.filter(({ intent }) => Boolean(intent?.windUp) === (verb === "SMASH"));
    const whom = heroes.filter(({ id }) => blows.some(({ intent }) => intent?.victims.includes(id)));
    return whom.length > 0 ? [verb, ...whom.map(({ mark }) => mark)] : [];
  });
  const start = `${countOf(foes)} `;
  const named = widthOf([start, foe.plural, ...aims].join(" ")) <= width;
  return row(start, [...(named ? [foe.plural] : []), ...aims].join(" "), "plain", undefined, width);
}

function grouped(foes: readonly FoeView[], keyOf: (foe: FoeView) => string): FoeView[][] {
  return [...new Set(foes.map(keyOf))].map((key) => foes.filter((foe) => keyOf(foe) === key));
}

/** The plan for the round. As room runs short, like foes share a line, and then all of a kind. */
export function planRows(view: View, width: number, rows: number): string[] {
  const heroes = collect(view.groups[view.active] ?? [], (id) => view.heroes.find((hero) => hero.id === id));
  const longest = Math.min(LONGEST_NAME, Math.max(...heroes.map(({ name }) => widthOf(name))));
  const party = heroes.map((hero, index) => heroRow(hero, index + 1, width >= 36 ? longest : 0, width));
  const risks = collect(heroes, (hero) => riskShown(hero) && `${hero.name} ${percent(hero.risk ?? 0)}`);
  const troubles = heroes.flatMap((hero) =>
    hero.order && statusWords(hero).length > 0 ? `${hero.mark} ${statusWords(hero).join(", ")}` : [],
  );
  const warnings = [
    risks.length > 0 && paint("hurt", fitting(["May fall:", ...risks.map(String)], width)),
    ...warningsOf(view).map((words) => paint("hurt", words)),
    view.place.dark && paint("bad", "DARK: you strike blind"),
  ].flatMap((line) => line || []);
  const kind = ({ title, name }: FoeView): string => title ?? name;
  const tiers = [
    view.foes.map((foe) => foeRow([foe], heroes, width)),
    grouped(view.foes, (foe) => `${kind(foe)} ${foe.intent?.text}`).map((foes) => foeRow(foes, heroes, width)),
    grouped(view.foes, kind).map((foes) => kindRow(foes, heroes, width)),
  ];
  const foes = tiers.find((tier) => party.length + tier.length + warnings.length <= rows) ?? tiers[2] ?? [];
  const spare = Math.max(0, rows - party.length - foes.length);
  const notes = [
    ...warnings,
    ...flow(troubles, width)
      .flatMap((line) => wrap(line, width))
      .map((line) => paint("notice", line)),
  ].slice(0, spare);
  const heading = paint("faint", `Their plan (${dangerWord(view)} fight)`);
  return [
    ...party,
    ...notes,
    ...(spare > notes.length + 1 ? [""] : []),
    ...(spare > notes.length ? [heading] : []),
    ...foes,
  ];
}
