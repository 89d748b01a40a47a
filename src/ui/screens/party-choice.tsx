import type { ReactElement } from "react";
import { capitalised, listed } from "../../base/words.ts";
import type { Content } from "../../content/content.ts";
import { ABILITIES } from "../../content/schema/terms.ts";
import { MAX_PARTY, nameOfWish } from "../../play/setup.ts";
import { Menu, type MenuItem } from "../menu.ts";
import { Poster, posterWidth } from "../panes/poster.tsx";
import type { Screen, Size, Stage } from "../screen.ts";
import type { KeyName } from "../terminal/key-reader.ts";
import { wrap } from "../text.ts";
import { NewHeroScreen } from "./new-hero.tsx";

const DETAIL_ROWS = 5;
const NUMBERED = 9;

/** Picks one to eight heroes. They march in the order that they were picked. */
export class PartyChoiceScreen implements Screen {
  private readonly menu: Menu;

  constructor(
    private readonly stage: Stage,
    private readonly content: Content,
    private party: string[],
    private readonly begin: (party: string[]) => void,
    private readonly beginLabel = "Begin",
  ) {
    this.menu = new Menu(stage, "", []);
    this.refresh();
  }

  /** Drops the member of this name if there is one, and otherwise adds the hero if there is room. */
  private toggle(wish: string): void {
    const others = this.without(wish);
    this.party = others.length < this.party.length ? others : [...this.party, wish].slice(0, MAX_PARTY);
    this.refresh();
  }

  private without(wish: string): string[] {
    const nameOf = (member: string): string => nameOfWish(this.content, member).toLowerCase();
    return this.party.filter((member) => nameOf(member) !== nameOf(wish));
  }

  private enlist(wish: string): void {
    this.party = this.without(wish);
    this.toggle(wish);
  }

  private refresh(): void {
    const { party, content, stage } = this;
    const item = (wish: string, note: string, key?: string): MenuItem => ({
      key,
      label: `[${this.without(wish).length < party.length ? "x" : " "}] ${nameOfWish(content, wish)}`,
      note,
      pick: () => this.toggle(wish),
    });
    const full = party.length >= MAX_PARTY;
    this.menu.items = [
      ...Object.values(content.heroes).map((hero, index) =>
        item(hero.id, `${hero.ancestry} ${hero.class}`, index < NUMBERED ? String(index + 1) : undefined),
      ),
      ...party.filter((wish) => wish.includes(":")).map((wish) => item(wish, `your own ${wish.split(":").at(-1)}`)),
      {
        key: "r",
        label: "Roll your own...",
        note: full ? "the party is full" : "",
        pick: () => full || stage.open(new NewHeroScreen(stage, content, (wish) => this.enlist(wish))),
      },
      {
        key: "b",
        label: this.beginLabel,
        note: party.length > 0 ? "" : "pick at least one hero",
        pick: () => party.length > 0 && this.begin(party),
      },
    ];
    this.menu.index = Math.min(this.menu.index, this.menu.items.length - 1);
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
    const order = this.party.map((wish) => nameOfWish(this.content, wish)).join(", ");
    const lines = [
      theme.rule(width, "Choose your party", "Enter: add or drop  Esc: back"),
      ...this.menu.lines(width, Math.max(4, size.rows - DETAIL_ROWS - 4)),
      theme.rule(width),
      ...Array.from({ length: DETAIL_ROWS }, (_, row) => details[row] ?? ""),
      theme.clip(` Marching order: ${order || "nobody yet"}`, width),
    ];
    return <Poster size={size} lines={lines} />;
  }
}
