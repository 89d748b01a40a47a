import { closeSync, openSync, readSync } from "node:fs";
import { InputError } from "../base/input-error.ts";

export const MAX_FILE_BYTES = 10 * 1024 * 1024;
const SNIFFED_BYTES = 400;
const CHUNK_BYTES = 256 * 1024;
const STANDARD_INPUT = 0;

/** With no byte-order mark, UTF-16 shows itself by the zero in every other byte of ordinary text. */
function wideEncodingOf(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const [even = 0, odd = 0] = [0, 1].map((side) => head.filter((byte, at) => byte === 0 && at % 2 === side).length);
  if (odd > head.length / 4 && even < odd / 4) return "utf-16le";
  return even > head.length / 4 && odd < even / 4 ? "utf-16be" : undefined;
}

/** Windows-1252's characters from 0x80, which some versions of Node decode as control codes. */
const WINDOWS_MARKS = "€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";

function decodeNarrow(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return Buffer.from(bytes)
      .toString("latin1")
      .replace(/[\x80-\x9f]/g, (mark) => WINDOWS_MARKS.charAt(mark.charCodeAt(0) - 0x80));
  }
}

/** Text as editors and spreadsheets save it, in UTF-8, UTF-16 or Windows-1252, with any line endings. */
export function decodeText(bytes: Uint8Array): string {
  const wide = wideEncodingOf(bytes);
  const text = wide ? new TextDecoder(wide).decode(bytes) : decodeNarrow(bytes);
  return text.replace(/\r\n?/g, "\n").normalize("NFC");
}

/** Stops just past the limit, since a pipe or a device may never end. */
export function readAtMost(path: string, most: number): Buffer {
  const file = path === "-" ? STANDARD_INPUT : openSync(path, "r");
  const chunks: Buffer[] = [];
  try {
    for (let total = 0, read = 1; read > 0 && total <= most; total += read) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      read = readSync(file, chunk);
      chunks.push(Buffer.from(chunk.subarray(0, read)));
    }
  } finally {
    if (file !== STANDARD_INPUT) closeSync(file);
  }
  return Buffer.concat(chunks);
}

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "you do not have permission to read it",
};

export class UnreadableFile extends InputError {
  constructor(
    name: string,
    readonly reason: string,
  ) {
    super(`Cannot read the ${name}: ${reason}.`);
  }
}

/** Reads a player's file, or standard input for `-`. `what` says what it was expected to be. */
export function readTextFile(path: string, what: string): string {
  const refusal = (reason: string): InputError => new UnreadableFile(`${what} ${path}`, reason);
  let bytes: Buffer;
  try {
    bytes = readAtMost(path, MAX_FILE_BYTES);
  } catch (error) {
    throw refusal(REASONS[(error as NodeJS.ErrnoException).code ?? ""] ?? (error as Error).message);
  }
  if (bytes.length > MAX_FILE_BYTES) throw refusal("it is larger than the limit of 10 MB");
  const text = decodeText(bytes);
  if (text.includes("\0")) throw refusal("it is not a text file. Save it as plain text");
  return text;
}
