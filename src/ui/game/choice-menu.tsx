import type { ReactElement } from "react";
import type { Choice } from "../../dm/dm.ts";
import { menuOf } from "../../play/menu.ts";
import { Menu, measureMenu } from "../kit/components.ts";
import { goesBack, type MenuItem, type MenuState, useDisplay, useKeys, useMenu, useScreens } from "../kit/hooks.ts";
import { GameView } from "./game-view.tsx";
import { marksOf } from "./map.tsx";
import { useGame } from "./use-game.tsx";
import { useStory } from "./use-story.ts";

/** How tall a menu is under the map. */
export function useMenuRows(menu: MenuState): number {
  const { columns, rows } = useDisplay();
  return measureMenu(menu, columns, Math.max(4, Math.floor(rows * 0.4))).height;
}

/** A menu under the map, which marks what the current item is about. */
export function ChoiceMenu({ title, items }: { title: string; items: MenuItem[] }): ReactElement {
  const { close } = useScreens();
  const menu = useMenu(items);
  const story = useStory(useMenuRows(menu));
  useKeys((key) => menu.press(key) || ((goesBack(key) || key === "left") && close()));
  const choice = menu.current?.marks;
  const quest = choice?.kind === "quest" ? choice : undefined;
  return (
    <GameView story={story} title={title} remark="Enter: choose  Esc: back" marks={marksOf(choice)} quest={quest}>
      <Menu menu={menu} rows={story.panelRows} />
    </GameView>
  );
}

/** Returns a function that makes menu items for some choices, with submenus opening over them. */
export function useChoiceItems(): (choices: readonly Choice[], depth: number) => MenuItem[] {
  const { choose } = useGame();
  const { open } = useScreens();
  const itemsFor = (choices: readonly Choice[], depth: number): MenuItem[] =>
    menuOf(choices, depth).map((entry) => {
      if ("choice" in entry) return { ...entry, marks: entry.choice, pick: () => choose(entry.choice.id) };
      const [first] = entry.within;
      const marks = depth > 0 && first ? { ...first, target: undefined, at: undefined, area: undefined } : undefined;
      const pick = (): void => open(<ChoiceMenu title={entry.label} items={itemsFor(entry.within, depth + 1)} />);
      return { ...entry, label: `${entry.label}...`, marks, pick };
    });
  return itemsFor;
}
