import type { ReactElement } from "react";
import { endingLines, progressLine, verdict } from "../../play/sheets.ts";
import { Lines, Menu, Pager, Poster, posterWidth } from "../kit/components.ts";
import { useDisplay, useKeys, useMenu, useScreens } from "../kit/hooks.ts";
import { wrap } from "../text.ts";
import { paint } from "../theme.ts";
import { journalPages, secretsPages } from "./pages.tsx";
import { useGame } from "./use-game.tsx";

const TONES = { won: "title", retired: "strong", lost: "foe" } as const;

const HEADINGS: Record<string, string> = { bargain: "On his terms", fallen: "Haven has fallen" };

export function Ending(): ReactElement {
  const display = useDisplay();
  const { open, close, exit } = useScreens();
  const { session, leave } = useGame();
  const { view, recent } = session;
  const summary = endingLines(view);
  const menu = useMenu([
    { key: "n", label: session.isTrial ? "Leave the trial" : "Back to the title", pick: leave },
    {
      key: "s",
      label: "The whole summary",
      pick: () => open(<Pager pages={[{ title: "How it ended", text: summary }]} />),
    },
    { key: "m", label: "Read the journal", pick: () => open(journalPages(session)) },
    { key: "w", label: "See the secret rolls", pick: () => open(secretsPages(session)) },
    { key: "q", label: "Quit", pick: exit },
  ]);
  useKeys((key) => menu.press(key) || (key === "esc" && close()));

  const outcome = view.outcome ?? "retired";
  const heading = `${paint(TONES[outcome], (HEADINGS[view.campaign?.ending ?? ""] ?? verdict(outcome)).toUpperCase())}  ${view.campaign ? progressLine(view) : view.quest.title}`;
  const farewell = recent.flatMap(({ lines }) => lines).findLast(({ type }) => type === "end")?.text ?? "";
  const lines = [heading, "", farewell, "", ...summary, ""].flatMap((line) => wrap(line, posterWidth(display)));
  // A long campaign's summary is cut to fit, and is whole on a page of its own.
  return (
    <Poster>
      <Lines lines={lines.slice(0, display.rows - menu.items.length - 1)} />
      <Menu menu={menu} rows={menu.items.length} />
    </Poster>
  );
}
