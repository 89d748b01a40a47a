import type { ReactElement } from "react";
import { useState } from "react";
import { best } from "../../../base/lists.ts";
import { capitalised, percent } from "../../../base/words.ts";
import type { Choice, HeroView } from "../../../dm/dm.ts";
import { EVERYONE, usesTheRoom } from "../../../dm/dm.ts";
import { Lines } from "../../kit/lines.tsx";
import { useScreens } from "../../kit/screens.tsx";
import { useDisplay } from "../../kit/use-display.ts";
import { useKeys } from "../../kit/use-keys.ts";
import type { MenuItem } from "../../kit/use-menu.ts";
import { goesBack } from "../../kit/use-menu.ts";
import type { KeyName } from "../../terminal/key-reader.ts";
import { fitting, flow } from "../../text.ts";
import { keyHint, paint } from "../../theme.ts";
import { ChoiceMenu, useChoiceItems } from "../choice-menu.tsx";
import { GameView } from "../game-view.tsx";
import { marksOf } from "../map.tsx";
import { useGame } from "../use-game.tsx";
import { useStory } from "../use-story.ts";

/** The key for each sort of order. They are the same in every fight, so that the fingers learn them. */
const ORDER_KEYS: Record<string, KeyName> = {
  Attack: "a",
  Cast: "c",
  Shove: "s",
  Trip: "t",
  Things: "e",
  Throw: "r",
  Guard: "g",
  Taunt: "n",
  "Fall back": "b",
  Hold: "h",
  Bind: "i",
  Turn: "T",
  Hide: "d",
  Pin: "p",
  Gaze: "z",
  Use: "u",
  Step: "v",
  Move: "m",
  Gear: "w",
  Undo: "x",
};

const sortOf = ({ kind, menu }: Choice): string => (kind === "order" ? (menu?.[2] ?? "") : capitalised(kind));

/** What an order would come to, for putting the likeliest first. */
const promiseOf = ({ odds = 1, move }: Choice): number =>
  odds * ((move?.damage ?? 0) + (move?.leaves ? 1 : 0.1)) - (move?.parting ?? 0);

/** One hero's orders, or with no hero everyone's, a key for each sort. A sort with several targets opens a list of them. */
export function OrderMenu({ hero }: { hero?: HeroView }): ReactElement {
  const { columns } = useDisplay();
  const { open, close } = useScreens();
  const { session, choose } = useGame();
  const itemsFor = useChoiceItems();
  const name = hero?.name ?? EVERYONE;
  const own = session.choices.filter((choice) => (hero ? choice.hero === hero.id : choice.menu?.[1] === EVERYONE));
  const items = Object.entries(ORDER_KEYS).flatMap(([label, key]): MenuItem[] => {
    const behind = own.filter((choice) => sortOf(choice) === label);
    const ordered = behind[0]?.kind === "order";
    const first = ordered ? best(behind, promiseOf) : behind[0];
    if (!first) return [];
    const list = (): MenuItem[] => {
      const all = itemsFor(behind, ordered ? 3 : 1).map((item) => ({
        ...item,
        label: item.label.replace(`${name}: `, ""),
      }));
      // The greatest spells come first, since a long list shows only its top.
      return first.kind === "cast" ? all.reverse() : all;
    };
    const pick = (): void =>
      ordered && behind.length === 1
        ? choose(first.id)
        : open(<ChoiceMenu title={`${name}: ${label.toLowerCase()}`} items={list()} />);
    const note = ordered
      ? `${first.label}${first.note ? `: ${first.note}` : ""}`
      : list()
          .map((item) => item.label.replace(/(, .*|\.\.\.)$/, ""))
          .join(", ");
    return [{ label, key, note, marks: ordered ? first : undefined, pick }];
  });
  const [index, moveTo] = useState(0);
  const current = items[index];
  const hints = items.map((item) => {
    const { odds } = item.marks ?? {};
    const text = `${item.label}${odds === undefined ? "" : ` ${percent(odds)}`}`;
    return keyHint(
      item.key ?? "",
      paint(item === current ? "selected" : item.marks && usesTheRoom(item.marks) ? "good" : "plain", text),
    );
  });
  const lines = [...flow(hints, columns - 2), paint("notice", fitting((current?.note ?? "").split(" "), columns - 2))];
  const story = useStory(lines.length);
  useKeys((key) => {
    const turn = { right: 1, down: 1, tab: 1, left: -1, up: -1 }[key];
    if (turn) moveTo((index + turn + items.length) % items.length);
    else if (goesBack(key)) close();
    else (key === "enter" ? current : items.find((item) => item.key === key))?.pick();
  });
  return (
    <GameView
      story={story}
      title={`Order for ${name}`}
      remark="Arrows: see each  Esc: back"
      marks={{ ...marksOf(current?.marks), hero: hero?.id, cursor: undefined }}
    >
      <Lines lines={lines.map((line) => ` ${line}`)} />
    </GameView>
  );
}
