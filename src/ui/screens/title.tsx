import type { ReactElement } from "react";
import { listed } from "../../base/words.ts";
import type { Games } from "../../play/games.ts";
import { hallLines, pastRuns } from "../../play/hall.ts";
import { standingOf } from "../../play/save-summary.ts";
import type { Session } from "../../play/session.ts";
import { nameOfWish, starterParty, type Wishes } from "../../play/setup.ts";
import { printable } from "../../store/printable.ts";
import { Menu, type MenuItem } from "../menu.ts";
import { Poster, posterWidth } from "../panes/poster.tsx";
import type { Screen, Size, Stage } from "../screen.ts";
import type { KeyName } from "../terminal/key-reader.ts";
import { wrap } from "../text.ts";
import { helpPager } from "./help.ts";
import { Pager } from "./pager.tsx";
import { PartyChoiceScreen } from "./party-choice.tsx";

const BANNER = [
  "# # ##  ##  ### ##  # #  #  # # ### ## ",
  "# # # # # # #   # # # # # # # # #   # #",
  "# # # # # # ##  ##  ### ### # # ##  # #",
  "# # # # # # #   # # # # # # # # #   # #",
  "### # # ##  ### # # # # # #  #  ### # #",
];
const TAGLINE = "A party, a quest, and a dungeon that is not there until you open the door.";

export class TitleScreen implements Screen {
  private readonly main: Menu;
  private menu: Menu;
  private problem = "";

  constructor(
    private readonly stage: Stage,
    games: Games,
    wishes: Wishes,
    private readonly doors: { play(session: Session): void; lab(): void },
  ) {
    const { content } = games;
    const party = wishes.party ?? starterParty(content);
    const saves = games.list();
    const resuming = saves.map(
      (save): MenuItem => ({
        label: printable(save.name),
        note: printable(standingOf(save)),
        pick: () => this.open(() => games.resume(save.name)),
      }),
    );
    const latest = resuming[saves.findIndex(({ opens, outcome }) => opens && !outcome)];
    const start = (chosen: string[]): void => this.open(() => games.start(undefined, { ...wishes, party: chosen }));
    const items: (MenuItem | false | undefined)[] = [
      latest && { ...latest, key: "c", label: "Continue" },
      {
        key: "n",
        label: wishes.oneShot ? "New delve" : "New campaign",
        note: `with ${listed(party.map((wish) => nameOfWish(content, wish)))}`,
        pick: () => start(party),
      },
      {
        key: "p",
        label: "Choose a party",
        pick: () => stage.open(new PartyChoiceScreen(stage, content, party, start)),
      },
      {
        key: "d",
        label: "Today's dungeon",
        note: "one delve, the same for everyone",
        pick: () => this.open(() => games.start(undefined, { seed: "daily", oneShot: true })),
      },
      saves.some(({ outcome }) => outcome) && {
        key: "h",
        label: "Hall of past runs",
        pick: () =>
          stage.open(
            new Pager(stage, [{ title: "Hall of past runs", text: hallLines(pastRuns(games)).map(printable) }]),
          ),
      },
      saves.length > 0 && { key: "s", label: "Saved games", pick: () => this.list(resuming) },
      { key: "l", label: "The lab", note: "try any rule, with no game", pick: doors.lab },
      { key: "?", label: "How to play", pick: () => stage.open(helpPager(stage)) },
      { key: "q", label: "Quit", pick: stage.quit },
    ];
    this.main = new Menu(
      stage,
      "",
      items.flatMap((item) => item || []),
    );
    this.menu = this.main;
  }

  private list(saves: MenuItem[]): void {
    this.menu = new Menu(this.stage, "Saved games", saves);
  }

  private open(session: () => Session): void {
    try {
      this.doors.play(session());
    } catch (error) {
      this.problem = printable((error as Error).message);
      this.stage.show(this);
    }
  }

  press(key: KeyName): void {
    this.problem = "";
    if (!this.menu.press(key) && (key === "esc" || key === "q")) this.menu = this.main;
  }

  render(size: Size): ReactElement {
    const { theme } = this.stage;
    const width = posterWidth(size);
    const wide = width >= 78;
    const banner = BANNER.map((row) =>
      row.replace(/./g, (cell) => (cell === "#" ? theme.glyphs.wall : "  ").slice(0, wide ? 2 : 1)),
    );
    const lines = [
      ...banner.map((row) => theme.paint("notice", row)),
      "",
      ...wrap(`  ${TAGLINE}`, width),
      "",
      ...(this.menu === this.main ? [] : [theme.rule(width, this.menu.title, "Esc: back")]),
      ...this.menu.lines(width, Math.max(4, size.rows - 14)),
      "",
      ...wrap(theme.paint("bad", this.problem), width),
    ];
    return <Poster size={size} lines={lines} />;
  }
}
