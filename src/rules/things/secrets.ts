import { listed } from "../../base/words.ts";
import type { MonsterKind } from "../../content/schema/monsters.ts";
import { blockFor, study } from "../creature/monsters.ts";
import { clueAt, kindsBehind, uncounted } from "../dungeon/clues.ts";
import { groundOf } from "../dungeon/ground.ts";
import { unexploredFrom } from "../dungeon/routes.ts";
import { revealSecrets } from "../dungeon/way-on.ts";
import type { Game } from "../game.ts";
import { currentArea, queueEffects } from "../game.ts";
import type { Hero } from "../state/creatures.ts";
import type { HidingPlace, ThingSecret } from "../state/things.ts";
import { isInDoubt, settleLead } from "../trail/leads.ts";
import { awardIdea, tell } from "./deed.ts";
import type { Subject } from "./subject.ts";

function giveClue(game: Game, hero: Hero, subject: Subject): void {
  const area = currentArea(game);
  const [door] = revealSecrets(game, area);
  const onward = unexploredFrom(game.state.level, area).filter(({ listened }) => !listened);
  tell(game, door ? "clue-door" : onward.length > 0 ? "clue-ways" : "clue-trap", hero, subject, { ruling: "things" });
  if (door) game.emit({ type: "reveal", variant: "secrets", direction: door.direction });
  else if (onward.length === 0) queueEffects(game, [{ do: "boon", id: "trap-sense" }]);
  if (isInDoubt(game)) settleLead(game, "thing", hero);
  for (const exit of door ? [] : onward) {
    const kinds = kindsBehind(game, exit).map((kind) => uncounted(game, kind).plural);
    exit.listened = true;
    exit.clue = clueAt(game, exit, true);
    const line = `${exit.direction}${exit.letter ? ` (${exit.letter})` : ""}`;
    tell(game, kinds.length > 0 ? "clue-monsters" : "clue-clear", hero, subject, { line, tool: listed(kinds) });
  }
}

function unstudiedKind(game: Game): MonsterKind | undefined {
  const { level, studied } = game.state;
  return groundOf(level)
    .areas.flatMap(({ bands }) => bands.flatMap(({ rolled }) => rolled))
    .map((rolled) => blockFor(game, rolled.kind))
    .find(({ id }) => !studied.includes(id));
}

/** Lore teaches the ways of something that really lives on this level, or else where its doors are hidden. */
function giveLore(game: Game, hero: Hero, subject: Subject): void {
  const kind = unstudiedKind(game);
  if (kind) study(game, [kind.id]);
  else queueEffects(game, [{ do: "boon", id: "secret-sense" }]);
  tell(game, kind ? "lore-monster" : "lore", hero, subject, {
    tool: kind?.plural,
    line: kind?.about,
    ruling: "things",
  });
}

/** Deals with a thing's hazard, if it is one of these. Returns whether it did. */
export function clearHazard(
  game: Game,
  hero: Hero,
  subject: Subject,
  ...kinds: NonNullable<ThingSecret["hazard"]>[]
): boolean {
  const secret = subject.thing?.secret;
  if (!secret?.hazard || !kinds.includes(secret.hazard)) return false;
  tell(game, `${secret.hazard}-cleared`, hero, subject, { ruling: "things" });
  delete secret.hazard;
  if (secret.find === "nothing") delete subject.thing?.secret;
  awardIdea(game, hero, "hazard");
  return true;
}

/** A hero puts hands on a thing, and suffers whatever is in it. */
export function handle(game: Game, hero: Hero, subject: Subject): void {
  const secret = subject.thing?.secret;
  if (!secret?.hazard) return;
  tell(game, `${secret.hazard}-strikes`, hero, subject, { ruling: "things" });
  queueEffects(game, [{ do: "run", id: `house/${secret.hazard}` }], { targets: [hero.id], cause: secret.hazard });
  delete secret.hazard;
  if (secret.find === "nothing") delete subject.thing?.secret;
}

/** Brings out what a thing hides, if it is in one of these places and nothing guards it. Returns whether it did. */
export function uncover(game: Game, hero: Hero, subject: Subject, ...places: readonly HidingPlace[]): boolean {
  const { thing } = subject;
  const secret = thing?.secret;
  if (!thing || !secret || secret.hazard || !places.includes(secret.where)) return false;
  delete thing.secret;
  if (secret.where !== "writing") tell(game, `found-${secret.where}`, hero, subject, { ruling: "things" });
  if (secret.find === "clue") giveClue(game, hero, subject);
  else if (secret.find === "lore" && (secret.where === "writing" || unstudiedKind(game))) giveLore(game, hero, subject);
  else queueEffects(game, [{ do: "run", id: "house/cache" }], { place: `${currentArea(game).path} cache` });
  awardIdea(game, hero, secret.where);
  return true;
}
