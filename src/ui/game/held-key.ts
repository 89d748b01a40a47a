import type { KeyName } from "../terminal/key-reader.ts";

/** A terminal never says that a key is up. A held one first repeats within this long. */
const REPEAT_MS = 700;

/** The key that the party is walking by, which must not go on to answer whatever it walks into. */
export class HeldKey {
  private key: KeyName | undefined;
  private at = 0;

  hold(key: KeyName): void {
    [this.key, this.at] = [key, Date.now()];
  }

  /** Any other key, or a pause, lets go of it. */
  repeats(key: KeyName): boolean {
    const repeats = key === this.key && Date.now() - this.at < REPEAT_MS;
    [this.key, this.at] = [repeats ? key : undefined, Date.now()];
    return repeats;
  }
}
