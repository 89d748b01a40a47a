import { boundsOf } from "../../src/rules/geometry.ts";
import { content } from "../support/scene.ts";

function groupBy(items, keyOf) {
  const groups = {};
  for (const item of items) groups[keyOf(item)] = [...(groups[keyOf(item)] ?? []), item];
  return groups;
}

const WALLS = { north: "ahead", west: "left", east: "right", south: "behind" };
const bare = (id) => id.replace(/^.*\//, "");
const kindsByName = groupBy(Object.values(content.monsters), ({ name }) => name);

function courseOf({ squares, form }) {
  const { width, height } = boundsOf(squares);
  if (form === "maze") return "maze";
  if (squares.length === width * height) return "straight";
  const side = squares.map((at) => boundsOf([squares[0], at]).width > 1).indexOf(true);
  return squares[side] < squares[side - 1] ? "left" : "right";
}

function* exitFacts(level, area) {
  const exits = area.exits.map((id) => level.exits[id]).filter(({ from }) => from === area.id);
  const open = exits.filter(({ secret }) => !secret);
  const walls = (some) => some.map(({ direction }) => WALLS[direction]).sort();
  yield `exits:${open.length}`;
  if (open.length > 0) yield `walls:${walls(open).join("+")}`;
  for (const wall of walls(exits.filter(({ secret }) => secret))) yield `secret:${wall}`;
  for (const exit of open) {
    yield* [`way:${exit.kind}`, `door:${exit.state}`, `made:${exit.material}`];
    if (exit.state === "concealed") yield `find:${exit.find ?? "wis"}`;
    if (exit.pickBonus) yield `pick-bonus:${exit.pickBonus}`;
    if (exit.to) yield `leads:${level.areas[exit.to].kind}`;
  }
}

/** What stands on the map before anyone has touched it. The party always comes in heading north. */
export function* builtFacts({ level }, area) {
  const { width, height } = boundsOf(area.squares);
  yield* [`area:${area.kind}`, ...exitFacts(level, area)];
  if (area.kind === "corridor") yield* [`length:${height}`, `width:${width}`, `course:${courseOf(area)}`];
  else yield* [`form:${area.form}`, `size:${Math.min(width, height)}x${Math.max(width, height)}`];
  for (const flag of ["narrow", "hall"]) if (area[flag]) yield flag;
  if (area.lighting) yield `lighting:${area.lighting}`;
  for (const { id } of area.features) yield `feature:${id.replace(/^[^-]+-/, "")}`;
  for (const { trigger, deadly } of area.traps) yield* [`trigger:${trigger}`, ...(deadly ? ["deadly"] : [])];
  for (const { role, rolled } of area.bands) {
    yield `role:${role}`;
    for (const { kind, count } of rolled) yield* [`count:${count}`, `type:${content.monsters[kind].type}`];
  }
}

const EVENT_FACTS = {
  answer: ({ variant }) => [`answer:${variant}`],
  backtrack: () => ["backtrack"],
  captive: ({ calling }) => [`recruit:${calling}`],
  condition: ({ variant }) => [`condition:${variant}`],
  damage: ({ amount }) => [`hurt:${amount}`],
  delay: () => ["delay"],
  door: ({ variant }) => [`met:${variant}`],
  "door-attempt": ({ variant }) => [`tried:${variant.split("-")[0]}`],
  drained: () => ["drained"],
  encounter: ({ variant, foes }) => [
    `meeting:${variant}`,
    ...foes.flatMap(({ name }) => kindsByName[name].map(({ id }) => `foe:${bare(id)}`)),
  ],
  heal: ({ amount }) => [`heal:${amount}`],
  loss: ({ variant }) => [`loss:${variant}`],
  marker: ({ variant }) => [`marker:${variant}`],
  moved: ({ variant }) => [`moved:${variant}`],
  puzzle: ({ kind }) => [`puzzle:${kind}`],
  reveal: ({ variant }) => [`reveal:${variant}`],
  separation: ({ heroes }) => [`separation:${heroes.length}`],
  stress: () => ["stress"],
  "struck-down": ({ variant }) => [`slain:${variant}`],
  "trap-found": () => ["trap:found"],
  "trap-sprung": () => ["trap:sprung"],
  xp: ({ amount }) => [`xp:${amount}`],
};

const itemsIn = ({ heroes, level }) => [
  ...Object.values(heroes).flatMap(({ items }) => items),
  ...Object.values(level.areas).flatMap((area) => (area.entered ? [...area.loot, ...area.floor] : [])),
];

function* findFacts(before, after) {
  const [had, has] = [before, after].map((state) => groupBy(itemsIn(state), ({ kind }) => kind));
  const total = (items = []) => items.reduce((sum, { count }) => sum + count, 0);
  for (const [kind, items] of Object.entries(has)) {
    const gained = total(items) - total(had[kind]);
    if (gained <= 0) continue;
    yield* [`item:${kind}`, `amount:${gained}`];
    for (const { worth, plus } of items) yield* [worth && `worth:${worth}`, plus && `plus:${plus}`].filter(Boolean);
  }
}

/** What came of one line of play, from its events and the states at its two ends. */
export function* playedFacts(before, after, events, log) {
  for (const event of events) yield* EVENT_FACTS[event.type]?.(event) ?? [];
  const touched = events.filter(({ type }) => ["damage", "condition", "struck-down", "heal"].includes(type));
  if (touched.length > 0) yield `heroes:${new Set(touched.map(({ who }) => who.id)).size}`;
  if (events.some(({ type, text }) => text && ["room", "corridor", "note"].includes(type))) yield "told";
  if (events.some(({ type, text }) => text && type === "note")) yield "note";
  for (const boon of after.boons) yield `boon:${boon}`;
  for (const { stairs, lighting } of Object.values(after.level.areas).filter(({ entered }) => entered)) {
    for (const { to, kind, landing } of stairs) yield* [`stairs:${to}`, `by:${kind}`, `landing:${landing}`];
    if (lighting === "dark") yield "dark";
  }
  yield* findFacts(before, after);
  const further = groupBy(
    log.filter(({ forced }) => !forced),
    ({ table }) => table,
  );
  for (const [table, { length }] of Object.entries(further))
    yield* [`rolls:${bare(table)}`, `${bare(table)}-rolls:${length}`];
}
