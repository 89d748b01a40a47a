import { describe, expect, test } from "vitest";
import { DEFAULT_RULES } from "../../src/content/ruleset.ts";
import { openStream } from "../../src/dice/stream.ts";
import { narrate } from "../../src/dm/narration/narrate.ts";
import { fill, voiceOf } from "../../src/dm/narration/voice.ts";
import { rollHero } from "../../src/rules/party/rolling.ts";
import { addMarker } from "../../src/rules/pressure/stress.ts";
import { content as packs } from "../support/content.ts";
import { all, content, duel, variants } from "../support/scene.ts";
import { atGoal, campaign, doTheDeed, goHome, told } from "./support.ts";

const NATURES = Object.values(content.temperaments);
const BREAKING = ["fear", "anger", "disorientation"];
const OCCASIONS = ["room", "won", "marker", "camp", "home", "fall"];

/** A hero in a fight, so that a breakdown waits for their turn. */
function heroWho(...temperaments) {
  const [s, hero] = duel("orc", { oneShot: false });
  hero.temperaments = temperaments;
  return { hero, feel: (marker) => s.act((game) => addMarker(game, hero, marker)) };
}

function markersToBreak(temperaments, marker) {
  const { feel } = heroWho(...temperaments);
  for (let felt = 1; felt < 10; felt++) if (all(feel(marker), "breaking").length > 0) return felt;
  return Infinity;
}

const linesOf = (nature, occasion, who) =>
  content.prose[`remark.${nature}.${occasion}`].map((line) => fill(line, { who }, 1));

describe("who has them", () => {
  test.each(Object.values(packs.heroes))("$name has a trait or two", ({ temperaments }) => {
    expect([1, 2]).toContain(new Set(temperaments).size);
  });

  test.each(Object.values(packs.heroes))("$name has no flaw that turns away what their strength bears", (hero) => {
    const natures = hero.temperaments.map((id) => content.temperaments[id]);
    const turnedAway = natures.flatMap(({ turns }) => turns?.[0] ?? []);
    expect(natures.filter(({ bears }) => turnedAway.includes(bears))).toEqual([]);
  });

  test("a rolled hero has a strength and a flaw that does not undo it", () => {
    const seen = new Set();
    for (let nth = 0; nth < 100; nth++) {
      const { temperaments } = rollHero(content, DEFAULT_RULES, openStream("test", nth), {
        id: "new",
        name: "New",
        class: "thief",
      });
      const [strength, flaw] = temperaments.map((id) => content.temperaments[id]);
      expect(BREAKING).toContain(strength.bears);
      expect(flaw.turns[0]).not.toBe(strength.bears);
      for (const id of temperaments) seen.add(id);
    }
    expect(seen.size).toBe(NATURES.length);
  });
});

describe("bearing stress", () => {
  test.each(NATURES.filter(({ bears }) => bears))("the $id bear one more marker of $bears alone", ({ id, bears }) => {
    for (const marker of BREAKING)
      expect(markersToBreak([id], marker), marker).toBe(DEFAULT_RULES["stress.breaks-at"] + Number(marker === bears));
  });

  test.each(NATURES.filter(({ turns }) => turns))("the $id feel one kind as another", ({ id, turns: [from, to] }) => {
    for (const marker of [...BREAKING, "exhaustion"]) {
      const { hero, feel } = heroWho(id);
      const shown = marker === from ? to : marker;
      expect(feel(marker)).toMatchObject([{ variant: shown, ruling: marker === from ? "temperament" : "stress" }]);
      expect(Object.entries(hero.markers).filter(([, count]) => count > 0)).toEqual([[shown, 1]]);
    }
  });

  test.each([
    [[], "fleeing"],
    [["hot-headed"], "berserk"],
    [["dreamy"], "erratic"],
  ])("fear leaves a hero who is %j %s", (temperaments, condition) => {
    const { hero, feel } = heroWho(...temperaments);
    for (let felt = 0; felt < DEFAULT_RULES["stress.breaks-at"]; felt++) feel("fear");
    expect(hero.conditions.map(({ id }) => id)).toEqual([condition]);
  });

  test("a strength bears what a flaw has turned into its kind", () => {
    expect(markersToBreak(["patient", "hot-headed"], "fear")).toBe(DEFAULT_RULES["stress.breaks-at"] + 1);
  });
});

describe("their lines", () => {
  test.each(NATURES)("the $id have lines of their own for every occasion", ({ id }) => {
    for (const occasion of OCCASIONS) {
      const others = NATURES.filter((other) => other.id !== id).flatMap((other) => linesOf(other.id, occasion, "Ann"));
      const lines = linesOf(id, occasion, "Ann");
      expect(lines.length).toBeGreaterThan(0);
      expect(lines.filter((line) => others.includes(line) || !line.includes("Ann"))).toEqual([]);
    }
  });

  test.each(NATURES)("a hero who is $id comes home in character", ({ id }) => {
    const s = atGoal("recover");
    Object.assign(s.heroes.thief, { name: "Ann", temperaments: [id] });
    doTheDeed(s);
    const events = goHome(s);
    expect(linesOf(id, "home", "Ann").filter((line) => told(s, events).includes(line))).toHaveLength(1);
  });

  test("only the hero who is shaken remarks on it, and never in the same words twice", () => {
    const s = campaign();
    Object.assign(s.heroes.thief, { name: "Ann", temperaments: ["stolid"] });
    Object.assign(s.heroes.priest, { name: "Bob", temperaments: ["jumpy"] });
    const events = s.act((game) => addMarker(game, s.heroes.thief, "fear"));
    expect(variants(events, "marker")).toEqual(["fear"]);
    const voice = voiceOf(s, {});
    const text = Array.from({ length: 40 }, () => narrate(voice, events)[0].text).join(" ");
    expect(text).not.toContain("Bob");
    for (const line of linesOf("stolid", "marker", "Ann")) expect(text.split(line), line).toHaveLength(2);
  });
});
