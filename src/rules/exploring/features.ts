import { required } from "../../base/lists.ts";
import type { Option } from "../../content/schema/effects.ts";
import { closeFrame, currentArea, type Game, queueEffects } from "../game.ts";
import { releaseCaptive } from "../party/captives.ts";
import type { FrameOf } from "../state/game.ts";
import { comeUponTrap, waitingTrap } from "./traps.ts";

/** Takes one of the options of a feature here, which uses them all up. */
export function takeOption(game: Game, index: number, option: Option): void {
  const area = currentArea(game);
  const feature = required(area.features[index], "a feature");
  feature.options = [];
  if (feature.captive) releaseCaptive(game, feature, option);
  queueEffects(game, option.effects, {
    cause: `the ${feature.name.toLowerCase()}`,
    place: `${area.path} feature ${index}`,
  });
  const trap = feature.id === "chest" ? waitingTrap(area, "chest", "feature") : waitingTrap(area, "feature");
  if (trap) comeUponTrap(game, trap);
}

/** Answers the question that a row has put. */
export function answerRow(game: Game, { scope }: FrameOf<"choose">, option: Option): void {
  closeFrame(game);
  queueEffects(game, option.effects, scope);
}
