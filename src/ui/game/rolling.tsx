import { type ReactElement, useState } from "react";
import { Field, useField } from "../kit/field.tsx";
import { Lines } from "../kit/lines.tsx";
import { useDisplay } from "../kit/use-display.ts";
import type { KeyName } from "../terminal/key-reader.ts";
import { wrapAll } from "../text.ts";
import { paint } from "../theme.ts";
import { trying } from "../trying.ts";
import { Turn } from "./turn.tsx";
import { useGame } from "./use-game.tsx";

const MOST_DIGITS = 4;

/** The DM waits for the total of the player's own dice. */
export function Rolling(): ReactElement {
  const { columns } = useDisplay();
  const { session, choose } = useGame();
  const field = useField(MOST_DIGITS);
  const [refusal, setRefusal] = useState<string[]>();
  const lines = wrapAll(refusal ?? [paint("notice", session.view.question ?? "")], columns);
  function press(key: KeyName): boolean {
    setRefusal(undefined);
    if (key !== "enter") return (/^[\d-]$/.test(key) || key === "backspace") && field.press(key);
    field.set("");
    setRefusal(trying(() => void choose(field.text ? `rolled ${field.text}` : "roll")));
    return true;
  }
  return (
    <Turn title="Your dice" remark="Type the total  Enter alone: roll it for me" rows={lines.length + 1} choose={press}>
      <Lines lines={lines} />
      <Field field={field} prompt=">" />
    </Turn>
  );
}
