import type { Staged } from "../dm/dm.ts";
import { NO_HINTS } from "./hints.ts";
import type { JournalStep } from "./journal-lines.ts";
import { inMemory, Session } from "./session.ts";

/** A staged game to play by hand. It is kept in memory, and touches no save. */
export function trialSession(title: string, { content, state, events }: Staged): Session {
  const journal: JournalStep[] = [];
  const session = new Session(content, title, state, {}, inMemory(journal), NO_HINTS);
  session.isTrial = true;
  session.record(null, events);
  return session;
}
