import { useRef, useState } from "react";
import { printable } from "../../base/printable.ts";
import type { Content } from "../../content/content.ts";
import { seedFrom } from "../../dice/seed.ts";
import { openStream } from "../../dice/stream.ts";
import type { Staged } from "../../dm/dm.ts";
import { rulesWished } from "../../play/house-rules.ts";
import { nameOfWish, setupFrom, starterParty, type Wishes } from "../../play/setup.ts";
import { trialSession } from "../../play/trial-session.ts";
import { Game } from "../game/game.tsx";
import { useScreens } from "../kit/hooks.ts";

/** What the lab's tools share: the content, the trial party and dungeon, and one stream of dice. */
export function useBench(content: Content, wishes: Wishes) {
  const { open, close } = useScreens();
  const [seed] = useState(() => seedFrom(wishes.seed));
  const [dice] = useState(() => openStream(seed, "roller"));
  const trials = useRef(0);
  const party = wishes.party ?? starterParty(content);
  return {
    content,
    /** For the rulings to quote. */
    rules: rulesWished(content, wishes),
    dice,
    party,
    partyNames: party.map((wish) => nameOfWish(content, wish)),
    level: wishes.level ?? 1,
    /** Each trial gets a seed of its own, so that trying again goes differently. */
    nextSetup: () => setupFrom(content, { ...wishes, seed: `${seed}-${++trials.current}`, oneShot: true }),
    play: (title: string, staged: Staged) =>
      open(<Game session={trialSession(printable(title), staged)} leave={close} />),
  };
}
export type Bench = ReturnType<typeof useBench>;
