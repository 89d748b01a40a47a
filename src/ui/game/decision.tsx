import type { ReactElement } from "react";
import { Lines, Menu } from "../kit/components.ts";
import { useDisplay, useMenu } from "../kit/hooks.ts";
import type { KeyName } from "../terminal/key-reader.ts";
import { wrapAll } from "../text.ts";
import { paint } from "../theme.ts";
import { useChoiceItems, useMenuRows } from "./choice-menu.tsx";
import { marksOf } from "./map.tsx";
import { Turn } from "./turn.tsx";
import { useAfterStep, useGame } from "./use-game.tsx";

const QUESTIONS: Record<string, string> = {
  pack: "Whose pack?",
  spellbook: "Spells for the next rest",
  puzzle: "What is your answer?",
  leaving: "End the game?",
  talk: "What do you say?",
  setback: "Slow or loud?",
  breaking: "Who steps in?",
  scales: "Which do you lift? The other is lost",
  find: "Who carries it?",
};

/** The DM has put a question, and its answers are a menu. */
export function Decision({ deciding }: { deciding: string }): ReactElement {
  const { columns, keys } = useDisplay();
  const { session, choose } = useGame();
  const { view, choices } = session;
  const menu = useMenu(useChoiceItems()(choices, 0));
  const menuRows = useMenuRows(menu);
  const back = choices.find(({ kind }) => kind === "back");

  // Packs and spellbooks stay open at the same hero, since one change usually leads to another.
  useAfterStep(() => {
    if (deciding !== "pack" && deciding !== "spellbook") menu.moveTo(0);
    else if (!menu.current?.marks) menu.current?.pick();
  });

  function press(key: KeyName): boolean {
    if (!back || (key !== "esc" && !(keys.is(key, "pack") && deciding === "pack"))) return menu.press(key);
    choose(back.id);
    return true;
  }

  const question = wrapAll(view.question ? [view.question] : [], columns).map((line) => paint("notice", line));
  return (
    <Turn
      title={QUESTIONS[deciding] ?? "What do you do?"}
      remark={`Enter: choose${back ? "  Esc: back" : ""}  ${keys.fill(deciding === "trap" || deciding === "door" ? "{say}: say  {why}: why" : "{why}: why  {quit}: quit")}`}
      marks={marksOf(menu.current?.marks)}
      rows={question.length + menuRows}
      waits
      choose={press}
      excuse={() => "Choose from this list first"}
    >
      <Lines lines={question} />
      <Menu menu={menu} rows={menuRows} />
    </Turn>
  );
}
