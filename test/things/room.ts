import { CurrentView } from "../../src/dm/dm.ts";
import { square } from "../../src/rules/geometry.ts";
import { addThing } from "../../src/rules/things/things.ts";
import { content, FOUR, scene } from "../support/scene.ts";

const SPOTS = [square(0, 0), square(1, 0), square(4, 4), square(4, 0), square(0, 4)];

/** The usual party in a bare hall with these kinds of thing. The first two stand side by side, and the rest apart. */
export function room(kinds = [], wishes = {}) {
  const s = scene({ party: FOUR, kit: true, ...wishes });
  const things = kinds.map((kind, index) => addThing(s.hall, kind, SPOTS[index % SPOTS.length]));
  const propose = (sentence, last) => new CurrentView({ content, state: s.state }).propose(sentence, last);
  function say(sentence, dice) {
    const { choice, text } = propose(sentence);
    if (!choice) throw new Error(`"${sentence}" was not allowed: ${text}`);
    return s.choose(choice, dice);
  }
  return Object.assign(s, { things, propose, say });
}
