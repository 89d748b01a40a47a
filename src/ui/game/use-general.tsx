import { capitalised } from "../../base/words.ts";
import { AUTO } from "../../play/session.ts";
import type { GeneralCommand } from "../actions.ts";
import { type MenuItem, useDisplay, useScreens } from "../kit/hooks.ts";
import { Help } from "../screens/help.tsx";
import { RuleSearch } from "../screens/rule-search.tsx";
import type { KeyName } from "../terminal/key-reader.ts";
import { trying } from "../trying.ts";
import { bindings } from "./bar.ts";
import { ChoiceMenu, useChoiceItems } from "./choice-menu.tsx";
import { Cursor } from "./cursor.tsx";
import { journalPages, partyPages, questPages, whyPages } from "./pages.tsx";
import { useTrying } from "./saying.tsx";
import { useGame } from "./use-game.tsx";
import type { Story } from "./use-story.ts";
import { Note, Oracle, Referee } from "./writing.tsx";

const IN_THE_MENU = ["look", "party", "quest", "journal", "note", "oracle", "rules", "why", "help", "quit"] as const;

/** What each of the commands that work at any time does. `say` puts a few words above the panel. */
export function useGeneral(story: Story, say: (notice: string) => void): Record<GeneralCommand, () => void> {
  const { keys } = useDisplay();
  const { open, closeAll, exit } = useScreens();
  const { session, choose, leave } = useGame();
  const itemsFor = useChoiceItems();
  const ideas = useTrying();
  const { view, choices, content, hints } = session;

  function keyFor({ marks, label }: MenuItem): KeyName | undefined {
    const binding = bindings(view, choices).find(({ action, choices: [first] }) =>
      action.menu ? label.startsWith(first?.menu?.[0] ?? action.menu) : first === marks,
    );
    return marks?.letter ?? (binding && keys.keyFor(binding.action.command));
  }

  /** Every choice and every screen, so that the arrows and Enter are enough to play. */
  const everything = (): MenuItem[] => [
    ...itemsFor(choices, 0).map((item) => ({ ...item, key: keyFor(item) })),
    ...(session.attempts.length > 0
      ? [{ label: "Try something...", key: keys.keyFor("try") ?? "", pick: ideas.pick }]
      : []),
    ...IN_THE_MENU.map((name) => ({ label: capitalised(name), key: keys.keyFor(name) ?? "", pick: commands[name] })),
  ];

  /** A game that cannot be saved is not left on one key. */
  function quit(): void {
    const items = [
      { label: "Stay, while it keeps trying", note: session.saveError, pick: closeAll },
      { label: "Quit, and lose the steps since the last save", pick: exit },
    ];
    if (session.isTrial) leave();
    else if (session.saveAgain()) exit();
    else open(<ChoiceMenu title="The game is not saved" items={items} />);
  }

  function toggleHints(): void {
    if (hints) hints.on = !hints.on;
    say(`Hints are ${hints?.on === false ? "off" : "on"}`);
  }

  const commands = {
    menu: (): void => open(<ChoiceMenu title="What now?" items={everything()} />),
    look: () => open(view.inTown ? questPages(session) : <Cursor />),
    quest: () => open(questPages(session)),
    try: () =>
      session.attempts.length > 0
        ? ideas.pick()
        : say(
            view.phase === "fight"
              ? keys.fill("Nothing here is handy. {say} takes an idea of your own")
              : "There is no time for that just now",
          ),
    say: ideas.say,
    note: () => open(<Note />),
    oracle: () => open(<Oracle />),
    referee: () =>
      view.setup.referee ? open(<Referee />) : say("Only a game begun or forked with --referee can be overruled"),
    undo: () => say(trying(() => void choose("undo"))?.[0] ?? ""),
    rules: () => open(<RuleSearch content={content} />),
    hints: toggleHints,
    party: () => open(partyPages(session)),
    journal: () => open(journalPages(session)),
    why: () => open(whyPages(session)),
    readOn: story.readOn,
    auto: () => choices.length > 0 && choose(AUTO),
    help: () => open(<Help rules={content.rules} />),
    quit,
  };
  return commands;
}
