import type { Likelihood } from "../dm/oracle.ts";
import type { Player } from "../lab/simulate.ts";
import type { Wishes } from "../play/setup.ts";

/** Every flag that a command can be given. */
export interface Flags extends Wishes {
  saves?: string;
  json?: boolean;
  plain?: boolean;
  ascii?: boolean;
  times?: number;
  games?: number;
  open?: boolean;
  all?: boolean;
  source?: string;
  threads?: number;
  player?: Player;
  /** False when `--no-hints` is given. */
  hints?: boolean;
  format?: string;
  pack?: string[];
  yaml?: boolean;
  from?: string;
  fair?: boolean;
  fight?: string;
  bonus?: number;
  unique?: boolean;
  table?: string[];
  prompt?: boolean;
  search?: string;
  short?: boolean;
  rolls?: boolean;
  players?: boolean;
  stock?: boolean;
  weights?: boolean;
  dice?: string;
  name?: string;
  odds?: Likelihood;
  play?: boolean;
  out?: string;
  verify?: boolean;
  step?: number;
  yes?: boolean;
  secrets?: boolean;
}
