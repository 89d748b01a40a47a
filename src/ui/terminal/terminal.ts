import { EventEmitter } from "node:events";
import { ASK_BACKGROUND, isLightByReport } from "./background.ts";
import { Canvas } from "./canvas.ts";
import type { Abilities } from "./cells.ts";

/**
 * The alternate screen, no cursor, no wrapping, brackets around pasted text, and no arrow keys from the mouse wheel;
 * then the undoing of each. The wheel's mode is saved and restored, or just turned on where that cannot be done.
 */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1007s\x1b[?1007l";
const LEAVE = "\x1b[0m\x1b[?1007h\x1b[?1007r\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";
const CLEAR = "\x1b[0m\x1b[2J";
/** Draws a block on the second line and asks where the cursor is. Terminals set for East Asian text say column 3. */
const ASK_WIDTH = "\x1b[2;1H█\x1b[6n";
const DRAWN_WIDE = "2;3R";
const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/**
 * The real terminal. It owns the alternate screen and raw mode, and undoes both however the game ends. Ink takes it
 * for its `stdout` and writes whole frames to it, of which only the changes are sent on.
 */
export class Terminal extends EventEmitter {
  readonly isTTY = false;
  private canvas: Canvas;
  private frame = "";
  private held = false;

  constructor(
    private readonly input: NodeJS.ReadStream,
    private readonly output: NodeJS.WriteStream,
    private abilities: Abilities,
  ) {
    super();
    this.canvas = new Canvas(abilities);
  }

  get columns(): number {
    return this.output.columns || 80;
  }

  get rows(): number {
    return this.output.rows || 24;
  }

  /** A frame that React follows at once with another is never sent. */
  write(frame: string): void {
    this.frame = frame;
    queueMicrotask(this.draw);
  }

  private readonly draw = (): void => {
    const changes = this.held && this.canvas.changesTo(this.frame, this);
    if (changes) this.output.write(changes);
  };

  /** Draws everything afresh, for when the screen may no longer hold what was sent to it. */
  repaint(): void {
    if (!this.held) return;
    this.output.write(CLEAR);
    this.canvas = new Canvas(this.abilities);
    this.draw();
  }

  hear(report: string): void {
    const { abilities } = this;
    const heard = report.endsWith("R")
      ? { ascii: abilities.ascii || report === DRAWN_WIDE }
      : { light: isLightByReport(report) };
    this.abilities = { ...abilities, ...heard };
    if (this.ascii === abilities.ascii && Boolean(this.abilities.light) === Boolean(abilities.light)) return;
    this.emit("resize");
    this.repaint();
  }

  get ascii(): boolean {
    return this.abilities.ascii;
  }

  private readonly take = (): void => {
    // Node would not set a mode that it believes is set, and a shell may have changed it while the game was stopped.
    if (this.held) this.input.setRawMode(false);
    this.input.setRawMode(true);
    this.output.write(this.held ? LEAVE + ENTER : ENTER);
    this.held = true;
    this.repaint();
  };

  readonly release = (): void => {
    if (!this.held) return;
    this.held = false;
    this.output.write(LEAVE);
    this.input.setRawMode(false);
  };

  /** Stops the process, or with 0 its whole job, as the terminal itself would. It returns here when continued. */
  private stop(pid: number): void {
    this.release();
    process.off("SIGTSTP", this.stopAlone);
    process.kill(pid, "SIGTSTP");
    process.on("SIGTSTP", this.stopAlone);
    this.take();
    // A stopped job is not told when the window changes size.
    process.kill(process.pid, "SIGWINCH");
  }

  private readonly stopAlone = (): void => this.stop(process.pid);

  suspend(): void {
    if (process.platform !== "win32") this.stop(0);
  }

  /** Takes over the terminal. `cleanUp` runs if a signal or a closed window ends the game. */
  open(cleanUp: () => void): void {
    const dieOf = (signal: NodeJS.Signals): void => {
      this.release();
      cleanUp();
      process.removeAllListeners(signal);
      process.kill(process.pid, process.platform === "win32" ? "SIGTERM" : signal);
    };
    const hangUp = (): void => {
      this.held = false;
      dieOf("SIGHUP");
    };
    for (const signal of ENDING_SIGNALS) process.once(signal, () => dieOf(signal));
    this.input.setEncoding("utf8").on("end", hangUp).on("error", hangUp);
    this.output.prependListener("error", hangUp).on("resize", () => {
      this.emit("resize");
      this.repaint();
    });
    process.on("exit", this.release);
    process.on("SIGTSTP", this.stopAlone).on("SIGCONT", () => this.held && this.take());
    this.take();
    if (!this.ascii) this.output.write(ASK_WIDTH + CLEAR);
    if (this.abilities.light === undefined && process.env.TERM !== "linux") this.output.write(ASK_BACKGROUND);
  }
}
