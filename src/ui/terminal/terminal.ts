import { EventEmitter } from "node:events";
import type { Settings } from "../../store/settings.ts";
import { ASK_BACKGROUND, isLightByEnvironment, isLightByReport } from "./background.ts";
import { Canvas } from "./canvas.ts";

/** The alternate screen, no cursor, no wrapping, and brackets around pasted text; then the undoing of each. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
const LEAVE = "\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";
const CLEAR = "\x1b[0m\x1b[2J";
const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/**
 * The real terminal. It owns the alternate screen and raw mode, and undoes both however the game ends. Ink takes it
 * for its `stdout` and learns the size from it, but what is drawn comes from the canvas.
 */
export class Terminal extends EventEmitter {
  readonly isTTY = false;
  readonly canvas: Canvas;
  private held = false;

  constructor(
    private readonly input: NodeJS.ReadStream,
    private readonly output: NodeJS.WriteStream,
    ascii: boolean,
  ) {
    super();
    this.canvas = new Canvas(ascii);
  }

  get columns(): number {
    return this.output.columns || 80;
  }

  get rows(): number {
    return this.output.rows || 24;
  }

  /** Ink's own frames are empty, and are dropped. */
  write(_frame: string, done?: () => void): boolean {
    done?.();
    return true;
  }

  showFrame(): void {
    const changes = this.canvas.changes(this);
    if (this.held && changes) this.output.write(changes);
  }

  /** Draws everything afresh, for when the screen may no longer hold what was sent to it. */
  readonly repaint = (): void => {
    if (!this.held) return;
    this.output.write(CLEAR);
    this.canvas.forget();
    this.emit("repaint");
  };

  hear(report: string): void {
    if (this.canvas.light === isLightByReport(report)) return;
    this.canvas.light = !this.canvas.light;
    this.repaint();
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
  open(background: Settings["background"], cleanUp: () => void): void {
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

    const light = background === undefined || background === "auto" ? isLightByEnvironment() : background === "light";
    this.canvas.light = light ?? false;
    if (light === undefined && process.env.TERM !== "linux") this.output.write(ASK_BACKGROUND);
  }
}
