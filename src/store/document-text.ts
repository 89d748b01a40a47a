import type { SaveDocument } from "./document.ts";

/** Turns a save's document into JSON. Most of it is the same after a stride, and is not turned again. */
export class DocumentText {
  private unmoved: Buffer | undefined;

  /** For when more has changed than where the groups stand. */
  forget(): void {
    this.unmoved = undefined;
  }

  of({ told, levels, history, state, ...header }: SaveDocument): Buffer {
    const { step, groups, past, ...rest } = state;
    // Two halves of one object, which meet inside `state`.
    const moved = JSON.stringify({ ...header, state: { step, groups, past } }).slice(0, -2);
    this.unmoved ??= Buffer.from(
      `,${JSON.stringify(rest).slice(1)},${JSON.stringify({ told, levels, history }).slice(1)}`,
    );
    return Buffer.concat([Buffer.from(moved), this.unmoved]);
  }
}
