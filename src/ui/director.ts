import type { Games } from "../play/games.ts";
import type { Session } from "../play/session.ts";
import type { Wishes } from "../play/setup.ts";
import { Stage } from "./screen.ts";
import { GameScreen } from "./screens/game.ts";
import { TitleScreen } from "./screens/title.tsx";
import type { Theme } from "./theme.ts";

/** Moves between the title and a game, and sees that at most one save is open. */
export class Director {
  readonly stage: Stage;
  session: Session | undefined;

  constructor(
    private readonly games: Games,
    private wishes: Wishes,
    theme: Theme,
    quit: () => void,
  ) {
    this.stage = new Stage(theme, quit);
  }

  showTitle(): void {
    this.closeGame();
    this.stage.show(new TitleScreen(this.stage, this.games, this.wishes, (session) => this.play(session)));
  }

  play(session: Session): void {
    this.session = session;
    // A seed is for one game. The next gets a fresh one.
    this.wishes = { ...this.wishes, seed: undefined };
    new GameScreen(this.stage, session, () => this.showTitle()).present();
  }

  closeGame(): void {
    this.session?.close();
    this.session = undefined;
  }
}
