import { expect, test } from "vitest";
import { autoChoice } from "../../src/bot/bot.ts";
import { choices, newGame } from "../../src/dm/dm.ts";
import { view } from "../../src/dm/view/view.ts";
import { content, setupOf } from "../support/content.ts";

function choiceWhen(change) {
  const { state } = newGame(content, setupOf({ style: "classic" }));
  change(state);
  return autoChoice(view(content, state), choices(content, state));
}

test("it salves the wounded before it spends a spell or a potion", () => {
  expect(choiceWhen(({ heroes }) => Object.assign(heroes.brann, { hp: 3 })).id).toMatch(/^use:\w+:salve:brann$/);
});

test("it calms a hero who is one marker from breaking", () => {
  expect(choiceWhen(({ heroes }) => Object.assign(heroes.pip.markers, { anger: 1 })).id).toBe("cast:ysolde:calm:pip");
});

test("it camps when the spells are spent", () => {
  const tire = (state) => {
    state.clock += 300;
    for (const spell of Object.values(state.heroes).flatMap(({ spells }) => spells)) spell.spent = true;
  };
  expect(choiceWhen(tire).id).toBe("camp");
});

test("it leaves once it has the prize at the entrance", () => {
  const win = ({ heroes, quest }) => heroes.pip.items.push({ kind: content.quests[quest.id].prize, count: 1 });
  expect(choiceWhen(win).id).toBe("leave");
});

test("what is hidden behind the doors does not reach it", () => {
  const seen = (change) => {
    const { state } = newGame(content, setupOf({ style: "classic" }));
    for (const area of Object.values(state.level.areas)) if (!area.entered) change(area);
    return [view(content, state), choices(content, state)];
  };
  expect(seen((area) => Object.assign(area, { bands: [], traps: [], loot: [{ kind: "gold", count: 999 }] }))).toEqual(
    seen(() => {}),
  );
});
