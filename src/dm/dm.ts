import { InputError } from "../base/input-error.ts";
import type { Content } from "../content/content.ts";
import type { Rules } from "../content/ruleset.ts";
import { type Dice, resumeStream } from "../dice/stream.ts";
import { buildStart } from "../rules/dungeon/build.ts";
import { reachExits } from "../rules/dungeon/way-on.ts";
import { type GameEvent, who } from "../rules/events.ts";
import { activeGroup, currentFight, Game, heroesOf, queueEffects, standing, type World } from "../rules/game.ts";
import { required } from "../rules/lists.ts";
import { newState } from "../rules/new-state.ts";
import { kindle } from "../rules/party/clock.ts";
import { newGroup } from "../rules/party/groups.ts";
import type { Area } from "../rules/state/dungeon.ts";
import type { Fight } from "../rules/state/fight.ts";
import type { FrameOf, GameState, Setup } from "../rules/state/game.ts";
import { type Choice, choiceOf, type Offer } from "./choice.ts";
import { doorOffers } from "./offers/doors.ts";
import { dressingOffers } from "./offers/dressing.ts";
import { exploringOffers } from "./offers/exploring.ts";
import { commandable, fightOffers } from "./offers/fighting.ts";
import { goingOffers } from "./offers/going.ts";
import { orderOffers, placingOffers } from "./offers/orders.ts";
import { packOffers } from "./offers/pack.ts";
import { parleyOffers } from "./offers/parley.ts";
import { powerOffers, wearingOffers } from "./offers/powers.ts";
import { puzzleOffers } from "./offers/puzzles.ts";
import { openingTheBooks, spellbookOffers } from "./offers/spellbook.ts";
import { talkOffers } from "./offers/talk.ts";
import { trapOffers } from "./offers/traps.ts";
import { leavingOffers } from "./offers/ways-out.ts";
import { settle } from "./settle.ts";
import { outlookOf } from "./stakes.ts";
import { townOffers } from "./town/haven.ts";

function encounterOffers(world: World, fight: Fight): Offer[] {
  const yetToAct = (id: string): boolean => fight.queue.length === 0 || fight.queue.includes(id);
  const heroes = commandable(world).filter((hero) => hero.at !== null && yetToAct(hero.id));
  return [
    ...fightOffers(world, fight),
    ...(fight.round === 0 && heroes.length > 0 ? parleyOffers(world, fight) : []),
    ...heroes.flatMap((hero) => [...powerOffers(world, hero), ...orderOffers(world, fight, hero)]),
  ];
}

function rowOffers(world: World, frame: FrameOf<"choose">): Offer[] {
  return frame.options.map((option) => ({
    id: option.id,
    kind: "option",
    label: option.label,
    ...outlookOf(world, option, frame.scope.targets),
    resolve(game) {
      activeGroup(game).frames.pop();
      queueEffects(game, option.effects, frame.scope);
    },
  }));
}

/** The choices, each with how to carry it out. */
export function offers(world: World): Offer[] {
  if (world.state.outcome !== null) return [];
  const frame = activeGroup(world).frames.at(-1);
  switch (frame?.kind) {
    case undefined:
      return [
        ...goingOffers(world),
        ...exploringOffers(world),
        ...dressingOffers(world),
        ...standing(world).flatMap((hero) => [...powerOffers(world, hero)]),
        ...wearingOffers(world),
        ...openingTheBooks(world),
      ];
    case "fight":
      return encounterOffers(world, frame);
    case "placing":
      return [...placingOffers(world, required(currentFight(world), "a fight"), frame)];
    case "choose":
      return rowOffers(world, frame);
    case "puzzle":
      return puzzleOffers(world, frame);
    case "door":
      return [...doorOffers(world, frame)];
    case "trap":
      return [...trapOffers(world, frame)];
    case "pack":
      return [...packOffers(world)];
    case "spellbook":
      return [...spellbookOffers(world)];
    case "leaving":
      return leavingOffers(world);
    case "town":
      return townOffers(world);
    case "talk":
      return [...talkOffers(world, frame)];
    default:
      throw new Error(`A "${frame?.kind}" frame was left unsettled`);
  }
}

/** Everything the player may do now. It is the only source of legal actions, for every front end. */
export function choices(content: Content, state: GameState): Choice[] {
  return offers({ content, state }).map(choiceOf);
}

/** Acts on the state with the game's own dice, or with scripted ones, and runs all that follows. */
export function play(content: Content, state: GameState, act: (game: Game) => void, scripted?: Dice): GameEvent[] {
  const stream = resumeStream(state.dice);
  const game = new Game(content, state, scripted ?? stream, true, scripted !== undefined);
  act(game);
  settle(game);
  state.dice = stream.save();
  game.events.at(-1)?.rolls.push(...game.takeRolls());
  return game.events;
}

/** Carries out one choice, changing the state in place. A choice that is not open changes nothing. */
export function step(content: Content, state: GameState, choiceId: string, scripted?: Dice): GameEvent[] {
  const offer = offers({ content, state }).find(({ id }) => id === choiceId);
  if (!offer) {
    const reason = state.outcome === null ? "is not one of the choices open now" : "cannot be chosen: the game is over";
    throw new InputError(`${JSON.stringify(choiceId.slice(0, 80))} ${reason}.`);
  }
  return take(content, state, offer, scripted);
}

/** `step` for a caller that already holds the offers of this very state. */
export function take(content: Content, state: GameState, offer: Offer, scripted?: Dice): GameEvent[] {
  state.step += 1;
  return play(content, state, offer.resolve, scripted);
}

/** Puts a new game's party in its first area, with a torch lit. */
export function standAt(game: Game, area: Area): void {
  const group = newGroup([...game.state.setup.party], area);
  game.state.groups.push(group);
  area.entered = true;
  kindle(game, group);
  reachExits(game, area);
}

/** A party at the mouth of a dungeon, with its quest. A replay gives the `rules` that its game was played by. */
export function newGame(content: Content, setup: Setup, rules?: Rules): { state: GameState; events: GameEvent[] } {
  const state = newState(content, setup, rules);
  const events = play(content, state, (game) => {
    const entrance = buildStart(game);
    standAt(game, entrance);
    game.emit({ type: "quest", quest: state.quest.id, heroes: heroesOf(game).map(who) });
    game.rolls.push(...entrance.rolls.splice(0));
    activeGroup(game).frames.push({ kind: "arrive", area: entrance.id, monstersMet: false, walkIn: false });
  });
  return { state, events };
}
