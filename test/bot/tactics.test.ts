import { expect, test } from "vitest";
import { autoChoice, passiveChoice } from "../../src/bot/bot.ts";
import { view } from "../../src/dm/dm.ts";
import { battleMap } from "../support/battle-map.ts";
import { content } from "../support/scene.ts";
import { trial } from "../support/trial-monster.ts";

/** The verbs of the orders that a player gives for the next round, by hero. */
function ordersOf(player, s) {
  const given = {};
  for (let choice = player(view(content, s.state), s.choices); choice.kind === "order"; ) {
    given[choice.hero] = choice.move?.verb;
    s.choose(choice.id);
    choice = player(view(content, s.state), s.choices);
  }
  return given;
}

function afterARound(drawing, block, things) {
  const map = battleMap(drawing, { b: trial(block) }, { things });
  map.s.round();
  return map;
}

test("auto shoves a foe that stands by a pit", () => {
  expect(ordersOf(autoChoice, afterARound("Fbo", { hitDice: "2" }, { o: "pit" }).s)).toEqual({ fighter: "shove" });
});

test("auto guards a friend who is likely to fall, and passive does not", () => {
  const { s, wizard, fighter } = afterARound("bWF", { type: "spirit", mind: "mindless", hitDice: "3" });
  Object.assign(wizard, { hp: 2, at: fighter.at });
  s.battle.band.monsters[0].facing = "wizard";
  expect(ordersOf(passiveChoice, s)).toEqual({});
  expect(ordersOf(autoChoice, s)).toMatchObject({ fighter: "guard" });
});

test("auto answers a great blow", () => {
  const { s, fighter } = afterARound(".Fb.", { role: "brute", hitDice: "4", ehd: 4 });
  fighter.hp = 9;
  expect(["fall-back", "trip", "shove", "taunt"]).toContain(ordersOf(autoChoice, s).fighter);
});

test("passive takes back an order that was given before the first blow", () => {
  const { s } = battleMap("F.b", { b: trial() });
  s.choose("order:fighter:hold");
  s.round();
  expect(passiveChoice(view(content, s.state), s.choices).id).toBe("order:fighter:standing");
});
