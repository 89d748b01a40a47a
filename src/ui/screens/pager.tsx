import type { ReactElement } from "react";
import { Lines } from "../panes/lines.tsx";
import type { Screen, Size, Stage } from "../screen.ts";
import type { KeyName } from "../terminal/key-reader.ts";
import { wrap } from "../text.ts";

export interface Page {
  title: string;
  /** Paragraphs, to be wrapped to the screen. */
  text: string[];
  /** Its lines are unstyled and laid out already, as a map's are. Left and right slide across them. */
  laidOut?: boolean;
}

const SLIDE = 20;

/** A whole screen of text that scrolls. Left and right turn between pages, when there are several. */
export class Pager implements Screen {
  private offset: number;
  private visibleRows = 1;
  private slid = 0;
  private wrapped: { page: Page; width: number; lines: string[] } | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly pages: Page[],
    private readonly options: { page?: number; fromEnd?: boolean; turn?: string } = {},
  ) {
    this.offset = options.fromEnd ? Infinity : 0;
  }

  press(key: KeyName): void {
    const { options, pages, visibleRows } = this;
    const direction = this.stage.keys.directionOf(key);
    const scroll = {
      north: -1,
      south: 1,
      pageup: -visibleRows,
      pagedown: visibleRows,
      space: visibleRows,
      home: -1e9,
      end: 1e9,
    }[direction ?? key];
    if (scroll !== undefined) {
      this.offset += scroll;
    } else if (direction && pages[options.page ?? 0]?.laidOut) {
      this.slid = Math.max(0, this.slid + (direction === "east" ? SLIDE : -SLIDE));
    } else if (direction) {
      options.page = Math.min(pages.length - 1, Math.max(0, (options.page ?? 0) + (direction === "east" ? 1 : -1)));
      this.offset = 0;
    } else {
      this.stage.close();
    }
  }

  render({ columns, rows }: Size): ReactElement {
    const { theme } = this.stage;
    const page = this.pages[this.options.page ?? 0] ?? { title: "", text: [] };
    if (this.wrapped?.page !== page || this.wrapped.width !== columns) {
      this.wrapped = {
        page,
        width: columns,
        lines: page.laidOut ? page.text : page.text.flatMap((paragraph) => wrap(` ${paragraph}`, columns - 1)),
      };
    }
    const { lines } = this.wrapped;
    this.visibleRows = rows - 2;
    this.offset = Math.max(0, Math.min(this.offset, lines.length - this.visibleRows));
    const overhang = page.laidOut ? lines.reduce((most, line) => Math.max(most, line.length - columns), 0) : 0;
    this.slid = Math.min(this.slid, overhang);
    const body = Array.from({ length: this.visibleRows }, (_, row) => {
      const line = lines[this.offset + row] ?? "";
      return page.laidOut ? theme.clip(line.slice(this.slid), columns) : line;
    });
    const position =
      lines.length > this.visibleRows
        ? `Up/Down: lines ${this.offset + 1}-${this.offset + this.visibleRows} of ${lines.length}  `
        : "";
    const across = overhang > 0 ? "slide" : this.pages.length > 1 && (this.options.turn ?? "page");
    const turn = across ? `Left/Right: ${across}  ` : "";
    return (
      <Lines
        width={columns}
        lines={[
          theme.rule(columns, page.title),
          ...body,
          theme.rule(columns, "", `${position}${turn}Esc: back`.slice(-(columns - 8))),
        ]}
      />
    );
  }
}
