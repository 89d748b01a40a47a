import { autoChoice } from "../../../src/bot/bot.ts";
import { newGame } from "../../../src/dm/dm.ts";
import { Games } from "../../../src/play/games.ts";
import { NO_HINTS } from "../../../src/play/hints.ts";
import { inMemory, Session } from "../../../src/play/session.ts";
import { setupFrom } from "../../../src/play/setup.ts";
import { content } from "../built.ts";
import { SMALL } from "../size.ts";

/** A level is saved whole, so the two saves are compared on levels of a size. */
const AREAS = [12, 13, 14];
const STACKS = 20;
const STURDY = 999;
const LONGEST_DELVE = 5000;

/**
 * Plays one campaign and saves it at each of the given lengths, as soon after as it is exploring a level with a dozen
 * areas. No party lasts 50,000 steps, so this one has 999 hit points each, is healed between fights, and never retires.
 * The built-in player never sells spare magic, so in Haven a pack of over twenty stacks is thinned out.
 */
export function saveLongGame(folder, lengths) {
  const { state, events } = newGame(content, setupFrom(content, { seed: "bench" }));
  const [journal, told] = [[], {}];
  const session = new Session(content, "bench", state, told, inMemory(journal), NO_HINTS);
  session.record(null, events);
  const ready = ({ phase, groups }) =>
    phase === "explore" && groups.length === 1 && (SMALL || AREAS.includes(Object.keys(state.level.areas).length));
  let [delves, began] = [0, 0];
  for (const length of lengths) {
    while (session.step < length || !ready(session.view)) {
      // Healing in a fight would keep a hero who can neither win nor run in it for ever.
      const resting = session.view.phase === "fight" ? [] : Object.values(state.heroes);
      const failing = resting.filter(({ dead, hp }) => !dead && hp < STURDY / 2);
      for (const hero of failing) Object.assign(hero, { hp: STURDY, maxHp: STURDY });
      if (failing.length > 0) session.look();
      if (state.campaign.delves.length > delves) {
        [delves, began] = [state.campaign.delves.length, session.step];
        for (const hero of Object.values(state.heroes).filter(({ items }) => items.length > STACKS))
          hero.items = hero.items.filter(({ equipped }, place) => equipped || place < STACKS / 2);
        session.look();
      }
      if (session.step % 5000 === 0) console.error(`Playing: step ${session.step}, depth ${state.level.depth}`);
      if (session.step > began + LONGEST_DELVE)
        throw new Error(`It is stuck: ${journal.slice(-20).map(({ choice }) => choice)}`);
      const seen = session.view;
      const unfinished = { ...seen, campaign: { ...seen.campaign, finished: false, delves: [] } };
      session.choose(autoChoice(unfinished, session.choices).id);
    }
    const save = { state: structuredClone(state), told };
    new Games(content, `${folder}/${length}`).add("bench", { save, packs: [], journal });
    console.error(`Saved step ${session.step}: depth ${state.level.depth}, ${state.campaign.delves.length} delves`);
  }
}
