import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Games } from "../../src/play/games.ts";
import { archiveText, parseArchive } from "../../src/store/archive.ts";
import { goHome } from "../support/campaigns.ts";
import { content } from "../support/content.ts";
import { savedDocument, scratchFolder } from "../support/folders.ts";

/** A save on its first delve, with forty more behind it. */
function veteran() {
  const folder = scratchFolder();
  const games = new Games(content, folder);
  games.start("young", { seed: "history" }).close();
  const archive = games.recording("young");
  const { quest, campaign } = archive.save.state;
  const delve = { quest: quest.id, depth: 1, result: "unfinished" };
  campaign.delves = Array.from({ length: 40 }, (_, endedAt) => ({ ...delve, endedAt }));
  games.add("old", archive);
  const histories = () => readdirSync(folder).filter((file) => /history.*json$/.test(file));
  return { folder, games, histories };
}

test("a long history is kept out of the document, and is written again only when it changes", () => {
  const { folder, games, histories } = veteran();
  const session = games.resume("old");
  session.choose("auto");
  expect([savedDocument(folder, "old").state.campaign.delves, histories()]).toEqual([[], ["old.history-0.json"]]);

  goHome(session);
  const homeOn = session.step;
  session.choose("graveyard");
  session.close();
  expect(histories()).toEqual([`old.history-${homeOn}.json`]);
  expect(games.resume("old").view.campaign.delves).toHaveLength(41);
});

test("the last good copy still has its history on the step that changes it", () => {
  const { folder, games } = veteran();
  const session = games.resume("old");
  goHome(session);
  session.close();
  writeFileSync(join(folder, "old.save.json"), "");
  expect(games.resume("old").view).toEqual(session.view);
});

test("a damaged history is recovered from its copy, and without one the save is refused", () => {
  const { folder, games } = veteran();
  const file = join(folder, "old.history-0.json");
  const whole = readFileSync(file, "utf8");
  writeFileSync(file, "null");
  const session = games.resume("old");
  session.close();
  expect([session.recovery, readFileSync(file, "utf8")]).toEqual([expect.stringContaining("history-0"), whole]);

  for (const path of [file, `${file}.bak`]) rmSync(path);
  expect(() => games.resume("old")).toThrow(/its history.*missing/);
});

test("an export holds the whole history, and deleting the save removes its file", () => {
  const { games, histories } = veteran();
  const archive = parseArchive(archiveText(games.recording("old")));
  games.delete("old");
  expect(histories()).toEqual([]);
  games.add("again", archive);
  expect(games.resume("again").view.campaign.delves).toHaveLength(40);
});

test("a history that names an unknown quest is recovered from its copy", () => {
  const { folder, games } = veteran();
  const file = join(folder, "old.history-0.json");
  writeFileSync(file, readFileSync(file, "utf8").replace('"quest":"', '"quest":"no-'));
  expect(games.resume("old").recovery).toMatch(/history-0.*names a quest/);
});
