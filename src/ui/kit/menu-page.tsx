import type { ReactElement } from "react";
import { wrapAll } from "../text.ts";
import { Lines } from "./lines.tsx";
import { Menu } from "./menu.tsx";
import { Page } from "./page.tsx";
import { useScreens } from "./screens.tsx";
import { useDisplay } from "./use-display.ts";
import { useKeys } from "./use-keys.ts";
import { goesBack, type MenuItem, useMenu } from "./use-menu.ts";

interface Props {
  title: string;
  about: readonly string[];
  items: MenuItem[];
  onBack?(): void;
}

/** A menu that fills the screen, under a few lines about it. */
export function MenuPage({ title, about, items, onBack }: Props): ReactElement {
  const { columns, rows } = useDisplay();
  const { close } = useScreens();
  const menu = useMenu(items);
  useKeys((key) => menu.press(key) || (goesBack(key) && (onBack ?? close)()));
  const above = [...wrapAll(about, columns).slice(0, Math.max(2, rows - 4 - items.length)), ""];
  return (
    <Page title={title} keys="Enter: choose  Esc: back">
      <Lines lines={above} />
      <Menu menu={menu} rows={rows - 2 - above.length} />
    </Page>
  );
}
