import { type ReactElement, useState } from "react";
import type { Content } from "../content/content.ts";
import type { Games } from "../play/games.ts";
import type { Replay, StoredStory } from "../play/replay.ts";
import type { Session } from "../play/session.ts";
import type { Wishes } from "../play/setup.ts";
import { Game } from "./game/game.tsx";
import { useScreens } from "./kit/screens.tsx";
import { Lab } from "./lab/lab.tsx";
import { ReplayScreen, StoryScreen } from "./screens/replay.tsx";
import { Title } from "./screens/title.tsx";

/** What to go straight into, instead of the title. */
export interface Opening {
  /** Without the saves there is no title to go back to. */
  games?: Games;
  session?: Session;
  replay?: Replay;
  /** What to say of a replay that was played under other rules. */
  otherRules?: string;
  story?: StoredStory;
  lab?: Content;
}

interface Props {
  opening: Opening;
  wishes: Wishes;
  /** Told which save is open, so that it can be let go however the program ends. */
  onPlay(session: Session | undefined): void;
}

/** Moves between the title, the lab and a game, and sees that at most one save is open. */
export function Places({ opening, wishes: asked, onPlay }: Props): ReactElement | undefined {
  const { games } = opening;
  const { closeAll, exit } = useScreens();
  const [{ session, replay, story, lab }, setPlace] = useState(opening);
  const [wishes, setWishes] = useState(asked);
  const setRules = (set: string[]): void => setWishes((old) => ({ ...old, set }));

  function goTo(place: Opening): void {
    session?.close();
    onPlay(place.session);
    // A seed is for one game. The next gets a fresh one.
    if (session) setWishes({ ...wishes, seed: undefined });
    setPlace(place);
    closeAll();
  }
  const leave = (): void => (games ? goTo({}) : exit());

  if (session) return <Game session={session} leave={leave} />;
  if (replay) return <ReplayScreen replay={replay} otherRules={opening.otherRules} />;
  if (story) return <StoryScreen story={story} />;
  if (lab) return <Lab content={lab} wishes={wishes} setRules={setRules} leave={leave} />;
  return games && <Title games={games} content={games.content} wishes={wishes} setRules={setRules} goTo={goTo} />;
}
