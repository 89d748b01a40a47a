import type { Content } from "../content/content.ts";
import { type Rules, rulesFor } from "../content/ruleset.ts";
import { ruleWishesFrom, type Wishes } from "./setup.ts";

/** The rules that a game begun with these wishes would be played by. */
export const rulesWished = (content: Content, wishes: Wishes): Rules => rulesFor(content, ruleWishesFrom(wishes));
