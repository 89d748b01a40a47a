import type { ReactElement } from "react";
import { listed } from "../../../base/words.ts";
import { RULE_SETS } from "../../../content/ruleset.ts";
import { LEVEL_WRITERS } from "../../../export/level/writers.ts";
import { prepareLevel } from "../../../lab/prepare/prepare-level.ts";
import { MAX_LEVEL, type Wishes } from "../../../play/setup.ts";
import { Menu, type MenuItem } from "../../menu.ts";
import type { Screen, Size } from "../../screen.ts";
import type { KeyName } from "../../terminal/key-reader.ts";
import { Pager } from "../pager.tsx";
import { PartyChoiceScreen } from "../party-choice.tsx";
import type { Bench } from "./bench.ts";
import { BrowseScreen } from "./browse.tsx";
import { ListScreen } from "./list.tsx";
import { arena, GAMES, oracle, roller, rowFinder, simulation } from "./tools.ts";

const ROOMS = 12;

/** The lab's own menu: its tools, and the party and dungeon that they use. */
export class LabScreen implements Screen {
  private readonly menu: Menu;
  private readonly list: ListScreen;

  constructor(
    private readonly bench: Bench,
    private readonly leave: () => void,
  ) {
    this.menu = new Menu(bench.stage, "The lab", []);
    this.list = new ListScreen(bench.stage, this.menu, ["Try any rule. Nothing here touches a save."]);
    this.refresh();
  }

  private wish(changes: Wishes): void {
    this.bench.wishes = { ...this.bench.wishes, ...changes };
    this.refresh();
  }

  private showLevel(): void {
    const { stage, content } = this.bench;
    const setup = this.bench.nextSetup();
    const text = LEVEL_WRITERS.text(prepareLevel(content, setup, { rooms: ROOMS, depth: setup.level })).split("\n");
    const advice = 'To print one, or take it to a virtual tabletop, see "underhaven generate --help".';
    stage.open(new Pager(stage, [{ title: "A keyed level", text: [advice, "", ...text], laidOut: true }]));
  }

  private chooseParty(): void {
    const { stage, content, party } = this.bench;
    const keep = (chosen: string[]): void => {
      this.wish({ party: chosen });
      stage.close();
    };
    stage.open(new PartyChoiceScreen(stage, content, party, keep, "Done"));
  }

  private refresh(): void {
    const { bench } = this;
    const { stage, content, wishes } = bench;
    const tool = (key: KeyName, label: string, note: string, screen: (bench: Bench) => Screen): MenuItem => ({
      key,
      label,
      note,
      pick: () => stage.open(screen(bench)),
    });
    const setting = <Name extends keyof Wishes>(
      key: KeyName,
      label: string,
      name: Name,
      values: readonly Wishes[Name][],
    ): MenuItem => {
      const place = Math.max(0, values.indexOf(wishes[name]));
      const next = values[(place + 1) % values.length];
      return { key, label, note: `${values[place] ?? "none"}`, pick: () => this.wish({ [name]: next }) };
    };
    this.menu.items = [
      tool("b", "Browse and search", "every table, monster, spell, item and ruling", () => new BrowseScreen(bench)),
      tool("r", "Roll, or see the odds", "any dice, or any table", roller),
      tool("f", "Fight", "by hand, or 10,000 times", arena),
      tool("w", "Walk into a row", "such as Basic Dungeon 69", rowFinder),
      tool("a", "Ask the oracle", "yes or no", oracle),
      tool("s", "Simulate", `${GAMES} delves by the built-in player`, simulation),
      { key: "g", label: "Generate a level", note: `${ROOMS} rooms, mapped and keyed`, pick: () => this.showLevel() },
      { key: "p", label: "Trial party", note: listed(bench.partyNames), pick: () => this.chooseParty() },
      setting(
        "e",
        "Their level",
        "level",
        Array.from({ length: MAX_LEVEL }, (_, index) => index + 1),
      ),
      setting("u", "Rules", "rules", RULE_SETS),
      setting("y", "Style", "style", [...new Set(["mixed", ...Object.keys(content.styles)])]),
      setting("t", "Theme", "theme", [undefined, ...Object.keys(content.themes)]),
    ];
  }

  press(key: KeyName): void {
    if (!this.menu.press(key) && (key === "esc" || key === "q")) this.leave();
  }

  render(size: Size): ReactElement {
    return this.list.render(size);
  }
}
