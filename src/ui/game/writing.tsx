import { type ReactElement, useState } from "react";
import { type Likelihood, MAX_QUESTION, nextLikelihood } from "../../dm/oracle.ts";
import { MAX_NOTE } from "../../play/session.ts";
import { Field } from "../kit/components.ts";
import { useField, useKeys, useScreens } from "../kit/hooks.ts";
import { GameView } from "./game-view.tsx";
import { useGame } from "./use-game.tsx";
import { useStory } from "./use-story.ts";

interface Props {
  title: string;
  remark: string;
  most: number;
  onEnter(text: string): void;
  onTab?(): void;
}

/** Takes a line, with the game still in view. */
function Writing({ title, remark, most, onEnter, onTab }: Props): ReactElement {
  const { close } = useScreens();
  const field = useField(most);
  const story = useStory(2);
  useKeys((key) => {
    if (key === "enter" && field.text) onEnter(field.text);
    if (key === "enter" || key === "esc") close();
    else if (key === "tab") onTab?.();
    else field.press(key);
  }, true);
  return (
    <GameView story={story} title={title} remark={`${remark}  Esc: back`}>
      <Field field={field} />
    </GameView>
  );
}

export function Note(): ReactElement {
  const { session } = useGame();
  return (
    <Writing
      title="A note for the journal"
      remark="Enter: keep"
      most={MAX_NOTE}
      onEnter={(text) => session.note(text)}
    />
  );
}

export function Oracle(): ReactElement {
  const { session } = useGame();
  const [odds, setOdds] = useState<Likelihood>("even");
  return (
    <Writing
      title="Yes or no?"
      remark={`Tab: ${odds} odds  Enter: ask`}
      most={MAX_QUESTION}
      onEnter={(text) => session.ask(text, odds)}
      onTab={() => setOdds(nextLikelihood)}
    />
  );
}
