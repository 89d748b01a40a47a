import { type ReactElement, useState } from "react";
import type { Content } from "../../content/content.ts";
import { type HouseRule, houseRules, withRule } from "../../play/house-rules.ts";
import type { Wishes } from "../../play/setup.ts";
import { Field, SearchPage } from "../kit/components.ts";
import { useField, useKeys, useMenu, useScreens } from "../kit/hooks.ts";
import { trying } from "../trying.ts";

/** What the title and the lab are given, so that either can change the next game's rules. */
export interface RulesProps {
  content: Content;
  wishes: Wishes;
  /** Given every change so far, each as `NAME=VALUE`. */
  setRules(set: string[]): void;
}

export function changesNote(content: Content, wishes: Wishes): string {
  const { length } = houseRules(content, wishes, "*");
  return length > 0 ? `${length} changed` : "none changed";
}

/** Every rule, narrowed as words are typed, to be changed for the next game. */
export function HouseRules({ content, wishes: first, setRules }: RulesProps): ReactElement {
  const { close } = useScreens();
  const [wishes, setWishes] = useState(first);
  const [query, typed] = [useField(), useField(undefined, "", "a rule's value")];
  const [editing, setEditing] = useState(false);
  const [problem, setProblem] = useState<string[]>();

  function stopEditing(): void {
    setEditing(false);
    typed.press("ctrl+u");
  }
  function change(rule: HouseRule, value: HouseRule["value"]): undefined {
    const set = withRule(wishes, rule, value);
    setWishes({ ...wishes, set });
    setRules(set);
    stopEditing();
  }

  const found = houseRules(content, wishes, query.text);
  const menu = useMenu(
    found.map((rule) => ({
      key: "",
      label: rule.name,
      note: `${rule.value}${rule.changed ? ` * was ${rule.usual}` : ""}`,
      pick: () => (typeof rule.value === "boolean" ? change(rule, !rule.value) : setEditing(true)),
    })),
  );
  const current = found[menu.index];

  useKeys((key) => {
    setProblem(undefined);
    if (editing && current) {
      if (typed.press(key)) return;
      if (key === "enter" && typed.text) setProblem(trying(() => change(current, typed.text)));
      else if (key === "enter" || key === "esc") stopEditing();
    } else if (query.press(key)) menu.moveTo(0);
    else if (key === "tab" && current) change(current, current.usual);
    else if (key === "esc") close();
    else menu.press(key);
  }, true);

  return (
    <SearchPage
      title={`House rules: ${found.length}, ${changesNote(content, wishes)}`}
      remark={editing ? "Type a value" : undefined}
      keys={editing ? "Enter: keep  Esc: back" : "Enter: change  Tab: reset  Esc: back"}
      menu={menu}
      preview={[...(problem ?? []), ...(current?.about ?? [])]}
    >
      <Field field={editing ? typed : query} prompt={editing ? `${current?.name} =` : "/"} />
    </SearchPage>
  );
}
