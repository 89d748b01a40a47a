import { capitalised } from "../../base/words.ts";
import type { Choice, View } from "../../dm/dm.ts";
import { usesTheRoom } from "../../dm/dm.ts";
import { type Action, actionsFor } from "../actions.ts";
import type { Command } from "../commands.ts";
import type { KeyMap } from "../key-map.ts";
import { clip, flow, widthOf } from "../text.ts";
import { keyHint } from "../theme.ts";

export interface Binding {
  action: Action;
  choices: Choice[];
}

/** The commands that would do something now, each with the choices behind it. */
export function bindings(view: View, choices: readonly Choice[]): Binding[] {
  const bound = new Map<Command, Binding>();
  for (const action of actionsFor(view.phase)) {
    const open = choices.filter(({ kind }) => action.kinds.includes(kind));
    if (open.length > 0 && !bound.has(action.command)) bound.set(action.command, { action, choices: open });
  }
  // With the prize in hand, going onward means going home.
  const home = bound.get("up");
  if (home?.choices[0]?.kind === "home" && !bound.has("explore")) {
    bound.delete("up");
    return [
      { ...home, action: { ...home.action, command: "explore" } },
      { ...home, action: { ...home.action, unlisted: true } },
      ...bound.values(),
    ];
  }
  return [...bound.values()];
}

function hintFor(keys: KeyMap, { action, choices: [choice, another] }: Binding, width: number): string {
  if (choice?.kind === "patrol") return keyHint(keys.label(action.command), "Hide or ambush");
  if (choice?.kind === "wait") return keyHint(keys.label(action.command), "Call, hide or wait");
  if (another && action.several) return keyHint(keys.label(action.command), action.several);
  // The plan beside the map gives each hero's odds, so a fight's note is shown only if it has more to say.
  const plain = choice?.kind === "fight-on" || (choice?.kind === "fight" && choice.note?.endsWith("%"));
  const note = !action.menu && choice?.note && !plain ? ` (${choice.note})` : "";
  const whole = `${action.menu ?? choice?.label}${note}`;
  // A bill matters more than its name.
  const bill = choice?.kind === "routine" && widthOf(whole) > width && capitalised(choice.note ?? "");
  return keyHint(keys.label(action.command), clip(bill || whole, width));
}

/** The bottom lines: what can be done here, then what can always be done. */
export function bar(keys: KeyMap, view: View, choices: readonly Choice[], columns: number): string[] {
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
    // A pause is worth a mention once there is something to pause for.
    return !action.unlisted && !premature && choice?.kind !== "split" && choice?.kind !== "secure";
  });
  const letters = exploring ? view.exits.flatMap(({ letter }) => letter ?? []) : [];
  const here = listed.map((binding) => hintFor(keys, binding, columns - 5));
  if (letters.length > 0) here.splice(1, 0, keyHint(letters.join("/"), "Take exit"));

  const offering = choices.some(({ kind }) => kind === "feature");
  const trying = [
    keyHint(keys.label("try"), offering ? "Try something here" : "Try"),
    keyHint(keys.label("say"), "Say"),
  ];
  if (exploring) here.splice(letters.length > 0 ? 2 : 1, 0, ...trying);
  else if (choices.some(({ kind }) => kind === "order")) {
    const heroes = view.groups[view.active]?.length ?? 1;
    here.splice(2, 0, keyHint(heroes > 1 ? `1-${heroes}` : "1", "Order"), ...(heroes > 1 ? [keyHint("0", "All")] : []));
    here.push(...(view.phase === "fight" && !choices.some(usesTheRoom) ? trying.slice(1) : trying));
  }
  const general: Command[] = [
    "menu",
    ...(view.setup.referee ? (["referee"] as const) : []),
    ...(exploring ? (["goTo", "quest", "pack"] as const) : []),
    ...(view.inTown ? (["pack", "quest"] as const) : (["look"] as const)),
    "party",
    ...(exploring ? (["why", "journal"] as const) : (["journal", "why"] as const)),
  ];
  const lineOf = (commands: Command[]): string[] =>
    flow(
      [...commands, "help" as const, "quit" as const]
        .filter((command) => keys.keyFor(command))
        .map((command) =>
          keyHint(
            keys.label(command),
            command === "goTo" ? "go" : command === "quest" && exploring ? "leads" : command,
          ),
        ),
      columns - 1,
    );
  // In a narrow window the last few go, since the menu and the help have them all.
  while (general.length > 1 && lineOf(general).length > 1) general.pop();
  return [...flow(here, columns - 2).slice(0, 3), ...lineOf(general)].map((line) => ` ${line}`);
}
