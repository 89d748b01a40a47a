import { type ReactElement, useState } from "react";
import { wrapAll } from "../text.ts";
import { trying } from "../trying.ts";
import { Field, Line, Lines, Page } from "./components.ts";
import { useDisplay, useField, useKeys, useScreens } from "./hooks.ts";

const LONGEST_LINE = 200;
const FRAME_ROWS = 4;

/** What a key does with the line. It returns what to show beneath, or nothing to leave that as it is. */
interface Use {
  label: string;
  run(text: string): string[] | undefined;
}

interface Props {
  title: string;
  /** Shown until there is a result. */
  advice: string[];
  enter: Use;
  tab?: Use;
  text?: string;
  /** A key to start with, as if it had been pressed. */
  first?: "enter" | "tab";
}

/** A line to type in, with whatever it last brought scrolling beneath. */
export function Prompt({ title, advice, enter, tab, text, first }: Props): ReactElement {
  const { columns, rows } = useDisplay();
  const { close } = useScreens();
  const field = useField(LONGEST_LINE, text, title);
  const resultOf = (key?: string) =>
    trying(() => (key === "enter" ? enter : key === "tab" ? tab : undefined)?.run(field.text));
  const [shown, setShown] = useState(() => resultOf(first) ?? advice);
  const [scrolled, scrollTo] = useState(0);
  const height = rows - FRAME_ROWS;
  const lines = wrapAll(shown, columns);
  const top = Math.max(0, Math.min(scrolled, lines.length - height));

  useKeys((key) => {
    if (field.press(key)) return;
    if (key === "esc") close();
    const result = resultOf(key);
    if (result) setShown(result);
    scrollTo(result ? 0 : top + ({ pageup: -height, pagedown: height }[key] ?? 0));
  }, true);

  const keys = `Enter: ${enter.label}  ${tab ? `Tab: ${tab.label}  ` : ""}Up: again  Esc: back`;
  return (
    <Page title={title} status={lines.length > height ? "PgUp/PgDn: more" : ""} keys={keys}>
      <Field field={field} prompt=">" />
      <Line />
      <Lines lines={lines.slice(top, top + height)} />
    </Page>
  );
}
