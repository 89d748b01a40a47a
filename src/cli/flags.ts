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
  format?: "md" | "html";
  out?: string;
  verify?: boolean;
  step?: number;
}
