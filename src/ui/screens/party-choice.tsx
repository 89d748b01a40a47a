import type { ReactElement } from "react";
import type { Content } from "../../content/content.ts";
import { ABILITIES } from "../../content/schema/terms.ts";
import { capitalised, listed } from "../../dm/words.ts";
import type { KeyName } from "../keys.ts";
import { Menu, type MenuItem } from "../menu.ts";
import { Poster, posterWidth } from "../panes/poster.tsx";
import type { Screen, Size, Stage } from "../screen.ts";
import { wrap } from "../theme.ts";

const DETAIL_ROWS = 5;

/** Picks one to eight heroes. They march in the order that they were picked. */
export class PartyChoiceScreen implements Screen {
  private readonly menu = new Menu("", []);

  constructor(
    private readonly stage: Stage,
    private readonly content: Content,
    private party: string[],
    private readonly begin: (party: string[]) => void,
  ) {
    this.refresh();
  }

  private refresh(): void {
    const { party, content } = this;
    const heroes = Object.values(content.heroes).map(
      (hero, index): MenuItem => ({
        key: String(index + 1),
        label: `[${party.includes(hero.id) ? "x" : " "}] ${hero.name}`,
        note: `${hero.ancestry} ${hero.class}`,
        pick: () => {
          this.party = party.includes(hero.id) ? party.filter((id) => id !== hero.id) : [...party, hero.id];
          this.refresh();
        },
      }),
    );
    const note = party.length > 0 ? "" : "pick at least one hero";
    this.menu.items = [
      ...heroes,
      { key: "b", label: "Begin", note, pick: () => party.length > 0 && this.begin(party) },
    ];
  }

  press(key: KeyName): void {
    if (!this.menu.press(key === "space" ? "enter" : key) && (key === "esc" || key === "q")) this.stage.close();
  }

  private details(): string[] {
    const { heroes, classes, spells } = this.content;
    const hero = Object.values(heroes)[this.menu.index];
    if (!hero) return ["Monsters come in numbers to match the party, but a small party has little room for bad luck."];
    const known = [...new Set(hero.spells)].map((id) => spells[id]?.name ?? id);
    return [
      hero.about,
      `${classes[hero.class]?.about}${known.length > 0 ? ` Knows ${listed(known)}.` : ""}`,
      ABILITIES.map((ability) => `${capitalised(ability)} ${hero.scores[ability]}`).join("  "),
    ];
  }

  render(size: Size): ReactElement {
    const { theme } = this.stage;
    const width = posterWidth(size);
    const details = this.details().flatMap((line) => wrap(` ${line}`, width));
    const order = this.party.map((id) => this.content.heroes[id]?.name).join(", ");
    const lines = [
      theme.rule(width, "Choose your party", "Enter: add or drop  Esc: back"),
      ...this.menu.lines(theme, width, Math.max(4, size.rows - DETAIL_ROWS - 4)),
      theme.rule(width),
      ...Array.from({ length: DETAIL_ROWS }, (_, row) => details[row] ?? ""),
      theme.clip(` Marching order: ${order || "nobody yet"}`, width),
    ];
    return <Poster size={size} lines={lines} />;
  }
}
