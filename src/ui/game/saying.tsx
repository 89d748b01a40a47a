import { type ReactElement, useState } from "react";
import type { Proposal } from "../../dm/dm.ts";
import { MAX_SENTENCE } from "../../dm/dm.ts";
import { choicesIn } from "../../play/menu.ts";
import { Field, useField } from "../kit/field.tsx";
import { Lines } from "../kit/lines.tsx";
import { useScreens } from "../kit/screens.tsx";
import { useDisplay } from "../kit/use-display.ts";
import { useKeys } from "../kit/use-keys.ts";
import { wrap } from "../text.ts";
import { paint } from "../theme.ts";
import { ChoiceMenu, useChoiceItems } from "./choice-menu.tsx";
import { GameView } from "./game-view.tsx";
import { useGame } from "./use-game.tsx";
import { useStory } from "./use-story.ts";

const MOST_LINES = 4;

/** What the DM understood, to be confirmed before anything is spent. */
function Ruled({ proposal, onBack }: { proposal: Proposal; onBack(): void }): ReactElement {
  const { columns } = useDisplay();
  const { choose } = useGame();
  const lines = wrap(proposal.text, columns - 2).slice(0, MOST_LINES);
  const story = useStory(lines.length);
  useKeys((key) => (key === "enter" && proposal.choice ? choose(proposal.choice) : onBack()));
  return (
    <GameView
      story={story}
      title="The DM rules"
      remark="Enter: do it  Esc: never mind"
      marks={{ hero: proposal.hero ?? undefined }}
    >
      <Lines lines={lines.map((line) => ` ${paint("notice", line)}`)} />
    </GameView>
  );
}

/** Takes a sentence, with completion and history. A refusal stays in sight while it is put another way. */
export function Saying(): ReactElement {
  const { columns } = useDisplay();
  const { open, close } = useScreens();
  const { session } = useGame();
  const itemsFor = useChoiceItems();
  const field = useField(MAX_SENTENCE);
  const [refusal, setRefusal] = useState("");
  /** A refused idea can still be winged. */
  const [purposes, setPurposes] = useState<Proposal>();
  const [recalled, setRecalled] = useState(-1);
  const lines = refusal ? wrap(refusal, columns - 2).slice(0, MOST_LINES) : [];
  const story = useStory(lines.length + 1);
  const typed = field.characters.join("");
  const rest = session.complete(typed);

  const choose = (title: string, proposal: Proposal): void =>
    open(<ChoiceMenu title={title} items={itemsFor(choicesIn(proposal), 0)} />);

  function ask(): void {
    const proposal = session.propose(field.text);
    setRecalled(-1);
    const asking = proposal.options && proposal.text.endsWith("?");
    setRefusal(proposal.choice || asking ? "" : proposal.text);
    setPurposes(asking ? undefined : proposal.options && proposal);
    if (proposal.choice) open(<Ruled proposal={proposal} onBack={close} />);
    else if (asking) choose(proposal.text, proposal);
    else field.set("");
  }

  function recall(index: number): void {
    if (index < -1 || index >= session.said.length) return;
    setRecalled(index);
    field.set(session.said[index] ?? "");
  }

  useKeys((key) => {
    if (key === "enter" && !field.text && purposes) choose("What is that for?", purposes);
    else if (key === "esc" || (key === "enter" && !field.text)) close();
    else if (key === "enter") ask();
    else if (key === "tab" || key === "right") field.set(typed + rest);
    else if (key === "up" || key === "down") recall(recalled + (key === "up" ? 1 : -1));
    else field.press(key);
  }, true);

  return (
    <GameView
      story={story}
      title="What do you do?"
      remark={`${purposes && !typed ? "Enter: try it anyway" : "Tab: complete"}  Up: again  Esc: back`}
    >
      <Lines lines={lines.map((line) => ` ${paint("notice", line)}`)} />
      <Field field={field} prompt=">" ahead={rest} />
    </GameView>
  );
}

/** Everything here that can be tried, as a menu of things and then of verbs. */
export function useTrying(): { pick(): void; say(): void } {
  const { open } = useScreens();
  const { session } = useGame();
  const itemsFor = useChoiceItems();
  const say = (): void => open(<Saying />);
  const ownWords = { label: "Something else...", note: "say it in your own words", pick: say };
  return {
    say,
    pick: () => open(<ChoiceMenu title="Try something" items={[...itemsFor(session.attempts, 1), ownWords]} />),
  };
}
