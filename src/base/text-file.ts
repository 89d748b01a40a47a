import { isUtf8 } from "node:buffer";
import { fstatSync, readSync } from "node:fs";
import { withFile } from "./disk.ts";
import { detectAndDecode, type Likeliest } from "./encodings.ts";
import { causeOf } from "./file-errors.ts";
import { InputError } from "./input-error.ts";

export const STANDARD_INPUT = "-";
const MEGABYTE = 1024 * 1024;
const CHUNK_BYTES = 256 * 1024;

/** All that the game writes is plain UTF-8, which must not wait for the detector to load. */
export const decodeText = (bytes: Buffer, likeliest: Likeliest = "windows-1252"): string =>
  isUtf8(bytes) && !bytes.includes(0) ? new TextDecoder().decode(bytes) : detectAndDecode(bytes, likeliest);

export class UnreadableFile extends InputError {
  constructor(
    path: string,
    readonly reason: string,
  ) {
    super(`Cannot read ${path}: ${reason}.`);
  }
}

/** Stops just past the limit, since a pipe or a device may never end. */
function readAtMost(file: number, megabytes: number): Buffer {
  const chunks: Buffer[] = [];
  const { size } = fstatSync(file);
  for (let total = 0; Math.max(size, total) <= megabytes * MEGABYTE; ) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const read = readSync(file, chunk);
    if (read === 0) return Buffer.concat(chunks);
    chunks.push(Buffer.from(chunk.subarray(0, read)));
    total += read;
  }
  throw new Error(`it is larger than the limit of ${megabytes} MB`);
}

/** The exact text of a file or of standard input, in UTF-8, UTF-16 or Windows-1252. */
export function readText(path: string, megabytes: number, likeliest?: Likeliest): string {
  const read = (file: number): Buffer => readAtMost(file, megabytes);
  try {
    return decodeText(path === STANDARD_INPUT ? read(0) : withFile(path, "r", read), likeliest);
  } catch (error) {
    throw new UnreadableFile(path, causeOf(error));
  }
}

/** Reads what a person wrote, with one kind of line ending and one spelling of each accent. */
export function readTextFile(path: string): string {
  const text = readText(path, 10);
  if (text.includes("\0")) throw new UnreadableFile(path, "it is not a text file. Save it as plain text");
  return text.replace(/\r\n?/g, "\n").normalize("NFC");
}
