import { type ComponentType, type ReactElement, useState } from "react";
import { listed } from "../../base/words.ts";
import { RULE_SETS } from "../../content/ruleset.ts";
import { newGame } from "../../dm/dm.ts";
import { MAX_LEVEL, setupFrom, type Wishes } from "../../play/setup.ts";
import { MenuPage } from "../kit/components.ts";
import { type MenuItem, useScreens } from "../kit/hooks.ts";
import { changesNote, HouseRules, type RulesProps } from "../screens/house-rules.tsx";
import { PartyChoice } from "../screens/party-choice.tsx";
import { trying } from "../trying.ts";
import { Browse } from "./browse.tsx";
import { Comparing, PAIRS, SavingRules } from "./rule-tools.tsx";
import { Arena, GAMES, KeyedLevel, LabOracle, ROOMS, Roller, RowFinder, Simulation } from "./tools.tsx";
import { type Bench, useBench } from "./use-bench.tsx";

const LEVELS = Array.from({ length: MAX_LEVEL }, (_, index) => index + 1);

/** The lab's own menu: its tools, and the party and dungeon that they use. */
export function Lab({ content, wishes: asked, setRules, leave }: RulesProps & { leave(): void }): ReactElement {
  const { open, close } = useScreens();
  // House rules outlast the lab. Its other settings are its own.
  const [own, setOwn] = useState<Wishes>({});
  const wishes = { ...asked, ...own };
  const bench = useBench(content, wishes);
  // House rules can forbid the party or its level. The tools then wait until that is put right.
  const problem = trying(() => void setupFrom(content, wishes));

  function tool(key: string, label: string, note: string, Tool: ComponentType<{ bench: Bench }>): MenuItem {
    return { key, label, note, pick: () => problem ?? open(<Tool bench={bench} />) };
  }
  function setting<Name extends keyof Wishes>(key: string, label: string, name: Name, values: readonly Wishes[Name][]) {
    const place = Math.max(0, values.indexOf(wishes[name]));
    const next = values[(place + 1) % values.length];
    return { key, label, note: `${values[place] ?? "none"}`, pick: () => setOwn({ ...own, [name]: next }) };
  }
  function keepParty(party: string[]): void {
    setOwn({ ...own, party });
    close();
  }

  const partyChoice = <PartyChoice content={content} party={bench.party} doneLabel="Done" onDone={keepParty} />;
  const houseRules = <HouseRules content={content} wishes={wishes} setRules={setRules} />;
  const items = [
    tool("b", "Browse and search", "every table, monster, spell, item and ruling", Browse),
    tool("r", "Roll, or see the odds", "any dice, or any table", Roller),
    tool("f", "Fight", "by hand, or 10,000 times", Arena),
    tool("w", "Walk into a row", "such as Basic Dungeon 69", RowFinder),
    tool("a", "Ask the oracle", "yes or no", LabOracle),
    tool("s", "Simulate", `${GAMES} delves by the built-in player`, Simulation),
    tool("g", "Generate a level", `${ROOMS} rooms, mapped and keyed`, KeyedLevel),
    { key: "p", label: "Trial party", note: listed(bench.partyNames), pick: () => open(partyChoice) },
    setting("e", "Their level", "level", LEVELS),
    setting("u", "Rules", "rules", RULE_SETS),
    { key: "h", label: "House rules", note: changesNote(content, wishes), pick: () => open(houseRules) },
    tool("c", "Compare your rules", `${PAIRS} delves with them and without`, Comparing),
    {
      key: "n",
      label: "Play by your rules",
      note: "one delve, not saved",
      pick: () => problem ?? bench.play("A trial delve", { content, ...newGame(content, bench.nextSetup()) }),
    },
    tool("v", "Save your rules", "as a pack", SavingRules),
    setting("y", "Style", "style", [...new Set(["mixed", ...Object.keys(content.styles)])]),
    setting("t", "Theme", "theme", [undefined, ...Object.keys(content.themes)]),
  ];
  const about = problem ?? ["Try any rule. Nothing here touches a save."];
  return <MenuPage title="The lab" about={about} items={items} onBack={leave} />;
}
