import { expect, test } from "vitest";
import { narrate } from "../../src/dm/narration/narrate.ts";
import { Voice, voiceOf } from "../../src/dm/narration/voice.ts";
import { all, content, scene } from "../support/scene.ts";

const saidBy = (voice, key) => content.prose[key].map(() => voice.say(key, { leader: "Pip", width: 20, length: 20 }));

test("a line about company is kept from a lone hero, and its mark is never spoken", () => {
  const [alone, together] = [scene({ party: ["thief"] }), scene()].map((s) => saidBy(voiceOf(s, {}), "room.small"));
  expect(together).toContain("Your packs bump as you all get in.");
  expect(alone.filter((line) => /you all|company/.test(line))).toEqual([]);
});

test("no key has only lines about company", () => {
  const keys = Object.entries(content.prose).filter(([, lines]) => lines.every((line) => line.startsWith("[company]")));
  expect(keys).toEqual([]);
});

test("a lone hero's experience is not shared out", () => {
  const s = scene({ party: ["thief"] });
  const voice = voiceOf(s, {});
  for (let award = 0; award < 12; award++)
    expect(narrate(voice, s.run([{ do: "xp", amount: 15 }]))[0].text).not.toMatch(/each|apiece|a head|everyone/i);
});

test("a room that does not fill its box is not given the box's measurements", () => {
  const s = scene();
  const [room] = all(s.choose(`exit:${s.door({ beyond: [{ do: "shape", form: "cave", size: [4, 4] }] }).id}`), "room");
  const told = {};
  narrate(new Voice(content, "cave", told), [room]);
  expect([room.feet, room.squares, told["room.uneven"]]).toEqual([[40, 40], 14, 1]);
});
