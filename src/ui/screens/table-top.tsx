import type { ReactElement } from "react";
import type { Choice } from "../../dm/choice.ts";
import { menuOf } from "../../play/menu.ts";
import type { Session } from "../../play/session.ts";
import { Menu, type MenuItem } from "../menu.ts";
import { GameLayout, type Panel, storyRows } from "../panes/game-layout.tsx";
import { Camera, type Marks } from "../panes/map.ts";
import { Story } from "../panes/story.ts";
import type { Screen, Size, Stage } from "../screen.ts";
import type { KeyName } from "../terminal/key-reader.ts";

const SHORT_PASSAGE = 150;

/** What the game's screens share: the session, the camera, and the map and story that they draw a panel under. */
export class TableTop {
  private readonly camera = new Camera();
  private page = 0;
  private unreadPages = 0;
  /** The passage has been read to its end once, so it no longer holds up a choice. */
  private rereading = false;

  constructor(
    readonly stage: Stage,
    readonly session: Session,
    /** Called after each step, to put the right screen up. */
    private readonly afterStep: () => void,
  ) {}

  choose(id: string): void {
    this.session.choose(id);
    // A step with nothing to tell, such as opening the packs, leaves the last passage where it was read to.
    if (this.session.latest.some(({ text }) => text)) this.turnToTop();
    else this.rereading = true;
    this.afterStep();
  }

  turnToTop(): void {
    this.page = 0;
    this.rereading = false;
  }

  get hasMoreToRead(): boolean {
    return this.unreadPages > 0 && !this.rereading;
  }

  /** Whether the DM has just said more than shows above an open menu. */
  get isLong(): boolean {
    return this.session.latest.reduce((length, { text }) => length + text.length, 0) > SHORT_PASSAGE;
  }

  /** Turns to the next page of a long narration, and from the last back to the first. */
  readOn(): void {
    this.rereading ||= this.unreadPages === 0;
    this.page = this.unreadPages > 0 ? this.page + 1 : 0;
  }

  /** `insist` keeps the whole of the story in view, for a panel that asks about it. */
  draw(size: Size, panel: Panel, insist = true): ReactElement {
    const { stage } = this;
    const { theme, keys } = stage;
    const story = new Story(stage, this.session.recent, size.columns - 1);
    const rows = storyRows(size, insist ? story.latest.length : 0, panel.lines.length);
    this.unreadPages = story.pagesAfter(this.page, rows);
    const paged = insist && story.latest.length > rows;
    const remark = paged ? `${keys.label("readOn")}: ${this.unreadPages > 0 ? "more" : "back to the top"}` : "";
    const readOn = panel.lines.map((_, row) => (row === 0 ? ` ${theme.keyHint(keys.label("readOn"), "Read on")}` : ""));
    return (
      <GameLayout
        {...{ stage, size }}
        panel={panel.waits && this.hasMoreToRead ? { ...panel, lines: readOn } : panel}
        session={this.session}
        camera={this.camera}
        story={{ lines: story.lines(this.page, rows), rows, remark }}
      />
    );
  }

  /** Menu items for some choices, with submenus opening over them. */
  itemsFor(choices: readonly Choice[], depth: number): MenuItem[] {
    return menuOf(choices, depth).map((entry): MenuItem => {
      if ("choice" in entry) return { ...entry, marks: entry.choice, pick: () => this.choose(entry.choice.id) };
      const [first] = entry.within;
      const marks = depth > 0 && first ? { ...first, target: undefined, at: undefined, area: undefined } : undefined;
      return {
        ...entry,
        label: `${entry.label}...`,
        marks,
        pick: () => this.openMenu(entry.label, this.itemsFor(entry.within, depth + 1)),
      };
    });
  }

  openMenu(title: string, items: MenuItem[]): void {
    this.stage.open(new MenuScreen(this, new Menu(this.stage, title, items)));
  }
}

export const marksOf = (choice: Choice | undefined): Marks => ({
  hero: choice?.hero,
  target: choice?.target,
  cursor: choice?.at,
  area: choice?.area,
});

export const menuRows = ({ rows }: Size): number => Math.max(4, Math.floor(rows * 0.4));

class MenuScreen implements Screen {
  constructor(
    private readonly table: TableTop,
    private readonly menu: Menu,
  ) {}

  press(key: KeyName): void {
    if (!this.menu.press(key) && (key === "esc" || key === "left" || key === "q")) this.table.stage.close();
  }

  render(size: Size): ReactElement {
    const { menu, table } = this;
    const lines = menu.lines(size.columns, menuRows(size));
    const choice = menu.current?.marks;
    const notice = choice?.kind === "quest" ? choice : undefined;
    return table.draw(
      size,
      { title: menu.title, remark: "Enter: choose  Esc: back", lines, marks: marksOf(choice), notice },
      false,
    );
  }
}
