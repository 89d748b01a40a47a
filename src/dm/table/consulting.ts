import type { Content } from "../../content/content.ts";
import type { Answer } from "../oracle.ts";
import type { HeroView } from "../view/hero-sheets.ts";
import type { View } from "../view/view.ts";

// The oracle in a game. It is given only what the player can see, so it has no secret to let slip.

type Finding = [yes: boolean, because: string];

const SECRETS = /\b(traps?|trapped|secret|hidden|behind|beyond|next room|cursed|treasure|ambush)\b/;
const DENIAL = /\b(not|no|never|\w+n t)\b/;

/** Words are compared whole, with anything but letters and digits as a gap. */
const wordsOf = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()} `;

function aboutHero(asked: string, hero: HeroView): Finding | undefined {
  const { name, hp, maxHp, dead, strain, items } = hero;
  const health = dead ? `${name} is dead` : `${name} has ${hp} of ${maxHp} hit points`;
  if (/ (alive|dead) /.test(asked)) return [asked.includes(" dead ") === dead, health];
  if (/ (hurt|wounded|injured) /.test(asked)) return [hp < maxHp, health];
  if (/ (down|unconscious) /.test(asked)) return [hp <= 0, health];
  if (asked.includes(" shaken ")) return [strain.shaken, `${name}'s strain is ${strain.amount}`];
  const item =
    / (have|has|carry|carrying) /.test(asked) &&
    items.find((each) => asked.includes(wordsOf(each.id.replace(/.*\//, ""))));
  return item ? [true, `${name} carries ${item.name}`] : undefined;
}

function whatIsSettled(content: Content, seen: View, asked: string): Finding | undefined {
  const names = (...forms: string[]): boolean => forms.some((form) => asked.includes(wordsOf(form)));
  const hero = seen.heroes.find(({ name }) => names(name));
  if (hero) return aboutHero(asked, hero);
  if (/^ is it (dark|lit) /.test(asked))
    return [asked.includes(" dark ") === seen.place.dark, seen.place.dark ? "You have no light" : "You can see"];
  if (/ (alarm|roused|alert|wary) /.test(asked)) return [seen.wariness !== "quiet", `The level is ${seen.wariness}`];
  if (asked.includes(" patrol ") && seen.patrolIn !== null) return [true, `One is ${seen.patrolIn} minutes off`];
  // Only a question of what is here can be answered by looking.
  if (
    !/^ (is|are) there | (here|present|in (this|the) room|in (view|sight)) $|^ (can|do) (i|we) see /.test(asked) ||
    SECRETS.test(asked)
  )
    return undefined;
  const foe = seen.foes.find(({ name, plural: many }) =>
    names(name, many, "monster", "monsters", "enemy", "enemies", "anyone", "foes"),
  );
  const thing = seen.things.find(({ name }) => names(name, name.split(" ").at(-1) ?? name));
  if (foe || thing) return [true, `You can see the ${(foe ?? thing)?.name}`];
  const local = / (here|present|room|view|sight) $| see /.test(asked);
  const monster =
    names("monster", "monsters") || Object.values(content.monsters).some(({ name, plural: many }) => names(name, many));
  return local && monster ? [false, "None is in sight"] : undefined;
}

/** Puts what the game has settled in place of a rolled answer, and declines what the DM is keeping back. */
export function consult(content: Content, seen: View, rolled: Answer): Answer {
  if (rolled.prompt) return rolled;
  const asked = wordsOf(rolled.question);
  const unrolled = { ...rolled, twist: null, rolls: [] };
  const [yes, because] = whatIsSettled(content, seen, asked) ?? [];
  if (because) {
    const verdict = DENIAL.test(asked) ? "" : yes ? "Yes. " : "No. ";
    return { ...unrolled, answer: yes ? "yes" : "no", text: `${verdict}${because}.`, from: "settled" };
  }
  if (seen.inTown || !SECRETS.test(asked)) return rolled;
  return {
    ...unrolled,
    text: "That is already settled, behind the DM's screen. Search, listen or look to find out.",
    from: "secret",
  };
}
