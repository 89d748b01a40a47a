import { type ReactElement, useState } from "react";
import { printable } from "../../base/printable.ts";
import { listed } from "../../base/words.ts";
import type { Content } from "../../content/content.ts";
import type { Games } from "../../play/games.ts";
import { hallLines, pastRuns } from "../../play/hall.ts";
import { rulesWished } from "../../play/house-rules.ts";
import { standingOf } from "../../play/save-summary.ts";
import type { Session } from "../../play/session.ts";
import { nameOfWish, starterParty, type Wishes } from "../../play/setup.ts";
import { Lines, Menu, Pager, Poster, posterWidth, Rule } from "../kit/components.ts";
import { goesBack, useDisplay, useKeys, useMenu, useScreens } from "../kit/hooks.ts";
import { wrap } from "../text.ts";
import { paint } from "../theme.ts";
import { Help } from "./help.tsx";
import { changesNote, HouseRules, type RulesProps } from "./house-rules.tsx";
import { PartyChoice } from "./party-choice.tsx";

const BANNER = [
  "# # ##  ##  ### ##  # #  #  # # ### ## ",
  "# # # # # # #   # # # # # # # # #   # #",
  "# # # # # # ##  ##  ### ### # # ##  # #",
  "# # # # # # #   # # # # # # # # #   # #",
  "### # # ##  ### # # # # # #  #  ### # #",
];
const TAGLINE = "A party, a quest, and a dungeon that is not there until you open the door.";

const GRADES: Record<string, { note: string; next: string }> = {
  gentle: { note: "fewer foes, steadier nerves and more time", next: "standard" },
  standard: { note: "good play wins about half the time", next: "grim" },
  grim: { note: "more foes, and Restad in a hurry", next: "gentle" },
};

function Banner(): ReactElement {
  const { columns, glyphs } = useDisplay();
  const cellOf = (cell: string): string => (cell === "#" ? glyphs.wall : "  ").slice(0, columns >= 78 ? 2 : 1);
  const letters = BANNER.map((row) => paint("notice", row.replace(/./g, cellOf)));
  return <Lines lines={[...letters, "", ...wrap(`  ${TAGLINE}`, columns), ""]} />;
}

interface Props extends RulesProps {
  games: Games;
  goTo(place: { session?: Session; lab?: Content }): void;
}

export function Title({ games, content, wishes, setRules, goTo }: Props): ReactElement {
  const display = useDisplay();
  const { open, closeAll, exit } = useScreens();
  const [saves] = useState(() => games.list());
  const [listing, setListing] = useState(false);
  const [problem, setProblem] = useState("");
  const [difficulty, setDifficulty] = useState(wishes.difficulty ?? "standard");
  const party = wishes.party ?? starterParty(content);

  function play(opening: () => Session): void {
    try {
      goTo({ session: opening() });
    } catch (error) {
      setProblem(printable((error as Error).message));
      closeAll();
    }
  }
  const start = (chosen: Wishes): void => play(() => games.start(undefined, chosen));
  const startWith = (chosen: string[]): void => start({ ...wishes, difficulty, party: chosen });

  const saved = useMenu(
    saves.map((save) => ({
      label: printable(save.name),
      note: printable(standingOf(save)),
      pick: () => play(() => games.resume(save.name)),
    })),
  );
  const latest = saved.items[saves.findIndex(({ opens, outcome }) => opens && !outcome)];
  const partyChoice = <PartyChoice content={content} party={party} onDone={startWith} />;
  const houseRules = <HouseRules content={content} wishes={wishes} setRules={setRules} />;
  const hall = () => (
    <Pager pages={[{ title: "Hall of past runs", text: hallLines(pastRuns(games)).map(printable) }]} />
  );
  const main = useMenu([
    latest && { ...latest, key: "c", label: "Continue" },
    {
      key: "n",
      label: wishes.oneShot ? "New delve" : "New campaign",
      note: `with ${listed(party.map((wish) => nameOfWish(content, wish)))}`,
      pick: () => startWith(party),
    },
    { key: "p", label: "Choose a party", pick: () => open(partyChoice) },
    {
      key: "g",
      label: `Difficulty: ${difficulty}`,
      note: GRADES[difficulty]?.note,
      pick: () => setDifficulty(GRADES[difficulty]?.next ?? "standard"),
    },
    { key: "r", label: "House rules", note: changesNote(content, wishes), pick: () => open(houseRules) },
    {
      key: "d",
      label: "Today's dungeon",
      note: "one delve, the same for everyone",
      pick: () => start({ seed: "daily", oneShot: true }),
    },
    saves.some(({ outcome }) => outcome) && { key: "h", label: "Hall of past runs", pick: () => open(hall()) },
    saves.length > 0 && { key: "s", label: "Saved games", pick: () => setListing(true) },
    { key: "l", label: "The lab", note: "try any rule, with no game", pick: () => goTo({ lab: content }) },
    { key: "?", label: "How to play", pick: () => open(<Help rules={rulesWished(content, wishes)} />) },
    { key: "q", label: "Quit", pick: exit },
  ]);
  const menu = listing ? saved : main;
  useKeys((key) => {
    setProblem("");
    if (menu.press(key) || !goesBack(key)) return;
    setListing(false);
    saved.moveTo(0);
  });

  return (
    <Poster>
      <Banner />
      {listing && <Rule title="Saved games" remark="Esc: back" />}
      <Menu menu={menu} rows={Math.max(4, display.rows - 12)} />
      <Lines lines={["", ...wrap(paint("bad", problem), posterWidth(display))]} />
    </Poster>
  );
}
