import { type ReactElement, useMemo, useState } from "react";
import { clip, wrapAll } from "../text.ts";
import { Lines } from "./lines.tsx";
import { Page } from "./page.tsx";
import { useScreens } from "./screens.tsx";
import { useDisplay } from "./use-display.ts";
import { useKeys } from "./use-keys.ts";

const SLIDE = 20;

interface Props {
  /** Each has paragraphs, to be wrapped to the screen. */
  pages: { title: string; text: string[] }[];
  /** Their lines are unstyled and laid out already, as a map's are. Left and right slide across them. */
  laidOut?: boolean;
  first?: number;
  fromEnd?: boolean;
  /** What to call a page. */
  turn?: string;
  /** Given when the pages are all there is. Space and Enter then read on through them, and only Esc or q leaves. */
  quit?(): void;
  /** More keys, each with its name on the bottom line. */
  extras?: Record<string, { label: string; act(): void }>;
}

const within = (value: number, most: number): number => Math.max(0, Math.min(value, most));

/** A whole screen of text that scrolls. Left and right turn between pages, when there are several. */
export function Pager({ pages, laidOut, first = 0, fromEnd, turn = "page", quit, extras = {} }: Props): ReactElement {
  const { columns, rows, keys } = useDisplay();
  const { close } = useScreens();
  const [place, setPlace] = useState({ page: first, top: fromEnd ? Infinity : 0, left: 0 });
  const { title = "", text } = pages[place.page] ?? {};
  const lines = useMemo(() => (laidOut ? (text ?? []) : wrapAll(text ?? [], columns)), [text, laidOut, columns]);
  const height = rows - 2;
  const overhang = laidOut ? lines.reduce((most, line) => Math.max(most, line.length - columns), 0) : 0;
  const [top, left] = [within(place.top, lines.length - height), within(place.left, overhang)];

  useKeys((key) => {
    const readsOn = quit && (key === "space" || key === "enter");
    const move = readsOn ? (top + height < lines.length ? "space" : "east") : (keys.directionOf(key) ?? key);
    const down = { north: -1, south: 1, pageup: -height, pagedown: height, space: height, home: -1e9, end: 1e9 }[move];
    const across = { east: 1, west: -1 }[move];
    if (Object.hasOwn(extras, key)) extras[key]?.act();
    else if (down) setPlace({ ...place, top: top + down });
    else if (across && laidOut) setPlace({ ...place, left: left + across * SLIDE });
    else if (across) setPlace({ page: within(place.page + across, pages.length - 1), top: 0, left });
    else if (!quit) close();
    else if (key === "esc" || key === "q") quit();
  });

  const hints = [
    lines.length > height && `Up/Down: lines ${top + 1}-${top + height} of ${lines.length}`,
    (overhang > 0 || pages.length > 1) && `Left/Right: ${overhang > 0 ? "slide" : turn}`,
    ...Object.entries(extras).map(([key, { label }]) => `${key}: ${label}`),
    quit ? "Space: on  q: quit" : "Esc: back",
  ];
  const shown = lines.slice(top, top + height);
  return (
    <Page
      title={title}
      keys={hints
        .filter(Boolean)
        .join("  ")
        .slice(8 - columns)}
    >
      <Lines lines={laidOut ? shown.map((line) => clip(line.slice(left), columns)) : shown} />
    </Page>
  );
}
