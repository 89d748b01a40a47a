import { autoChoice } from "../../../src/bot/bot.ts";
import { newGame } from "../../../src/dm/dm.ts";
import { Games } from "../../../src/play/games.ts";
import { NO_HINTS } from "../../../src/play/hints.ts";
import { inMemory, Session } from "../../../src/play/session.ts";
import { setupFrom } from "../../../src/play/setup.ts";
import { content } from "../built.ts";

const ROOMS = 8;

/**
 * Plays one campaign and saves it at each of the given lengths, as soon after as it is exploring its eighth room of a
 * level. No party lasts 50,000 steps, so this one is healed after each, and never retires.
 */
export function saveLongGame(folder, lengths) {
  const { state, events } = newGame(content, setupFrom(content, { seed: "bench" }));
  const [journal, told] = [[], {}];
  const session = new Session(content, "bench", state, told, inMemory(journal), NO_HINTS);
  session.record(null, events);
  const ready = ({ phase, roomsHere, groups }) => phase === "explore" && roomsHere === ROOMS && groups.length === 1;
  for (const length of lengths) {
    while (session.step < length || !ready(session.view)) {
      for (const hero of Object.values(state.heroes))
        if (!hero.dead)
          Object.assign(hero, { hp: 999, maxHp: 999, level: Math.max(hero.level, Math.min(12, state.level.depth)) });
      const { view, choices } = session;
      const open = choices.filter(({ id }) => id !== "retire");
      const unfinished = { ...view, campaign: { ...view.campaign, finished: false, delves: [] } };
      session.choose(autoChoice(unfinished, open).id);
    }
    const save = { state: structuredClone(state), told };
    new Games(content, `${folder}/${length}`).add("bench", { save, packs: [], journal });
    console.error(`Saved step ${session.step}: depth ${state.level.depth}, ${state.campaign.delves.length} delves`);
  }
}
