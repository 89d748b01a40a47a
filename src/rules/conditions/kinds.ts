// How long conditions last, and the few that the rules lay on creatures themselves.

import { DAY } from "../game.ts";
import { defineCondition } from "./registry.ts";

defineCondition(({ lasts }) => lasts === undefined, { endsOn: ["lull", "homecoming"] });
defineCondition(({ lasts }) => lasts === "rest", { endsOn: ["night", "homecoming"] });
defineCondition(({ lasts }) => lasts === "delve", { endsOn: ["homecoming"] });
defineCondition(({ lasts }) => lasts === "cure", { endsOn: ["cure"] });
defineCondition(({ lasts }) => lasts === "day", {
  endsOn: ["homecoming"],
  onStart({ state }, condition) {
    condition.until = state.clock + DAY;
  },
});

defineCondition(({ fragile }) => fragile, { endsOn: ["hurt"] });
defineCondition(({ unseen }) => unseen, { endsOn: ["exposed"] });
defineCondition(({ held }) => held, { endsOn: ["released"] });

defineCondition(({ id }) => id === "asleep", { lullNote: "sleepers.wake" });
defineCondition(({ id }) => id === "down", { awaitsFire: true });
defineCondition(({ id }) => id === "engulfed", { beyondHelp: true });
defineCondition(({ id }) => id === "frenzied", { standsFast: true });

/** The hero is a point of Constitution short for each night left to recover. */
defineCondition(({ id }) => id === "sapped", { score: (ability, { nights = 0 }) => (ability === "con" ? -nights : 0) });
