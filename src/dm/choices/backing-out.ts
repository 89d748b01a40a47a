import { closeFrame } from "../../rules/game.ts";
import type { Offer } from "../choice.ts";

/** Closes whatever is open, at no cost. */
export const backingOut = (label: string): Offer => ({
  id: "back",
  kind: "back",
  label,
  resolve: closeFrame,
});
