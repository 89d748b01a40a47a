import iconv from "iconv-lite";
import { chardet } from "jschardet";

/** What a file is taken to be when it is not plainly in any other encoding. */
export type Likeliest = "windows-1252" | "utf-8";

/** Left to choose among every code page, the detector misreads short tables. The build sets this module apart. */
export function detectAndDecode(bytes: Buffer, likeliest: Likeliest): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ["utf-8", "utf-16", "utf-16-le", "utf-16-be", likeliest],
    noMatchEncoding: likeliest,
    maxBytes: bytes.length,
  });
  return iconv.decode(bytes, encoding ?? likeliest);
}
