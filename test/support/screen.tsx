import { setImmediate, setTimeout } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { render } from "ink-testing-library";
import { useLayoutEffect } from "react";
import { expect, onTestFinished } from "vitest";
import { App } from "../../src/ui/app.tsx";
import { KeyMap } from "../../src/ui/key-map.ts";
import { Places } from "../../src/ui/places.tsx";

/**
 * Shows the game for the length of one test. `press` returns the screen that its keys lead to, and `played` holds the
 * open session and whether the game has quit. Every frame that is looked at must fit the window.
 */
export function mount(opening, { wishes = {}, columns = 100, ascii = true } = {}) {
  const played = { session: opening.session, quit: false };
  function Watched() {
    useLayoutEffect(() => () => Object.assign(played, { quit: true }), []);
    return <Places opening={opening} wishes={wishes} onPlay={(session) => Object.assign(played, { session })} />;
  }
  const app = render(null);
  onTestFinished(app.unmount);
  Object.defineProperty(app.stdout, "columns", { value: columns });
  app.rerender(
    <App ascii={ascii} keys={new KeyMap()}>
      <Watched />
    </App>,
  );
  const screen = () => {
    const lines = stripVTControlCharacters(app.lastFrame()).split("\n");
    expect(lines.length).toBeLessThanOrEqual(24);
    expect(lines.filter((line) => line.length > columns)).toEqual([]);
    return lines.join("\n");
  };
  const press = async (...keys) => {
    for (const key of keys) {
      app.stdin.write(key);
      // A lone Esc is known for one only when nothing follows it.
      if (key === "\x1b") await setTimeout(60);
      // Each key is drawn in a turn of the event loop, or in two if React has run out of time.
      for (let turn = 0; turn < 3 * key.length + 3; turn++) await setImmediate();
    }
    return screen();
  };
  const readOn = async () => {
    while (screen().includes("Space: more")) await press(" ");
  };
  return { played, screen, press, readOn, raw: app.lastFrame };
}
