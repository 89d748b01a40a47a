import ruleset from "../../data/ruleset.json" with { type: "json" };

/** Raised by any change that makes the same seed and choices come out differently. */
export const RULES_VERSION = ruleset.version;
