import { type ReactElement, useState } from "react";
import { InputError } from "../../base/input-error.ts";
import { matcher } from "../../base/words.ts";
import type { Content } from "../../content/content.ts";
import { aboutRule, changesFrom, settingsOf, valueFor } from "../../content/rule-values.ts";
import { RULESET, type Rule, type RuleValue } from "../../content/ruleset.ts";
import { rulesWished } from "../../play/house-rules.ts";
import type { Wishes } from "../../play/setup.ts";
import { printable } from "../../store/printable.ts";
import { Field, useField } from "../components/field.tsx";
import { useScreens } from "../components/screens.tsx";
import { LONGEST_QUERY, SearchPage } from "../components/search-page.tsx";
import { useKeys } from "../hooks/use-keys.ts";
import { useMenu } from "../hooks/use-menu.ts";
import type { KeyName } from "../terminal/key-reader.ts";
import { paint } from "../theme.ts";

interface Props {
  content: Content;
  wishes: Wishes;
  /** Given every change so far, each as `NAME=VALUE`. */
  setRules(set: string[]): void;
}

/** For the menus that lead here. */
export function houseRulesNote({ set = [] }: Wishes): string {
  const count = Object.keys(changesFrom(set)).length;
  return count > 0 ? `${count} changed` : "change any number for the next game";
}

/** Every rule, narrowed as words are typed, to be changed for the next game. */
export function HouseRules({ content, wishes, setRules }: Props): ReactElement {
  const { close } = useScreens();
  const query = useField(LONGEST_QUERY);
  const value = useField(LONGEST_QUERY);
  const [changes, setChanges] = useState(() => changesFrom(wishes.set ?? []));
  const [editing, setEditing] = useState(false);
  const [problem, setProblem] = useState("");
  const usual = rulesWished(content, { ...wishes, set: [] });
  const rules = { ...usual, ...changes };

  function change({ id }: Rule, to: RuleValue): void {
    const { [id]: _, ...others } = changes;
    const next = to === usual[id] ? others : { ...others, [id]: to };
    setChanges(next);
    setRules(settingsOf(next));
  }

  const mentions = matcher(query.text);
  const nameOf = ({ id }: Rule): string => (id in changes ? `${id} *` : id);
  const found = Object.values(RULESET)
    .filter((each) => mentions(`${nameOf(each)} ${each.about}`))
    .sort((a, b) => Number(mentions(b.id)) - Number(mentions(a.id)));
  const menu = useMenu(
    found.map((each) => ({
      key: "",
      label: each.id,
      note: `${rules[each.id]}${each.id in changes ? ` * was ${usual[each.id]}` : ""}`,
      pick: () =>
        typeof each.default === "boolean" ? change(each, !rules[each.id]) : setEditing(value.press("ctrl+u")),
    })),
  );
  const rule = found[menu.index];

  function edit(key: KeyName, edited: Rule): void {
    if (value.press(key) || (key !== "enter" && key !== "esc")) return;
    try {
      if (key === "enter" && value.text) change(edited, valueFor(edited, value.text));
      setEditing(false);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(printable(error.message));
    }
  }

  useKeys((key) => {
    setProblem("");
    if (editing && rule) edit(key, rule);
    else if (query.press(key)) menu.moveTo(0);
    else if (key === "tab" && rule) change(rule, usual[rule.id]);
    else if (key === "esc") close();
    else menu.press(key);
  }, true);

  const changed = Object.keys(changes).length;
  return (
    <SearchPage
      title={`House rules: ${found.length}${changed > 0 ? `, ${changed} changed` : ""}`}
      keys={editing ? "Enter: keep  Esc: back" : "Enter: change  Tab: reset  Esc: back"}
      menu={menu}
      preview={[...(problem ? [paint("bad", problem)] : []), ...(rule ? aboutRule(rule) : [])]}
    >
      <Field field={editing ? value : query} prompt={paint("key", editing ? `${rule?.id} =` : "/")} />
    </SearchPage>
  );
}
