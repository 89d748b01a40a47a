import { describe, expect, test } from "vitest";
import { underhaven } from "../support/command.ts";
import { savedDocument, scratchFolder, snapshotOf } from "../support/folders.ts";

describe("over JSON lines", () => {
  test("a whole game keeps to the documented shape and ends with an outcome", () => {
    const run = underhaven(["new", "whole", "--json", "--seed", "json", "--one-shot"], {
      input: "auto\n".repeat(3000),
      saves: scratchFolder(),
    });
    const objects = run.objects();
    const last = objects.pop();

    expect(run.status).toBe(0);
    expect(last).toMatchObject({ phase: "over", outcome: expect.stringMatching(/^(won|lost|retired)$/), choices: [] });
    expect(objects[0].view).toMatchObject({
      depth: 1,
      rooms: 0,
      rations: 12,
      groups: [["brann", "ysolde", "pip", "oda"]],
    });
    expect(objects[0].view.heroes[0]).toMatchObject({
      id: "brann",
      name: "Brann",
      class: "fighter",
      level: 1,
      hp: 12,
      maxHp: 12,
      conditions: [],
    });
    objects.forEach(({ step, phase, choices, events, view }, index) => {
      expect(step).toBe(index);
      expect(phase).toMatch(/^(explore|encounter|fight|decision)$/);
      expect(choices[0]).toMatchObject({ id: expect.any(String), label: expect.any(String) });
      expect(view.map.join("")).toContain("@");
      for (const { type, text, rolls } of events) {
        expect([typeof type, typeof text]).toEqual(["string", "string"]);
        expect(rolls.filter(({ secret, table }) => secret || table === "classic/f")).toEqual([]);
      }
    });
    const attack = objects.flatMap(({ events }) => events).find(({ type }) => type === "attack");
    expect(Object.keys(attack)).toEqual(expect.arrayContaining(["natural", "modifier", "thac0", "ac", "hit"]));
  });

  test("a wrong line gets an error and changes nothing", () => {
    const play = (input) =>
      underhaven(["new", "--json", "--seed", "wrong"], { input, saves: scratchFolder() }).objects();
    const [, error, blank, next] = play("fly\n\nauto\n");
    expect(error).toEqual({ error: expect.stringContaining('"fly"') });
    expect(Object.keys(blank)).toEqual(["error"]);
    expect(next).toEqual(play("auto\n")[1]);
  });

  test("resume goes back into the latest game, with a recap", () => {
    const saves = scratchFolder();
    underhaven(["new", "older", "--json"], { saves });
    const left = underhaven(["new", "newer", "--json", "--seed", "r"], { input: "auto\nauto\n", saves })
      .objects()
      .at(-1);
    expect(underhaven(["resume", "--json"], { saves }).json()).toEqual({
      ...left,
      events: [{ type: "recap", text: expect.any(String), rolls: [] }],
    });
    expect(underhaven(["saves", "list", "--json"], { saves }).json()).toMatchObject([
      { name: "newer", step: 2, damaged: false },
      { name: "older", step: 0, damaged: false },
    ]);
  });
});

describe("in plain prose", () => {
  test("it is the default in a pipe, and plays the same game as JSON", () => {
    const saves = scratchFolder();
    const plain = underhaven(["new", "plain", "--seed", "same"], { input: `1\n${"auto\n".repeat(15)}`, saves });
    const [opening] = underhaven(["new", "json", "--json", "--seed", "same"], {
      input: `explore\n${"auto\n".repeat(15)}`,
      saves,
    }).objects();

    expect(plain.stdout).toContain(opening.events[0].text);
    expect(plain.stdout).toContain("1. Explore onward");
    expect(plain.stdout).not.toContain("\x1b");
    expect(savedDocument(saves, "plain").state).toEqual(savedDocument(saves, "json").state);
  });

  test("reports and wrong answers take no step", () => {
    const saves = scratchFolder();
    const run = underhaven(["new", "game", "--seed", "reports"], {
      input: "party\nmap\nwhy\nlook\n999\nxyzzy\nquit\nauto\n",
      saves,
    });
    expect(run.stdout).toMatch(/THAC0 19[\s\S]*@Y[\s\S]*\[classic\/a\][\s\S]*Your quest/);
    expect(run.stderr).toMatch(/"999" is not a choice[\s\S]*"xyzzy" is not a choice/);
    expect(savedDocument(saves, "game").state.step).toBe(0);
  });

  test.each([
    ["New campaign", []],
    ["New delve", ["--one-shot"]],
  ])("the title offers %s", (label, flags) => {
    const saves = scratchFolder();
    expect(underhaven(["--seed", "title", ...flags], { input: "1\nauto\n", saves }).stdout).toContain(`1. ${label}`);
    expect(savedDocument(saves, "delve-1").state.step).toBe(1);
  });
});

test.each([
  [["nwe"], /no command "nwe"/],
  [["new", "--sed", "1"], /--sed.*\n.*--seed/],
  [["new", "taken"], /already a save/],
  [["new", "--party", "brann,bob"], /no hero called "bob".*ysolde/],
  [["new", "--party", "pip,pip"], /twice/],
  [["new", "--party", ","], /at least one hero/],
  [["new", "--style", "gothic"], /no style called "gothic".*mixed/],
  [["new", "--json", "--plain"], /cannot be used with/],
  [["resume", "nobody"], /no save called "nobody"/],
  [["roll", "4d6zz"], /at "zz"/],
  [["roll", "999999999d6"], /at most 10000 dice/],
  [["roll", "2d6", "--times", "0"], /whole number from 1/],
  [["tables", "clasic/b"], /Did you mean "classic\/b"/],
  [["fight", "3 orks"], /Did you mean "orcs"/],
  [["fight", "500 orcs"], /1 to 100 monsters/],
  [["simulate", "--games", "many"], /whole number/],
])("%j is refused with the cause, and changes nothing", (args, cause) => {
  const saves = scratchFolder();
  underhaven(["new", "taken", "--json"], { saves });
  const before = snapshotOf(saves);
  const run = underhaven(args, { saves });

  expect(run).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(cause) });
  expect(run.stderr).not.toMatch(/\n\s+at /);
  expect(snapshotOf(saves)).toEqual(before);
});
