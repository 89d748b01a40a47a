import { InputError } from "../../../base/input-error.ts";
import type { Content } from "../../../content/content.ts";
import { NotationError } from "../../../dice/notation.ts";
import { seedFrom } from "../../../dice/seed.ts";
import { type Dice, openStream } from "../../../dice/stream.ts";
import type { Staged } from "../../../dm/dm.ts";
import type { Session } from "../../../play/session.ts";
import { nameOfWish, setupFrom, starterParty, type Wishes } from "../../../play/setup.ts";
import { trialSession } from "../../../play/trial-session.ts";
import { printable } from "../../../store/printable.ts";
import type { Stage } from "../../screen.ts";

/** What the lab's screens share: the content, the trial party and dungeon, and one stream of dice. */
export class Bench {
  readonly dice: Dice;
  private readonly seed: string;
  private trials = 0;

  constructor(
    readonly stage: Stage,
    readonly content: Content,
    public wishes: Wishes,
    private readonly playSession: (session: Session) => void,
  ) {
    this.seed = seedFrom(wishes.seed);
    this.dice = openStream(this.seed, "roller");
  }

  get party(): string[] {
    return this.wishes.party ?? starterParty(this.content);
  }

  get partyNames(): string[] {
    return this.party.map((wish) => nameOfWish(this.content, wish));
  }

  /** Each trial gets a seed of its own, so that trying again goes differently. */
  nextSetup(): ReturnType<typeof setupFrom> {
    this.trials += 1;
    return setupFrom(this.content, { ...this.wishes, seed: `${this.seed}-${this.trials}`, oneShot: true });
  }

  play(title: string, staged: Staged): void {
    this.playSession(trialSession(printable(title), staged));
  }

  /** What something has to show, or else why what was typed cannot be used. */
  trying(act: () => string[] | undefined): string[] | undefined {
    try {
      return act();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const pointer = error instanceof NotationError ? error.pointer : [];
      return [this.stage.theme.paint("bad", printable(error.message)), ...pointer];
    }
  }
}
