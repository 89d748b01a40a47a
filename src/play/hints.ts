import type { Narrated } from "../dm/narration/narrate.ts";
import type { SettingsFile } from "../store/settings.ts";

/** Sees that each hint is shown to a player once, over all their games, and not at all if they have had enough. */
export class Hints {
  constructor(private readonly file: SettingsFile) {}

  get on(): boolean {
    return this.file.current.hints;
  }

  set on(hints: boolean) {
    this.file.change({ hints });
  }

  /** Takes out of a step's narration any hint that should not be shown. */
  sift(narrated: readonly Narrated[]): void {
    for (const event of narrated.filter(({ hint }) => hint)) {
      const { hintsSeen } = this.file.current;
      const topic = hintTopic(event);
      if (!this.on || hintsSeen.includes(topic)) delete event.hint;
      else this.file.change({ hintsSeen: [...hintsSeen, topic] });
    }
  }
}

/** Its first few words tell one hint from another. */
const hintTopic = ({ hint = "" }: Narrated): string => hint.split(" ").slice(0, 5).join(" ");
