import type { Choice } from "../../dm/choice.ts";
import type { View } from "../../dm/view/view.ts";
import { type Action, actionsFor, GENERAL, type KeyName, keyLabel } from "../keys.ts";
import { flow, type Theme } from "../theme.ts";

export interface Binding {
  action: Action;
  choices: Choice[];
}

/** The keys that would do something now, each with the choices behind it. */
export function bindings(view: View, choices: readonly Choice[]): Binding[] {
  const bound = new Map<KeyName, Binding>();
  for (const action of actionsFor(view.phase)) {
    const open = choices.filter(({ kind }) => action.kinds.includes(kind));
    if (open.length > 0 && !bound.has(action.key)) bound.set(action.key, { action, choices: open });
  }
  // With the prize in hand, going onward means going home.
  const home = bound.get("<");
  if (home?.choices[0]?.kind === "home" && !bound.has("o")) {
    bound.delete("<");
    return [
      { ...home, action: { ...home.action, key: "o" } },
      { ...home, action: { ...home.action, unlisted: true } },
      ...bound.values(),
    ];
  }
  return [...bound.values()];
}

function hintFor(theme: Theme, { action, choices: [choice, another] }: Binding, width: number): string {
  if (another && action.several) return theme.keyHint(action.key, action.several);
  const note = !action.menu && choice?.note && choice.kind !== "fight-on" ? ` (${choice.note})` : "";
  return theme.keyHint(keyLabel(action.key), theme.clip(`${action.menu ?? choice?.label}${note}`, width));
}

/** The bottom lines: what can be done here, then what can always be done. */
export function bar(theme: Theme, view: View, choices: readonly Choice[], columns: number): string[] {
  const exploring = view.phase === "explore";
  const listed = bindings(view, choices).filter(({ action, choices: [choice] }) => {
    // Going home is in the Go to menu until it is the thing to do.
    const premature =
      choice?.kind === "home"
        ? choice.menu
        : choice?.kind === "leave" &&
          (view.inTown
            ? !view.campaign?.finished && view.heroes.length > 0
            : view.place.kind === "start" && view.roomsHere === 0 && choices.some(({ kind }) => kind === "explore"));
    return !action.unlisted && !premature;
  });
  const letters = exploring ? view.exits.flatMap(({ letter }) => letter ?? []) : [];
  const here = listed.map((binding) => hintFor(theme, binding, columns - 5));
  if (letters.length > 0) here.splice(1, 0, theme.keyHint(letters.join("/"), "Take exit"));

  const always = ([view.inTown ? "quest" : "look", "party", "journal", "why", "help", "quit"] as const).map((name) =>
    theme.keyHint(GENERAL[name].key, name),
  );
  const general = [
    theme.keyHint("Enter", "menu"),
    ...(exploring ? [theme.keyHint("g", "go"), theme.keyHint("i", "pack")] : []),
    ...(view.inTown ? [theme.keyHint("i", "pack")] : []),
    ...always,
  ];
  return [...flow(here, columns - 2).slice(0, 3), flow(general, columns - 1)[0] ?? ""].map((line) => ` ${line}`);
}
