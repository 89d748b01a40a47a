import { setImmediate } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { render } from "ink-testing-library";
import { onTestFinished } from "vitest";
import { App } from "../../src/ui/app.tsx";

/** Draws a stage for the length of one test. `press` returns the screen that its keys lead to. */
export function mount(stage) {
  const app = render(<App stage={stage} />);
  onTestFinished(app.unmount);
  const screen = () => stripVTControlCharacters(app.lastFrame());
  const press = async (...keys) => {
    await setImmediate();
    for (const key of keys) app.stdin.write(key);
    await setImmediate();
    // Drawn now, since a busy machine may be slow to get round to it.
    app.rerender(<App stage={stage} />);
    return screen();
  };
  return { screen, press };
}
