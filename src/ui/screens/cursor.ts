import type { ReactElement } from "react";
import { noteOf } from "../../base/words.ts";
import type { Choice } from "../../dm/choice.ts";
import { describeFoe, statusWords } from "../../play/sheets.ts";
import { type Square, stepsBetween, toward } from "../../rules/geometry.ts";
import type { Screen, Size } from "../screen.ts";
import type { KeyName } from "../terminal/key-reader.ts";
import { wrap } from "../text.ts";
import type { TableTop } from "./table-top.tsx";

const ROWS = 4;
const FARTHEST = 500;

/** A cursor on the map. It looks at things, and with `placing` it picks the square that a hero is to move to. */
export class CursorScreen implements Screen {
  private at: Square;
  /** What Tab visits: monsters first, then everything else of note, nearest first. */
  private readonly sights: Square[];

  constructor(
    private readonly table: TableTop,
    private readonly placing = false,
  ) {
    const { tiles, focus } = table.session.chart();
    const mover = table.session.choices[0]?.hero;
    const rank = (at: Square): number =>
      stepsBetween(at, focus) +
      (tiles.get(at)?.figures.some(({ tone }) => tone === "hostile" || tone === "calm") ? 0 : FARTHEST);
    const notable = [...tiles].filter(
      ([, { terrain, figures }]) => figures.length > 0 || !["wall", "floor", "door", "label"].includes(terrain),
    );
    this.sights = notable.map(([at]) => at).sort((a, b) => rank(a) - rank(b));
    const start = placing
      ? notable.find(([, { figures }]) => figures.some(({ id }) => id === mover))?.[0]
      : this.sights[0];
    this.at = start ?? focus;
  }

  private choiceHere(): Choice | undefined {
    return this.table.session.choices.find(({ at }) => at === this.at);
  }

  press(key: KeyName): void {
    const { table } = this;
    const { keys } = table.stage;
    const steps = keys.stepsOf(key);
    const choice = this.choiceHere();
    if (steps.length > 0) {
      const next = steps.reduce((at, direction) => toward(at, direction), this.at);
      if (stepsBetween(next, this.sights[0] ?? this.at) < FARTHEST) this.at = next;
    } else if (key === "tab") {
      this.at = this.sights[(this.sights.indexOf(this.at) + 1) % this.sights.length] ?? this.at;
    } else if (key === "enter" && choice) {
      table.choose(choice.id);
    } else if (this.placing) {
      if (key === "esc" || key === "q") table.choose("back");
    } else if (["esc", "q", "enter"].includes(key) || keys.is(key, "look")) {
      table.stage.close();
    }
  }

  private describe(): string[] {
    const { view } = this.table.session;
    const tile = this.table.session.chart().tiles.get(this.at);
    const choice = this.choiceHere();
    if (this.placing)
      return [choice ? noteOf(`Move ${choice.label}`, choice.note) : "Move the cursor to a square within reach."];
    const ids = tile?.figures.map(({ id }) => id) ?? [];
    const foes = view.foes.filter(({ id }) => ids.includes(id));
    const heroes = view.heroes.filter(({ id }) => ids.includes(id));
    return [
      ...foes.slice(0, 1).map(describeFoe),
      ...foes
        .slice(1)
        .map(({ name, wounds, conditions }) => `With it, ${noteOf(`another ${name}`, wounds, ...conditions)}.`),
      ...heroes.map(
        (hero) =>
          `${noteOf(`${hero.name}: ${hero.hp}/${hero.maxHp}`, `AC ${hero.ac}`, ...statusWords(hero), hero.order?.label)}.`,
      ),
      `${tile?.about ?? "Unknown"}.${choice ? " Enter goes there." : ""}`,
    ];
  }

  render(size: Size): ReactElement {
    const text = this.describe().flatMap((line) => wrap(` ${line}`, size.columns - 1));
    const lines = Array.from({ length: ROWS }, (_, row) => text[row] ?? "");
    const remark = `Arrows: move  ${this.placing ? "Enter: choose" : "Tab: next"}  Esc: back`;
    return this.table.draw(
      size,
      { title: this.placing ? "Where to?" : "Look", remark, lines, marks: { cursor: this.at } },
      false,
    );
  }
}
