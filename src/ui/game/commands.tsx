import { type ReactElement, useMemo, useRef } from "react";
import { collect } from "../../base/lists.ts";
import type { Direction } from "../../rules/geometry.ts";
import { type Action, actionsFor } from "../actions.ts";
import { Lines } from "../kit/components.ts";
import { useDisplay, useScreens } from "../kit/hooks.ts";
import type { KeyName } from "../terminal/key-reader.ts";
import { type Binding, bar, bindings } from "./bar.ts";
import { OrderMenu } from "./battle/order-menu.tsx";
import { ChoiceMenu, useChoiceItems } from "./choice-menu.tsx";
import { Turn } from "./turn.tsx";
import { useAfterStep, useGame } from "./use-game.tsx";

/** No more than this shows above an open menu. */
const SHORT_PASSAGE = 150;

/** Exploring, fighting or in Haven, with a key for each thing that can be done. */
export function Commands(): ReactElement {
  const { columns, keys } = useDisplay();
  const { open } = useScreens();
  const { session, choose, walking } = useGame();
  const { view, choices } = session;
  const itemsFor = useChoiceItems();
  // While the view stays the same, the only choices that change are steps, which are neither bound nor listed.
  const bound = useMemo(() => bindings(view, choices), [view]);
  const lines = useMemo(() => bar(keys, view, choices, columns), [keys, view, columns]);
  /** The action whose menu should come back after this step. */
  const lingering = useRef<Action>(undefined);

  function act({ action, choices: behind }: Binding): void {
    const [first, another] = behind;
    lingering.current = action.stays ? action : undefined;
    const items = itemsFor(behind, 1).map((item) =>
      item.marks?.letter ? { ...item, label: `${item.marks.letter}: ${item.label}` } : item,
    );
    // Running from blows is asked about, whether or not there is more than one way to do it.
    const rash = first?.kind === "retreat" && first.stakes?.pass.includes("harm");
    if (first && !another && !action.menu && !rash) choose(first.id);
    else open(<ChoiceMenu title={first?.menu?.[0] ?? action.menu ?? action.several ?? "Which?"} items={items} />);
  }

  useAfterStep(() => {
    const again = lingering.current && bound.find(({ action }) => action === lingering.current);
    if (again && session.latest.map(({ text }) => text).join("").length <= SHORT_PASSAGE) act(again);
  });

  /** Takes whichever of the steps is open, and then the other, unless the DM has something to say first. */
  function walk(steps: readonly Direction[]): boolean {
    const way = steps.find((direction) => session.choices.some(({ id }) => id === direction));
    if (way === undefined) return false;
    choose(way);
    if (!session.latest.some(({ text }) => text)) walk(steps.filter((direction) => direction !== way));
    return true;
  }

  function press(key: KeyName): boolean {
    const exit = choices.find(({ letter }) => letter === key);
    const binding = bound.find(({ action }) => keys.is(key, action.command));
    lingering.current = undefined;
    const hero = /^[1-9]$/.test(key)
      ? view.heroes.find(({ id }) => id === view.groups[view.active]?.[Number(key) - 1])
      : undefined;
    const ordering =
      (hero || key === "0") &&
      !binding &&
      choices.some((choice) => choice.kind === "order" && choice.hero === hero?.id);
    if (exit) choose(exit.id);
    else if (binding) act(binding);
    else if (ordering) open(<OrderMenu hero={hero} />);
    else if (!walk(keys.stepsOf(key))) return false;
    // An arrow only moves through a menu, where a digit or a letter would pick from it.
    else if (key.length === 1) walking.hold(key);
    return true;
  }

  function excuse(key: KeyName): string | undefined {
    if (keys.stepsOf(key).length > 0 && view.phase === "explore") return "There is no way through there";
    const action = actionsFor(view.phase).find(({ command }) => keys.is(key, command));
    return collect(action?.kinds ?? [], (kind) => view.closed[kind])[0] ?? action?.unless;
  }

  return (
    <Turn rows={lines.length} waits={view.phase !== "fight"} choose={press} excuse={excuse}>
      <Lines lines={lines} />
    </Turn>
  );
}
