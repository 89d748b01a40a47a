import { looksShut } from "../exploring/doorways.ts";

// Attempts that no verb fits. The player says what one is for, and the DM sets the check.

import type { Ability } from "../../content/schema/terms.ts";
import { comeToBlows } from "../combat/fighting-on.ts";
import { addCondition } from "../creature/conditions.ts";
import { study, survivors } from "../creature/monsters.ts";
import { isImpassable, isUnexplored } from "../dungeon/routes.ts";
import { revealSecrets } from "../dungeon/way-on.ts";
import { openDoor } from "../exploring/doors.ts";
import { hearBehind } from "../exploring/senses.ts";
import type { World } from "../game.ts";
import { activeGroup, currentArea } from "../game.ts";
import { isLit } from "../light.ts";
import type { Trap } from "../state/dungeon.ts";
import { HIDING_PLACES } from "../state/things.ts";
import { kindOf } from "../traits/registry.ts";
import type { Deed, Ruling, Wish } from "./deed.ts";
import { awardIdea, EASY, HARD, MODERATE, slowly, tell, VERY_EASY, VERY_HARD } from "./deed.ts";
import { putOut } from "./fire.ts";
import { signOf } from "./furnishing.ts";
import { clearHazard, uncover } from "./secrets.ts";
import type { Subject } from "./subject.ts";
import { HERE, the, thingSubject } from "./subject.ts";
import { isLeft, thingsIn } from "./things.ts";
import { distracting, slippingBy } from "./verbs/facing.ts";
import { fumbleTrap, settleTrap } from "./verbs/trap-answers.ts";
import { pressingTrap } from "./verbs.ts";

/** What an attempt can be for, with the ability that it takes unless the player's words suggest another. */
export const PURPOSES = {
  pass: { words: "get past", ability: "dex" },
  learn: { words: "learn something", ability: "int" },
  distract: { words: "distract", ability: "cha" },
  edge: { words: "gain an edge", ability: "wis" },
  safe: { words: "make safe", ability: "int" },
  story: { words: "just for the story", ability: "cha" },
} as const;
export type Purpose = keyof typeof PURPOSES;
export const PURPOSE_NAMES = Object.keys(PURPOSES) as Purpose[];

/** With no modifier, it is too easy to need a roll. */
type Winged = Pick<Deed, "stakes" | "minutes" | "pass" | "fail"> & { modifier?: number };

/** What stands in the group's way, whatever the player pointed at. */
function obstacleOf({ world, target, around, facing }: Wish): Subject {
  const frame = activeGroup(world).frames.at(-1);
  const trap = pressingTrap(world);
  const asked = (subject: Subject): boolean =>
    facing
      ? subject.foes !== undefined
      : trap
        ? subject.trap === trap
        : frame?.kind === "door" && subject.exit?.id === frame.exit;
  return around.find(asked) ?? target;
}

const pastTrap = (world: World, trap: Trap, leaves: "known" | "spent"): Winged | string =>
  trap.state === "known" && (leaves === "known" || trap.lasting)
    ? "you have a way past it already"
    : {
        modifier: HARD,
        minutes: slowly(world),
        stakes: "Failure sets it off.",
        pass: (game) => settleTrap(game, trap, leaves),
        fail: (game, hero) => fumbleTrap(game, trap, hero),
      };

const WINGINGS: Record<Purpose, (wish: Wish) => Winged | string> = {
  pass({ world, target: { trap, exit }, facing }) {
    if (facing) {
      const slipping = slippingBy(world, facing, 0);
      if (!slipping || slipping.modifier > VERY_HARD + HARD) return "they are too watchful for any trick to get you by";
      return { ...slipping, modifier: Math.max(HARD, slipping.modifier), stakes: "Failure gives them the first blow." };
    }
    if (trap) return pastTrap(world, trap, "known");
    if (!exit || !looksShut(exit)) return "nothing there is in your way";
    if (isImpassable(exit)) return "no trick will open it from this side: it takes a key, magic or another way round";
    return {
      modifier: exit.material === "wood" ? HARD : VERY_HARD,
      minutes: slowly(world),
      stakes: "It opens.",
      pass: (game) => openDoor(game, exit),
    };
  },
  learn({ world, target, facing }) {
    const { foes, exit, thing } = target;
    return {
      modifier: foes || exit || thing ? MODERATE : HARD,
      minutes: facing ? 0 : slowly(world),
      stakes: foes
        ? "You learn their attacks and their ways."
        : exit
          ? "You learn what waits behind it."
          : "You learn what it hides, if anything.",
      pass(game, hero) {
        const area = currentArea(game);
        const hiding = thing ?? (target.id === HERE ? thingsIn(area).find(({ secret }) => secret) : undefined);
        const [door] = target.id === HERE ? revealSecrets(game, area) : [];
        const subject = hiding ? thingSubject(game, area, hiding) : target;
        if (foes)
          study(
            game,
            foes.map(({ kind }) => kind),
          );
        if (door) game.emit({ type: "reveal", variant: "secrets", direction: door.direction });
        else if (exit && isUnexplored(game.state.level, exit)) hearBehind(game, hero, exit, true);
        else if (!uncover(game, hero, subject, ...HIDING_PLACES))
          tell(
            game,
            hiding?.secret ? `sign-${signOf(hiding)}` : foes || target.trap ? "learned" : "learned-nothing",
            hero,
            subject,
            { line: subject.about },
          );
      },
    };
  },
  distract({ world, facing }) {
    if (!facing) return "there is nobody here to distract";
    if (facing.band.surprised) return "they are off their guard already";
    const monsters = survivors(facing.band);
    if (monsters.every((monster) => kindOf(world, monster).mind === "mindless"))
      return "they have no minds to distract";
    return { ...distracting(facing), modifier: facing.band.role === "guards" ? VERY_HARD : HARD };
  },
  edge: ({ world, facing }) => ({
    modifier: facing ? HARD : MODERATE,
    minutes: facing ? 0 : slowly(world),
    stakes: `+2 to hit ${facing ? "in this fight. Failure gives them the first blow" : "in a fight within the hour"}.`,
    pass: (game, hero) =>
      addCondition(game, hero, { id: "house/poised", rounds: null, source: null, until: game.state.clock + 60 }),
    fail: (game) => facing && comeToBlows(game, facing),
  }),
  safe({ world, target, facing }) {
    const { trap, thing } = target;
    if (facing) return "nothing is safe with monsters watching";
    if (trap) return pastTrap(world, trap, "spent");
    if (target.exit && looksShut(target.exit)) return "it is shut fast already";
    return {
      modifier: MODERATE,
      minutes: slowly(world),
      stakes: thing
        ? `Ends any fire or hazard in ${the(target)}.`
        : "Until you move on, the next wanderers give you a free round.",
      pass(game, hero) {
        if (!thing) activeGroup(game).ready = true;
        else if (isLeft(thing, "burning")) putOut(thing);
        else clearHazard(game, hero, target, "mould", "vermin");
      },
    };
  },
  story: () => ({ minutes: 0, stakes: "It changes nothing, and goes in the journal." }),
};

/** What the attempt is really aimed at, which with its purpose decides whether it has been tried. */
export const aimOf = (purpose: Purpose, wish: Wish): Subject =>
  purpose === "story" || (purpose === "learn" && wish.target.id !== HERE) ? wish.target : obstacleOf(wish);

/** Having something to do it with makes it a step easier, and the dark a step harder. */
export function wingIt(purpose: Purpose, ability: Ability, words: string, wish: Wish): Ruling {
  const { world, tool } = wish;
  const winged = WINGINGS[purpose]({ ...wish, target: aimOf(purpose, wish) });
  if (typeof winged === "string") return winged;
  const { modifier } = winged;
  const eased = (modifier ?? 0) + (tool ? EASY : 0) + (isLit(world) ? 0 : HARD);
  return {
    ...winged,
    does: purpose === "story" ? `"${words}"` : `"${words}", to ${PURPOSES[purpose].words}`,
    tool,
    check: modifier === undefined ? undefined : [ability, Math.max(VERY_EASY, Math.min(VERY_HARD, eased))],
    told: `wing-${purpose}`,
    line: words.replace(/[.!?]+$/, ""),
    pass(game, hero) {
      winged.pass?.(game, hero);
      // Only an idea that overcomes something is worth an award.
      if (wish.facing ? purpose !== "story" : purpose === "pass" || aimOf(purpose, wish).trap)
        awardIdea(game, hero, purpose);
    },
  };
}
