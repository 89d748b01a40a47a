import { type ReactElement, useEffect, useState } from "react";
import { Lines, Pager, Poster, posterWidth, Rule } from "../kit/components.ts";
import { useDisplay, useKeys, useScreens } from "../kit/hooks.ts";

const SLICE_MS = 50;

/** It yields its count so far, and returns its report for a given width. */
export type Work = Generator<number, (width: number) => string[]>;

function Progress({ title, done, total }: { title: string; done: number; total: number }): ReactElement {
  const display = useDisplay();
  const { close } = useScreens();
  useKeys((key) => key === "esc" && close());
  const width = posterWidth(display);
  const bar = display.glyphs.full.repeat(Math.floor((width * done) / total)).padEnd(width, display.glyphs.empty);
  return (
    <Poster>
      <Rule title={title} remark="Esc: stop" />
      <Lines lines={[bar, `${done} of ${total}`]} />
    </Poster>
  );
}

/** Does long work a slice at a time, so that its progress shows and Esc can stop it. */
export function Job({ title, total, work }: { title: string; total: number; work: Work }): ReactElement {
  const { columns } = useDisplay();
  const [state, setState] = useState<ReturnType<Work["next"]>>({ value: 0 });
  useEffect(() => {
    if (state.done) return undefined;
    const slice = setImmediate(() => {
      const deadline = performance.now() + SLICE_MS;
      let next = work.next();
      while (!next.done && performance.now() < deadline) next = work.next();
      setState(next);
    });
    return () => clearImmediate(slice);
  }, [work, state]);
  if (state.done) return <Pager pages={[{ title, text: state.value(columns - 3) }]} />;
  return <Progress title={title} done={state.value} total={total} />;
}
