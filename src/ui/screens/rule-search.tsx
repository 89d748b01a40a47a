import { type ReactElement, useState } from "react";
import { plural } from "../../base/words.ts";
import type { Content } from "../../content/content.ts";
import { searchRules } from "../../play/rules-help.ts";
import { Field, Line, Page, Paragraphs } from "../kit/components.ts";
import { useDisplay, useField, useKeys, useScreens } from "../kit/hooks.ts";
import { paint } from "../theme.ts";

/** Finds rules as their words are typed. */
export function RuleSearch({ content }: { content: Content }): ReactElement {
  const { rows } = useDisplay();
  const { close } = useScreens();
  const query = useField();
  const [first, setFirst] = useState(0);
  const topics = query.text ? searchRules(content, query.text) : [];
  useKeys((key) => {
    if (query.press(key)) setFirst(0);
    else if (key === "up" && first > 0) setFirst(first - 1);
    else if (key === "down" && first < topics.length - 1) setFirst(first + 1);
    else if (key === "esc" || key === "enter") close();
  }, true);

  const found = topics
    .slice(first, first + rows / 2)
    .flatMap(({ title, text }) => [`${paint("strong", title)}: ${text}`, ""]);
  const advice = query.text ? "No rule mentions that." : "Type a word, such as morale, torch, sleep or training.";
  return (
    <Page
      title="Look up a rule"
      status={topics.length > 0 ? plural(topics.length, "rule") : ""}
      keys="Up/Down: scroll  Esc: back"
    >
      <Field field={query} prompt="/" />
      <Line />
      <Paragraphs text={found.length > 0 ? found : [advice]} rows={rows - 4} />
    </Page>
  );
}
