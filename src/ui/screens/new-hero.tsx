import { type ReactElement, useState } from "react";
import type { Content } from "../../content/content.ts";
import { MAX_HERO_NAME } from "../../play/setup.ts";
import { Field, Line, Menu, Paragraphs, Poster, Rule } from "../kit/components.ts";
import { useDisplay, useField, useKeys, useMenu, useScreens } from "../kit/hooks.ts";

/** Asks for a class and then a name. The scores are rolled when the delve begins. */
export function NewHero({ content, onDone }: { content: Content; onDone(wish: string): void }): ReactElement {
  const { rows } = useDisplay();
  const { close } = useScreens();
  const [calling, setCalling] = useState("");
  const name = useField(MAX_HERO_NAME);
  const classes = useMenu(
    Object.values(content.classes).map(
      ({ id, name: label, about, bystander }) => !bystander && { label, note: about, pick: () => setCalling(id) },
    ),
  );
  useKeys((key) => {
    if (!calling) {
      if (!classes.press(key) && key === "esc") close();
    } else if (key === "esc") {
      setCalling("");
    } else if (key === "enter" && name.text) {
      close();
      onDone(`${name.text}:${calling}`);
    } else {
      name.press(key);
    }
  }, calling !== "");

  return (
    <Poster>
      <Rule title="Roll a hero of your own" remark="Enter: choose  Esc: back" />
      <Menu menu={classes} rows={rows - 8} />
      <Rule />
      {calling ? <Field field={name} prompt="Name:" /> : <Line />}
      <Paragraphs text={["", "Six rolls of 3d6 are made when the delve begins, and arranged to suit the class."]} />
    </Poster>
  );
}
