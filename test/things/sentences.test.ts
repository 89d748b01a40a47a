import { describe, expect, test } from "vitest";
import { room } from "./room.ts";

const KINDS = [
  "pew",
  "tapestry",
  "statue",
  "skulls",
  "basin",
  "brazier",
  "barrel",
  "altar",
  "well",
  "gong",
  "inscription",
];

function chapel() {
  const s = room(KINDS);
  s.give("thief", "oil");
  s.door({ material: "metal" }, s.hall, "north").letter = "C";
  s.spareDoor.letter = "A";
  return s;
}

/** A proposal as "verb target tool", with things by their kinds. */
function gist(s, sentence, last) {
  const { verb, target, tool, choice, text } = s.propose(sentence, last);
  const kindOf = (id) => s.hall.things.find((thing) => thing.id === id)?.kind ?? id?.replace("house/", "");
  return choice ? [verb, kindOf(target), kindOf(tool)].filter(Boolean).join(" ") : text;
}

describe("while exploring", () => {
  const s = chapel();
  test.each([
    ["the fighter drags the pew across the north door", "block C pew"],
    ["barricade door C with the barrel", "block C barrel"],
    ["push the pew to block the iron door", "block C pew"],
    ["use the pew to barricade the west door", "block A pew"],
    ["I searched the barrel", "search barrel"],
    ["rummaging through the cask", "search barrel"],
    ["serach the barel", "search barrel"],
    ["look inside the barrel", "search barrel"],
    ["open the barrel", "open barrel"],
    ["look at the statue", "examine statue"],
    ["statue", "examine statue"],
    ["what is on the altar?", "examine altar"],
    ["look around", "examine"],
    ["look under the pew", "push pew pole"],
    ["knock the statue over", "topple statue pole"],
    ["knock on the statue", "knock statue"],
    ["can the thief climb the statue?", "climb statue"],
    ["have the thief try to climb up the statue", "climb statue"],
    ["set the tapestry on fire", "burn tapestry"],
    ["set fire to the hanging", "burn tapestry"],
    ["the wizard lit the brazier", "light brazier"],
    ["pour oil on the pew", "pour pew oil"],
    ["splash water over the tapestry", "pour tapestry basin"],
    ["drink from the basin", "drink basin"],
    ["take a tiny sip from the basin", "drink basin"],
    ["I whack the gong as hard as I can", "ring gong"],
    ["crawl into the barrel", "search barrel"],
    ["read the writing", "read inscription"],
    ["strike the gong", "ring gong"],
    ["kneel at the altar and pray", "pray altar"],
    ["walk over to the altar and pray", "pray altar"],
    ["hide behind the statue", "hide statue"],
    ["tie the rope to the well", "tie well rope"],
    ["take the rope and tie it round the statue", "tie statue rope"],
    ["poke the barrel with the pole", "prod barrel pole"],
    ["use the pole on the barrel", "prod barrel pole"],
    ["throw a skull down the well", "throw well skulls"],
    ["pick up a skull and threw it at the gong", "throw gong skulls"],
    ["hammer a spike into the north door", "spike C spike"],
    ["listen at the west door", "listen A"],
    ["check the iron door for traps", "search C"],
    ["mark the north door with chalk", "mark C chalk"],
    ["smash the barrel", "break barrel"],
    ["drop the pole", "drop pole"],
    ["open the north door", "exit C"],
    ["go west", "exit A"],
    ["search the room", "search"],
    ["search for secret doors", "search"],
    ["press on", "explore"],
    ["give the statue a good shove", "push statue pole"],
    ["slide the lid off the barrel", "open barrel"],
    ["is the west door locked?", "examine A"],
    ["the thief checks whether the statue has gems for eyes", "examine statue"],
    ["walk round the statue looking for writing", "search statue"],
    ["look for footprints on the floor", "search"],
    ["the thief hands the wizard the oil", "give wizard oil"],
    ["put the thief at the front", "march thief"],
    ["go east", "go a1-1"],
    ["sing a hymn", "story"],
    ["the wizard taps out a rhythm to find out how old the altar is", "learn altar"],
  ])("%s", (sentence, meant) => {
    expect(gist(s, sentence)).toBe(meant);
  });

  test("a hero who is named does it, and otherwise the best at it", () => {
    const strong = chapel();
    strong.heroes.priest.scores.str = 17;
    expect(["wizard, shove the pew", "shove the pew"].map((said) => strong.propose(said).hero)).toEqual([
      "wizard",
      "priest",
    ]);
  });

  test("the ruling gives the hero, the odds, the time and the stakes", () => {
    expect(s.propose("the fighter blocks the north door with the pew")).toMatchObject({
      understood: true,
      hero: "fighter",
      odds: 0.6,
      minutes: 10,
      text: "Fighter: block the north iron door with the pew. Strength check, 60%, or 75% with a near miss. 10 min, noisy. Holds off wanderers who come that way, 5 times in 6.",
    });
  });

  test('"it" is what was last named', () => {
    expect(gist(s, "burn it", s.things[1].id)).toBe("burn tapestry");
  });

  test("where two things fit, it asks", () => {
    const { understood, choice, options } = s.propose("listen at the door");
    expect([understood, choice, options.map(({ target }) => target).sort()]).toEqual([false, null, ["A", "C"]]);
  });

  test.each([
    ["I ask the skulls who killed them", /nothing to say without magic\. You could/],
    ["burn the statue", /will not burn unless oil.*You could/],
    ["fly over the well", /beyond anyone here/],
    ["climb the chandelier", /knows of no chandelier here.* Within reach: the pew/],
    ["qwfp zxcv", /cannot make that out/],
  ])("%s is refused with what would work", (sentence, reason) => {
    expect(s.propose(sentence)).toMatchObject({ choice: null, text: expect.stringMatching(reason) });
  });

  test("a reason that is given is never taken for the order", () => {
    expect(s.propose("stuff the gong with cloth so it cannot ring").choice).toBeNull();
  });

  test("500 characters are read, and 501 refused", () => {
    expect(s.propose("examine the pew".padEnd(500, ".")).verb).toBe("examine");
    expect(() => s.propose("examine the pew".padEnd(501, "."))).toThrow(/500 characters/);
  });

  test("proposing changes nothing", () => {
    const before = JSON.stringify(s.state);
    s.propose("burn the pew");
    expect(JSON.stringify(s.state)).toBe(before);
  });
});

describe("on meeting monsters", () => {
  const s = room(["statue", "skulls", "straw"]);
  const [orc] = s.fight({ orc: 2 });
  s.battle.band.speaks = true;
  test.each([
    ["push the statue onto the orcs", `topple ${orc.id} statue`],
    ["throw a skull at them", `throw ${orc.id} skulls`],
    ["duck behind the statue", "hide statue"],
    ["set the straw alight", "burn straw"],
    ["talk to the orcs", `talk ${orc.id}`],
    ["attack", "fight"],
    ["smash them", `fight ${orc.id}`],
    ["wave and show them our empty hands", `talk ${orc.id}`],
    ["he draws his sword and growls that they had better leave", `threaten ${orc.id}`],
    ["nope, back out the way we came", `retreat ${orc.id}`],
    ["the thief does a jig to distract them", `distract ${orc.id}`],
  ])("%s", (sentence, meant) => {
    expect(gist(s, sentence)).toBe(meant);
  });

  test("there is no time for what takes minutes", () => {
    expect(s.propose("search the straw").text).toMatch(/^There is no time for that with the orcs watching/);
  });
});

describe("a word that could lead the DM astray", () => {
  const kinds = ["stool", "table", "little-god", "hangings", "rubble", "gong", "ladder"];
  const exploring = room(kinds);
  exploring.give("fighter", "salve", 2);
  exploring.heroes.priest.hp = 5;
  test.each([
    ["break a leg off the stool", "break stool"],
    ["put the idol in my backpack", "take little-god"],
    ["peek behind the tapestry", "search hangings"],
    ["take a short rest", "sit stool"],
    ["boost the thief up the ladder", "climb ladder"],
    ["toss a rock at the gong", "throw gong pebble"],
    ["I hit the gong so that they hear", "ring gong"],
  ])("%s", (sentence, read) => {
    expect(gist(exploring, sentence)).toBe(read);
  });

  test.each(["smash the pots", "throw the ladder", "the priest heals the thief"])(
    "%s does nothing else instead",
    (sentence) => {
      expect(exploring.propose(sentence).choice).toBeNull();
    },
  );

  const meeting = room(kinds);
  meeting.give("fighter", "gold", 99);
  meeting.give("thief", "oil");
  meeting.fight({ goblin: 3 });
  meeting.battle.band.speaks = true;
  test.each([
    ["flip the table over for cover", "hide"],
    ["ring the gong", "distract"],
    ["scramble up the ladder", "edge"],
    ["drop your spears or die", "threaten"],
    ["point out that the one on the left is cheating", "talk"],
    ["throw a rock at them", "throw"],
  ])("facing goblins: %s", (sentence, verb) => {
    expect(meeting.propose(sentence)).toMatchObject({ verb, choice: expect.any(String) });
  });

  test("nothing is thrown in place of what the party has not got", () => {
    expect(meeting.propose("throw the acid in the goblin's face").choice).toBeNull();
  });
});

test.each(["I leave a few coins in the offering bowl", "the thief retraces his steps looking for the lost oil"])(
  "the party is not moved by: %s",
  (sentence) => {
    const s = chapel();
    s.give("thief", "gold", 9);
    expect(["explore", "home", "leave"]).not.toContain(s.propose(sentence).verb);
  },
);

test("the DM owns up to words that played no part in its reading", () => {
  const s = chapel();
  expect(s.propose("knock the pins out of the north door").text).toMatch(
    /made nothing of "pins", and may have misheard/,
  );
  expect(s.propose("the fighter drags the pew across the north door").text).not.toContain("made nothing");
});

test("opening a cage with somebody in it asks what is to become of them", () => {
  const s = room(["cage"]);
  const options = ["Recruit", "Send home"].map((label, index) => ({ id: `way-${index}`, label, effects: [] }));
  s.hall.features.push({ id: "d66-caged", name: "Caged explorer", glyph: "?", at: 0, captive: true, options });
  s.things[0].feature = 0;
  expect(s.propose("open the cage").options.map(({ choice }) => choice)).toEqual([
    "feature:0:way-0",
    "feature:0:way-1",
  ]);
});

test("a noun that is no thing is found in the room's own options", () => {
  const s = room(["crate"]);
  const options = [{ id: "pocket", label: "Pocket the candlesticks", effects: [] }];
  s.hall.features.push({ id: "d66-caged", name: "Laid table", glyph: "?", at: 0, options });
  expect(s.propose("take the candlesticks").choice).toBe("feature:0:pocket");
});

test("what is sticking out is not the stick of chalk", () => {
  expect(chapel().propose("pull out whatever is sticking out from under the gong").text).not.toContain("chalk");
});

test("a question that no look would answer is not taken for one", () => {
  const { choice, options } = chapel().propose("what made those claw marks?");
  expect([choice, options.map(({ verb }) => verb)]).toEqual([null, ["learn", "examine"]]);
});

test("a hero who is elsewhere is called to, or looked for", () => {
  const s = room([], { rooms: 3 });
  s.run([{ do: "separate", who: "target" }]);
  const [missing] = s.state.groups.find((group) => group !== s.group).heroes;
  expect(
    [`call out for the ${missing}`, `go back and look for the ${missing}`].map((said) => s.propose(said).choice),
  ).toEqual(["call", "rejoin"]);
});

describe("once blows are struck", () => {
  const s = room([], { rooms: 2 });
  s.give("thief", "oil");
  s.teach("wizard", "sleep");
  s.fight({ orc: 1, goblin: 1 }, 99);
  s.round();

  test.each([
    ["drag the priest out of the way", /^order:.*:guard:priest/],
    ["everybody pile on the orc", /^order:all:attack/],
    ["let them run", /hold/],
    ["the priest puts them to sleep", /^cast:wizard:sleep/],
  ])("%s", (sentence, meant) => {
    expect(s.propose(sentence).choice).toMatch(meant);
  });

  test("food is not swapped for whatever else can be thrown", () => {
    expect(s.propose("I throw the goblin some rations").text).not.toContain("oil");
  });
});
