import type { ROLES } from "../../content/schema/monsters.ts";
import { isFreeToAct } from "../creature/conditions.ts";
import { armourOf } from "../creature/stats.ts";
import type { World } from "../game.ts";
import type { Band, Creature, Monster } from "../state/creatures.ts";
import { kindOf } from "../traits/registry.ts";

type Role = (typeof ROLES)[number];

/** What a role changes about how a monster picks its fights. */
interface RoleRules {
  /** Of the heroes that it can get at, it goes for whoever scores highest. `beset` counts who else is after them. */
  fancies(world: World, hero: Creature, beset: number): number;
  /** It leaves the hero in front of it for one that it fancies more. */
  roams?: true;
  /** It shoots for as long as it can, and slips out of reach to do so. */
  keepsAway?: true;
  /** It winds up great blows. */
  heavy?: true;
  /** It drives heroes out of doorways and into hazards. */
  shoves?: true;
  /** Its blows are surer for each of its own at the same hero. */
  surrounds?: true;
  /** As a fight opens, no front rank is in its way. */
  dropsIn?: true;
  /** Once its band is hurt, it runs for help. */
  fetches?: true;
}

const spreadOut: RoleRules["fancies"] = (_world, _hero, beset) => -beset;
const weakest: RoleRules["fancies"] = (_world, hero) => -hero.hp;

const ROLE_RULES: Record<Role, RoleRules> = {
  brute: { fancies: spreadOut, heavy: true, shoves: true },
  skirmisher: { fancies: (world, hero, beset) => armourOf(world, hero) - 3 * beset, keepsAway: true },
  pack: { fancies: (_world, hero, beset) => 100 * beset - hero.hp, surrounds: true },
  lurker: { fancies: (world, hero) => armourOf(world, hero) - hero.maxHp, roams: true, dropsIn: true },
  leader: { fancies: weakest, heavy: true },
  coward: { fancies: weakest, fetches: true },
};
const NO_ROLE: RoleRules = { fancies: spreadOut };

export function roleOf(world: World, monster: Monster): RoleRules {
  const { role } = kindOf(world, monster);
  return role ? ROLE_RULES[role] : NO_ROLE;
}

/** The one that the rest look to, alive or not. */
export function captainOf(world: World, { monsters }: Band): Monster | undefined {
  if (monsters.length < 2) return undefined;
  return monsters.find(({ leader }) => leader) ?? monsters.find((each) => kindOf(world, each).role === "leader");
}

/** While its captain is up and about, a band holds its nerve. */
export function isSteadied(world: World, band: Band): boolean {
  const captain = captainOf(world, band);
  return captain?.gone === null && isFreeToAct(world, captain);
}
