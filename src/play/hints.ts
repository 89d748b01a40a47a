import type { Content } from "../content/content.ts";
import { quoteRules } from "../content/rule-values.ts";
import type { Rules } from "../content/ruleset.ts";
import type { Narrated } from "../dm/dm.ts";
import type { Settings, SettingsFile } from "../store/settings.ts";

/** Where a person is playing. */
export type FrontEnd = "screen" | "plain";

/** Sees that each hint is shown to a player once, over all their games, and not at all if they have had enough. */
export class Hints {
  constructor(
    private readonly file: { current: Pick<Settings, "hints" | "hintsSeen"> } & Pick<SettingsFile, "change">,
    /** It may have a front end's own words for a hint, under `screen.hint.` or `plain.hint.`. */
    private readonly prose: Content["prose"] = {},
    private readonly frontEnd: FrontEnd = "plain",
  ) {}

  get on(): boolean {
    return this.file.current.hints;
  }

  set on(hints: boolean) {
    this.file.change({ hints });
  }

  private reworded(event: Narrated): string | undefined {
    const key = `${this.frontEnd}.hint.${event.type}`;
    return (("variant" in event && this.prose[`${key}.${event.variant}`]) || this.prose[key])?.[0];
  }

  /** Takes out of a step's narration any hint that should not be shown. */
  sift(narrated: readonly Narrated[], rules: Rules): void {
    for (const event of narrated.filter(({ hint }) => hint)) {
      event.hint = quoteRules(this.reworded(event) ?? event.hint ?? "", rules);
      const { hints, hintsSeen } = this.file.current;
      const topic = hintTopic(event);
      if (!hints || hintsSeen.includes(topic)) delete event.hint;
      else this.file.change({ hintsSeen: [...hintsSeen, topic] });
    }
  }
}

/** For a game that is only watched, where a hint would name keys that do nothing. */
export const NO_HINTS = new Hints({ current: { hints: false, hintsSeen: [] }, change: () => {} });

/** Its first few words tell one hint from another. */
const hintTopic = ({ hint = "" }: Narrated): string => hint.split(" ").slice(0, 5).join(" ");
