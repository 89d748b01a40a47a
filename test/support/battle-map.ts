import { createMonster, newBand, numberMonsters } from "../../src/rules/creature/monsters.ts";
import { square, xOf, yOf } from "../../src/rules/geometry.ts";
import { confront } from "../../src/rules/meeting/encounters.ts";
import { addThing } from "../../src/rules/things/things.ts";
import { content, scene } from "./scene.ts";

const HEROES = { F: "fighter", P: "priest", T: "thief", W: "wizard" };
const GROUND = { "=": "narrow", "%": "webs" };

const rowsOf = (drawing) => drawing.trim().split(/\s*\n\s*/);

/** A drawing as `draw` gives it back, so that a test can indent the one that it expects. */
export const drawn = (drawing) => rowsOf(drawing).join("\n");

/**
 * Stages a fight, before its first round, as it is drawn. `#` is wall, `.` floor, `=` a narrow square and `%` webs.
 * `F`, `P`, `T` and `W` are the fighter, priest, thief and wizard, and `legend` gives the kind of each other mark.
 * `things` gives the kind of thing for a mark, which must lie in the top left five squares by five.
 * The top left corner is square 0, 0. `foes` are in reading order, with `hp` each; other wishes go to `scene`.
 */
export function battleMap(drawing, legend, { hp = 20, things = {}, ...wishes } = {}) {
  const rows = rowsOf(drawing);
  const cells = rows.flatMap((row, y) => [...row].map((mark, x) => ({ mark, at: square(x, y) })));
  const marked = (marks) => cells.filter(({ mark }) => mark in marks);
  const [stray] = cells.filter(({ mark }) => !(mark in { ...HEROES, ...GROUND, ...legend, ...things, "#": 0, ".": 0 }));
  if (stray) throw new Error(`The legend has no "${stray.mark}"`);

  const party = Object.keys(HEROES).flatMap((mark) => (drawing.includes(mark) ? HEROES[mark] : []));
  const s = scene({ party, ...wishes });
  const kinds = marked(legend).map(({ mark }) =>
    legend[mark].includes("/") ? legend[mark] : `classic/${legend[mark]}`,
  );
  const rolled = [...new Set(kinds)].map((kind) => ({ kind, count: kinds.filter((other) => other === kind).length }));
  const band = { ...newBand(rolled, "lair"), mood: "hostile" };
  s.act((game) => {
    band.monsters = kinds.map((kind) => createMonster(game, content.monsters[kind]));
    confront(game, band);
  });
  numberMonsters(band);

  const fight = s.battle;
  const foes = [...band.monsters];
  const marks = new Map();
  fight.field = cells.filter(({ mark }) => mark !== "#").map(({ at }) => at);
  for (const [mark, list] of Object.entries(GROUND)) fight[list] = marked({ [mark]: 0 }).map(({ at }) => at);
  for (const { mark, at } of marked(HEROES)) marks.set(Object.assign(s.heroes[HEROES[mark]], { at }), mark);
  for (const [index, { mark, at }] of marked(legend).entries())
    marks.set(Object.assign(foes[index], { hp, maxHp: hp, at }), mark);
  fight.entries = { party: s.heroes[party.at(-1)].at, monsters: foes[0].at };
  for (const { mark, at } of marked(things)) addThing(s.hall, things[mark], at);
  s.ready();

  /** The map as it stands now. Of two on one square, a monster is shown before a hero. */
  function draw() {
    const grid = rows.map((row) =>
      [...row].map((mark) => (mark === "#" || mark in GROUND || mark in things ? mark : ".")),
    );
    for (const [{ at }, mark] of marks) if (at !== null) grid[yOf(at)][xOf(at)] = mark;
    return grid.map((row) => row.join("")).join("\n");
  }

  return { s, fight, foes, ...s.heroes, draw };
}
