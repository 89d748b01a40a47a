import { expect, test } from "vitest";
import { RULESET } from "../../src/content/ruleset.ts";
import { Games } from "../../src/play/games.ts";
import { content } from "../support/content.ts";
import { scratchFolder } from "../support/folders.ts";
import { mount } from "../support/screen.tsx";

const [ENTER, TAB, ESC, CLEAR] = ["\r", "\t", "\x1b", "\x15"];
const RULES = Object.values(RULESET);

const title = (wishes = {}) => mount({ games: new Games(content, scratchFolder()) }, { wishes, columns: 80 });
const unwrapped = (screen) => screen.replace(/\s+/g, " ");

test("a rule is found by its words, and shows its sentence, range, default and source", async () => {
  const { press } = title();
  expect(await press("r")).toContain(`House rules: ${RULES.length}`);
  const page = unwrapped(await press("death.at"));
  const { about, min, max } = RULESET["death.at"];
  for (const part of [about, `from ${min} to ${max}`, "The default is -10, "]) expect(page).toContain(part);
  expect(await press("xyzzy", ENTER, TAB)).toContain("Nothing mentions that.");
});

test("the new game plays by a changed rule, and its help quotes it", async () => {
  const { press, played } = title();
  expect(await press("r", "death.at", ENTER, "-3", ENTER)).toMatch(/death\.at +-3 \* was -10/);
  expect(await press(ESC)).toMatch(/House rules +1 changed/);
  expect(unwrapped(await press("?"))).toContain("at -3 they die");
  await press(ESC, "n");
  expect(played.session.content.rules["death.at"]).toBe(-3);
  expect(unwrapped(await press("?"))).toContain("at -3 they die");
});

test("a wrong value gets the range, and changes nothing", async () => {
  const { press } = title();
  const refusal = await press("r", "wandering.minutes", ENTER, "-5", ENTER);
  expect(unwrapped(refusal)).toMatch(/wandering\.minutes takes a whole number from \d+ to \d+, and not "-5"/);
  expect(await press(ESC)).toContain("none changed");
});

test("Enter flips a switch, * lists the changes with those of --set, and Tab takes one back", async () => {
  const flag = RULES.find((rule) => typeof rule.default === "boolean");
  const { press, played } = title({ set: ["death.at=0"] });
  expect(await press("r", flag.id, ENTER, CLEAR, "*")).toContain("House rules: 2, 2 changed");
  await press(" death.at", TAB, ESC, "n");
  expect(played.session.content.rules).toMatchObject({ [flag.id]: !flag.default, "death.at": -10 });
});

test("today's dungeon ignores the changes", async () => {
  const { press, played } = title({ set: ["death.at=0"] });
  await press("d");
  expect(played.session.content.rules["death.at"]).toBe(-10);
});

test("a change in the lab reaches its trials, and the next game", async () => {
  const { press, played } = title();
  await press("l", "h", "death.at", ENTER, "-4", ENTER, ESC);
  expect(unwrapped(await press("f", "orc", ENTER, "?"))).toContain("at -4 they die");
  await press(ESC, "q", ESC, ESC, "n");
  expect(played.session.content.rules["death.at"]).toBe(-4);
});

test("rules that forbid the party say so, in the lab and on the title", async () => {
  const { press, played } = title();
  await press("l", "h", "most-in-party", ENTER, "2", ENTER, ESC);
  expect(await press("g")).toMatch(/The lab.*A party has at most 2 heroes/s);
  expect(await press(ESC, "n")).toContain("A party has at most 2 heroes");
  await press("p", "1", "2", "b");
  expect(played.session.view.heroes).toHaveLength(2);
});
