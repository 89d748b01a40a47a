import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CurrentView } from "../../src/dm/dm.ts";
import { Games } from "../../src/play/games.ts";
import { underhaven } from "../support/command.ts";
import { content } from "../support/content.ts";
import { scratchFolder } from "../support/folders.ts";
import { checked } from "../support/packs.ts";
import { mount } from "../support/screen.tsx";
import { room } from "./room.ts";

const NEW = ["new", "tried", "--seed", "things", "--one-shot"];
const WORDS = "whistle a <b>jolly</b> tune for the story";

async function onScreen() {
  const games = new Games(content, scratchFolder());
  const session = games.start(undefined, { seed: "things", oneShot: true });
  const shown = mount({ games, session }, { columns: 80 });
  await shown.readOn();
  return { ...shown, session };
}

test("a sentence is completed, ruled on before anything is spent, and recalled", async () => {
  const { press, session } = await onScreen();
  expect(await press("'", ..."sear", "\t")).toContain("> search");
  expect(await press(..." the room", "\r")).toMatch(/The DM rules.*Enter: do it.*\n Search/);
  expect(session.step).toBe(0);
  await press("\r");
  expect(session.journal().at(-1).choice).toBe("search");
  await press(" ", " ");
  expect(await press("'", "\x1b[A")).toContain("> search the room");
});

test("the arrows and a sentence come to the same choice", async () => {
  const { press, session } = await onScreen();
  const { choice } = session.propose(`examine the ${session.view.things[0].name}`);
  await press("a", "\r", "\r");
  expect(session.journal().at(-1).choice).toBe(choice);
});

test("over JSON, `try` takes no step, its choice does, and the game replays", () => {
  const saves = scratchFolder();
  const [start, asked, long] = underhaven([...NEW, "--json"], {
    input: `try ${WORDS}\ntry ${"a".repeat(501)}\n`,
    saves,
  }).objects();
  expect(asked).toMatchObject({ step: 0, view: start.view, proposal: { understood: true, verb: "story" } });
  expect(long.error).toBe("Say it in 500 characters or fewer.");
  const done = underhaven(["resume", "tried", "--json"], { input: `${asked.proposal.choice}\n`, saves }).objects();
  expect(done.at(-1).step).toBe(1);
  expect(underhaven(["replay", "tried", "--verify"], { saves }).status).toBe(0);
  expect(underhaven(["journal", "tried", "--format", "html"], { saves }).stdout).toContain("&#60;b&#62;jolly");
});

test("in plain text, a number confirms what was understood", () => {
  const { stdout } = underhaven([...NEW, "--plain"], { input: `try ${WORDS}\n1\n`, saves: scratchFolder() });
  expect(stdout.split("\n1. ").at(-2)).toContain("jolly");
});

test("the manual's pack adds a thing and a word", () => {
  const manual = readFileSync(new URL("../../docs/homebrew.md", import.meta.url), "utf8");
  const pack = /```yaml\n(# buttery.*?)```/s.exec(manual)[1];
  const path = join(scratchFolder(), "buttery.yaml");
  writeFileSync(path, pack);
  expect(underhaven([...NEW, "--json", "--pack", path], { saves: scratchFolder() }).status).toBe(0);
  const current = new CurrentView({ content: checked(pack).content, state: room(["mine/churn"]).state });
  expect(current.propose("yeet the butter")).toMatchObject({
    verb: "topple",
    target: "t1",
    choice: "do:topple:t1:-:-",
  });
});
