import { EventEmitter } from "node:events";

const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[2J";
const LEAVE = "\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";
const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * The real terminal, as the `stdout` that Ink draws to. Ink hands over each whole frame, and only the lines that
 * changed are written. It also owns the alternate screen and raw mode, and undoes both however the game ends.
 */
export class Terminal extends EventEmitter {
  readonly isTTY = false;
  private shown: string[] = [];
  private held = false;

  constructor(
    private readonly input: NodeJS.ReadStream,
    private readonly output: NodeJS.WriteStream,
  ) {
    super();
  }

  get columns(): number {
    return this.output.columns || 80;
  }

  get rows(): number {
    return this.output.rows || 24;
  }

  write(frame: string, done?: () => void): boolean {
    // Ink also sends bare control codes and empty writes, which are not frames.
    if (this.held && frame !== "" && !frame.startsWith("\x1b[?")) this.draw(frame.split("\n"));
    done?.();
    return true;
  }

  private draw(lines: string[]): void {
    let changes = "";
    for (let row = 0; row < this.rows; row++) {
      const line = lines[row] ?? "";
      if (line !== (this.shown[row] ?? "")) changes += `\x1b[${row + 1}H\x1b[K${line}`;
    }
    this.shown = lines;
    if (changes) this.output.write(changes);
  }

  private repaint(): void {
    const lines = this.shown;
    this.shown = [];
    this.output.write("\x1b[2J");
    this.draw(lines);
  }

  private take(): void {
    this.held = true;
    this.input.setRawMode(true);
    this.output.write(ENTER);
  }

  release(): void {
    if (!this.held) return;
    this.held = false;
    this.output.write(LEAVE);
    this.input.setRawMode(false);
  }

  suspend(): void {
    if (process.platform === "win32") return;
    this.release();
    // The whole job stops, as it would if the terminal had sent the signal. It returns here when continued.
    process.kill(0, "SIGTSTP");
    this.take();
    this.repaint();
  }

  /** Takes over the terminal. `cleanUp` runs if a signal or a closed window ends the game. */
  open(cleanUp: () => void): void {
    const dieOf = (signal: NodeJS.Signals, terminalGone: boolean): void => {
      if (!terminalGone) this.release();
      this.held = false;
      cleanUp();
      process.removeAllListeners(signal);
      process.kill(process.pid, signal);
    };
    for (const signal of ENDING_SIGNALS) process.once(signal, () => dieOf(signal, false));
    this.input.on("end", () => dieOf("SIGHUP", true));
    this.input.on("error", () => dieOf("SIGHUP", true));
    process.on("exit", () => this.release());
    this.output.on("resize", () => {
      this.repaint();
      this.emit("resize");
    });
    this.take();
  }
}
