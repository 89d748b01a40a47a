import { type ReactElement, useState } from "react";
import { MAX_SENTENCE, REFEREE_WORDS } from "../../dm/dm.ts";
import { type Likelihood, MAX_QUESTION, nextLikelihood } from "../../dm/oracle.ts";
import { MAX_NOTE } from "../../play/session.ts";
import { Field } from "../kit/components.ts";
import { useField, useKeys, useScreens } from "../kit/hooks.ts";
import { Lines } from "../kit/lines.tsx";
import { useDisplay } from "../kit/use-display.ts";
import { wrapAll } from "../text.ts";
import { paint } from "../theme.ts";
import { trying } from "../trying.ts";
import { GameView } from "./game-view.tsx";
import { useGame } from "./use-game.tsx";
import { useStory } from "./use-story.ts";

interface Props {
  title: string;
  remark: string;
  most: number;
  /** If it throws an `InputError`, the line stays open with the reason above it. */
  onEnter(text: string): void;
  /** Shown above the line. */
  advice?: string;
  /** Enter on an empty line does this, in place of closing. */
  onEmpty?(): void;
  onTab?(): void;
}

/** Takes a line, with the game still in view. */
function Writing({ title, remark, most, advice = "", onEnter, onEmpty, onTab }: Props): ReactElement {
  const { columns } = useDisplay();
  const { close } = useScreens();
  const field = useField(most, "", title);
  const [refusal, setRefusal] = useState<string[]>();
  const lines = refusal ? wrapAll(refusal, columns) : advice ? wrapAll([paint("notice", advice)], columns) : [];
  const story = useStory(lines.length + 2);
  useKeys((key) => {
    if (field.press(key)) return;
    if (key === "tab") onTab?.();
    else if (key === "enter" && field.text) {
      const problem = trying(() => void onEnter(field.text));
      setRefusal(problem);
      field.set("");
      if (!problem && !onEmpty) close();
    } else if (key === "enter" && onEmpty) onEmpty();
    else if (key === "enter" || key === "esc") close();
  }, true);
  return (
    <GameView story={story} title={title} remark={`${remark}  Esc: back`}>
      <Lines lines={lines} />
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
      title="Yes or no? Or who, what, why?"
      remark={`Tab: ${odds} odds  Enter: ask`}
      most={MAX_QUESTION}
      onEnter={(text) => session.ask(text, odds)}
      onTab={() => setOdds(nextLikelihood)}
    />
  );
}

export function Referee(): ReactElement {
  const { choose } = useGame();
  const order = (text: string): void => choose(`referee ${text}`);
  return (
    <Writing
      title="The referee says"
      remark="Enter: do it"
      most={MAX_SENTENCE}
      advice={REFEREE_WORDS.join("; ")}
      onEnter={order}
      onEmpty={() => {}}
    />
  );
}
