import { expect, test } from "vitest";
import { all, FOUR, scene, variants } from "../support/scene.ts";

function parted(turns, who = "target") {
  const s = scene({ rooms: 4 });
  s.run([{ do: "separate", who }], { d4: [turns] });
  return s;
}

test("the groups take turns, and reunite after the lost have had 1d4", () => {
  const s = parted(2);
  const played = [1, 2, 3].map(() => {
    const { length } = s.group.heroes;
    s.choose("wait");
    return length;
  });
  expect(played).toEqual([1, 3, 1]);
  expect(s.state.groups).toMatchObject([{ heroes: FOUR, area: s.hall.id }]);
});

test("groups that meet reunite sooner", () => {
  const s = parted(4);
  expect([1, 2, 3].flatMap(() => variants(s.choose("rejoin"), "reunion"))).toEqual(["met"]);
  expect(s.state.groups).toMatchObject([{ heroes: FOUR }]);
});

test("half a party can be cut off", () => {
  expect(parted(1, "half").state.groups.map(({ heroes }) => heroes.length)).toEqual([2, 2]);
});

test("the rest play on when one group is lost", () => {
  const s = parted(4);
  s.run([{ do: "damage", dice: "20" }]);
  expect([s.heroes.fighter.dead, s.state.outcome, s.group.heroes]).toEqual([true, null, FOUR.slice(1)]);
});

test("a hero who is already alone is delayed instead", () => {
  const s = scene({ party: ["fighter"] });
  expect(all(s.run([{ do: "separate", who: "target" }]), "delay")).toHaveLength(1);
  expect(s.state.groups).toHaveLength(1);
});
