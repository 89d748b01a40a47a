import { type ReactElement, useState } from "react";
import { capitalised, listed } from "../../base/words.ts";
import type { Content } from "../../content/content.ts";
import { ABILITIES } from "../../content/schema/terms.ts";
import { MAX_PARTY, nameOfWish } from "../../play/setup.ts";
import { Line, Menu, Paragraphs, Poster, Rule } from "../kit/components.ts";
import { goesBack, type MenuItem, numberKey, useDisplay, useKeys, useMenu, useScreens } from "../kit/hooks.ts";
import { NewHero } from "./new-hero.tsx";

const DETAIL_ROWS = 5;

function detailsOf({ heroes, classes, spells }: Content, index: number): string[] {
  const hero = Object.values(heroes)[index];
  if (!hero) return ["Monsters come in numbers to match the party, but a small party has little room for bad luck."];
  const known = [...new Set(hero.spells)].map((id) => spells[id]?.name ?? id);
  return [
    hero.about,
    `${classes[hero.class]?.about}${known.length > 0 ? ` Knows ${listed(known)}.` : ""}`,
    ABILITIES.map((ability) => `${capitalised(ability)} ${hero.scores[ability]}`).join("  "),
  ];
}

interface Props {
  content: Content;
  party: string[];
  doneLabel?: string;
  onDone(party: string[]): void;
}

/** Picks one to eight heroes. They march in the order that they were picked. */
export function PartyChoice({ content, party: first, doneLabel = "Begin", onDone }: Props): ReactElement {
  const { rows } = useDisplay();
  const { open, close } = useScreens();
  const [party, setParty] = useState(first);
  const nameOf = (wish: string): string => nameOfWish(content, wish);
  const without = (wish: string) =>
    party.filter((member) => nameOf(member).toLowerCase() !== nameOf(wish).toLowerCase());
  const enlist = (wish: string): void => setParty([...without(wish), wish].slice(0, MAX_PARTY));

  function item(wish: string, note: string, key?: string): MenuItem {
    const member = without(wish).length < party.length;
    const pick = (): void => (member ? setParty(without(wish)) : enlist(wish));
    return { key, label: `[${member ? "x" : " "}] ${nameOf(wish)}`, note, pick };
  }
  const full = party.length >= MAX_PARTY;
  const menu = useMenu([
    ...Object.values(content.heroes).map((hero, index) =>
      item(hero.id, `${hero.ancestry} ${hero.class}`, numberKey(index)),
    ),
    ...party.filter((wish) => wish.includes(":")).map((wish) => item(wish, `your own ${wish.split(":").at(-1)}`)),
    {
      key: "r",
      label: "Roll your own...",
      note: full ? "the party is full" : "",
      pick: () => full || open(<NewHero content={content} onDone={enlist} />),
    },
    {
      key: "b",
      label: doneLabel,
      note: party.length > 0 ? "" : "pick at least one hero",
      pick: () => party.length > 0 && onDone(party),
    },
  ]);
  useKeys((key) => menu.press(key === "space" ? "enter" : key) || (goesBack(key) && close()));

  return (
    <Poster>
      <Rule title="Choose your party" remark="Enter: add or drop  Esc: back" />
      <Menu menu={menu} rows={Math.max(4, rows - DETAIL_ROWS - 4)} />
      <Rule />
      <Paragraphs text={detailsOf(content, menu.index)} rows={DETAIL_ROWS} />
      <Line>{` Marching order: ${party.map(nameOf).join(", ") || "nobody yet"}`}</Line>
    </Poster>
  );
}
