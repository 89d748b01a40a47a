import { xOf, yOf } from "../../rules/geometry.ts";
import type { Exit } from "../../rules/state/dungeon.ts";

/** The exits still to be built on. The nearest to the entrance comes first, which keeps the map compact enough to print. */
export class Frontier {
  private readonly rings: Exit[][] = [];
  private nearest = 0;

  add(exit: Exit): void {
    const ring = Math.max(Math.abs(xOf(exit.at)), Math.abs(yOf(exit.at)));
    this.rings[ring] ??= [];
    this.rings[ring].push(exit);
    this.nearest = Math.min(this.nearest, ring);
  }

  take(): Exit | undefined {
    for (; this.nearest < this.rings.length; this.nearest++) {
      const exit = this.rings[this.nearest]?.shift();
      if (exit) return exit;
    }
    return undefined;
  }
}
