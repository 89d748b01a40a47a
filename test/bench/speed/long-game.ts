import { autoChoice } from "../../../src/bot/bot.ts";
import { newGame } from "../../../src/dm/dm.ts";
import { Games } from "../../../src/play/games.ts";
import { NO_HINTS } from "../../../src/play/hints.ts";
import { inMemory, Session } from "../../../src/play/session.ts";
import { setupFrom } from "../../../src/play/setup.ts";
import { content } from "../built.ts";

const ROOMS = 8;
const STACKS = 20;
const STURDY = 999;

/**
 * Plays one campaign and saves it at each of the given lengths, as soon after as it is exploring its eighth room of a
 * level. No party lasts 50,000 steps, so this one has 999 hit points each, is kept healed, and never retires.
 * The built-in player never sells spare magic, so in Haven a pack of over twenty stacks is thinned out.
 */
export function saveLongGame(folder, lengths) {
  const { state, events } = newGame(content, setupFrom(content, { seed: "bench" }));
  const [journal, told] = [[], {}];
  const session = new Session(content, "bench", state, told, inMemory(journal), NO_HINTS);
  session.record(null, events);
  const ready = ({ phase, roomsHere, groups }) => phase === "explore" && roomsHere === ROOMS && groups.length === 1;
  for (const length of lengths) {
    while (session.step < length || !ready(session.view)) {
      const failing = Object.values(state.heroes).filter(({ dead, hp }) => !dead && hp < STURDY / 2);
      for (const hero of failing) Object.assign(hero, { hp: STURDY, maxHp: STURDY });
      const hoarders = Object.values(state.heroes).filter(({ items }) => session.view.inTown && items.length > STACKS);
      for (const hero of hoarders)
        hero.items = hero.items.filter(({ equipped }, place) => equipped || place < STACKS / 2);
      if (failing.length + hoarders.length > 0) session.look();
      if (session.step % 5000 === 0) console.error(`Playing: step ${session.step}, depth ${state.level.depth}`);
      const seen = session.view;
      const unfinished = { ...seen, campaign: { ...seen.campaign, finished: false, delves: [] } };
      session.choose(autoChoice(unfinished, session.choices).id);
    }
    const save = { state: structuredClone(state), told };
    new Games(content, `${folder}/${length}`).add("bench", { save, packs: [], journal });
    console.error(`Saved step ${session.step}: depth ${state.level.depth}, ${state.campaign.delves.length} delves`);
  }
}
