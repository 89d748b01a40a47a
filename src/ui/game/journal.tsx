import { type ReactElement, useMemo, useState } from "react";
import type { Telling } from "../../play/chronicle.ts";
import { partsOf } from "../../play/chronicle.ts";
import type { Session } from "../../play/session.ts";
import { Pager } from "../kit/pager.tsx";
import { Prompt } from "../kit/prompt.tsx";
import { useScreens } from "../kit/screens.tsx";
import { paint } from "../theme.ts";

/** The story so far, under a heading for each delve, from its end. */
export function Journal({ session }: { session: Session }): ReactElement {
  const { open } = useScreens();
  const [steps] = useState(() => session.journal());
  const [telling, setTelling] = useState<Telling>({});
  const textOf = (asked: Telling): string[] =>
    partsOf(steps, asked).flatMap(({ title, passages }) => [
      paint("title", `== ${title} ==`),
      ...passages.flatMap(({ heading, text }) =>
        heading ? [...(heading.startsWith("Round") ? [] : [""]), `${paint("strong", heading)} ${text}`] : [text],
      ),
      "",
    ]);
  const text = useMemo(() => textOf(telling), [telling]);
  const find = (search: string): string[] => {
    const found = textOf({ ...telling, search });
    return found.length > 0 ? found : ["Nothing in the journal mentions that."];
  };
  const extras = {
    "/": {
      label: "search",
      act: () =>
        open(
          <Prompt title="Search the journal" advice={["Type a word or two."]} enter={{ label: "search", run: find }} />,
        ),
    },
    d: { label: "dice", act: () => setTelling({ ...telling, rolls: !telling.rolls }) },
    s: { label: telling.short ? "whole" : "short", act: () => setTelling({ ...telling, short: !telling.short }) },
  };
  return <Pager key={JSON.stringify(telling)} pages={[{ title: "Journal", text }]} fromEnd extras={extras} />;
}
