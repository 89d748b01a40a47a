import { type ReactElement, useMemo } from "react";
import type { Narrated } from "../../dm/dm.ts";
import { describeDivergence, type Replay, type StoredStory } from "../../play/replay.ts";
import { GameView } from "../game/game-view.tsx";
import { journalText, partyPages, whyPages } from "../game/pages.tsx";
import { GameScreens, UNREAD, useGame } from "../game/use-game.tsx";
import { useStory } from "../game/use-story.ts";
import { Lines, Pager } from "../kit/components.ts";
import { goesBack, useDisplay, useKeys, useScreens } from "../kit/hooks.ts";
import { clip, flow, wrapAll } from "../text.ts";
import { keyHint, paint } from "../theme.ts";

const KEYS = { Space: "step", n: "next room", d: "next delve", p: "party", w: "why", q: "quit" };

const entersRoom = ({ type }: Narrated): boolean => type === "room";
const setsOut = (event: Narrated): boolean => event.type === "town" && event.variant === "set-out";

interface Props {
  replay: Replay;
  otherRules?: string;
}

function Stepping({ replay, otherRules }: Props): ReactElement {
  const { columns } = useDisplay();
  const { open, exit } = useScreens();
  const { session, setReading } = useGame();
  const { steps, chosen, divergence, finished } = replay;
  const status = divergence
    ? paint("bad", describeDivergence(divergence))
    : session.step === 0 && otherRules
      ? paint("notice", otherRules)
      : clip(`${chosen}${finished ? " (the end)" : ""}`, columns - 2);
  const hints = Object.entries(KEYS).map(([key, does]) => keyHint(key, does));
  const lines = [...wrapAll([status], columns), ...flow(hints, columns - 1).map((line) => ` ${line}`)];
  const story = useStory(lines.length, true);

  function advanceUntil(stopsAt?: (event: Narrated) => boolean): void {
    do replay.advance();
    while (stopsAt && !replay.finished && !session.latest.some(stopsAt));
    setReading(() => ({ ...UNREAD }));
  }
  useKeys((key) => {
    if (key === "space" && story.hasMore) story.readOn();
    else if (key === "space" || key === "right" || key === "enter") advanceUntil();
    else if (key === "n" || key === "d") advanceUntil(key === "n" ? entersRoom : setsOut);
    else if (key === "p" || key === "w") open((key === "p" ? partyPages : whyPages)(session));
    else if (goesBack(key)) exit();
  });
  return (
    <GameView story={story} title={`Replay: step ${session.step} of ${steps}`}>
      <Lines lines={lines} />
    </GameView>
  );
}

/** Shows a recorded game a step at a time. */
export function ReplayScreen(props: Props): ReactElement {
  return (
    <GameScreens session={props.replay.session} leave={useScreens().exit}>
      <Stepping {...props} />
    </GameScreens>
  );
}

/** Shows a game that today's rules no longer make, a page a step. */
export function StoryScreen({ story: { notice, steps } }: { story: StoredStory }): ReactElement {
  const pages = useMemo(
    () =>
      steps.map((step, index) => ({
        title: `Replay: step ${step.step} of ${steps.at(-1)?.step}`,
        text: ["", paint("notice", index === 0 ? notice : `> ${step.choice}`), "", ...journalText(step)],
      })),
    [notice, steps],
  );
  return (
    <Pager
      pages={pages.length > 0 ? pages : [{ title: "Replay", text: ["", notice] }]}
      turn="step"
      quit={useScreens().exit}
    />
  );
}
