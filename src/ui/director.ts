import type { Content } from "../content/content.ts";
import type { Games } from "../play/games.ts";
import type { Replay } from "../play/replay.ts";
import type { Session } from "../play/session.ts";
import type { Wishes } from "../play/setup.ts";
import type { Stage } from "./screen.ts";
import { GameScreen } from "./screens/game.ts";
import { Bench } from "./screens/lab/bench.ts";
import { LabScreen } from "./screens/lab/lab.ts";
import { ReplayScreen } from "./screens/replay.ts";
import { TitleScreen } from "./screens/title.tsx";

/** What to go straight into, instead of the title. */
export interface Opening {
  /** Without the saves there is no title to go back to. */
  games?: Games;
  session?: Session;
  replay?: Replay;
  lab?: Content;
}

/** Moves between the title, the lab and a game, and sees that at most one save is open. */
export class Director {
  session: Session | undefined;

  constructor(
    readonly stage: Stage,
    private readonly games: Games | undefined,
    private wishes: Wishes,
  ) {}

  begin({ session, replay, lab }: Opening): void {
    if (session) this.play(session);
    else if (replay) this.stage.show(new ReplayScreen(this.stage, replay));
    else if (lab) this.showLab(lab);
    else this.showTitle();
  }

  showTitle(): void {
    const { games, stage } = this;
    this.closeGame();
    const play = (session: Session): void => this.play(session);
    if (games) stage.show(new TitleScreen(stage, games, this.wishes, { play, lab: () => this.showLab(games.content) }));
    else stage.quit();
  }

  private showLab(content: Content): void {
    const { stage } = this;
    const playTrial = (session: Session): void => new GameScreen(stage, session, stage.bookmark()).present();
    stage.show(new LabScreen(new Bench(stage, content, this.wishes, playTrial), () => this.showTitle()));
  }

  play(session: Session): void {
    this.session = session;
    // A seed is for one game. The next gets a fresh one.
    this.wishes = { ...this.wishes, seed: undefined };
    new GameScreen(this.stage, session, () => this.showTitle()).present();
  }

  saveAgain(): void {
    if (this.session?.saveError !== undefined && this.session.saveAgain()) this.stage.changed();
  }

  closeGame(): void {
    this.session?.close();
    this.session = undefined;
  }
}
