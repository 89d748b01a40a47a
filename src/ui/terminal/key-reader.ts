/** A key as the rest of the screen knows it: the character typed, or a name such as `up`, `enter` or `ctrl+c`. */
export type KeyName = string;

export interface KeyListener {
  key(name: KeyName): void;
  paste(text: string): void;
  /** The terminal's answer to a question, without its brackets. */
  report(text: string): void;
}

/** A lone Esc looks like the start of an arrow key until nothing follows it. */
const ESCAPE_WAIT_MS = 50;
/** A paste or an answer whose end never comes must not swallow the keys for ever. */
const END_WAIT_MS = 1000;

const ESC = "\x1b";
const PASTE = { start: `${ESC}[200~`, end: `${ESC}[201~` };
const REPORT = { start: `${ESC}]11;`, ends: ["\x07", `${ESC}\\`] };

/** What follows Esc in a whole sequence, and in one that may yet be finished. The Linux console's F keys start `[[`. */
const SEQUENCE = /^(?:\[\[[A-E]|\[(?!\[)[0-?]*[ -/]*[@-~]|\[\d+\$|O\d?[@-~])/;
const CURSOR_PLACE = /^\[2;\d+R$/;
const UNFINISHED = /^(?:\[\[|\[[0-?]*[ -/]*|O\d?|\]1{0,2})?$/;

const CONTROLS: Record<string, KeyName> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  " ": "space",
  "\x7f": "backspace",
  "\b": "backspace",
};
const BY_LETTER: Record<string, KeyName> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  H: "home",
  F: "end",
  E: "5",
  G: "5",
};
const BY_NUMBER: Record<string, KeyName> = { 1: "home", 7: "home", 4: "end", 8: "end", 5: "pageup", 6: "pagedown" };
/** The number pad in application mode sends Esc O and one of `j` to `y` for these. */
const KEYPAD = "*+,-./0123456789";

/** Shift, Alt and Ctrl are ignored with these keys, and a key that the game has no use for has no name. */
function nameOfSequence(sequence: string): KeyName | undefined {
  const last = sequence.slice(-1);
  if (sequence.startsWith("[[")) return undefined;
  if (last === "~") return BY_NUMBER[Number.parseInt(sequence.slice(1), 10)];
  if (!sequence.startsWith("O")) return BY_LETTER[last];
  return last === "M" ? "enter" : (BY_LETTER[last] ?? KEYPAD[last.charCodeAt(0) - "j".charCodeAt(0)]);
}

function nameOfCharacter(character: string): KeyName | undefined {
  const code = character.charCodeAt(0);
  if (Object.hasOwn(CONTROLS, character)) return CONTROLS[character];
  if (code >= 1 && code <= 26) return `ctrl+${String.fromCharCode(code + 96)}`;
  return /\P{C}|\u200d/u.test(character) ? character : undefined;
}

/** Turns a terminal's input into keys, however it is split or run together. Ink's `useInput` merges held keys. */
export class KeyReader {
  private unread = "";
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly listener: KeyListener) {}

  readonly read = (chunk: string | Buffer): void => {
    this.unread += chunk.toString();
    this.readAll(false);
  };

  stop(): void {
    clearTimeout(this.timer);
  }

  private readAll(timeIsUp: boolean): void {
    this.stop();
    while (this.unread !== "" && this.readOne(timeIsUp));
    if (this.unread === "") return;
    const bracketed = this.unread.startsWith(PASTE.start) || this.unread.startsWith(REPORT.start);
    this.timer = setTimeout(() => this.readAll(true), bracketed ? END_WAIT_MS : ESCAPE_WAIT_MS);
  }

  private take(length: number): string {
    const taken = this.unread.slice(0, length);
    this.unread = this.unread.slice(length);
    return taken;
  }

  /** Takes what lies between `start` and the first of `ends`, once that has all arrived. */
  private takeBetween(start: string, ends: string[], timeIsUp: boolean): string | undefined {
    const [end] = ends
      .filter((each) => this.unread.includes(each))
      .sort((a, b) => this.unread.indexOf(a) - this.unread.indexOf(b));
    if (end === undefined) return timeIsUp ? this.take(Infinity).slice(start.length) : undefined;
    return this.take(this.unread.indexOf(end) + end.length).slice(start.length, -end.length);
  }

  /** Returns false when it has to wait for more. */
  private readOne(timeIsUp: boolean): boolean {
    const { unread, listener } = this;
    if (unread.startsWith(PASTE.start) || unread.startsWith(REPORT.start)) {
      const pasted = unread.startsWith(PASTE.start);
      const text = pasted
        ? this.takeBetween(PASTE.start, [PASTE.end], timeIsUp)
        : this.takeBetween(REPORT.start, REPORT.ends, timeIsUp);
      if (text !== undefined) listener[pasted ? "paste" : "report"](text);
      return text !== undefined;
    }
    let name: KeyName | undefined;
    if (unread.startsWith(ESC)) {
      const [sequence = ""] = SEQUENCE.exec(unread.slice(1)) ?? [];
      const unfinished = sequence === "" && UNFINISHED.test(unread.slice(1));
      if (unfinished && !timeIsUp) return false;
      const [altered = ""] = (!unfinished && sequence === "" && /^\P{C}/u.exec(unread.slice(1))) || [];
      this.take(unfinished ? Infinity : 1 + sequence.length + altered.length);
      if (CURSOR_PLACE.test(sequence)) listener.report(sequence.slice(1));
      else if (sequence) name = nameOfSequence(sequence);
      // Alt and a character come as Esc and that character, and are one key that nothing is bound to.
      else name = altered ? undefined : "esc";
    } else {
      const [character = ""] = unread;
      this.take(unread.startsWith("\r\n") ? 2 : character.length);
      name = nameOfCharacter(character);
    }
    if (name !== undefined) listener.key(name);
    return true;
  }
}
