import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Takes a campaign to Haven by the shortest way. Even a lost party gets there, so no seed can miss it. */
export function goHome(session, take = (id) => session.choose(id)) {
  while (!session.view.inTown) take(session.choices.find(({ id }) => id === "leave")?.id ?? "auto");
}

/** Plays a few steps, goes to Haven, and sets out again. */
export function playTwoDelves(session) {
  goHome(session);
  while (session.view.inTown) session.choose("auto");
  for (let steps = 0; steps < 8 && !session.view.inTown; steps++) session.choose("auto");
  return session;
}

export function retire(session) {
  goHome(session);
  while (!session.view.outcome) session.choose("retire");
  return session;
}

/** Replaces text in every file of a folder, as an editor would. */
export function editAll(folder, from, to) {
  for (const path of readdirSync(folder).map((file) => join(folder, file)))
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(from, to));
}

/** A name as long in a file as the one that replaces it, so that the journal keeps its length. */
export const INNOCENT = "Innocentname";
export const ESCAPE_IN_JSON = "\\u001b[41mEv";

/** A save's text, changed so that it opens and is shown, and its next step meets an error. */
export function withHiddenFault(text) {
  const save = JSON.parse(text);
  save.state.groups[0].frames = [{ kind: "trap", index: 99 }, { kind: "pack" }];
  return JSON.stringify(save);
}
