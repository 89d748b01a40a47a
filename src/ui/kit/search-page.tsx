import { Box } from "ink";
import type { ReactElement, ReactNode } from "react";
import { Line, Paragraphs, Rule } from "./lines.tsx";
import { Menu } from "./menu.tsx";
import { Page } from "./page.tsx";
import { useDisplay } from "./use-display.ts";
import type { MenuState } from "./use-menu.ts";

interface Props {
  title: string;
  remark?: string;
  keys: string;
  /** The line that is being typed. */
  children: ReactNode;
  menu: MenuState;
  /** About the current item. */
  preview: readonly string[];
}

/** A list that narrows as words are typed, over a preview. */
export function SearchPage({ title, remark = "Type to search", keys, children, menu, preview }: Props): ReactElement {
  const { rows } = useDisplay();
  const previewRows = Math.floor(rows * 0.35);
  const listRows = rows - previewRows - 4;
  return (
    <Page title={title} remark={remark} keys={keys}>
      {children}
      <Box height={listRows} flexDirection="column">
        {menu.current ? <Menu menu={menu} rows={listRows} /> : <Line> Nothing mentions that.</Line>}
      </Box>
      <Rule />
      <Paragraphs text={preview.slice(0, previewRows)} rows={previewRows} />
    </Page>
  );
}
