import type { ReactElement } from "react";
import type { RuleChanges } from "../../content/ruleset.ts";
import { howToPlay } from "../../play/rules-help.ts";
import { type Action, EXPLORING, FIGHTING, GENERAL, type GeneralCommand, IN_TOWN, TRYING } from "../actions.ts";
import type { Command } from "../commands.ts";
import { Pager } from "../kit/components.ts";
import { useDisplay } from "../kit/hooks.ts";
import { pad } from "../text.ts";
import { paint } from "../theme.ts";

const LEGEND: [glyphs: string, meaning: string][] = [
  ["@ Y %", "the leader, another hero by initial, and a fallen one"],
  ["g o", "monsters, named beside the map, which says if they are calm"],
  ["+A .B", "a door and a passage not yet explored, with their keys"],
  ["=  '  x", "a door that is shut fast, an open one, and a false one"],
  ["< >", "the way out or up, and a way down"],
  [":", "a passage wide enough for only one"],
  ["= n ] 0", "furniture, something hollow, and a hole or a container"],
  ["_ & / ! ?", "things holy, tall, with moving parts, to light or ring, to read"],
  ["; ` - , {", "a trace, a small thing, and things toppled, ruined or on fire"],
  ["X", "an exit that you have blocked, spiked or roped"],
  ["$ * (", "treasure, the prize, and things left on the floor"],
  ['^ ~ "', "a known trap, water, and webs"],
  ["1 2 3", "rooms, in the order you entered them"],
];

const BATTLE_LEGEND: [glyphs: string, meaning: string][] = [
  ["@B  o2", "a hero and a foe, as in the plan; two can share a square"],
  ["-  =", "after a mark: hurt, and badly hurt"],
  ["%o2", "where a foe died"],
  ["_  z  ?", "prone, asleep, and any other condition"],
  [">B  !B", "under a foe: whom it will attack, or is winding up for"],
  ["!!", "under a hero: more than a 1 in 10 chance of falling"],
  [":  *", "a square in a foe's reach, and one that an area covers"],
  ["===  &&&", "high ground, which is also cover, and cover alone"],
  ["000 ^^^", "a hole and a set trap, to shove a foe into"],
  ["!!! {{{", "a flame to shove a foe into, and a square on fire"],
  ["~~~  ###", "water or oil, and webs"],
];

/** Made from the key map, so that it shows the player's own keys. */
export function Help({ rules }: { rules: RuleChanges }): ReactElement {
  const { keys } = useDisplay();
  const section = (title: string, rows: readonly (readonly [key: string, meaning: string])[]): string[] => [
    "",
    paint("strong", title),
    ...rows.map(([key, meaning]) => `${paint("key", pad(key, 10))}${meaning}`),
  ];
  const row = (command: Command, help: string): [string, string] => [
    keys.keyFor(command) ? keys.label(command) : "(menu)",
    help,
  ];
  const rowsOf = (actions: Action[]): [string, string][] => actions.map(({ command, help }) => row(command, help));
  const listed = (...commands: Command[]): string =>
    commands
      .filter((command) => keys.keyFor(command))
      .map((command) => keys.label(command))
      .join(" ");
  const text = [
    ...howToPlay(`Press ${keys.label("rules")}`, rules),
    ...section("Exploring", [
      ["Arrows", "take one step"],
      [listed("west", "south", "north", "east"), "the same: west, south, north, east"],
      [listed("northwest", "northeast", "southwest", "southeast"), "step round a corner, as on the number pad"],
      ["A-Z", "take the exit with that letter"],
      ...Object.entries(TRYING).map(([command, help]) => row(command as GeneralCommand, help)),
      ...rowsOf(EXPLORING),
    ]),
    ...section("Facing monsters", [["1-8 0", "give that hero an order, or everyone"], ...rowsOf(FIGHTING)]),
    ...section("In Haven", rowsOf(IN_TOWN)),
    ...section("At any time", [
      ...Object.entries(GENERAL).map(([command, help]) => row(command as GeneralCommand, help)),
      ["Ctrl+Z", "go to the shell, until you type fg"],
      ["Ctrl+L", "draw the screen afresh"],
    ]),
    ...section("The map", LEGEND),
    ...section("The map in a fight", BATTLE_LEGEND),
    "",
    'To change a key, see "underhaven keys".',
  ];
  return <Pager pages={[{ title: "How to play", text }]} />;
}
