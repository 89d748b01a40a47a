import { openStream } from "../../dice/stream.ts";
import { Voice } from "../../dm/dm.ts";
import { themeOf, type World } from "../../rules/game.ts";

/** Whom the prose speaks of, since the GM has a party of their own. */
export const STAND_INS = { who: "the hero", leader: "the leader" };

/** What the whole key has said so far: the monsters and conditions to explain, and the prose and riddles used. */
export class Mentions {
  readonly monsters = new Set<string>();
  readonly conditions = new Set<string>();
  readonly voice: Voice;
  riddles: number;

  constructor(world: World) {
    const { content, state } = world;
    this.voice = new Voice(content, state.setup.seed, {}, themeOf(world));
    this.riddles = openStream(state.setup.seed, "riddles").pick(Object.keys(content.riddles).length);
  }

  /** A line of the DM's prose, with no hero named. A player's pack may have none under the key. */
  prose(key: string, slots: Record<string, number> = {}): string | undefined {
    return this.voice.has(key) ? this.voice.say(key, { ...STAND_INS, ...slots }) : undefined;
  }
}
