import { type ReactElement, useState } from "react";
import { collect } from "../../base/lists.ts";
import { noteOf } from "../../base/words.ts";
import type { Chart } from "../../dm/dm.ts";
import type { Session } from "../../play/session.ts";
import { describeFoe, statusWords } from "../../play/sheets.ts";
import { type Square, stepsBetween, toward } from "../../rules/geometry.ts";
import { Paragraphs } from "../kit/components.ts";
import { goesBack, useDisplay, useKeys, useScreens } from "../kit/hooks.ts";
import { GameView } from "./game-view.tsx";
import { useGame } from "./use-game.tsx";
import { useStory } from "./use-story.ts";

const ROWS = 4;
const FARTHEST = 500;

/** What Tab visits: monsters first, then everything else of note, nearest first. */
function sightsOn({ tiles, focus }: Chart, foes: readonly { id: string }[]): Square[] {
  const rank = (at: Square): number => {
    const figures = tiles.get(at)?.figures ?? [];
    const isFoe = figures.some(({ id }) => foes.some((foe) => foe.id === id));
    const isMonster = figures.some(({ tone }) => tone === "hostile" || tone === "calm");
    return stepsBetween(at, focus) + (isFoe ? 0 : isMonster ? FARTHEST : 2 * FARTHEST);
  };
  return [...tiles]
    .filter(([, { terrain, figures }]) => figures.length > 0 || !["wall", "floor", "door", "label"].includes(terrain))
    .map(([at]) => at)
    .sort((a, b) => rank(a) - rank(b));
}

function describe(session: Session, at: Square, reachable: boolean): string[] {
  const tile = session.chart().tiles.get(at);
  const isHere = ({ id }: { id: string }): boolean => tile?.figures.some((figure) => figure.id === id) ?? false;
  const [foes, heroes] = [session.view.foes.filter(isHere), session.view.heroes.filter(isHere)];
  return [
    ...foes.map((foe, index) =>
      index === 0 ? describeFoe(foe) : `With it, ${noteOf(`another ${foe.name}`, foe.wounds, ...foe.conditions)}.`,
    ),
    ...heroes.map(
      (hero) =>
        `${noteOf(`${hero.name}: ${hero.hp}/${hero.maxHp}`, `AC ${hero.ac}`, ...statusWords(hero), hero.order?.label)}.`,
    ),
    `${noteOf(tile?.about ?? "Unknown", ...(session.chart().battle?.ground.get(at)?.words ?? []))}.${reachable ? " Enter goes there." : ""}`,
  ];
}

/** A cursor on the map. It looks at things, and with `placing` it picks the square that a hero is to move to. */
export function Cursor({ placing }: { placing?: boolean }): ReactElement {
  const { keys } = useDisplay();
  const { close } = useScreens();
  const { session, choose } = useGame();
  const story = useStory(ROWS);
  const chart = session.chart();
  const [sights] = useState(() => sightsOn(chart, session.view.foes));
  const hasMover = (at: Square) => chart.tiles.get(at)?.figures.some(({ id }) => id === session.choices[0]?.hero);
  const [at, moveTo] = useState(() => (placing ? sights.find(hasMover) : sights[0]) ?? chart.focus);
  const choice = session.choices.find((each) => each.at === at);

  useKeys((key) => {
    const steps = keys.stepsOf(key);
    if (steps.length > 0) {
      const next = steps.reduce((from, direction) => toward(from, direction), at);
      if (stepsBetween(next, sights[0] ?? at) < FARTHEST) moveTo(next);
    } else if (key === "tab") {
      moveTo(sights[(sights.indexOf(at) + 1) % sights.length] ?? at);
    } else if (key === "enter" && choice) {
      choose(choice.id);
    } else if (placing) {
      if (goesBack(key)) choose("back");
    } else if (goesBack(key) || key === "enter" || keys.is(key, "look")) {
      close();
    }
  });

  const move = choice ? noteOf(`Move ${choice.label}`, choice.note) : "Move the cursor to a square within reach.";
  const remark = `Arrows: move  ${placing ? "Enter: choose" : "Tab: next"}  Esc: back`;
  return (
    <GameView
      story={story}
      title={placing ? "Where to?" : "Look"}
      remark={remark}
      marks={{ cursor: at, open: collect(placing ? session.choices : [], (each) => each.at) }}
    >
      <Paragraphs text={placing ? [move] : describe(session, at, choice !== undefined)} rows={ROWS} />
    </GameView>
  );
}
